"""Counts hashed features, such as runs of tokens or characters, in a batch of passages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.corpus.characters import code_points
from wordprint.corpus.ngrams import extend, ngram_hashes, within
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import Tokens
from wordprint.numerics.arrays import Array, gaps, ranges, run_edges

# A feature's hash and its passage share one number, so that a single sort counts them.
_ROW_BITS = np.uint64(20)
_ROW_MASK = np.uint64((1 << 20) - 1)
# Where several views share a table, a feature's key holds its view in the bits from here up.
_VIEW_SHIFT = np.uint64(60)
_KEY_MASK = (1 << 60) - 1


@dataclass(frozen=True, eq=False)
class Counts:
    """Passages by features, as compressed columns. scipy takes longer to check a small table than to fill it."""

    keys: Array  # ascending
    edges: Array  # key i has the cells from edges[i] to edges[i + 1]
    rows: Array
    values: Array
    row_count: int

    @cached_property
    def table(self) -> sparse.csc_array:
        layout = self.values, self.rows, self.edges.astype(np.int32)
        return sparse.csc_array(layout, shape=(self.row_count, len(self.keys)))


def feature_keys(hashes: Array) -> Array:
    """The keys under which `tally` counts these hashes."""
    return hashes >> _ROW_BITS


def tally(hashes: Array, rows: Array, row_count: int) -> Counts:
    return _counted(_cells(hashes, rows), row_count)


def _cells(hashes: Array, rows: Array) -> Array:
    cells = hashes & ~_ROW_MASK
    return np.bitwise_or(cells, rows, out=cells, dtype=np.uint64, casting="unsafe")


def _counted(cells: Array, row_count: int) -> Counts:
    cells.sort()
    repeats = run_edges(cells)
    cells, values = cells.take(repeats[:-1]), gaps(repeats).astype(np.float32)
    del repeats
    rows = cells.astype(np.int32)
    rows &= int(_ROW_MASK)
    cells >>= _ROW_BITS
    edges = run_edges(cells)
    return Counts(cells.take(edges[:-1]), edges, rows, values, row_count)


def runs(passages: Passages, items_of: Callable[[Tokens], Array], n: int) -> Counts:
    cells, end = np.empty(len(passages.tokens), np.uint64), 0
    for rows, batch in passages.batches():
        inside = within(batch.rows, n)
        own = _cells(ngram_hashes(items_of(batch.tokens), n), rows.repeat(gaps(batch.edges))[: len(inside)])[inside]
        cells[end : end + len(own)] = own
        end += len(own)
    return _counted(cells[:end], len(passages))


def characters(passages: Passages, longest: int = 4) -> Counts:
    """Runs of two or more characters within words and at their edges, counted once a type."""
    tokens = passages.tokens
    types = tally(tokens.ids.astype(np.uint64) << _ROW_BITS, passages.rows, len(passages))
    starts, ends = (offsets[types.keys] for offsets in tokens.lexicon_spans)
    letters = code_points(" " + tokens.lexicon).take(ranges(starts, ends + 2)).astype(np.uint64)
    owners = np.arange(len(starts)).repeat(ends + 2 - starts)
    shorter, hashes, rows = letters, [], []
    for n in range(2, longest + 1):
        shorter, inside = extend(shorter[:-1], letters[n - 1 :]), within(owners, n)
        hashes.append(extend(shorter[inside], np.uint64(n)))
        rows.append(owners[: len(inside)][inside])
    grams = tally(np.concatenate(hashes), np.concatenate(rows), len(starts))
    table = types.table @ grams.table
    return Counts(grams.keys, table.indptr, table.indices, table.data, len(passages))


def in_one_table(views: Sequence[Counts]) -> Counts:
    sizes = np.cumsum([0, *(len(view.values) for view in views)])
    return Counts(
        keys=keys_of_views([view.keys for view in views]),
        edges=np.concatenate([[0], *(view.edges[1:] + size for view, size in zip(views, sizes, strict=False))]),
        rows=np.concatenate([view.rows for view in views]),
        values=np.concatenate([view.values for view in views]),
        row_count=views[0].row_count,
    )


def keys_of_views(keys: Sequence[Array]) -> Array:
    """Each view's keys in turn, marked with their view."""
    return np.concatenate([own | np.uint64(view) << _VIEW_SHIFT for view, own in enumerate(keys)])


def views_of(keys: Array) -> Array:
    return (keys >> _VIEW_SHIFT).view(np.int64)


def within_view(key: int) -> int:
    """The key without its view's mark."""
    return key & _KEY_MASK
