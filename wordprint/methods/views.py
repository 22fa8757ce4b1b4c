"""The views of a text that the ensemble counts: characters, words, patterns of words, and the WAN."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.arrays import Array, ranges, run_starts
from wordprint.characters import code_points
from wordprint.networks import Adjacency
from wordprint.ngrams import extend, ngram_hashes, within
from wordprint.passages import Passages
from wordprint.tokens import AFTER_SPACE, ALL_CAPITALS, CAPITAL, WORD, Tokens

# A feature's hash and its passage share one number, so that a single sort counts them.
_ROW_BITS = np.uint64(20)
_ROW_MASK = np.uint64((1 << 20) - 1)


@dataclass(frozen=True, eq=False)
class Counts:
    keys: Array  # ascending
    table: sparse.csc_array  # passages by keys


def tally(hashes: Array, rows: Array, row_count: int) -> Counts:
    cells = hashes & ~_ROW_MASK
    cells |= rows.astype(np.uint64)
    cells.sort()
    firsts = np.flatnonzero(run_starts(cells))
    counts = np.diff(firsts, append=len(cells)).astype(np.float32)
    cells = cells.take(firsts)
    keys = cells >> _ROW_BITS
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


def network(passages: Passages, nodes: Array, window: int = 10) -> Counts:
    networks = Adjacency(window).count(passages, nodes).reshape(len(passages), len(nodes) ** 2)
    return Counts(np.arange(networks.shape[1], dtype=np.uint64), sparse.csc_array(networks.astype(np.float32)))


def masked(
    tokens: Tokens, kept: Array, ending: int = 0, shape: int = WORD | CAPITAL | ALL_CAPITALS | AFTER_SPACE
) -> Array:
    letters = code_points(tokens.lexicon).astype(np.uint64)
    starts, ends = tokens.lexicon_spans
    masks = np.ones(len(starts), np.uint64)
    for back in range(1, ending + 1):
        masks = extend(masks, letters[np.maximum(ends - back, starts)])
    items = np.where(np.isin(tokens.keys, kept), tokens.keys, masks).take(tokens.ids)
    return extend(items, tokens.flags & np.uint8(shape))
