"""The Delta family, as R stylo defines it: each measure is a normalisation and a metric."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array, unit_rows


def percent_frequencies(passages: Passages, keys: Array) -> Array:
    return passages.counts(keys) * (100 / np.maximum(passages.word_counts, 1))[:, None]


def spread(frequencies: Array) -> Array:
    """Each column's standard deviation (n − 1); infinite where it never varies, so that such a word counts for 0."""
    deviations = frequencies.std(axis=0, ddof=1)
    return np.where(deviations > 1e-12, deviations, np.inf)


def manhattan(a: Array, b: Array) -> Array:
    return cdist(a, b, "cityblock")


def euclidean(a: Array, b: Array) -> Array:
    return cdist(a, b, "euclidean")


def cosine(a: Array, b: Array) -> Array:
    return 1 - unit_rows(a) @ unit_rows(b).T


def _eder(a: Array, b: Array) -> Array:
    words = a.shape[1]
    weights = (words - np.arange(1, words + 1) + 2) / words
    return manhattan(a * weights, b * weights)


def _minmax(a: Array, b: Array) -> Array:
    # Σmax − Σmin is the Manhattan distance, and Σmax + Σmin the sum of both rows.
    apart = manhattan(a, b)
    return 2 * apart / np.maximum(a.sum(axis=1)[:, None] + b.sum(axis=1) + apart, 1e-12)


@dataclass(frozen=True)
class Measure:
    standardised: bool
    metric: Callable[[Array, Array], Array]

    def between(self, a: Array, b: Array, mean: Array, deviation: Array) -> Array:
        """Distances from each row of percent frequencies in `a` to each in `b`; columns are in order of rank."""
        if self.standardised:
            a, b = (a - mean) / deviation, (b - mean) / deviation
        return self.metric(a, b)


DELTAS = {
    "burrows": Measure(True, lambda a, b: manhattan(a, b) / a.shape[1]),
    "cosine-delta": Measure(True, cosine),
    "eder": Measure(True, _eder),
    "argamon": Measure(True, lambda a, b: euclidean(a, b) / a.shape[1]),
    "minmax": Measure(False, _minmax),
}
