"""Ridge regression from a kernel onto the authors, with the scores that it would give had rows been left out."""

import numpy as np
from scipy.linalg import inv

from wordprint.numerics.arrays import Array

# In units of the kernel's mean diagonal.
PENALTY = 0.1
# Among more authors than this, some score high for any text by noise alone, so the penalty grows.
MANY_AUTHORS = 200
# A large constant in the kernel is an intercept that is all but free.
INTERCEPT = 10.0


def row_shares(authors: Array) -> Array:
    """Weights that sum to 1 and give each author the same say."""
    counts = np.bincount(authors)
    return 1 / (counts[authors] * len(counts))


class Ridge:
    def __init__(self, kernel: Array, authors: Array) -> None:
        self._shares = row_shares(authors)
        self._with_mean = kernel @ self._shares.astype(np.float32)
        self.kernel = kernel = self._centred(kernel)
        author_count = authors[-1] + 1
        level = kernel.diagonal().mean() + 1e-6
        self.constant = INTERCEPT * level
        system = np.add(kernel, self.constant, dtype=float)
        penalty = PENALTY * max(author_count / MANY_AUTHORS, 1) ** 2
        system[np.diag_indices(len(system))] += penalty * level / (self._shares * len(authors))
        self.inverse = inv(system, overwrite_a=True, check_finite=False, assume_a="pos")
        # A greater penalty would shrink all scores, and a low top score is a sign of an outsider.
        self.targets = (np.eye(author_count)[authors] - 1 / author_count) * (1 + penalty) / (1 + PENALTY)
        self.duals = self.inverse @ self.targets

    @property
    def centred_duals(self) -> Array:
        """They give the same weights from the rows as `duals` does from the rows less their mean."""
        return self.duals - np.outer(self._shares, self.duals.sum(axis=0))

    def held_out(self, folds: Array) -> Array:
        """Every row's scores, by a model fitted without its fold."""
        scores = np.empty_like(self.targets)
        for fold in np.unique(folds):
            rows = np.flatnonzero(folds == fold)
            scores[rows] = self.left_out(rows)
        return scores

    def left_out(self, rows: Array) -> Array:
        """The scores of these rows, by a model fitted without them."""
        return self.targets[rows] - self._residuals(rows)

    def scores_without(self, rows: Array, kernel: Array) -> Array:
        """The scores of other passages, from their kernel with all rows, by a model fitted without these rows."""
        kernel = self._centred(kernel) + self.constant
        return kernel @ self.duals - kernel @ self.inverse[:, rows] @ self._residuals(rows)

    def _centred(self, kernel: Array) -> Array:
        """As if the mean row had been taken from every vector."""
        kernel = kernel - self._with_mean
        kernel -= kernel @ self._shares.astype(kernel.dtype)[:, None]
        return kernel

    def _residuals(self, rows: Array) -> Array:
        return np.linalg.solve(self.inverse[np.ix_(rows, rows)], self.duals[rows])
