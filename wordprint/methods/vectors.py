"""Turns one view's counts into the vectors that the ensemble regresses on."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.features.cells import Cells
from wordprint.features.counting import Counts
from wordprint.features.views import View
from wordprint.methods.ridge import row_shares
from wordprint.methods.rows import Rows
from wordprint.numerics.arrays import Array, gaps, run_starts
from wordprint.numerics.groups import sum_by

# A feature's weight is its noise to the power -0.4: variance within authors, counting that between an author's
# works (subject, genre) four times, plus a floor that keeps rare features from being blown up.
BETWEEN_WORKS = 3
NOISE_FLOOR = 0.2
NOISE_POWER = -0.4
# Weights learnt from little text flatter that text, and the smallest canon most. They have full force from here.
ENOUGH_WORDS = 30_000
# Features in more than this share of the rows multiply faster as a dense table, and the rest as a sparse one.
DENSE_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Vectors:
    """One view of the known rows, scaled."""

    keys: Array
    rates: Array  # features by authors, per 1,000 words
    mean: Array
    scale: Array
    common: Array  # the features in `dense`
    dense: Array  # less their mean, which keeps float32 precise enough
    rare: sparse.csr_array  # over all the features

    def kernel(self) -> Array:
        kernel = self.dense @ self.dense.T
        kernel += (self.rare @ self.rare.T).toarray()
        return kernel

    def kernel_with(self, cells: Cells) -> Array:
        scaled = cells.table(cells.values * self.scale.take(cells.columns)).tocsc()
        dense = scaled[:, self.common].toarray() - (self.mean * self.scale)[self.common]
        return dense @ self.dense.T + (scaled @ self.rare.T).toarray()

    def weights(self, duals: Array) -> Array:
        """Features by columns of `duals`, each of which sums to 0."""
        weights = self.rare.T @ duals
        weights[self.common] = self.dense.T @ duals
        weights *= self.scale[:, None]
        return weights


def vectors_of(view: View, weight: float, rows: Rows, most_features: int) -> Vectors:
    """Scaled so that the view adds `weight` to the centred kernel's mean diagonal."""
    keys, rates, common, dense, rare = _counted(view, rows, most_features)
    shares = row_shares(rows.authors).astype(np.float32)
    mean, noise = shares @ rare, _noise(rare, rows)
    variance = shares @ rare**2 - mean**2
    mean[common] = shares @ dense
    dense -= mean[common]
    noise[common], variance[common] = _noise(dense, rows), shares @ dense**2
    scale = (noise + NOISE_FLOOR * noise.sum() / max(len(keys), 1) + 1e-12) ** (NOISE_POWER * _trust(rows))
    scale *= np.sqrt(weight / (variance @ scale**2 + 1e-6))
    dense *= scale[common]
    rare.data *= scale.take(rare.indices)
    return Vectors(keys, rates, mean, scale, common, dense, rare)


def _counted(view: View, rows: Rows, most_features: int) -> tuple[Array, Array, Array, Array, sparse.csr_array]:
    """The keys, rates, common features, dense table and sparse table of Vectors, before centring and scaling."""
    author_count, row_count, rare_cells = rows.authors[-1] + 1, len(rows.works), []
    for number, (pieces, batch) in enumerate(rows.batches()):
        counts = view.count(batch)
        if number == 0:
            keys, spread = _widespread(counts, rows.piece_works[pieces], most_features)
            is_common = spread * len(rows.pieces) > DENSE_SHARE * row_count
            common = np.flatnonzero(is_common)
            # The rare features all fall in a last column, which is dropped.
            offsets = np.where(is_common, is_common.cumsum() - 1, len(common)) * row_count
            dense = np.zeros((len(common) + 1, row_count), np.float32)
            rates = np.zeros((len(keys), author_count), np.float32)
        places = rows.piece_rows[pieces]
        cells = Cells.of(counts, keys).averaged(places, batch.word_counts / rows.words[places], row_count)
        columns = cells.columns.astype(np.intp)
        np.add.at(dense.reshape(-1), offsets.take(columns) + cells.rows, cells.values)
        np.add.at(rates.reshape(-1), columns * author_count + rows.authors.take(cells.rows), cells.counts)
        chosen = np.flatnonzero(~is_common.take(columns))
        rare_cells.append([own.take(chosen) for own in (cells.values, cells.rows, cells.columns)])
    values, *places_of_rare = map(np.concatenate, zip(*rare_cells, strict=True))
    rates *= 1000 / np.bincount(rows.authors, rows.words)
    rare = sparse.csr_array((values, places_of_rare), (row_count, len(keys)))
    return keys, rates.astype(np.float16), common, np.ascontiguousarray(dense[:-1].T), rare


def _widespread(counts: Counts, works: Array, most: int) -> tuple[Array, Array]:
    """The keys found in the most pieces, of those found in more than one work, and their share of the pieces."""
    pieces, found_in = gaps(counts.edges), works.astype(np.int32).take(counts.rows)
    changes = run_starts(found_in).cumsum(dtype=np.int32)
    used = np.flatnonzero(changes.take(counts.edges[1:] - 1) > changes.take(counts.edges[:-1]))
    used = np.sort(used[np.argsort(-pieces[used].astype(np.int16), kind="stable")[:most]])
    return counts.keys[used], pieces[used] / counts.row_count


def _trust(rows: Rows) -> float:
    """From 0 to 1, by the known words. The harmonic mean keeps one large canon from making up for small ones."""
    words = np.bincount(rows.authors, rows.words)
    return min(float(len(words) ** 2 / (1 / words).sum()) / ENOUGH_WORDS, 1)


def _noise(table: Array | sparse.csr_array, rows: Rows) -> Array:
    """From sums of squares: over the rows, over their works' means and over their authors' means."""
    total = (table**2).sum(axis=0)
    works, authors = (
        (1 / np.bincount(groups)).astype(np.float32) @ sum_by(groups, table) ** 2
        for groups in (rows.works, rows.authors)
    )
    return np.maximum(total - authors + BETWEEN_WORKS * (works - authors), 0) / np.float32(len(rows.works))
