"""Turns one view's counts into the vectors that the ensemble regresses on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.arrays import Array, group_of_each, index_in, ranges, run_starts
from wordprint.methods.counting import Counts
from wordprint.methods.ridge import row_shares
from wordprint.methods.views import View
from wordprint.passages import Passages

# Neighbouring pieces of a work are averaged into about this many rows: the kernel's time grows with their square.
MOST_ROWS = 700
# Pieces counted at once, which bounds memory. Features are chosen on the first such batch.
PIECES_AT_ONCE = 2000

# A feature's weight is its noise to the power -0.4: variance within authors, counting that between an author's
# works (subject, genre) four times, plus a floor that keeps rare features from being blown up.
BETWEEN_WORKS = 3
NOISE_FLOOR = 0.2
NOISE_POWER = -0.4


def onto(counts: Counts, keys: Array) -> sparse.csc_array:
    """The counts of these features alone."""
    table = counts.table
    if len(counts.keys) < len(keys):
        places = index_in(keys, counts.keys)
        sources, columns = np.flatnonzero(places >= 0), places[places >= 0]
    else:
        places = index_in(counts.keys, keys)
        sources, columns = places[places >= 0], np.flatnonzero(places >= 0)
    starts, ends = table.indptr[sources], table.indptr[sources + 1]
    edges = np.zeros(len(keys) + 1, np.int32)
    edges[columns + 1] = ends - starts
    cells = ranges(starts, ends)
    layout = (table.data.take(cells), table.indices.take(cells), np.cumsum(edges, dtype=np.int32))
    return sparse.csc_array(layout, shape=(table.shape[0], len(keys)))


def damped(counts: sparse.csc_array) -> sparse.csc_array:
    """Square roots of each piece's shares, so that a burst of one word counts for less."""
    totals = np.bincount(counts.indices, counts.data, counts.shape[0]).astype(np.float32)
    return sparse.csc_array(
        (np.sqrt(counts.data / totals.take(counts.indices)), counts.indices, counts.indptr), counts.shape
    )


def in_groups(table: sparse.csc_array, groups: Array, weights: Array, group_count: int) -> sparse.csc_array:
    """Rows weighted and moved to their group's row. Cells that meet stay apart, and count as their sum."""
    layout = (table.data * weights.astype(np.float32).take(table.indices), groups.take(table.indices), table.indptr)
    return sparse.csc_array(layout, (group_count, table.shape[1]))


@dataclass(frozen=True, eq=False)
class Rows:
    """The known pieces, and the rows of the regression that they are averaged into."""

    pieces: Passages
    piece_works: Array
    work_authors: Array

    @cached_property
    def piece_rows(self) -> Array:
        pieces = np.bincount(self.piece_works)
        rows = np.maximum(np.round(pieces / max(round(len(self.pieces) / MOST_ROWS), 1)), 1).astype(np.intp)
        return group_of_each(pieces, rows).astype(np.int32)

    @cached_property
    def works(self) -> Array:
        return self.piece_works[run_starts(self.piece_rows)]

    @cached_property
    def authors(self) -> Array:
        return self.work_authors[self.works]

    @cached_property
    def words(self) -> Array:
        return np.bincount(self.piece_rows, self.pieces.word_counts)

    def batches(self) -> Iterator[tuple[Array, Passages]]:
        """Interleaved, so that each is a sample of all the authors."""
        count = -(-len(self.pieces) // PIECES_AT_ONCE)
        for first in range(count):
            pieces = np.arange(first, len(self.pieces), count)
            yield pieces, self.pieces.select(pieces) if count > 1 else self.pieces


@dataclass(frozen=True, eq=False)
class Vectors:
    """One view of the known rows."""

    keys: Array
    rates: Array  # features by authors, per 1,000 words
    mean: Array
    scale: Array
    rows: Array  # centred and scaled

    def kernel_with(self, vectors: sparse.csc_array) -> Array:
        scaled = vectors @ sparse.diags_array(self.scale)
        return scaled @ self.rows.T - self.rows @ (self.mean * self.scale)


def vectors_of(view: View, weight: float, rows: Rows, most_features: int) -> Vectors:
    """Scaled so that the view adds `weight` to the kernel's mean diagonal."""
    author_count, row_count = rows.authors[-1] + 1, len(rows.works)
    for number, (pieces, batch) in enumerate(rows.batches()):
        counts = view.count(batch)
        if number == 0:
            keys = _widespread(counts, rows.piece_works[pieces], most_features)
            table = np.zeros((row_count, len(keys)), np.float32, order="F")
            rates = np.zeros((author_count, len(keys)), np.float32, order="F")
        chosen, places = onto(counts, keys), rows.piece_rows[pieces]
        table += in_groups(damped(chosen), places, batch.word_counts / rows.words[places], row_count).toarray()
        authors = rows.authors[places].astype(np.int32)
        rates += in_groups(
            chosen, authors, 1000 / np.bincount(rows.authors, rows.words)[authors], author_count
        ).toarray()

    shares = row_shares(rows.authors).astype(np.float32)
    mean = shares @ table
    table -= mean
    noise = _noise(table, rows)
    scale = (noise + NOISE_FLOOR * noise.sum() / max(len(keys), 1) + 1e-12) ** NOISE_POWER
    table *= scale
    level = np.float32(np.sqrt(weight / (shares @ np.einsum("ij,ij->i", table, table) + 1e-6)))
    table *= level
    return Vectors(keys, rates.T.astype(np.float16), mean, scale * level, table)


def _widespread(counts: Counts, works: Array, most: int) -> Array:
    """The keys found in the most pieces, of those found in more than one work."""
    table = counts.table
    pieces = np.diff(table.indptr)
    used = np.flatnonzero(pieces)
    if not len(used):
        return counts.keys[used]
    found_in, starts = works.astype(np.int32).take(table.indices), table.indptr[used]
    used = used[np.minimum.reduceat(found_in, starts) < np.maximum.reduceat(found_in, starts)]
    return counts.keys[np.sort(used[np.argsort(-pieces[used], kind="stable")[:most]])]


def _noise(table: Array, rows: Rows) -> Array:
    """From sums of squares: over the rows, over their works' means and over their authors' means."""
    total = np.einsum("ij,ij->j", table, table)
    works, authors = (_squares_of_means(table, groups) for groups in (rows.works, rows.authors))
    return np.maximum(total - authors + BETWEEN_WORKS * (works - authors), 0) / np.float32(len(table))


def _squares_of_means(table: Array, groups: Array) -> Array:
    sums = np.add.reduceat(table, np.flatnonzero(run_starts(groups)))
    return (1 / np.bincount(groups)).astype(np.float32) @ np.square(sums, out=sums)
