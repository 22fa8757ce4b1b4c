"""Where an author's unseen work is expected to lie on each feature, and how far off a given text is.

The spread of an author's blocks understates this: blocks of one work resemble each other, and a few works show
little of an author's range. So a spread between works is added, which gives way to the author's own as works
accumulate, and the tails are Student's, with degrees of freedom that count works rather than blocks.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from wordprint.numerics.arrays import Array, ranges
from wordprint.numerics.groups import sum_by
from wordprint.style_tests.features import FEATURES, Counts, Values

# The spread assumed between works weighs as much as this many works of the author's own.
PRIOR_WORKS = 16.0
# However many works there are, real features have tails as heavy as this.
MOST_FREEDOM = 15.0
# Neighbouring blocks of this length differ by little more than chance.
SHORT_BLOCK_WORDS = 400
# The ratio between one length of block and the next.
LENGTH_STEP = 1.1
# The variance of the square root of a Poisson count.
POISSON_VARIANCE = 0.25

_POWERS = np.array([feature.power for feature in FEATURES])
_WORK_WORDS = np.array([feature.work_words for feature in FEATURES])
_IS_COUNT = np.array([feature.is_count for feature in FEATURES])


def _to_scale(values: Array) -> Array:
    return np.sign(values) * np.abs(values) ** _POWERS


def _from_scale(values: Array) -> Array:
    return np.sign(values) * np.abs(values) ** (1 / _POWERS)


def _mean(values: Array, weights: Array) -> Array:
    return (values * weights).sum(axis=0) / np.maximum(weights.sum(axis=0), 1e-12)


@dataclass(frozen=True, eq=False)
class Prediction:
    """An entry for each feature."""

    mean: Array
    deviation: Array
    blocks: Array
    scale: Array
    freedom: Array

    def z(self, values: Array) -> Array:
        """The normal score with the same tail."""
        t = (_to_scale(values) - _to_scale(self.mean)) / np.maximum(self.scale, 1e-12)
        return -np.sign(t) * special.ndtri(np.maximum(special.stdtr(self.freedom, -np.abs(t)), 1e-300))

    def limits(self, p_value: float) -> tuple[Array, Array]:
        margin = -special.stdtrit(self.freedom, p_value / 2) * self.scale
        return _from_scale(_to_scale(self.mean) - margin), _from_scale(_to_scale(self.mean) + margin)


class Baseline:
    """An author's features, by unit of text."""

    def __init__(self, counts: Counts, unit_words: Array, work_edges: Array) -> None:
        self._counts, self._unit_words, self._work_edges = counts, unit_words, work_edges
        self._spreads: dict[int, tuple[Array, ...]] = {}
        blocks, _, _ = self._blocks(SHORT_BLOCK_WORDS)
        self.occasions = blocks.occasions.sum(axis=0)
        before, after = blocks.occasions[:-1], blocks.occasions[1:]
        weights = before * after / np.maximum(before + after, 1)
        noise = _mean(np.diff(_to_scale(blocks.values), axis=0) ** 2 * weights, weights > 0)
        # The variance that chance gives to a value from one occasion.
        self.noise = np.maximum(noise, POISSON_VARIANCE * _IS_COUNT)
        self._between_works = self.noise / np.maximum(self.occasions, 1) * unit_words.sum() / _WORK_WORDS

    def _blocks(self, words: int) -> tuple[Values, Array, Array]:
        """Each work in blocks of about this length (a shorter one whole), with their lengths and works."""
        edges = self._work_edges
        units = np.diff(edges)
        pieces = np.clip(np.rint(np.add.reduceat(self._unit_words, edges[:-1]) / words), 1, np.maximum(units // 2, 1))
        pieces = pieces.astype(int)
        works = np.repeat(np.arange(len(pieces)), pieces)
        starts = edges[works] + ranges(np.zeros_like(pieces), pieces) * units[works] // pieces[works]
        return Values.of(self._counts, starts), np.add.reduceat(self._unit_words, starts), works

    def predict(self, words: int, occasions: Array) -> Prediction:
        """For a text of this length, which gives each feature so many occasions."""
        # Texts of nearly one length share their blocks.
        length = round(LENGTH_STEP ** round(math.log(words, LENGTH_STEP)))
        if length not in self._spreads:
            self._spreads[length] = self._spread(length)
        mean, deviation, count, drift, freedom = self._spreads[length]
        chance = self.noise * (1 / np.maximum(occasions, 1) + 1 / np.maximum(self.occasions, 1))
        # Satterthwaite's sum of the two sources' degrees of freedom.
        short_blocks = self._unit_words.sum() / SHORT_BLOCK_WORDS
        share = drift / np.maximum(drift + chance, 1e-300)
        freedom = 1 / (share**2 / freedom + (1 - share) ** 2 / (short_blocks / 2) + 1 / MOST_FREEDOM)
        return Prediction(mean, deviation, count, np.sqrt(drift + chance), freedom)

    def _spread(self, words: int) -> tuple[Array, ...]:
        """The mean, deviation and number of such blocks; then the variance beyond chance, and its freedom."""
        blocks, lengths, works = self._blocks(words)
        weights = np.minimum(lengths, words)[:, None] * (blocks.occasions > 0)
        mean, count = _mean(blocks.values, weights), np.count_nonzero(weights, axis=0)
        shares = sum_by(works, weights) / np.maximum(weights.sum(axis=0), 1)
        work_count = 1 / np.maximum(np.square(shares).sum(axis=0), 1 / len(shares))

        spread = _mean((_to_scale(blocks.values) - _to_scale(mean)) ** 2, weights)
        beyond_chance = np.maximum(spread - self.noise * _mean(1 / np.maximum(blocks.occasions, 1), weights), 0)
        freedom = PRIOR_WORKS + work_count - 1
        drift = (beyond_chance + self._between_works * PRIOR_WORKS / freedom) * (1 + 1 / work_count)
        deviation = np.sqrt(_mean((blocks.values - mean) ** 2, weights) * count / np.maximum(count - 1, 1))
        return mean, deviation, count, drift, freedom
