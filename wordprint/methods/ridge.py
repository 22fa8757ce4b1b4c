"""Ridge regression from a kernel onto the authors, with the scores that it would give had rows been left out."""

import numpy as np
from scipy.linalg import inv

from wordprint.features.rows import Rows
from wordprint.numerics.arrays import Array, gaps, run_edges

# In units of the kernel's mean diagonal, for rows of this many words. Shorter rows are noisier, and get more.
PENALTY, PENALTY_WORDS, PENALTY_POWER = 0.08, 900, 0.75
# A large constant in the kernel is an intercept that is all but free.
INTERCEPT = 10.0


class Ridge:
    def __init__(self, kernel: Array, rows: Rows) -> None:
        self._shares = rows.shares
        self._with_mean = kernel @ self._shares.astype(np.float32)
        self.kernel = kernel = self._centred(kernel)
        level = kernel.diagonal().mean() + 1e-6
        self.constant = INTERCEPT * level
        system = np.add(kernel, self.constant, dtype=float)
        penalty = PENALTY * max(PENALTY_WORDS / rows.words.mean(), 1) ** PENALTY_POWER
        system[np.diag_indices(len(system))] += penalty * level / (self._shares * len(system))
        # It is symmetric, and LAPACK takes the transpose without a copy.
        self.inverse = inv(system.T, overwrite_a=True, check_finite=False, assume_a="pos").T
        # The factor undoes the shrinking of all scores by the penalty.
        self.targets = (np.eye(rows.author_count)[rows.authors] - 1 / rows.author_count) * (1 + penalty)
        self.duals = self.inverse @ self.targets

    @property
    def centred_duals(self) -> Array:
        """They give the same weights from the rows as `duals` does from the rows less their mean."""
        return self.duals - np.outer(self._shares, self.duals.sum(axis=0))

    def out_of_fold(self, folds: Array) -> Array:
        """Every row's scores by a model fitted without its fold F: y_F − (A⁻¹_FF)⁻¹ α_F, for the system A."""
        scores, order = self.targets.copy(), np.argsort(folds, kind="stable")
        edges = run_edges(folds[order])
        sizes = gaps(edges)
        for size in np.unique(sizes):
            rows = order[edges[:-1][sizes == size, None] + np.arange(size)]
            scores[rows] -= np.linalg.solve(self.inverse[rows[:, :, None], rows[:, None]], self.duals[rows])
        return scores

    def scores_without(self, kernel: Array, is_left_out: Array, out_of_fold: Array) -> Array:
        """Other passages' scores, from their kernel with all rows, each by a model fitted without one fold F.

        `is_left_out` is passages by rows. The score is kα − (kA⁻¹)_F r_F, for the out-of-fold residuals r.
        """
        kernel, rows = self._centred(kernel) + self.constant, np.flatnonzero(is_left_out.any(axis=0))
        pulls = kernel @ self.inverse[rows].T * is_left_out[:, rows]
        return kernel @ self.duals - pulls @ (self.targets - out_of_fold)[rows]

    def _centred(self, kernel: Array) -> Array:
        """As if the mean row had been taken from every vector."""
        kernel = kernel - self._with_mean
        kernel -= kernel @ self._shares.astype(kernel.dtype)[:, None]
        return kernel
