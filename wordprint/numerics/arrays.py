"""Array steps that several parts of the library share."""

from collections.abc import Iterator

import numpy as np

Array = np.ndarray

# Odd, with well-mixed bits (2^64 over the golden ratio), so products spread over the high bits.
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
CACHED_ITEMS = 1 << 16


def ranges(starts: Array, ends: Array) -> Array:
    """All indices of each range in turn."""
    lengths = np.subtract(ends, starts, dtype=np.intp)
    indices = (ends - lengths.cumsum()).repeat(lengths)
    indices += np.arange(len(indices))
    return indices


def cached_slices(length: int, width: int = 1) -> Iterator[slice]:
    """Parts of a table with so many items in a row, each of which fits the processor's cache."""
    step = max(CACHED_ITEMS // max(width, 1), 1)
    return (slice(first, first + step) for first in range(0, length, step))


def gather(table: Array, indices: Array) -> Array:
    """As table.take, which would first copy all of a long array of 32-bit indices to 64 bits."""
    found = np.empty(len(indices), table.dtype)
    for part in cached_slices(len(indices)):
        # Unlike the default mode, this one writes to `out` without a buffer.
        table.take(indices[part], out=found[part], mode="wrap")
    return found


def gaps(edges: Array) -> Array:
    """The size of each stretch between edges. np.diff takes five times as long on a short array."""
    return edges[1:] - edges[:-1]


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


def ascending_set(values: Array) -> Array:
    """As np.unique, which hashes first and takes several times as long."""
    ordered = np.sort(values)
    return ordered.compress(run_starts(ordered))


def run_starts(ordered: Array) -> Array:
    """True where a value differs from the one before it."""
    return _changes(ordered)[:-1]


def run_edges(ordered: Array) -> Array:
    """Where each run of equal values starts, and where the last one ends."""
    return _changes(ordered).nonzero()[0]


def _changes(ordered: Array) -> Array:
    changes = np.empty(len(ordered) + 1, bool)
    changes[0] = changes[-1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:-1])
    return changes


def places_in_runs(ordered: Array) -> Array:
    """How many equal values come before each, in an ascending array."""
    return np.arange(len(ordered)) - ordered.searchsorted(ordered)


def index_in(ordered: Array, keys: Array) -> Array:
    """Each key's index in an ascending array, or -1."""
    if not len(ordered):
        return np.full(len(keys), -1)
    found = ordered.searchsorted(keys)
    return (found + 1) * (ordered.take(found, mode="clip") == keys) - 1


def is_among(hashes: Array, ordered: Array) -> Array:
    """Whether each is in a short, ascending array. A table of the middle bits rules out most before any search."""
    table = np.zeros(1 << 16, bool)
    table[(ordered >> np.uint64(32)).astype(np.uint16)] = True
    found = table.take((hashes >> np.uint64(32)).astype(np.uint16))
    found[found] = index_in(ordered, hashes[found]) >= 0
    return found


def unit_rows(matrix: Array) -> Array:
    """Rows scaled to length 1; an empty row stays empty."""
    lengths = np.sqrt(np.vecdot(matrix, matrix))[..., None]
    return matrix / (lengths + (lengths == 0))


def group_of_each(items: Array, groups: Array) -> Array:
    """Each item's group, when each run of `items[i]` items is shared evenly among `groups[i]` groups of its own."""
    places = ranges(np.zeros_like(items), items) * groups.repeat(items) // items.repeat(items)
    return (np.cumsum(groups) - groups).repeat(items) + places


def rows_at(places: Array, row_places: Array, table: Array) -> Array:
    """As np.interp, between whole rows."""
    rows = np.interp(places, row_places, np.arange(len(table)))
    lower, share = rows.astype(np.intp), rows[:, None] % 1
    return (1 - share) * table[lower] + share * table[np.minimum(lower + 1, len(table) - 1)]


def rounded(values: Array, digits: int = 4) -> tuple[float, ...]:
    # Adding zero turns −0.0 into 0.0.
    return tuple((np.round(values, digits) + 0.0).tolist())


def descending(values: Array) -> Array:
    """The places of the values above zero, highest first."""
    above = np.flatnonzero(values > 0)
    return above[np.argsort(-values[above], kind="stable")]


def strongest(scores: Array, most: int | None = None) -> Array:
    """As `descending`, whatever the scores' last bits."""
    return descending(np.where(scores > 1e-9, scores.round(9), 0))[:most]
