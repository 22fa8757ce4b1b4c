"""One view of the known rows: which features are kept, how much each counts, and the table of their values."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.features.cells import Cells
from wordprint.features.counting import Counts
from wordprint.features.rows import Rows
from wordprint.features.views import Characters, View
from wordprint.numerics.arrays import Array, gaps, run_starts
from wordprint.numerics.groups import sum_by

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
# Features in more than this share of the rows multiply faster as a dense table, and the rest as a sparse one.
DENSE_SHARE = 0.03


@dataclass(frozen=True)
class WeightedView:
    view: View
    weight: float  # what it adds to the centred kernel's mean diagonal
    keeps_rare: bool = False  # whether features found in one work alone count


@dataclass(frozen=True, eq=False)
class Vectors:
    keys: Array
    rates: sparse.csr_array  # features by authors, per 1,000 words
    mean: Array
    scale: Array
    common: Array  # the features in `dense`
    dense: Array  # scaled, and less their mean, which keeps float32 precise enough
    rare: sparse.csr_array  # scaled, over all the features

    @staticmethod
    def of(view: WeightedView, rows: Rows) -> "Vectors":
        keys, rates, common, dense, rare = _counted(view, rows)
        shares = rows.shares.astype(np.float32)
        mean, noise = shares @ rare, _noise(rare, rows)
        variance = shares @ rare**2 - mean**2
        mean[common] = shares @ dense
        dense -= mean[common]
        noise[common], variance[common] = _noise(dense, rows), shares @ dense**2
        usual_noise = np.sort(noise)[-FEATURES_A_VIEW:].mean() if len(keys) else 0
        scale = (noise + NOISE_FLOOR * usual_noise + 1e-12) ** (NOISE_POWER * _trust(rows))
        scale *= np.sqrt(view.weight / (variance @ scale**2 + 1e-6))
        dense *= scale[common]
        rare.data *= scale.take(rare.indices)
        return Vectors(keys, rates, mean, scale, common, dense, rare)

    def kernel(self) -> Array:
        kernel = self.dense @ self.dense.T
        kernel += (self.rare @ self.rare.T).toarray()
        return kernel

    def kernel_with(self, cells: Cells) -> Array:
        scaled = cells.table(cells.values * self.scale.take(cells.columns)).tocsc()
        dense = scaled[:, self.common].toarray() - (self.mean * self.scale)[self.common]
        return dense @ self.dense.T + (scaled @ self.rare.T).toarray()


def _counted(weighted: WeightedView, rows: Rows) -> tuple[Array, sparse.csr_array, Array, Array, sparse.csr_array]:
    """The keys, rates, common features, dense table and sparse table of Vectors, before centring and scaling."""
    row_count, rare_cells, rates = len(rows.works), [], []
    for number, (pieces, batch) in enumerate(rows.batches()):
        counts = weighted.view.count(batch)
        if number == 0:
            keys, spread = _widespread(counts, rows.piece_works[pieces], weighted.keeps_rare, rows.author_count)
            is_common = spread * len(rows.pieces) > DENSE_SHARE * row_count
            common = np.flatnonzero(is_common)
            # The rare features all fall in a last column, which is dropped.
            offsets = np.where(is_common, is_common.cumsum() - 1, len(common)) * row_count
            dense = np.zeros((len(common) + 1, row_count), np.float32)
        places = rows.piece_rows[pieces]
        cells = Cells.of(counts, keys).averaged(places, batch.word_counts / rows.words[places], row_count)
        columns = cells.columns.astype(np.intp)
        np.add.at(dense.reshape(-1), offsets.take(columns) + cells.rows, cells.values)
        chosen = np.flatnonzero(~is_common.take(columns))
        rare_cells.append([own.take(chosen) for own in (cells.values, cells.rows, cells.columns)])
        if not isinstance(weighted.view, Characters):
            rates.append(_rates(cells, rows))
    values, *places_of_rare = map(np.concatenate, zip(*rare_cells, strict=True))
    rare = sparse.csr_array((values, places_of_rare), (row_count, len(keys)))
    total = sum(rates, sparse.csr_array((len(keys), rows.author_count), dtype=np.float32))
    return keys, total, common, np.ascontiguousarray(dense[:-1].T), rare


def _rates(cells: Cells, rows: Rows) -> sparse.csr_array:
    authors = rows.authors.astype(np.int32).take(cells.rows)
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
        changes = run_starts(works.astype(np.int32).take(counts.rows)).cumsum(dtype=np.int32)
        used = np.flatnonzero(changes.take(counts.edges[1:] - 1) > changes.take(counts.edges[:-1]))
    most = max(FEATURES_A_VIEW, RARE_FEATURES_AN_AUTHOR * authors * keeps_rare)
    used = np.sort(used[np.argsort(-pieces[used].clip(max=30_000).astype(np.int16), kind="stable")[:most]])
    return counts.keys[used], pieces[used] / counts.row_count


def _trust(rows: Rows) -> float:
    """From 0 to 1, by the known words. The harmonic mean keeps one large canon from making up for small ones."""
    words = np.bincount(rows.authors, rows.words)
    return min(float(len(words) ** 2 / (1 / words).sum()) / ENOUGH_WORDS, 1)


def _noise(table: Array | sparse.csr_array, rows: Rows) -> Array:
    """From sums of squares: over the rows, over their works' means and over their authors' means."""
    total = (table**2).sum(axis=0)
    works, authors = (
        (1 / np.bincount(groups).clip(1)).astype(np.float32) @ sum_by(groups, table) ** 2
        for groups in (rows.works, rows.authors)
    )
    return np.maximum(total - authors + BETWEEN_WORKS * (works - authors), 0) / np.float32(len(rows.works))
