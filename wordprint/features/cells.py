"""Counts as the cells of a table of passages by a model's features."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.corpus.corpus import in_pieces
from wordprint.corpus.passages import Passages
from wordprint.features.counting import Counts, views_of
from wordprint.numerics.arrays import Array, gaps, gather, index_in


@dataclass(frozen=True, eq=False)
class Cells:
    """In order of column. Cells that share a row and a column count as their sum."""

    rows: Array
    columns: Array
    counts: Array
    values: Array  # of the row's vector
    shape: tuple[int, int]

    @staticmethod
    def of(counts: Counts, keys: Array, groups: Array, shares: Array, group_count: int) -> "Cells":
        """These features alone, each view's scaled by itself.

        Each row moves to its group's, where its counts add up and its vector has its share.
        """
        if len(counts.keys) < len(keys):
            places = index_in(keys, counts.keys)
            sources = np.flatnonzero(places >= 0)
            columns = places.take(sources)
        else:
            places = index_in(counts.keys, keys)
            columns = np.flatnonzero(places >= 0)
            sources = places.take(columns)
        table, views = counts.table[:, sources], views_of(keys.take(columns))
        sizes, view_count = gaps(table.indptr), int(views.max(initial=0)) + 1
        vectors = table.indices
        vectors += (views * counts.row_count).astype(vectors.dtype).repeat(sizes)
        # Fourth roots: that a text uses a feature at all says more than how often.
        values = np.sqrt(table.data)
        roots = sparse.csc_array((values, vectors, table.indptr), (view_count * counts.row_count, len(sizes)))
        totals = (roots @ np.ones(len(sizes), np.float32)).reshape(view_count, -1)
        np.sqrt(values, out=values)
        values *= gather((shares / np.sqrt(totals + (totals == 0))).astype(np.float32).ravel(), vectors)
        rows = gather(np.tile(groups.astype(np.int32), view_count), vectors)
        return Cells(rows, columns.astype(np.int32).repeat(sizes), table.data, values, (group_count, len(keys)))

    @staticmethod
    def of_vector(values: Array) -> "Cells":
        """One row, in which every feature has a value."""
        columns = np.arange(len(values), dtype=np.int32)
        return Cells(np.zeros_like(columns), columns, values, values, (1, len(values)))

    def in_slots(self, slots: Array, count: int) -> sparse.coo_array:
        """The table of values, with each feature moved to one of so many columns."""
        return sparse.coo_array((self.values, (self.rows, gather(slots, self.columns))), (self.shape[0], count))

    def of_features(self, chosen: Array) -> sparse.csr_array:
        """The table of values, without the features that are not chosen."""
        kept = np.flatnonzero(gather(chosen, self.columns))
        return sparse.csr_array((self.values.take(kept), (self.rows.take(kept), self.columns.take(kept))), self.shape)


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
        return Cells.of(counts, keys, self.sources, shares, len(self.passages))
