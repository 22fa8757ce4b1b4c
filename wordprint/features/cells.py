"""Counts as the cells of a table of passages by a model's features."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.corpus.corpus import in_pieces
from wordprint.corpus.passages import Passages
from wordprint.features.counting import Counts, root_shares, views_of
from wordprint.numerics.arrays import Array, index_in, ranges


@dataclass(frozen=True, eq=False)
class Cells:
    """In order of column. Cells that share a row and a column count as their sum."""

    rows: Array
    columns: Array
    counts: Array
    values: Array  # of the row's vector
    shape: tuple[int, int]

    @staticmethod
    def of(counts: Counts, keys: Array) -> "Cells":
        """These features alone, each view's scaled by itself."""
        if len(counts.keys) < len(keys):
            places = index_in(keys, counts.keys)
            sources = np.flatnonzero(places >= 0)
            columns = places.take(sources)
        else:
            places = index_in(counts.keys, keys)
            columns = np.flatnonzero(places >= 0)
            sources = places.take(columns)
        starts, ends = counts.edges.take(sources), counts.edges.take(sources + 1)
        chosen, sizes = ranges(starts, ends), ends - starts
        rows, values = counts.rows.take(chosen), counts.values.take(chosen)
        # Fourth roots: that a text uses a feature at all says more than how often.
        roots = root_shares(np.sqrt(values), (views_of(keys.take(columns)) * counts.row_count).repeat(sizes) + rows)
        return Cells(rows, columns.astype(np.int32).repeat(sizes), values, roots, (counts.row_count, len(keys)))

    @staticmethod
    def of_vector(values: Array) -> "Cells":
        """One row, in which every feature has a value."""
        columns = np.arange(len(values), dtype=np.int32)
        return Cells(np.zeros_like(columns), columns, values, values, (1, len(values)))

    def averaged(self, groups: Array, shares: Array, group_count: int) -> "Cells":
        """Each row moved to its group's, where its counts add up and its vector has its share."""
        values = self.values * shares.astype(np.float32).take(self.rows)
        rows = groups.astype(np.int32).take(self.rows)
        return Cells(rows, self.columns, self.counts, values, (group_count, self.shape[1]))

    def table(self, values: Array) -> sparse.coo_array:
        return sparse.coo_array((values, (self.rows, self.columns)), self.shape)


@dataclass(frozen=True, eq=False)
class Pieces:
    """Passages cut as the known works were. A passage's vector is its pieces' mean, so length does not shift it."""

    passages: Passages
    pieces: Passages
    sources: Array

    @staticmethod
    def of(passages: Passages, words: int) -> "Pieces":
        return Pieces(passages, *in_pieces(passages, words))

    def cells(self, counts: Counts, keys: Array) -> Cells:
        """The passages', from their pieces' counts."""
        shares = self.pieces.word_counts / np.maximum(self.passages.word_counts[self.sources], 1)
        return Cells.of(counts, keys).averaged(self.sources, shares, len(self.passages))
