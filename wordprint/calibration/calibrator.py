"""From any method's scores to likelihoods and confidences."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from wordprint.calibration.yardstick import Yardstick
from wordprint.numerics.arrays import Array, rows_at

# Shorter texts than this were not in the fit; their evidence fades out with their length.
SHORTEST_FITTED = 80
# Mislabelled or tampered texts are not rarer than this, whatever the scores say.
LAPSE = 0.002
# Beyond this a text is further from its nearest candidate than known works usually are.
USUAL_STRANGENESS = 0.8
# The share of outsiders taken to write in another genre or period than the candidates.
STRANGERS = 0.2


@dataclass(frozen=True, eq=False)
class Constants:
    """Fitted for each family of methods by benchmarks/fit_calibration.py."""

    sharpness: Array
    outsider: Array
    stranger: Array
    handicap: float


@cache
def constants_for(family: str) -> Constants:
    fitted = json.loads(files("wordprint.calibration").joinpath("constants.json").read_text(encoding="utf-8"))[family]
    weights = {name: np.array(fitted[name]) for name in ("sharpness", "outsider", "stranger")}
    return Constants(**weights, handicap=fitted["handicap"])


@dataclass(frozen=True, eq=False)
class Signs:
    """Standardised scores, and what bears on how far to believe them and on whether an outsider wrote the text."""

    scores: Array
    sharpness: Array
    outsider: Array
    stranger: Array
    fading: Array

    @staticmethod
    def of(scores: Array, words: Array, strangeness: Array, yardstick: Yardstick) -> "Signs":
        count = scores.shape[1]
        scores = scores - scores.mean(axis=1, keepdims=True)
        raw_top = scores.max(axis=1).clip(max=1)
        noise = yardstick.at(yardstick.noise, words)[:, None]
        scores = scores / noise
        fair_lead = np.zeros(len(scores))
        if yardstick.pulls is not None:
            pulls = rows_at(np.log(np.maximum(words, 1)), yardstick.log_lengths, yardstick.pulls)
            fair_lead = np.arcsinh(_lead_without(pulls / noise, scores))
        second, top = np.partition(scores, count - 2, axis=1)[:, -2:].T
        length = np.log(np.clip(words, SHORTEST_FITTED, 20_000))
        separation, harder_separation = (
            np.log(yardstick.at(values, words).clip(0.3, 20) + 0.5)
            for values in (yardstick.separation, yardstick.harder_separation)
        )
        topical = separation - harder_separation
        divergence, novelty = strangeness.T
        relative_length, log_count = length - np.log(1000), np.log(min(count, 100))
        setting = _columns(
            np.ones(len(scores)),
            separation,
            topical,
            np.log(np.clip(yardstick.usual_words, 500, 60_000) / 10_000),
            relative_length,
            (length - yardstick.log_lengths[-1]).clip(0, 3),
            1 / count,
            log_count,
            1 - yardstick.remaining,
            yardstick.one_text,
            yardstick.one_text * separation,
        )
        lead, height = np.log1p(top - second), np.log1p(top * count / (count - 1))
        unusual = (strangeness - USUAL_STRANGENESS).clip(0, 2).T
        far_apart = (separation - np.log(5)).clip(0)
        standing = lead, height, topical * height, far_apart, height * log_count, fair_lead, np.minimum(fair_lead, 0)
        # Among few candidates, a canon of another size than the rest may win by that.
        size = yardstick.sizes[scores.argmax(axis=1)].clip(-3, 3) * 2 / count
        unevenness = size.clip(0), (-size).clip(0), yardstick.unevenness
        sharpness = _columns(*setting.T, *unusual, *standing, *unevenness)
        outsider = _columns(*setting.T, raw_top, raw_top * relative_length, height, height * separation, height / count)
        # Scores take no part here: far from all the known texts they are high or low by accident.
        stranger = _columns(
            setting[:, 0],
            relative_length,
            divergence,
            novelty,
            divergence * relative_length,
            novelty * relative_length,
        )
        fading = np.minimum(words / SHORTEST_FITTED, 1)
        return Signs(scores, sharpness, outsider, stranger, fading)

    def logits(self, sharpness: Array) -> Array:
        return self.scores * (np.exp(self.sharpness @ sharpness) * self.fading)[:, None]

    def among_candidates(self, sharpness: Array) -> Array:
        """The log of each candidate's chance, if one of them wrote the text."""
        chances = _log_shares(self.logits(sharpness))
        return np.logaddexp(chances + np.log1p(-LAPSE), np.log(LAPSE / self.scores.shape[1]))

    def log_likelihoods(self, constants: Constants) -> Array:
        """Passages by candidates, and a last column for an outsider; natural logarithms, up to a constant a row."""
        candidates = self.among_candidates(constants.sharpness) + np.log(self.scores.shape[1])
        near, far = self.outsider @ constants.outsider, self.stranger @ constants.stranger
        outsider = np.logaddexp(near + np.log1p(-STRANGERS), far + np.log(STRANGERS))
        outsider = np.clip(outsider * self.fading, np.log(LAPSE), -np.log(LAPSE))
        return np.column_stack([candidates, outsider])


def _lead_without(pulls: Array, scores: Array) -> Array:
    """The winner's lead over the best rival, less what each scores for anyone's text. It may be below 0."""
    fair, winners = scores - pulls, (np.arange(len(scores)), scores.argmax(axis=1))
    own = fair[winners]
    fair[winners] = -np.inf
    return own - fair.max(axis=1)


def _columns(first: Array, *others: Array | float) -> Array:
    table = np.empty((len(others) + 1, len(first)))
    for index, column in enumerate((first, *others)):
        table[index] = column
    return table.T


def _log_shares(logits: Array) -> Array:
    logits = logits - logits.max(axis=1, keepdims=True)
    return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))


def confidences(log_likelihoods: Array, outsider_prior: float) -> Array:
    """Rows that sum to 1: each candidate, equally likely beforehand, and last "none of these"."""
    candidates = log_likelihoods.shape[1] - 1
    with np.errstate(divide="ignore"):
        priors = np.log([*[(1 - outsider_prior) / candidates] * candidates, outsider_prior])
    return np.exp(_log_shares(log_likelihoods + priors))


def give_to_outsider(log_likelihoods: Array, rows: Array) -> None:
    """Makes these rows say nothing among the candidates, and as much for an outsider as anything may."""
    log_likelihoods[rows, :-1] = 0
    log_likelihoods[rows, -1] = -np.log(LAPSE)
