"""Counts hashed features, such as runs of tokens or characters, in a batch of passages."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.arrays import Array, ranges, run_starts
from wordprint.characters import code_points
from wordprint.ngrams import extend, ngram_hashes, within
from wordprint.passages import Passages

# A feature's hash and its passage share one number, so that a single sort counts them.
_ROW_BITS = np.uint64(20)
_ROW_MASK = np.uint64((1 << 20) - 1)


@dataclass(frozen=True, eq=False)
class Counts:
    keys: Array  # ascending
    table: sparse.csc_array  # passages by keys


def feature_keys(hashes: Array) -> Array:
    """The keys under which `tally` counts these hashes."""
    return hashes >> _ROW_BITS


def tally(hashes: Array, rows: Array, row_count: int) -> Counts:
    cells = hashes & ~_ROW_MASK
    cells |= rows.astype(np.uint64)
    cells.sort()
    firsts = np.flatnonzero(run_starts(cells))
    counts = np.diff(firsts, append=len(cells)).astype(np.float32)
    cells = cells.take(firsts)
    keys = feature_keys(cells)
    columns = np.flatnonzero(run_starts(keys))
    layout = (counts, (cells & _ROW_MASK).astype(np.int32), np.append(columns, len(cells)).astype(np.int32))
    return Counts(keys.take(columns), sparse.csc_array(layout, shape=(row_count, len(columns))))


def runs(passages: Passages, items: Array, n: int) -> Counts:
    inside = within(passages.rows, n)
    return tally(ngram_hashes(items, n)[inside], passages.rows[: len(inside)][inside], len(passages))


def characters(passages: Passages, orders: tuple[int, ...] = (2, 3, 4)) -> Counts:
    """Runs of characters within words and at their edges, counted once a type."""
    tokens = passages.tokens
    types = tally(tokens.ids.astype(np.uint64) << _ROW_BITS, passages.rows, len(passages))
    starts, ends = (offsets[types.keys] for offsets in tokens.lexicon_spans)
    letters = code_points(" " + tokens.lexicon).take(ranges(starts, ends + 2)).astype(np.uint64)
    owners = np.repeat(np.arange(len(starts)), ends + 2 - starts)
    hashes = [extend(ngram_hashes(letters, n)[within(owners, n)], np.uint64(n)) for n in orders]
    rows = [owners[: len(inside)][inside] for inside in (within(owners, n) for n in orders)]
    grams = tally(np.concatenate(hashes), np.concatenate(rows), len(starts))
    return Counts(grams.keys, types.table @ grams.table)
