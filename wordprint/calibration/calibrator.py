"""The one calibrator: from any method's scores to likelihoods.

Scores, in units of their out-of-fold noise, go through a softmax whose inverse temperature is log-linear in named
inputs. The log likelihood ratio for an outsider is linear in them, for one of the same kind and for a
stranger. docs/methods.md explains each input.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wordprint.calibration.likelihoods import LAPSE, log_shares
from wordprint.calibration.novelty import Novelty
from wordprint.calibration.yardstick import Yardstick
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array, rows_at

# Shorter texts than this were hardly in the fit; their evidence fades out with their length.
SHORTEST_FITTED = 60
# A method's family, where there is one author and so no method.
ALONE = "alone"
# The share of outsiders taken to write in another genre or period than the known writers.
STRANGERS = 0.2
# With nobody to compare, this share of the other writers is taken to share all that the author's genre gives a text.
OF_ONE_GENRE = 0.3

Inputs = dict[str, Array | float]
# By the name of an input, or of a product of inputs such as "height × few".
Weights = Mapping[str, float]


@dataclass(frozen=True, eq=False)
class Signs:
    """Standardised scores, and what bears on how far to believe the best of them."""

    scores: Array
    inputs: Inputs
    fading: Array

    def column(self, name: str) -> Array:
        return np.full(len(self.scores), self._product(name))

    def weighted(self, weights: Weights) -> Array:
        total = np.zeros(len(self.scores))
        for name, weight in weights.items():
            total += weight * self._product(name)
        return total

    def log_likelihoods(self, fitted: Mapping[str, Weights], stranger: Weights) -> Array:
        """Passages by authors, and a last column for an outsider: natural logarithms, up to a constant a row."""
        count, limit = self.scores.shape[1], -np.log(LAPSE)
        near, far = self.weighted(fitted["outsider"]), self.weighted(stranger)
        outsider = np.logaddexp(near + np.log1p(-STRANGERS), far + np.log(STRANGERS))
        outsider = (outsider * self.fading).clip(-limit, limit)
        if count == 1:
            outsider = np.log(OF_ONE_GENRE + (1 - OF_ONE_GENRE) * np.exp(outsider))
            return np.column_stack([np.zeros(len(outsider)), outsider])
        inverse_temperature = np.exp(self.weighted(fitted["inverse_temperature"])) * self.fading
        shares = log_shares(self.scores * inverse_temperature[:, None])
        return np.column_stack([np.logaddexp(shares + np.log(count * (1 - LAPSE)), np.log(LAPSE)), outsider])

    def _product(self, name: str) -> Array | float:
        return math.prod(map(self.inputs.__getitem__, name.split(" × ")))


@dataclass(frozen=True, eq=False)
class Calibrator:
    family: str
    yardstick: Yardstick
    novelty: Novelty
    words: Array  # by author
    works: Array  # by author: 1 for an only text, however it was divided

    @staticmethod
    def of(known: Corpus, family: str, yardstick: Yardstick, novelty: Novelty) -> "Calibrator":
        works = np.where(known.has_one_text, 1, np.bincount(known.work_authors))
        return Calibrator(family, yardstick, novelty, known.author_words, works)

    def signs(self, passages: Passages, scores: Array) -> Signs:
        count, words, winners = scores.shape[1], passages.word_counts, scores.argmax(axis=1)
        inputs: Inputs = {"constant": 1.0, **self.novelty.measures(passages, winners)}
        inputs["length"] = np.log(words.clip(SHORTEST_FITTED, 20_000) / 1000)
        inputs["one_text"] = float(np.mean(self.works == 1))
        inputs["several_texts"] = 1 - inputs["one_text"]
        fading = np.minimum(np.minimum(words, self.words.max()) / SHORTEST_FITTED, 1)
        if count == 1:
            return Signs(scores, inputs, fading)

        yardstick, log_words = self.yardstick, np.log(self.words)
        noise, scores = yardstick.at(yardstick.noise, words), scores - scores.mean(axis=1, keepdims=True)
        # The lead over the mean of the others.
        top = scores.max(axis=1) * count / (count - 1)
        height = top / noise
        others = (np.square(scores).sum(axis=1) - top**2 * (count - 1) / count) / noise**2
        fair = scores - rows_at(np.log(np.maximum(words, 1)), yardstick.log_lengths, yardstick.pulls)
        fair -= np.take_along_axis(fair, winners[:, None], axis=1)
        np.put_along_axis(fair, winners[:, None], -np.inf, axis=1)
        inputs |= {
            "few": 1 / count,
            "writers": np.log(min(count, 1000)),
            "known_words": np.clip(log_words.mean(), np.log(300), np.log(60_000)) - np.log(10_000),
            "winners_size": (log_words - log_words.mean())[winners].clip(-3, 3),
            "separation": yardstick.separation(words),
            "top_score": top.clip(0, 1.2),
            "height": height.clip(0, 10) / 3,
            "spread": np.log((others.clip(0) + 3) / (count + 1)),
            "fair_margin": np.arcsinh(-fair.max(axis=1) / noise),
            "unfair_win": np.arcsinh(fair.max(axis=1) / noise).clip(0),
        }
        return Signs(scores / noise[:, None], inputs, fading)
