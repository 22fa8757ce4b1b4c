"""Array steps that several parts of the library share."""

import numpy as np

Array = np.ndarray

# Odd, with well-mixed bits (2^64 over the golden ratio), so products spread over the high bits.
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def ranges(starts: Array, ends: Array) -> Array:
    """All indices of each range in turn."""
    lengths = ends.astype(np.intp) - starts
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def distinct(keys: Array) -> tuple[Array, Array]:
    """A position of each distinct hash, in the hashes' order, and each hash's index in that order.

    A table of the high bits settles most repeats, which leaves np.unique a fraction of the sorting.
    """
    bits = min(max(len(keys).bit_length(), 1), 20)
    slots = (keys >> np.uint64(64 - bits)).view(np.int64)
    positions = np.arange(len(keys))
    table = np.empty(1 << bits, np.intp)
    table[slots[::-1]] = positions[::-1]
    proxies = table.take(slots)
    proxies = np.where(keys.take(proxies) == keys, proxies, positions)
    unsettled = np.flatnonzero(proxies == positions)
    unsettled = unsettled.take(np.argsort(keys.take(unsettled)))
    is_new = run_starts(keys.take(unsettled))
    indices = np.empty(len(keys), np.int32)
    indices[unsettled] = np.cumsum(is_new) - 1
    return unsettled[is_new], indices.take(proxies)


def run_starts(ordered: Array) -> Array:
    """True where a value differs from the one before it."""
    is_new = np.ones(len(ordered), bool)
    is_new[1:] = ordered[1:] != ordered[:-1]
    return is_new


def index_in(ordered: Array, keys: Array) -> Array:
    """Each key's index in an ascending array, or -1."""
    if not len(ordered):
        return np.full(len(keys), -1)
    found = np.minimum(np.searchsorted(ordered, keys), len(ordered) - 1)
    return np.where(ordered.take(found) == keys, found, -1)


def unit_rows(matrix: Array) -> Array:
    """Rows scaled to length 1; an empty row stays empty."""
    lengths = np.linalg.norm(matrix, axis=-1, keepdims=True)
    return matrix / np.where(lengths > 0, lengths, 1)


def sum_by(groups: Array, rows: Array) -> Array:
    """The sum of each group's rows. `groups` ascend from 0 without a gap."""
    return np.add.reduceat(rows, np.flatnonzero(run_starts(groups)))


def group_of_each(items: Array, groups: Array) -> Array:
    """Each item's group, when each run of `items[i]` items is shared evenly among `groups[i]` groups of its own."""
    places = ranges(np.zeros_like(items), items) * groups.repeat(items) // items.repeat(items)
    return (np.cumsum(groups) - groups).repeat(items) + places
