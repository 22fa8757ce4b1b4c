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
        authors, dense, has_row, kept = duals.shape[1], [np.zeros_like(duals[:1])], [], []
        is_small = sum(len(own.keys) for own in vectors) * authors <= MOST_SPELLED_OUT
        for own in vectors:
            if is_small:
                spelled_out, weights = np.ones(len(own.keys), bool), own.rare.T @ duals
                kept.append(sparse.csr_array((len(own.keys), len(duals)), dtype=np.float32))
            else:
                rare = own.rare.T.tocsr()
                # A cell takes the room of two weights.
                spelled_out = 2 * gaps(rare.indptr) > authors
                spelled_out[own.common] = True
                weights = rare[spelled_out] @ duals
                kept.append(sparse.diags_array(own.scale * ~spelled_out) @ rare)
            weights[(spelled_out.cumsum() - 1)[own.common]] = own.dense.T @ duals
            dense.append(weights * own.scale[spelled_out, None])
            has_row.append(spelled_out)
        is_dense, rest = np.concatenate(has_row), sparse.vstack(kept, "csr")
        slots = is_dense.cumsum(dtype=np.int32) * is_dense
        return Weights(slots, np.vstack(dense), rest.indptr, rest.indices, rest.data, duals)

    def times(self, cells: Cells) -> Array:
        """Rows by authors."""
        shape = cells.shape[0], len(self.dense)
        scores = sparse.coo_array((cells.values, (cells.rows, self.slots.take(cells.columns))), shape) @ self.dense
        if len(self.rows):
            sources, rows, values = self._postings(cells.columns)
            places, size = cells.rows.take(sources) * len(self.duals) + rows, shape[0] * len(self.duals)
            kernel = np.bincount(places, cells.values.take(sources) * values, size).astype(np.float32)
            # Sparse, since a dense product rounds differently in batches of different sizes.
            scores += sparse.csr_array(kernel.reshape(shape[0], -1)) @ self.duals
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
