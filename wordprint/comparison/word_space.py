"""The counted words' standard scores and principal components, and the distances on them."""

from dataclasses import dataclass

import numpy as np

from wordprint.methods import distances
from wordprint.numerics.arrays import Array

MEASURES = {
    **distances.DELTAS,
    "manhattan": distances.Measure(False, distances.manhattan),
    "euclidean": distances.Measure(False, distances.euclidean),
    "cosine": distances.Measure(False, distances.cosine),
}
COMPONENTS = 5


@dataclass(frozen=True, eq=False)
class WordSpace:
    basis: Array  # the percent frequencies that it is fitted on
    mean: Array
    deviation: Array
    like_stylo: bool

    @staticmethod
    def of(basis: Array, like_stylo: bool) -> "WordSpace":
        return WordSpace(basis, basis.mean(axis=0), distances.spread(basis), like_stylo)

    @property
    def digits(self) -> int:
        """Of frequencies and distances. Those that are to be laid beside stylo's need more."""
        return 10 if self.like_stylo else 5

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
