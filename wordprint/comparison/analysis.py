"""A comparison, from texts or from a table of their frequencies."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordprint.comparison.counting import as_stylo_reads, count
from wordprint.comparison.entropies import Entropies
from wordprint.comparison.frequencies import MAX_TABLE_CELLS, FrequencyTable
from wordprint.comparison.neighbours import MAX_MATRIX_LABELS, measure_distances
from wordprint.comparison.options import ComparisonOptions, TableOptions
from wordprint.comparison.result import ComparedText, Comparison, Component, Distances
from wordprint.comparison.word_space import WordSpace
from wordprint.context import Context
from wordprint.corpus.corpus import ENOUGH_WORDS, Corpus, known_report
from wordprint.errors import limit_size
from wordprint.numerics.arrays import Array, places_in_runs, rounded
from wordprint.numerics.groups import sum_by
from wordprint.provenance import Provenance, provenance_of
from wordprint.results import Notice
from wordprint.texts import Author, Text, by_name, texts_of

# Neighbours and trees take time with the square of the labels.
MAX_LABELS = 1500
MAX_NETWORK_CELLS = 50_000_000


@dataclass(frozen=True)
class _Row:
    """A text or a sample. A questioned one has no author."""

    label: str
    author: str | None
    text: Text | None = None
    words: int | None = None
    # Its say in its author's frequencies.
    weight: float = 1
    # Its number among its text's samples, from 1.
    sample: int | None = None


def compare(
    candidates: Sequence[Author],
    texts: Sequence[Text] = (),
    options: ComparisonOptions | None = None,
    context: Context | None = None,
) -> Comparison:
    options, context, authors = options or ComparisonOptions(), context or Context(), by_name(candidates)
    sources, owners = [*texts_of(authors), *texts], [author.name for author in authors for _ in author.texts]
    limit_size(len(sources) * options.most_words, MAX_TABLE_CELLS, "Texts × words", "features")
    if options.has_networks:
        limit_size(len(sources) * options.nodes**2, MAX_NETWORK_CELLS, "Texts × nodes²", "nodes")
    corpus = None if options.like_stylo else Corpus.of(authors, options, texts, context.part(0, 0.3))
    counted = count(corpus.passages if corpus else as_stylo_reads(sources), sources, len(owners), options)

    labels = [f"{author.name}: {text.title or text.sha256[:8]}" for author in authors for text in author.texts]
    labels += [text.title or f"text {n}" for n, text in enumerate(texts, 1)]
    rows = [
        _Row(
            labels[source],
            owners[source] if source < len(owners) else None,
            sources[source],
            int(counted.lengths[row]),
            counted.sizes[row],
            int(place) + 1 if options.sample_words else None,
        )
        for row, (source, place) in enumerate(zip(counted.sources, places_in_runs(counted.sources), strict=True))
    ]
    entropies = Entropies.of(corpus, options, context.part(0.4, 0.6)) if corpus and options.has_networks else None
    space = WordSpace.of(counted.basis, options.like_stylo)
    provenance, last = provenance_of(options, texts, authors), context.part(0.6, 1)
    result = _compare_rows(rows, counted.words, counted.percents, space, entropies, provenance, options, last)
    return replace(result, preparation=corpus.report() if corpus else known_report(authors, ()))


def compare_table(
    table: FrequencyTable, options: TableOptions | None = None, context: Context | None = None
) -> Comparison:
    """As stylo does with its table_with_frequencies.txt. A text's author is its name up to the first underscore."""
    options = options or TableOptions()
    table = table.chosen(options)
    rows = [_Row(label, label.partition("_")[0] or label) for label in table.labels]
    space = WordSpace.of(table.percents, like_stylo=True)
    provenance = provenance_of(options, [table.source])
    return _compare_rows(rows, table.words, table.percents, space, None, provenance, options, context or Context())


def _compare_rows(
    rows: Sequence[_Row],
    words: tuple[str, ...],
    percents: Array,
    space: WordSpace,
    entropies: Entropies | None,
    provenance: Provenance,
    options: TableOptions,
    context: Context,
) -> Comparison:
    labels = _unique(f"{row.label}_{row.sample}" if row.sample else row.label for row in rows)
    names = {name: n for n, name in enumerate(dict.fromkeys(row.author for row in rows if row.author is not None))}
    owners = np.array([-1 if row.author is None else names[row.author] for row in rows])
    # Among the authors, each questioned text is an author of its own, with all its samples.
    begins = np.array([row.author is None and row.sample in (None, 1) for row in rows])
    groups = np.where(owners >= 0, owners, len(names) - 1 + np.cumsum(begins))
    questioned = (rows[n].label if rows[n].sample else labels[n] for n in np.flatnonzero(begins).tolist())
    group_labels = _unique([*names, *questioned])
    weights = np.array([row.weight for row in rows], float)
    pooled = sum_by(groups, percents * weights[:, None]) / np.maximum(np.bincount(groups, weights), 1)[:, None]

    def between(labels: list[str], owners: Array, own: Array, merging: Array | None, start: float) -> Distances | None:
        if not 2 <= len(labels) <= MAX_LABELS:
            return None
        wan = entropies.among(merging) if entropies else None
        return measure_distances(labels, owners, own, wan, space, options, context.part(start, start + 0.5))

    coordinates, loadings, shares = space.principal_components(percents)
    return Comparison(
        words=words,
        texts=tuple(
            ComparedText(
                labels[n],
                row.author,
                row.text.title if row.text else row.label,
                row.text.metadata if row.text else None,
                row.words,
                rounded(percents[n], space.digits),
                rounded(coordinates[n]),
                *(entropies.to_authors[n] if entropies else (None, ())),
            )
            for n, row in enumerate(rows)
        ),
        components=tuple(Component(share, rounded(row)) for share, row in zip(rounded(shares), loadings, strict=True)),
        between_texts=between(labels, owners, percents, None, 0),
        between_authors=between(group_labels, np.full(len(group_labels), -1), pooled, groups, 0.5),
        warnings=tuple(_warnings(rows, len(group_labels))),
        preparation=(),
        provenance=provenance,
    )


def _unique(names: Iterable[str]) -> list[str]:
    labels: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for name in names:
        label = name
        while label in labels:
            repeats[name] += 1
            label = f"{name} ({repeats[name] + 1})"
        labels[label] = None
    return list(labels)


def _warnings(rows: Sequence[_Row], authors: int) -> Iterator[Notice]:
    if short := [row.label for row in rows if row.words is not None and row.words < ENOUGH_WORDS]:
        examples = ", ".join(map(repr, short[:3]))
        message = f"{len(short)} text(s), such as {examples}, have under {ENOUGH_WORDS:,} words."
        yield Notice("too_little_text", f"{message} Their distances are mostly noise, and larger than long texts'.")
    for what, labels in (("texts", len(rows)), ("authors", authors)):
        if labels < 2:
            yield Notice("one_author", "There is one author, so there are no distances between authors.")
        elif labels > MAX_LABELS:
            yield Notice("too_many_labels", f"Distances between {what} are left out: there are over {MAX_LABELS:,}.")
        elif labels > MAX_MATRIX_LABELS:
            yield Notice("no_matrices", f"Matrices between {what} are left out: there are over {MAX_MATRIX_LABELS}.")
