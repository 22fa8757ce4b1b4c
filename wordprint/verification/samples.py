"""A questioned text, or all of an author's, counted as each method needs it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.corpus.passages import Passages
from wordprint.features.counting import Counts
from wordprint.numerics.arrays import Array
from wordprint.verification.features import PIECE_WORDS, Runs, Vector, View, count, pieces_of, totals
from wordprint.verification.population import Deviation, Population

# With no other writers to tell which words are common, the short ones stand in for them.
VIEWS_ALONE = (Runs(2), Runs(2, letters=3), Runs(1, letters=100))


@dataclass(frozen=True, eq=False)
class Sample:
    """It has at least one word."""

    texts: Passages

    @property
    def words(self) -> int:
        return self.texts.tokens.word_count

    @cached_property
    def pieces(self) -> Passages:
        return pieces_of(self.texts, self.piece_words)

    @property
    def piece_words(self) -> int:
        return PIECE_WORDS

    @property
    def views(self) -> tuple[View, ...]:
        return VIEWS_ALONE

    @cached_property
    def counts(self) -> Counts:
        return count(self.pieces, self.views)

    @cached_property
    def totals(self) -> Vector:
        return totals(self.counts)

    def rates(self, keys: Array) -> Array:
        """Per 1,000 words."""
        return self.totals.at(keys) * 1000 / max(self.pieces.tokens.word_count, 1)


@dataclass(frozen=True, eq=False)
class PlacedSample(Sample):
    """One that is seen against reference writers."""

    population: Population

    @property
    def piece_words(self) -> int:
        return self.population.piece_words

    @property
    def views(self) -> tuple[View, ...]:
        return self.population.views

    def profile(self, rows: Array) -> Vector:
        """The mean of some of its pieces, scaled."""
        weights = np.zeros(len(self.pieces))
        weights[rows] = self.pieces.word_counts[rows] + 1
        return Vector(self.counts.keys, weights / weights.sum() @ self._scaled)

    @cached_property
    def whole(self) -> Vector:
        return self.profile(np.arange(len(self.pieces)))

    @cached_property
    def deviation(self) -> Deviation:
        return self.population.deviation(self.whole, len(self.pieces))

    @cached_property
    def is_foreign(self) -> bool:
        return self.population.is_foreign(self.totals)

    @cached_property
    def _scaled(self) -> sparse.csc_array:
        return self.population.scaled(self.counts)


@dataclass(frozen=True, eq=False)
class Finding:
    """What a method makes of two samples. `signal` is the score in the form that calibration takes."""

    score: float
    signal: float
    weights: Vector  # each feature's part, positive where it speaks for the author
