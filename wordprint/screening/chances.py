"""From standard scores to p-values and likelihood ratios, by a hierarchical model of the class.

In units of NOISE, another writer's text scores N(0, 1), and the author's own N(lead, 1). The logarithm of a
lead is normal, about what the text's inputs predict plus the class's level, with the class's spread. Fitted constants
give a prior for level and spread, and the other students' submissions update it, allowing that some are not honest.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy.special import log_softmax, ndtr, softmax

from wordprint.calibration.likelihoods import LAPSE
from wordprint.numerics.arrays import Array
from wordprint.numerics.groups import sum_by
from wordprint.screening.standing import Standing

# The grids that are summed over.
STEP = 0.08
LOG_LEADS = np.arange(-3, 3.3, STEP)
LEVELS = np.arange(-2.4, 2, STEP)
LOG_SPREADS = np.linspace(np.log(0.15), np.log(1.2), 10)
# With their priors. They stop short of a half, so a class in which most score low lowers the level.
DISHONEST_SHARES, SHARE_PRIORS = np.array([0.01, 0.1, 0.3]), np.array([0.6, 0.25, 0.15])
# How far the logarithm of a class's spread strays from its prediction.
SPREADS_VARY = 0.4
# Of Student's t for the level, whose heavy tail covers a change of genre.
LEVEL_DEGREES = 2
# The likeliest is 1.06, but low scores stray further than a normal's, and the rate of false alarms rests on them.
NOISE = 1.25
# Scores beyond these tell no more.
LOWEST, HIGHEST = -6, 16


def chances(standing: Standing, fitted: Mapping[str, Any]) -> tuple[Array, Array]:
    """Each submission's p-value, and its log10 likelihood ratio for the claimed author."""
    scores = standing.own.clip(LOWEST, HIGHEST) / NOISE
    expected = predicted(standing.inputs, fitted["lead"])
    densities, lower_tails = (at_levels(by_spread(scores, curve), expected) for curve in (bell, ndtr))
    others = bell(scores)[:, None, None, None]
    evidence = np.log((1 - DISHONEST_SHARES) * densities[..., None] + DISHONEST_SHARES * others)
    # A student has one say however much they hand in, and none on themselves.
    _, students, handed_in = np.unique(standing.claimed, return_inverse=True, return_counts=True)
    says = sum_by(students, evidence.reshape(len(scores), -1)) / handed_in[:, None]
    posterior = (says.sum(axis=0) - says).reshape(-1, *evidence.shape[1:])
    posterior += log_prior(standing.class_inputs, fitted)[..., None] + np.log(SHARE_PRIORS)
    weights = softmax(posterior, axis=(1, 2, 3)).sum(axis=3)[students]
    return (weights * lower_tails).sum(axis=(1, 2)), np.log10((weights * densities).sum(axis=(1, 2)) / bell(scores))


def predicted(inputs: Mapping[str, Any], weights: Mapping[str, float]) -> Array:
    return np.asarray(sum(weight * inputs[name] for name, weight in weights.items()))


def bell(scores: Array) -> Array:
    return np.exp(-np.square(scores) / 2) / np.sqrt(2 * np.pi)


def by_spread(scores: Array, curve: Any) -> Array:
    """Texts by expected log leads by spreads: the mean of `curve`(score − lead). By a lapse, there is no lead."""
    edges = np.concatenate([[-np.inf], LOG_LEADS[1:] - STEP / 2, [np.inf]])
    masses = np.diff(ndtr((edges[:, None, None] - LOG_LEADS[:, None]) / np.exp(LOG_SPREADS)), axis=0)
    means = np.tensordot(curve(scores[:, None] - np.exp(LOG_LEADS)), masses, 1)
    return (1 - LAPSE) * means + LAPSE * curve(scores)[:, None, None]


def at_levels(table: Array, expected: Array) -> Array:
    """Texts by levels by spreads, interpolated in a table from `by_spread`."""
    places = ((expected[:, None] + LEVELS - LOG_LEADS[0]) / STEP).clip(0, len(LOG_LEADS) - 1.001)
    rows, below, beyond = np.arange(len(table))[:, None], places.astype(np.intp), places[..., None] % 1
    return table[rows, below] * (1 - beyond) + table[rows, below + 1] * beyond


def log_prior(class_inputs: Mapping[str, Any], fitted: Mapping[str, Any]) -> Array:
    """Levels by spreads."""
    levels = -(LEVEL_DEGREES + 1) / 2 * np.log1p(np.square(LEVELS / fitted["levels_vary"]) / LEVEL_DEGREES)
    spreads = -np.square((LOG_SPREADS - predicted(class_inputs, fitted["spread"])[..., None]) / SPREADS_VARY) / 2
    return log_softmax(levels)[:, None] + log_softmax(spreads, axis=-1)[..., None, :]
