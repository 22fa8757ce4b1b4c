"""Turns one view's counts into the vectors that the ensemble regresses on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.arrays import Array, group_of_each, run_starts, sum_by
from wordprint.methods.cells import Cells
from wordprint.methods.counting import Counts
from wordprint.methods.ridge import row_shares
from wordprint.methods.views import View
from wordprint.passages import Passages

# Neighbouring pieces of a work are averaged into about this many rows: the kernel's time grows with their square.
MOST_ROWS = 700
# Features are chosen on up to so many pieces. The rest are counted in smaller batches, which take less time and memory.
SAMPLED_PIECES, PIECES_AT_ONCE = 2000, 300

# A feature's weight is its noise to the power -0.4: variance within authors, counting that between an author's
# works (subject, genre) four times, plus a floor that keeps rare features from being blown up.
BETWEEN_WORKS = 3
NOISE_FLOOR = 0.2
NOISE_POWER = -0.4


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
        """The pieces and their indices. The first batch is a sample of all the authors."""
        pieces = np.arange(len(self.pieces))
        sampled = pieces % -(-len(pieces) // SAMPLED_PIECES) == 0
        yield pieces[sampled], self.pieces if sampled.all() else self.pieces.select(pieces[sampled])
        rest = pieces[~sampled]
        for first in range(0, len(rest), PIECES_AT_ONCE):
            yield rest[first : first + PIECES_AT_ONCE], self.pieces.select(rest[first : first + PIECES_AT_ONCE])


@dataclass(frozen=True, eq=False)
class Vectors:
    """One view of the known rows."""

    keys: Array
    rates: Array  # features by authors, per 1,000 words
    mean: Array
    scale: Array
    rows: Array  # centred and scaled

    def kernel_with(self, cells: Cells) -> Array:
        scaled = cells.table(cells.values * self.scale.take(cells.columns))
        return scaled @ self.rows.T - self.rows @ (self.mean * self.scale)


def vectors_of(view: View, weight: float, rows: Rows, most_features: int) -> Vectors:
    """Scaled so that the view adds `weight` to the kernel's mean diagonal."""
    author_count, row_count = rows.authors[-1] + 1, len(rows.works)
    for number, (pieces, batch) in enumerate(rows.batches()):
        counts = view.count(batch)
        if number == 0:
            keys = _widespread(counts, rows.piece_works[pieces], most_features)
            table = np.zeros((row_count, len(keys)), np.float32, order="F")
            totals = np.zeros((len(keys), author_count), np.float32)
        places = rows.piece_rows[pieces]
        cells = Cells.of(counts, keys).averaged(places, batch.word_counts / rows.words[places], row_count)
        columns = cells.columns.astype(np.intp)
        np.add.at(table.T.reshape(-1), columns * row_count + cells.rows, cells.values)
        np.add.at(totals.reshape(-1), columns * author_count + rows.authors.take(cells.rows), cells.counts)

    shares = row_shares(rows.authors).astype(np.float32)
    mean = shares @ table
    table -= mean
    noise = _noise(table, rows)
    scale = (noise + NOISE_FLOOR * noise.sum() / max(len(keys), 1) + 1e-12) ** NOISE_POWER
    table *= scale
    level = np.float32(np.sqrt(weight / (shares @ np.einsum("ij,ij->i", table, table) + 1e-6)))
    table *= level
    totals *= 1000 / np.bincount(rows.authors, rows.words)
    return Vectors(keys, totals.astype(np.float16), mean, scale * level, table)


def _widespread(counts: Counts, works: Array, most: int) -> Array:
    """The keys found in the most pieces, of those found in more than one work."""
    pieces, found_in = np.diff(counts.edges), works.astype(np.int32).take(counts.rows)
    changes = run_starts(found_in).cumsum(dtype=np.int32)
    used = np.flatnonzero(changes.take(counts.edges[1:] - 1) > changes.take(counts.edges[:-1]))
    return counts.keys[np.sort(used[np.argsort(-pieces[used], kind="stable")[:most]])]


def _noise(table: Array, rows: Rows) -> Array:
    """From sums of squares: over the rows, over their works' means and over their authors' means."""
    total = np.einsum("ij,ij->j", table, table)
    works, authors = (_squares_of_means(table, groups) for groups in (rows.works, rows.authors))
    return np.maximum(total - authors + BETWEEN_WORKS * (works - authors), 0) / np.float32(len(table))


def _squares_of_means(table: Array, groups: Array) -> Array:
    sums = sum_by(groups, table)
    return (1 / np.bincount(groups)).astype(np.float32) @ np.square(sums, out=sums)
