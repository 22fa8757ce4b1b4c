"""The reference writers, as what is usual and as the ways in which writing usually varies."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.features.counting import Counts, root_shares, views_of
from wordprint.numerics.arrays import Array, index_in
from wordprint.verification.dispersion import dispersion
from wordprint.verification.features import Vector, View

PAIRS_VIEW = 2
# No feature counts for more than this many standard errors, so a few that a subject drives cannot decide.
REACH = 2
COMMONEST = 5000


@dataclass(frozen=True, eq=False)
class Population:
    views: tuple[View, ...]
    totals: Vector
    words: int
    piece_words: int  # of the reference's pieces, and so of any text that is set against it
    scales: Array
    unseen_scales: Array  # per view
    spreads: Array  # between scaled pieces
    unseen_spreads: Array
    mean: Array  # each writer counts once
    mean_error: float  # the squared distance at which the mean is expected to lie from that of all such writers
    layout: tuple[Array, Array, Array]  # pieces by keys, as compressed rows
    writers: Array  # per piece, ascending
    inverse: Array
    widest_dispersion: float

    @property
    def keys(self) -> Array:
        return self.totals.keys

    @cached_property
    def rows(self) -> sparse.csr_array:
        return sparse.csr_array(self.layout, shape=(len(self.writers), len(self.keys)))

    @cached_property
    def commonest(self) -> tuple[Array, Array]:
        """The keys of the features used most, and pieces by these."""
        columns = np.sort(np.argsort(-self.totals.values, kind="stable")[:COMMONEST])
        return self.keys[columns], self.rows[:, columns].toarray()

    @property
    def writer_count(self) -> int:
        return int(self.writers[-1]) + 1

    def is_foreign(self, counted: Vector) -> bool:
        return dispersion(counted.of_view(PAIRS_VIEW), self.totals.of_view(PAIRS_VIEW)) > self.widest_dispersion

    def scaled(self, counts: Counts) -> sparse.csc_array:
        columns = index_in(self.keys, counts.keys)
        scales = np.where(columns >= 0, self.scales[columns], self.unseen_scales[views_of(counts.keys)])
        return scaled_columns(root_table(counts), scales)

    def deviation(self, vector: Vector, pieces: int) -> "Deviation":
        """How the mean of so many scaled pieces departs from the usual."""
        columns = index_in(self.keys, vector.keys)
        seen, new = -self.mean, columns < 0
        seen[columns[~new]] += vector.values[~new]
        reach = np.float32(REACH * np.sqrt(1 / pieces + 0.1))
        seen = _bounded(seen, reach * self.spreads)
        unseen = _bounded(vector.values[new], reach * self.unseen_spreads[views_of(vector.keys[new])])
        # What the reference pieces can make up between them is genre, subject or chance, not this writer's own.
        shares = self.inverse @ (self.rows @ seen - self.mean @ seen)
        own = seen - (shares.astype(np.float32) @ self.rows - shares.sum() * self.mean)
        return Deviation(seen, own, Vector(vector.keys[new], unseen))


@dataclass(frozen=True, eq=False)
class Deviation:
    seen: Array  # over the population's keys
    whitened: Array
    unseen: Vector

    def dot(self, other: "Deviation") -> float:
        return float(self.seen @ other.whitened + self.unseen.values @ other.unseen.at(self.unseen.keys))


def root_table(counts: Counts) -> sparse.csc_array:
    """The square root of each feature's share of its piece, view by view."""
    table = counts.table
    roots = root_shares(
        table.data, views_of(counts.keys).repeat(np.diff(table.indptr)) * table.shape[0] + table.indices
    )
    return sparse.csc_array((roots, table.indices, table.indptr), shape=table.shape)


def scaled_columns(table: sparse.csc_array, scales: Array) -> sparse.csc_array:
    values = table.data * np.repeat(scales, np.diff(table.indptr))
    return sparse.csc_array((values, table.indices, table.indptr), shape=table.shape)


def _bounded(values: Array, bounds: Array) -> Array:
    return np.tanh(values / bounds) * bounds
