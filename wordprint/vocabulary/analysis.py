"""The vocabulary measures, from texts to result."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import ENOUGH_WORDS, Corpus
from wordprint.errors import limit_size
from wordprint.numerics.arrays import Array, rounded
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.texts import Author, Text, by_name
from wordprint.vocabulary.growth import extrapolate
from wordprint.vocabulary.options import VocabularyOptions
from wordprint.vocabulary.result import (
    CurvePoint,
    EqualSize,
    RareWords,
    RollingK,
    Vocabularies,
    Vocabulary,
    WordCount,
    Work,
)
from wordprint.vocabulary.spectra import expected_in_share, expected_types, spectrum_of, yules_k

MAX_PAIRS = 100_000
MAX_SAMPLES = 100
MAX_WINDOWS = 50
CURVE_POINTS = 30
RARE_USES = 5
# A text longer than this share of a canon makes Thisted and Efron's series swing.
MAX_LENGTH_RATIO = 0.25


def measure_vocabulary(
    candidates: Sequence[Author],
    texts: Sequence[Text] = (),
    options: VocabularyOptions | None = None,
    context: Context | None = None,
) -> Vocabularies:
    options, context = options or VocabularyOptions(), context or Context()
    limit_size(len(texts) * len(candidates), MAX_PAIRS, "Texts × candidates", "texts")
    canons = Corpus.of(by_name(candidates), options, texts, context.part(0, 0.4))
    sample_words = options.sample_words or canons.common_size
    options = replace(options, sample_words=sample_words)
    questioned = range(len(canons.known), len(canons.sources))
    text_types = [np.unique(_words(canons, row, row + 1)) for row in questioned]
    rare_words: list[list[RareWords]] = [[] for _ in texts]
    given = {author.name: author.texts for author in candidates}

    authors = []
    for author, first, end in zip(canons.authors, canons.edges, canons.edges[1:], strict=False):
        context.progress(0.4 + 0.6 * first / len(canons.sources))
        rows = {text.sha256: first + n for n, text in enumerate(author.texts)}
        in_given_order = list(dict.fromkeys(rows[text.sha256] for text in given[author.name]))
        authors.append(replace(_measure(canons, in_given_order, sample_words, options), author=author.name))
        if texts:
            counts = np.bincount(_words(canons, first, end), minlength=len(canons.passages.tokens.keys))
            spectrum, size = spectrum_of(counts), counts.sum()
            for own, types, words in zip(rare_words, text_types, canons.passages.word_counts[questioned], strict=True):
                if 0 < words <= MAX_LENGTH_RATIO * size:
                    observed = np.bincount(np.minimum(counts[types], RARE_USES), minlength=RARE_USES)[:RARE_USES]
                    expected = np.maximum(expected_types(spectrum, words / size, RARE_USES), 0)
                    own.append(RareWords(author.name, tuple(observed.tolist()), rounded(expected, 3)))

    entries = _ranked(authors)
    for row, text, own in zip(questioned, texts, rare_words, strict=True):
        context.progress(0.4 + 0.6 * row / len(canons.sources))
        entry = _measure(canons, [row], sample_words, options)
        entries.append(replace(entry, title=text.title, metadata=text.metadata, rare_words=tuple(own)))
    # In the order given, on which each work's new words depend.
    provenance = provenance_of(options, texts, [Author(author.name, given[author.name]) for author in canons.authors])
    return Vocabularies(sample_words, tuple(entries), canons.report(), provenance)


def _words(canons: Corpus, first: int, end: int) -> Array:
    return canons.word_ids[canons.passages.word_edges[first] : canons.passages.word_edges[end]]


def _measure(canons: Corpus, rows: Sequence[int], sample_words: int, options: VocabularyOptions) -> Vocabulary:
    """Of adjoining texts, whose `rows` are in the user's order. Only the works depend on that order."""
    types, ids, counts = np.unique(_words(canons, min(rows), max(rows) + 1), return_inverse=True, return_counts=True)
    edges = canons.passages.word_edges[min(rows) : max(rows) + 2] - canons.passages.word_edges[min(rows)]
    works = [(canons.sources[row], ids[edges[row - min(rows)] : edges[row - min(rows) + 1]]) for row in rows]
    tokens = len(ids)
    commonest = np.argsort(-counts, kind="stable")[: options.top_words]
    lengths = np.unique(np.rint(tokens * np.linspace(0, 1, CURVE_POINTS + 1) ** 2).astype(int))
    curve = rounded(expected_in_share(counts, lengths / max(tokens, 1)), 1)
    extrapolation, estimate = extrapolate(ids) if tokens >= ENOUGH_WORDS else ((), None)
    warnings = []
    if tokens < ENOUGH_WORDS:
        message = f"There are {tokens} words; an estimate needs {ENOUGH_WORDS:,}, and the other figures are rough."
        warnings.append(Notice("too_little_text", message))
    if tokens < sample_words:
        message = f"There are {tokens:,} words, too few to compare at {sample_words:,}; lower sample_words to do so."
        warnings.append(Notice("below_sample_size", message))
    return Vocabulary(
        author=None,
        title=None,
        metadata=None,
        tokens=tokens,
        types=len(types),
        hapaxes=int(np.count_nonzero(counts == 1)),
        type_token_ratio=round(len(types) / tokens, 6) if tokens else None,
        yules_k=round(yules_k(counts), 3) if tokens else None,
        top_100_share=round(_top_100_share(counts), 4) if tokens else None,
        equal_size=_at_equal_size(ids, sample_words) if tokens >= sample_words else None,
        frequencies=tuple(map(WordCount, canons.passages.tokens.spell(types[commonest]), counts[commonest].tolist())),
        spectrum=tuple(spectrum_of(counts)[1:].tolist()),
        curve=tuple(map(CurvePoint, lengths.tolist(), curve)),
        extrapolation=extrapolation,
        estimate=estimate,
        works=_works(works, counts, options.window),
        rare_words=(),
        warnings=tuple(warnings),
    )


