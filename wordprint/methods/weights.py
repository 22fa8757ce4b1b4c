"""A linear model's weights, features by authors, in little room."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.features.cells import Cells
from wordprint.features.clues import THE_REST
from wordprint.features.vectors import Vectors
from wordprint.numerics.arrays import Array, gaps, ranges


@dataclass(frozen=True, eq=False)
class Weights:
    """The product of a sparse table and a dense one.

    A common feature points to its own row of weights. A rare one keeps its values in the known rows, and points to
    their dual coefficients, which among many authors takes far less room.
    """

    layout: tuple[Array, Array, Array]  # features by the rows of `basis`, as compressed rows
    basis: Array

    @staticmethod
    def of(vectors: Sequence[Vectors], duals: Array) -> "Weights":
        """Each column of `duals` sums to 0."""
        bases, cells, features = [duals], [], 0
        for own in vectors:
            rare = own.rare.T.tocsr()
            # A cell takes the room of two weights.
            is_spelled_out = 2 * gaps(rare.indptr) > duals.shape[1]
            spelled_out, as_rows = np.flatnonzero(is_spelled_out), np.flatnonzero(~is_spelled_out)
            direct, kept = np.concatenate([own.common, spelled_out]), rare[as_rows].tocoo()
            places = sum(map(len, bases)) + np.arange(len(direct))
            bases += [own.dense.T @ duals, rare[spelled_out] @ duals]
            sources = np.concatenate([direct, as_rows[kept.row]])
            values = np.concatenate([np.ones(len(direct), np.float32), kept.data]) * own.scale[sources]
            cells.append((values, features + sources, np.concatenate([places, kept.col])))
            features += len(own.keys)
        values, *where = map(np.concatenate, zip(*cells, strict=True))
        table = sparse.csr_array((values, where), (features, sum(map(len, bases))))
        layout = table.data.astype(np.float32), table.indices.astype(np.int32), table.indptr.astype(np.int32)
        return Weights(layout, np.vstack(bases))

    @cached_property
    def _table(self) -> sparse.csr_array:
        return sparse.csr_array(self.layout, (len(self.layout[2]) - 1, len(self.basis)))

    def times(self, cells: Cells) -> Array:
        """Rows by authors."""
        return (cells.table(cells.values).tocsr() @ self._table) @ self.basis

    def times_vector(self, vector: Array) -> Array:
        return vector @ self._table @ self.basis

    def differences(self, features: Array, first: Array, second: Array) -> Array:
        """Each feature's weight for one author, less that for another."""
        values, places, edges = self.layout
        starts, ends = edges.take(features), edges.take(features + 1)
        cells, owners = ranges(starts, ends), np.arange(len(features)).repeat(ends - starts)
        offsets = places.take(cells) * np.int64(self.basis.shape[1])
        own, rivals = self.basis.take(offsets + first.take(owners)), second.take(owners)
        # A feature's weights sum to 0.
        gains = own - np.where(rivals == THE_REST, own / (1 - self.basis.shape[1]), self.basis.take(offsets + rivals))
        return np.bincount(owners, values.take(cells) * gains, len(features))
