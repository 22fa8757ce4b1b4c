"""The counted words, their standard scores and their principal components, all fitted on known texts alone."""

from dataclasses import dataclass

import numpy as np

from wordprint.comparison.options import ComparisonOptions
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.tokenizer import keys_of
from wordprint.corpus.word_lists import most_frequent
from wordprint.errors import InputError
from wordprint.methods import distances
from wordprint.numerics.arrays import Array

MEASURES = {
    **distances.DELTAS,
    "manhattan": distances.Measure(False, distances.manhattan),
    "euclidean": distances.Measure(False, distances.euclidean),
    "cosine": distances.Measure(False, distances.cosine),
}
COMPONENTS = 5
# Standard scores over fewer texts than this are degenerate, so each is then cut into this many pieces.
FEWEST_TEXTS = 4


def choose_words(canons: Corpus, options: ComparisonOptions) -> tuple[tuple[str, ...], Array]:
    """The words and their keys, commonest first."""
    if options.words is not None:
        keys = keys_of(options.words)
        totals = np.bincount(canons.known.tokens.columns(keys) + 1, minlength=len(keys) + 1)[1:]
        if np.count_nonzero(totals) < 2:
            message = "The known texts hold fewer than 2 of the given words; give words that they use."
            raise InputError(message, code="too_little_text", field="words")
        order = np.argsort(-totals, kind="stable")
        return tuple(options.words[index] for index in order), keys[order]
    types = most_frequent(canons.known, options.culling)[: options.features]
    if len(types) < 2:
        message = "The known texts leave fewer than 2 words to count; give more text, or cull less."
        raise InputError(message, code="too_little_text", field="candidates")
    return tuple(canons.known.tokens.spell(types)), canons.known.tokens.keys[types]


@dataclass(frozen=True, eq=False)
class WordSpace:
    basis: Array  # percent frequencies of the known texts, or of their pieces
    mean: Array
    deviation: Array

    @staticmethod
    def fit(canons: Corpus, keys: Array) -> "WordSpace":
        texts = canons.known
        if np.count_nonzero(texts.word_counts) < FEWEST_TEXTS:
            texts, _ = texts.split(np.maximum(texts.word_counts // FEWEST_TEXTS, 1))
        basis = distances.percent_frequencies(texts, keys)[texts.word_counts > 0]
        if len(basis) < 2:
            raise InputError("The known texts hold one word; give more.", code="too_little_text", field="candidates")
        return WordSpace(basis, basis.mean(axis=0), distances.spread(basis))

    def distances(self, frequencies: Array, measure: str, features: int) -> Array:
        """Between the rows, on their first `features` words."""
        rows = np.ascontiguousarray(frequencies[:, :features])
        matrix = MEASURES[measure].between(rows, rows, self.mean[:features], self.deviation[:features])
        np.fill_diagonal(matrix, 0)
        return np.maximum(matrix, 0)

    def principal_components(self, frequencies: Array) -> tuple[Array, Array, Array]:
        """PCA of the correlations: the rows' coordinates, each component's loadings, and its share of the variance."""
        scores = (self.basis - self.mean) / self.deviation
        _, strengths, axes = np.linalg.svd(scores, full_matrices=False)
        variances = strengths**2 / (len(scores) - 1)
        axes = axes[:COMPONENTS]
        # An axis has no sign of its own: its strongest word is made to point up.
        axes *= np.sign(axes[np.arange(len(axes)), np.abs(axes).round(9).argmax(axis=1)])[:, None]
        shares = variances[: len(axes)] / max(variances.sum(), 1e-12)
        axes[shares < 1e-9] = 0
        coordinates = (frequencies - self.mean) / self.deviation @ axes.T
        return coordinates, axes * np.sqrt(variances[: len(axes), None]), shares