def _top_100_share(counts: Array) -> float:
    return float(np.sort(counts)[-100:].sum() / counts.sum())


def _counts(ids: Array) -> Array:
    return np.unique(ids, return_counts=True)[1]


def _starts(length: int, size: int, most: int) -> list[int]:
    """Of evenly spread stretches that cover the length, if `most` of them can."""
    return np.linspace(0, length - size, min(-(-length // size), most)).astype(int).tolist() if length >= size else []


def _at_equal_size(ids: Array, size: int) -> EqualSize:
    # Unbroken stretches: words drawn from all over a large canon would bring the subjects of all its works.
    samples = [_counts(ids[start : start + size]) for start in _starts(len(ids), size, MAX_SAMPLES)]
    types = [len(counts) for counts in samples]
    figures = [(np.count_nonzero(counts == 1), yules_k(counts), _top_100_share(counts)) for counts in samples]
    hapaxes, k, share = rounded(np.array(figures).mean(axis=0))
    return EqualSize(len(samples), round(sum(types) / len(types), 1), min(types), max(types), hapaxes, k, share, None)


def _works(works: Sequence[tuple[Text, Array]], totals: Array, window: int) -> tuple[Work, ...]:
    seen = np.zeros(len(totals), bool)
    results = []
    for text, ids in works:
        types, counts = np.unique(ids, return_counts=True)
        new, own = int(np.count_nonzero(~seen[types])), int(np.count_nonzero(counts == totals[types]))
        seen[types] = True
        rolling = tuple(
            RollingK(start + window // 2, round(yules_k(_counts(ids[start : start + window])), 2))
            for start in _starts(len(ids), window, MAX_WINDOWS)
        )
        results.append(Work(text.title, text.metadata, len(ids), len(types), new, own, rolling))
    return tuple(results)


def _ranked(authors: Sequence[Vocabulary]) -> list[Vocabulary]:
    types = np.array([entry.equal_size.types for entry in authors if entry.equal_size])
    return [
        replace(entry, equal_size=replace(entry.equal_size, rank=1 + int((types > entry.equal_size.types).sum())))
        if entry.equal_size
        else entry
        for entry in authors
    ]
