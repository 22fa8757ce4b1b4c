"""A comparison, from texts to result."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from wordprint.comparison.entropies import Networks, entropies_to_authors
from wordprint.comparison.neighbours import MAX_MATRIX_LABELS, measure_distances
from wordprint.comparison.options import ComparisonOptions
from wordprint.comparison.result import ComparedText, Comparison, Component, Distances
from wordprint.comparison.word_space import WordSpace, choose_words
from wordprint.context import Context
from wordprint.corpus.corpus import ENOUGH_WORDS, Corpus
from wordprint.corpus.word_lists import function_words
from wordprint.errors import InputError, limit_size
from wordprint.features.networks import Adjacency, background_transitions
from wordprint.numerics.arrays import Array, rounded
from wordprint.numerics.groups import sum_by
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.texts import Author, Text, by_name

# Neighbours and trees take time with the square of the labels.
MAX_LABELS = 1500
MAX_TABLE_CELLS = 4_000_000
MAX_NETWORK_CELLS = 50_000_000


def compare(
    candidates: Sequence[Author],
    texts: Sequence[Text] = (),
    options: ComparisonOptions | None = None,
    context: Context | None = None,
) -> Comparison:
    options, context = options or ComparisonOptions(), context or Context()
    count = len(texts) + sum(len(author.texts) for author in candidates)
    limit_size(count * len(options.words or range(options.features)), MAX_TABLE_CELLS, "Texts × words", "features")
    limit_size(count * options.nodes**2, MAX_NETWORK_CELLS, "Texts × nodes²", "nodes")
    canons = Corpus.of(by_name(candidates), options, texts, context.part(0, 0.3))
    if len(canons.sources) < 2:
        raise InputError("There is one text; at least 2 are needed.", code="too_little_text", field="candidates")

    words, keys = choose_words(canons, options)
    space = WordSpace.fit(canons, keys)
    counts, sizes = canons.passages.counts(keys), canons.passages.word_counts
    frequencies = _percent(counts, sizes)
    coordinates, loadings, shares = space.principal_components(frequencies)

    nodes = canons.known.tokens.keys[function_words(canons.known, canons.owners)[: options.nodes]]
    networks = Networks(Adjacency().count(canons.passages, nodes), canons.passages.counts(nodes))
    # Among the authors, each questioned text is an author of its own.
    names = [author.name for author in canons.authors]
    groups = np.concatenate([canons.owners, len(names) + np.arange(len(texts))])
    group_count = len(names) + len(texts)
    profiles = networks.merged(groups, group_count)
    background = background_transitions(profiles.counts[: len(names)])
    entropies = entropies_to_authors(canons, networks, profiles[: len(names)], options.top_k, context.part(0.4, 0.6))

    def between(labels: list[str], owners: Array, rows: Array, own: Networks, start: float) -> Distances | None:
        if not 2 <= len(labels) <= MAX_LABELS:
            return None
        matrix = own.entropy_to(own.counts, background)
        np.fill_diagonal(matrix, 0)
        return measure_distances(labels, owners, rows, matrix, space, options, context.part(start, start + 0.2))

    labels = _labels(canons)
    author_labels = _unique([*names, *labels[len(canons.known) :]])
    author_frequencies = _percent(sum_by(groups, counts, group_count), np.bincount(groups, sizes))
    return Comparison(
        words=words,
        texts=tuple(
            ComparedText(
                labels[row],
                names[groups[row]] if groups[row] < len(names) else None,
                text.title,
                text.metadata,
                int(sizes[row]),
                rounded(frequencies[row], 5),
                rounded(coordinates[row]),
                *entropies[row],
            )
            for row, text in enumerate(canons.sources)
        ),
        components=tuple(Component(share, rounded(row)) for share, row in zip(rounded(shares), loadings, strict=True)),
        between_texts=between(labels, np.where(groups < len(names), groups, -1), frequencies, networks, 0.6),
        between_authors=between(author_labels, np.full(group_count, -1), author_frequencies, profiles, 0.8),
        warnings=tuple(_warnings(labels, sizes, group_count)),
        preparation=canons.report(),
        provenance=provenance_of(options, texts, canons.authors),
    )


def _percent(counts: Array, sizes: Array) -> Array:
    return 100 * counts / np.maximum(sizes, 1)[:, None]


def _labels(canons: Corpus) -> list[str]:
    known = [f"{author.name}: {text.title or text.sha256[:8]}" for author in canons.authors for text in author.texts]
    questioned = [text.title or f"text {n}" for n, text in enumerate(canons.sources[len(known) :], 1)]
    return _unique(known + questioned)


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


def _warnings(labels: Sequence[str], sizes: Array, authors: int) -> Iterator[Notice]:
    if len(short := np.flatnonzero(sizes < ENOUGH_WORDS)):
        examples = ", ".join(repr(labels[row]) for row in short[:3])
        message = f"{len(short)} text(s), such as {examples}, have under {ENOUGH_WORDS:,} words."
        yield Notice("too_little_text", f"{message} Their distances are mostly noise, and larger than long texts'.")
    for what, count in (("texts", len(labels)), ("authors", authors)):
        if count < 2:
            yield Notice("one_author", "There is one author, so there are no distances between authors.")
        elif count > MAX_LABELS:
            yield Notice("too_many_labels", f"Distances between {what} are left out: there are over {MAX_LABELS:,}.")
        elif count > MAX_MATRIX_LABELS:
            yield Notice("no_matrices", f"Matrices between {what} are left out: there are over {MAX_MATRIX_LABELS}.")
