"""Takes from a heap's cosines what length, set subjects and the heap's broadest contrasts put there."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.linalg import eigsh

from wordprint.clustering.likeness import cosines
from wordprint.numerics.arrays import Array

# A subject is a set one, such as an assignment, if a passage shares it with this many others and this share of all.
FEWEST_ON_SUBJECT, SHARE_ON_SUBJECT = 6, 1 / 12
# Subject cosines at which a subject begins to count as shared, and counts in full.
SHARED_SUBJECT = (0.04, 0.06)
# Shares of the passages on set subjects at which the whole heap begins to count as set work, and counts in full.
MOSTLY_SET = (0.25, 0.5)
# Shrinks the slope on log length, so that a heap of even lengths loses nothing.
LENGTH_PENALTY = 3
# The strongest directions (register, period, genre) are cut down to the next: one for so many passages, up to a limit.
PASSAGES_A_DIRECTION, MOST_DIRECTIONS = 9, 8
DENSE_EIGEN = 300


@dataclass(frozen=True, eq=False)
class Nuisance:
    lengths: Array  # centred logarithms
    on_set_subject: Array  # per passage, from 0 to 1
    mates: sparse.csr_array  # each passage's weights on the others of its set subject
    subject: Array

    @staticmethod
    def of(subject: Array, words: Array) -> "Nuisance":
        count, lengths = len(words), np.log(words, dtype=np.float32)
        fewest = max(FEWEST_ON_SUBJECT, int(SHARE_ON_SUBJECT * count))
        most = fewest * 5 // 3
        shares, mates = np.zeros(count, np.float32), sparse.csr_array((count, count), dtype=np.float32)
        if count > most + 2:
            ranked = np.partition(subject, [-most - 1, -fewest - 1])
            shares = np.interp(ranked[:, -fewest - 1], SHARED_SUBJECT, (0, 1)).astype(np.float32)
            weights = subject * (subject >= np.maximum(ranked[:, [-most - 1]], 0))
            np.fill_diagonal(weights, 0)
            weights *= (shares / np.maximum(weights.sum(axis=1), 1e-9))[:, None]
            mates = sparse.csr_array(weights)
        return Nuisance(lengths - lengths.mean(), shares, mates, subject)

    def shared_subject(self) -> Array:
        """Each pair's subject cosine, as far as subjects are set. Where most are, rarer ones are choices of task."""
        shares = np.maximum(self.on_set_subject, np.interp(self.on_set_subject.mean(), MOSTLY_SET, (0, 1)), dtype="f")
        return np.minimum.outer(shares, shares) * np.maximum(self.subject, 0)

    def removed_from(self, kernel: Array) -> Array:
        """In place. Only what passages share is adjusted: each one's own noise would otherwise spread to its mates."""
        chance = np.float32(-1 / (len(kernel) - 1))
        kernel -= chance
        np.fill_diagonal(kernel, 0)
        slopes = self.lengths / (self.lengths @ self.lengths + LENGTH_PENALTY)
        for side in (kernel, kernel.T):
            side -= np.outer(self.lengths, slopes @ side)
            side -= self.mates @ side
        kernel += chance
        np.fill_diagonal(kernel, 1)
        return _flattened(kernel)


def _flattened(kernel: Array) -> Array:
    count = len(kernel)
    directions = int(np.clip(count // PASSAGES_A_DIRECTION, 2, MOST_DIRECTIONS))
    if count <= DENSE_EIGEN:
        values, vectors = linalg.eigh(kernel, subset_by_index=(count - directions, count - 1))
    else:
        values, vectors = eigsh(kernel, directions, which="LA", v0=np.sin(np.arange(count, dtype=np.float32)))
    kernel -= (vectors * (values - values.min())) @ vectors.T
    return cosines(kernel)
