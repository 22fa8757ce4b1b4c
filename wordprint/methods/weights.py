"""A linear model's weights, features by authors, in little room."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.features.cells import Cells
from wordprint.features.clues import THE_REST
from wordprint.features.vectors import Vectors
from wordprint.numerics.arrays import Array, gaps, ranges

# Up to this many weights, all are spelled out, which is quickest.
MOST_SPELLED_OUT = 6_000_000


@dataclass(frozen=True, eq=False)
class Weights:
    """A common feature has its own row of weights.

    A rare one keeps its values in the known rows instead, whose dual coefficients give its weights. Among many authors
    that takes far less room.
    """

    slots: Array  # each feature's row in `dense`; the first is zero, and is that of all the rare ones
    dense: Array
    edges: Array  # feature i has the known rows and values from edges[i] to edges[i + 1]
    rows: Array
    values: Array
    duals: Array

    @staticmethod
    def of(vectors: Sequence[Vectors], duals: Array) -> "Weights":
        """Each column of `duals` sums to 0."""
        scale, rare = np.concatenate([own.scale for own in vectors]), [own.rare_by_feature for own in vectors]
        is_common, cells = np.concatenate([own.slots > 0 for own in vectors]), sparse.vstack(rare, "csr")
        sizes, authors = gaps(cells.indptr), duals.shape[1]
        cells.data *= scale.repeat(sizes)
        # A cell takes the room of two weights.
        spelled_out = is_common | (2 * sizes > authors) | (len(scale) * authors <= MOST_SPELLED_OUT)
        slots = spelled_out.cumsum(dtype=np.int32) * spelled_out
        dense = sparse.vstack([sparse.csr_array((1, len(duals)), dtype=np.float32), cells[spelled_out]]) @ duals
        common = np.vstack([own.dense[:, 1:].T @ duals for own in vectors])
        common *= scale[is_common, None]
        dense[slots[is_common]] = common
        kept = ~spelled_out.repeat(sizes)
        edges = np.append(0, sizes * ~spelled_out).cumsum(dtype=cells.indptr.dtype)
        return Weights(slots, dense, edges, cells.indices[kept], cells.data[kept], duals)

    def times(self, cells: Cells) -> Array:
        """Rows by authors."""
        scores, count = cells.in_slots(self.slots, len(self.dense)) @ self.dense, cells.shape[0]
        if len(self.rows):
            sources, rows, values = self._postings(cells.columns)
            places, size = cells.rows.take(sources) * len(self.duals) + rows, count * len(self.duals)
            kernel = np.bincount(places, cells.values.take(sources) * values, size).astype(np.float32)
            # Sparse, since a dense product rounds differently in batches of different sizes.
            scores += sparse.csr_array(kernel.reshape(count, -1)) @ self.duals
        return scores

    def differences(self, features: Array, first: Array, second: Array) -> Array:
        """Each feature's weight for one author, less that for another."""
        sources, rows, values = self._postings(features)
        rare = values * _gains(self.duals, rows, first.take(sources), second.take(sources))
        return _gains(self.dense, self.slots.take(features), first, second) + np.bincount(sources, rare, len(features))

    def _postings(self, features: Array) -> tuple[Array, Array, Array]:
        """Of each known row that has one of these features, if rare: the feature's place, the row and the value."""
        features = features[: len(features) * bool(len(self.rows))]
        starts, ends = self.edges.take(features), self.edges.take(features + 1)
        cells = ranges(starts, ends)
        return np.arange(len(features)).repeat(ends - starts), self.rows.take(cells), self.values.take(cells)


def _gains(table: Array, rows: Array, first: Array, second: Array) -> Array:
    offsets = rows * np.int64(table.shape[1])
    own = table.take(offsets + first)
    # A row sums to 0.
    return own - np.where(second == THE_REST, own / (1 - table.shape[1]), table.take(offsets + second))
