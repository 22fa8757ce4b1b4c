"""From texts to a table of frequencies: the samples, the choice of words, and the counts."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.comparison.frequencies import MAX_TABLE_CELLS, is_widespread
from wordprint.comparison.options import ComparisonOptions
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import tokenize
from wordprint.errors import InputError, limit_size
from wordprint.features.grams import SPACE
from wordprint.numerics.arrays import Array, ranges
from wordprint.provenance import SEED
from wordprint.texts import Text

# Overlapping samples are copies.
MAX_REPEATED_WORDS = 20_000_000
# Standard scores over fewer texts than this are degenerate, so each is then cut into this many pieces.
FEWEST_TEXTS = 4


@dataclass(frozen=True, eq=False)
class Counted:
    """It has a row for each text, or for each sample."""

    words: tuple[str, ...]
    sources: Array  # each row's text
    lengths: Array  # in words
    sizes: Array  # in the words or n-grams that are counted
    percents: Array
    basis: Array  # the percents that the standard scores are taken over


def as_stylo_reads(texts: Sequence[Text]) -> Passages:
    """Nothing is set aside, and a word is a run of letters: digits and apostrophes only part words."""

    def letters_only(content: str) -> str:
        others = (each for each in set(content) if not each.isspace() and unicodedata.category(each)[0] not in "LM")
        return content.translate(dict.fromkeys(map(ord, others), ","))

    return Passages.of([tokenize(letters_only(text.content)) for text in texts])


def count(whole: Passages, texts: Sequence[Text], known_texts: int, options: ComparisonOptions) -> Counted:
    """`whole` has a passage for each of `texts`, the known ones first."""
    grams, passages, sources = options.grams, whole, np.arange(len(whole))
    if options.sample_words:
        _refuse_short(texts, grams.sizes(whole) if options.random_samples else whole.word_counts, options.sample_words)
        if not options.random_samples:
            passages, sources = _cut(whole, options.sample_words, options.sample_overlap or 0)
    cells = len(sources) * (options.random_samples or 1) * options.most_words
    limit_size(cells, MAX_TABLE_CELLS, "Samples × words", "features")
    fitted = sources < (len(texts) if options.like_stylo else known_texts)
    choosers = _first(passages, int(fitted.sum()))
    words, keys = (_most_frequent if options.words is None else _listed)(choosers, options)

    counts, sizes, lengths = grams.counts(passages, keys), grams.sizes(passages), passages.word_counts
    if options.random_samples and options.sample_words:
        counts = np.vstack([_draw(*each, options) for each in zip(texts, counts, sizes, strict=True)])
        sources, fitted = sources.repeat(options.random_samples), fitted.repeat(options.random_samples)
        lengths = sizes = np.full(len(sources), options.sample_words)
    if len(sources) < 2:
        raise InputError("There is one text; at least 2 are needed.", code="too_little_text", field="candidates")
    percents = 100 * counts / np.maximum(sizes, 1)[:, None]
    basis = percents[fitted & (sizes > 0)]
    if len(basis) < FEWEST_TEXTS and not options.like_stylo:
        pieces, _ = choosers.split(np.maximum(choosers.word_counts // FEWEST_TEXTS, 1))
        basis = grams.percents(pieces, keys)[grams.sizes(pieces) > 0]
    if len(basis) < 2:
        raise InputError("The known texts are too short; give more.", code="too_little_text", field="candidates")
    return Counted(words, sources, lengths, sizes, percents, basis)


def _first(passages: Passages, rows: int) -> Passages:
    return Passages(passages.tokens[: passages.edges[rows]], passages.edges[: rows + 1])


def _refuse_short(texts: Sequence[Text], sizes: Array, sample_words: int) -> None:
    if len(short := np.flatnonzero(sizes < sample_words)):
        shortest = texts[int(sizes.argmin())]
        message = (
            f"{len(short)} text(s) are too short for a sample of {sample_words:,}; the shortest, "
            f"{shortest.title or shortest.sha256[:8]!r}, gives {sizes.min():,}. Lower sample_words, or leave them out."
        )
        raise InputError(message, code="too_little_text", field="sample_words")


def _cut(whole: Passages, size: int, overlap: int) -> tuple[Passages, Array]:
    """Samples from each text's start, and each one's text. What is left at the end is dropped."""
    samples = (whole.word_counts - overlap) // (size - overlap)
    limit_size(int(samples.sum()) * overlap, MAX_REPEATED_WORDS, "Samples × sample_overlap", "sample_overlap")
    sources = np.arange(len(whole)).repeat(samples)
    firsts = whole.word_edges[sources] + ranges(np.zeros_like(samples), samples) * (size - overlap)
    positions = whole.word_positions
    return Passages.cut(whole.tokens, positions[firsts], positions[firsts + size - 1] + 1), sources


def _draw(text: Text, counts: Array, size: int, options: ComparisonOptions) -> Array:
    """The counts in bags drawn without replacement. A text's bags do not depend on its place among the others."""
    random = np.random.default_rng([SEED, int(text.sha256[:8], 16)])
    with_rest = np.append(counts, size - counts.sum())
    return random.multivariate_hypergeometric(with_rest, options.sample_words or 0, options.random_samples)[:, :-1]


def _most_frequent(passages: Passages, options: ComparisonOptions) -> tuple[tuple[str, ...], Array]:
    keys, totals = options.grams.ranked(passages, options.culling)
    if len(keys[options.ranks]) < 2:
        message = "The known texts leave fewer than 2 words to count; give more text, or cull less."
        raise InputError(message, code="too_little_text", field="candidates")
    if options.like_stylo:
        # Its ties are in alphabetical order, which decides who makes the cut and, in Eder's Delta, the weights.
        names = options.grams.spell(passages, keys[totals >= totals[options.ranks][-1]])
        keys = keys[sorted(range(len(names)), key=lambda at: (-totals[at], _alphabetical(names[at])))]
    return options.grams.spell(passages, keys[options.ranks]), keys[options.ranks]


def _alphabetical(name: str) -> tuple[str, str]:
    """Accents count only where the letters agree, as in most locales."""
    parts = unicodedata.normalize("NFD", name.replace(SPACE, " "))
    return "".join(part for part in parts if not unicodedata.combining(part)), parts


def _listed(passages: Passages, options: ComparisonOptions) -> tuple[tuple[str, ...], Array]:
    """Commonest first. stylo instead takes a list for the ranking, which it then culls and cuts."""
    words = options.words or ()
    keys = options.grams.keys_of(words)
    counts = options.grams.counts(passages, keys)
    order = np.argsort(-counts.sum(axis=0), kind="stable")
    if options.like_stylo:
        order = np.flatnonzero(is_widespread(counts, options.culling))[options.ranks]
    if np.count_nonzero(counts[:, order].any(axis=0)) < 2:
        message = "The known texts hold fewer than 2 of the given words; give words that they use."
        raise InputError(message, code="too_little_text", field="words")
    return tuple(words[index] for index in order), keys[order]
