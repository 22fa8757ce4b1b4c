"""One view of the known rows: which features are kept, how much each counts, and the table of their values."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add
from typing import Any

import numpy as np
from scipy import sparse

from wordprint.features.cells import Cells
from wordprint.features.counting import Counts
from wordprint.features.rows import Rows
from wordprint.features.views import Characters, View
from wordprint.numerics.arrays import Array, gaps, gather, run_starts

FEATURES_A_VIEW = 12_000
# A rare word or spelling singles out one among many authors, so a view that keeps them grows with their number.
RARE_FEATURES_AN_AUTHOR = 100
# A feature's scale is its noise to this power: variance within authors, counting that between an author's
# works (subject, genre) four times, plus a floor that keeps rare features from being blown up.
NOISE_POWER = -0.25
BETWEEN_WORKS = 3
NOISE_FLOOR = 0.2
# Scales learnt from little text flatter that text, and the smallest canon most. They have full force from here.
ENOUGH_WORDS = 30_000
# Features in more than this share of the rows, and so many besides, multiply faster as a dense table than a sparse one.
DENSE_SHARE, DENSE_ROWS = 0.06, 10


@dataclass(frozen=True)
class WeightedView:
    view: View
    weight: float  # what it adds to the centred kernel's mean diagonal
    keeps_rare: bool = False  # whether features found in one work alone count


@dataclass(frozen=True, eq=False)
class Vectors:
    keys: Array
    rates: sparse.csr_array | None  # features by authors, per 1,000 words
    mean: Array
    scale: Array
    slots: Array  # each feature's column in `dense`; the first is zero, and is that of all the rare ones
    dense: Array  # scaled, and less their mean, which keeps float32 precise enough
    rare: sparse.csr_array  # scaled, over all the features

    @staticmethod
    def of(view: WeightedView, rows: Rows) -> "Vectors":
        keys, rates, slots, dense, rare = _counted(view, rows)
        shares = rows.shares.astype(np.float32)
        dense[:, 0] = 0
        dense_mean, rare_mean = shares @ dense, shares @ rare
        dense -= dense_mean
        squares, noise = _spreads(dense, rows).take(slots, axis=1) + _spreads(rare, rows)
        usual_noise = np.sort(noise)[-FEATURES_A_VIEW:].mean() if len(keys) else 0
        scale = (noise + NOISE_FLOOR * usual_noise + 1e-12) ** (NOISE_POWER * _trust(rows))
        scale *= np.sqrt(view.weight / ((squares - rare_mean**2) @ scale**2 + 1e-6))
        dense[:, 1:] *= scale[slots > 0]
        rare.data *= scale.take(rare.indices)
        return Vectors(keys, rates, dense_mean.take(slots) + rare_mean, scale, slots, dense, rare)

    @cached_property
    def rare_by_feature(self) -> sparse.csr_array:
        return self.rare.T.tocsr()

    def alike(self, cells: Cells) -> tuple[Array, sparse.csr_array]:
        """Other passages' `dense` and `rare`."""
        is_common = self.slots > 0
        dense, rare = cells.in_slots(self.slots, self.dense.shape[1]).toarray(), cells.of_features(~is_common)
        dense[:, 1:] -= self.mean[is_common]
        dense[:, 1:] *= self.scale[is_common]
        rare.data *= self.scale.take(rare.indices)
        return dense, rare


def _counted(weighted: WeightedView, rows: Rows) -> tuple[Array, Any, Array, Array, sparse.csr_array]:
    """The keys, rates, slots, dense table and sparse table of Vectors, before centring and scaling."""
    row_count, rare, rates = len(rows.works), [], []
    for number, (pieces, batch) in enumerate(rows.batches()):
        counts = weighted.view.count(batch)
        if number == 0:
            keys, spread = _widespread(counts, rows.piece_works[pieces], weighted.keeps_rare, rows.author_count)
            is_common = spread * len(rows.pieces) > DENSE_SHARE * row_count + DENSE_ROWS
            slots, width = is_common.cumsum(dtype=np.int32) * is_common, int(is_common.sum()) + 1
        places = rows.piece_rows[pieces]
        cells = Cells.of(counts, keys, places, batch.word_counts / rows.words[places], row_count)
        del counts
        if number == 0:
            dense = cells.in_slots(slots, width).toarray()
        else:
            np.add.at(dense.reshape(-1), cells.rows * np.intp(width) + slots.take(cells.columns), cells.values)
        rare.append(cells.of_features(~is_common))
        if not isinstance(weighted.view, Characters):
            rates.append(_rates(cells, rows))
    return keys, reduce(add, rates) if rates else None, slots, dense, reduce(add, rare)


def _rates(cells: Cells, rows: Rows) -> sparse.csr_array:
    authors = gather(rows.authors.astype(np.int32), cells.rows)
    per_word = (1000 / np.bincount(rows.authors, rows.words)).astype(np.float32)
    edges = cells.columns.searchsorted(np.arange(cells.shape[1] + 1, dtype=np.int32)).astype(np.int32)
    rates = sparse.csr_array((cells.counts.copy(), authors, edges), (cells.shape[1], rows.author_count))
    rates.sum_duplicates()
    rates.data *= per_word.take(rates.indices)
    return rates


def _widespread(counts: Counts, works: Array, keeps_rare: bool, authors: int) -> tuple[Array, Array]:
    """The keys found in the most pieces, and their share of the pieces."""
    pieces, used = gaps(counts.edges), np.arange(len(counts.keys))
    if not keeps_rare:
        changes = run_starts(gather(works.astype(np.int32), counts.rows)).cumsum(dtype=np.int32)
        used = np.flatnonzero(changes.take(counts.edges[1:] - 1) > changes.take(counts.edges[:-1]))
    most = max(FEATURES_A_VIEW, RARE_FEATURES_AN_AUTHOR * authors * keeps_rare)
    used = np.sort(used[np.argsort(-pieces[used].clip(max=30_000).astype(np.int16), kind="stable")[:most]])
    return counts.keys[used], pieces[used] / counts.row_count


def _trust(rows: Rows) -> float:
    """From 0 to 1, by the known words. The harmonic mean keeps one large canon from making up for small ones."""
    words = np.bincount(rows.authors, rows.words)
    return min(float(len(words) ** 2 / (1 / words).sum()) / ENOUGH_WORDS, 1)


def _spreads(table: Array | sparse.csr_array, rows: Rows) -> Array:
    """Each feature's mean square, and its noise.

    With R, W and A for the sums of squares over the rows, their works' means and their authors' means, the noise is
    R − A + BETWEEN_WORKS × (W − A).
    """
    sums, work_sizes, author_sizes = rows.groups
    of_rows = 1 + BETWEEN_WORKS * (np.bincount(rows.works)[rows.works] == 1)
    of_groups = np.append(BETWEEN_WORKS / work_sizes, -(1 + BETWEEN_WORKS) / author_sizes)
    squares, noise = np.array([rows.shares, of_rows], np.float32) @ _squared(table)
    noise += of_groups.astype(np.float32) @ _squared(sums @ table)
    return np.array([squares, np.maximum(noise, 0) / np.float32(len(rows.works))])


def _squared(table: Array | sparse.csr_array) -> Array | sparse.csr_array:
    """scipy's own power sorts the cells first."""
    if isinstance(table, np.ndarray):
        return np.square(table)
    return sparse.csr_array((np.square(table.data), table.indices, table.indptr), table.shape)
