"""The features that are measured against a canon: word bundles, modal distance and Thisted and Efron's three.

A block is far nearer to a canon that holds it than a new text could be. So the author's works fall into folds, each
fold is measured against the others, and a questioned text against the same remainders in turn.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.numerics.arrays import Array
from wordprint.style_tests.features import Counts
from wordprint.vocabulary.spectra import MOST_USES, spectrum_of

BUNDLE_WORDS = 40
# Rates of 100-word units give a rough covariance, so this share of it is taken from its diagonal.
SHRINKAGE = 0.3
_LOG_USES = np.log1p(np.arange(MOST_USES))


@dataclass(frozen=True, eq=False)
class Units:
    """Short stretches of text, by their counts of all types and of the common words."""

    types: sparse.csr_array
    common: Array
    words: Array

    @cached_property
    def rates(self) -> Array:
        return self.common / np.maximum(self.words, 1).astype(np.float32)[:, None]

    def __getitem__(self, rows: Array | slice) -> "Units":
        return Units(self.types[rows], self.common[rows], self.words[rows])


@dataclass(frozen=True, eq=False)
class Rivals:
    """The other candidates' rates of the common words, and how much each rate varies within a canon."""

    rates: Array
    variances: Array

    def bundle(self, rates: Array) -> Array:
        """A weight for each common word: above 0 if these rates favour it, below if they avoid it, 0 if unused."""
        weights = (rates - self.rates) / self.variances
        order = np.argsort(weights * np.sqrt(self.variances), kind="stable")
        weights[order[BUNDLE_WORDS:-BUNDLE_WORDS]] = 0
        # On average a use counts as one.
        usage = (rates + self.rates) * (weights != 0)
        return weights * usage.sum() / max(np.abs(weights) @ usage, 1e-12)


@dataclass(frozen=True, eq=False)
class Habits:
    """What some of an author's works lead one to expect of another."""

    uses: Array  # of each type
    expected: Array  # per word of a new text: uses of the words that the canon has 0, 1, … times
    mean: Array
    modes: Array  # turns deviations from `mean` into independent ones of variance 1
    bundle: Array | None

    @staticmethod
    def fit(canon: Units, modal_words: int, rivals: Rivals | None) -> "Habits":
        size = canon.words.sum()
        uses = np.bincount(canon.types.indices, canon.types.data, canon.types.shape[1]).astype(int)
        # The first term of Thisted and Efron's series: unlike the rest, it holds for uses in a text of any length.
        expected = np.arange(1, MOST_USES + 1) * spectrum_of(uses)[1:] / size
        rates = canon.common.sum(axis=0) / size
        deviations = canon.common[:, :modal_words] / canon.words[:, None] - rates[:modal_words]
        covariance = deviations.T @ deviations / len(deviations)
        # A word that the canon lacks is taken to have been missed narrowly.
        floor = np.full(modal_words, 3 / size / canon.words.mean())
        covariance = (1 - SHRINKAGE) * covariance + np.diag(SHRINKAGE * covariance.diagonal() + floor)
        modes = np.linalg.inv(np.linalg.cholesky(covariance)).T
        return Habits(uses, expected, rates[:modal_words], modes, rivals.bundle(rates) if rivals else None)

    def count(self, units: Units) -> Counts:
        scores = (units.rates[:, : len(self.mean)] @ self.modes.astype(np.float32)) - self.mean @ self.modes
        counts = {"modal_distance": np.column_stack([np.ones(len(scores)), np.square(scores).sum(axis=1), scores])}
        if self.bundle is not None:
            favoured, avoided = (
                units.rates @ np.maximum(side * self.bundle, 0, dtype=np.float32) * units.words for side in (1, -1)
            )
            counts["bundle"] = np.column_stack([favoured + avoided, favoured])
        if self.expected[0] > 0 and self.expected[1:].any():
            counts |= self._thisted_efron(units)
        return counts

    def _thisted_efron(self, units: Units) -> Counts:
        is_rare = self.uses < MOST_USES
        rare, new, logs = (units.types @ np.column_stack([is_rare, self.uses == 0, _LOG_USES[self.uses * is_rare]])).T
        shares = self.expected / self.expected.sum()
        centre = shares @ _LOG_USES
        # The first Newton step of the Poisson regression, from a slope of 0.
        slope = (logs - rare * centre) / (shares @ (_LOG_USES - centre) ** 2)
        return {
            "rare_words": np.column_stack([units.words, rare / self.expected.sum()]),
            "new_words": np.column_stack([rare, new / shares[0]]),
            "slope": np.column_stack([rare, slope]),
        }
