"""Hashes of runs of tokens or characters."""

import numpy as np

from wordprint.numerics.arrays import MULTIPLIER, Array


def extend(hashes: Array, following: Array | np.uint64) -> Array:
    """The hashes of runs, each continued by one more item."""
    # Token keys are polynomials themselves: without the shift, "ab c" and "a cb" could meet.
    longer = hashes >> np.uint64(29)
    longer ^= hashes
    longer *= MULTIPLIER
    longer += following
    longer *= MULTIPLIER
    return longer


def ngram_hashes(items: Array, n: int) -> Array:
    """The hash of the n items from each position on. `items` are 64-bit, such as `tokens.keys[tokens.ids]`."""
    count = max(len(items) - n + 1, 0)
    hashes = items[:count]
    for step in range(1, n):
        hashes = extend(hashes, items[step : step + count])
    return hashes


def within(rows: Array, n: int) -> Array:
    """Whether the n items from each position on lie in one row."""
    count = max(len(rows) - n + 1, 0)
    return rows[:count] == rows[n - 1 : n - 1 + count]
