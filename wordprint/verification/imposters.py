"""General Imposters (Koppel and Winter): how often is the author nearer to the text than other writers are?"""

from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array
from wordprint.provenance import SEED
from wordprint.verification.features import Vector, evenly
from wordprint.verification.samples import Finding, PlacedSample

ROUNDS = 100


@dataclass(frozen=True, eq=False)
class Lineup:
    """The author's profile, then each reference writer's, over the features that the reference uses most."""

    keys: Array
    profiles: Array

    @staticmethod
    def of(author: PlacedSample) -> "Lineup":
        population = author.population
        keys, rows = population.commonest
        # A profile of more text is nearer to every text, so all are cut to about one size.
        sizes = np.bincount(population.writers)
        size = min(len(author.pieces), int(np.median(sizes)))
        others = [own[evenly(len(own), size)].mean(axis=0) for own in np.split(rows, sizes.cumsum()[:-1])]
        return Lineup(keys, np.array([author.profile(evenly(len(author.pieces), size)).at(keys), *others]))

    def likenesses(self, text: PlacedSample) -> Array:
        """Minmax similarity, from 0 to 1."""
        least, most = self._extremes(text)
        return least.sum(axis=1) / most.sum(axis=1)

    def judge(self, text: PlacedSample) -> Finding:
        """Each round draws half of the features and half of the other writers."""
        random = np.random.default_rng(SEED)
        least, most = self._extremes(text)
        drawn = random.random((len(self.keys), ROUNDS)) < 0.5
        likeness = (least @ drawn) / (most @ drawn + 1e-12)
        rivals = random.permuted(likeness[1:], axis=0)[: len(likeness) // 2].max(axis=0)
        wins = np.count_nonzero(likeness[0] > rivals)
        # The log odds of a win, over those of any one writer in the round.
        signal = np.log((wins + 1) / (ROUNDS - wins + 1) * (len(likeness) // 2))
        parts = (least - most * self.likenesses(text).mean()) / most.sum(axis=1, keepdims=True)
        return Finding(int(wins) / ROUNDS, float(signal), Vector(self.keys, parts[0] - parts[1:].mean(axis=0)))

    def _extremes(self, text: PlacedSample) -> tuple[Array, Array]:
        own = text.whole.at(self.keys)
        return np.minimum(self.profiles, own), np.maximum(self.profiles, own) + 1e-12
