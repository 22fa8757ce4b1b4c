"""What follows from a frequency spectrum, in which entry x counts the types used x times."""

from functools import cache

import numpy as np
from scipy import special

from wordprint.numerics.arrays import Array

# Efron and Thisted's table stops here, and so do their sums.
MOST_USES = 100


def spectrum_of(counts: Array) -> Array:
    """Entries 0 to MOST_USES; entry 0 is 0."""
    return np.bincount(counts[(counts > 0) & (counts <= MOST_USES)], minlength=MOST_USES + 1)


def yules_k(counts: Array) -> float:
    tokens = float(counts.sum())
    return 1e4 * (float(np.square(counts, dtype=float).sum()) - tokens) / tokens**2


def expected_types(spectrum: Array, t: float, uses: int) -> Array:
    """ν₀ … ν_(uses−1): the types that the canon uses x times, expected in a new text t times its length.

    Thisted and Efron 1987. The series alternates, and is stable only for t well below 1 (ν₀: up to 1).
    """
    x, k = np.arange(uses)[:, None], np.arange(1, len(spectrum))
    padded = np.concatenate([spectrum, np.zeros(uses)])
    return -(_binomials(uses, len(spectrum)) * (-t) ** k * padded[x + k]).sum(axis=1)


@cache
def _binomials(uses: int, length: int) -> Array:
    x, k = np.arange(uses)[:, None], np.arange(1, length)
    return special.comb(x + k, k)


def expected_in_share(counts: Array, shares: Array) -> Array:
    """The types expected in each share of the tokens, drawn at random."""
    uses, types = np.unique(counts[counts > 0], return_counts=True)
    return (1 - (1 - shares[:, None]) ** uses) @ types
