"""From a line-up's likelihoods to the ratio for one of its writers against anyone else."""

from dataclasses import replace

import numpy as np

from wordprint.calibration.calibrator import OF_ONE_GENRE, Signs, Weights
from wordprint.calibration.likelihoods import CLEAR_OF_RIVALS, log_shares, of_candidates
from wordprint.numerics.arrays import Array

# Either way: what any known texts allow, and the most that the trials bore out.
LEAST_BOUND, GREATEST_BOUND = 10, 300


def bounds(works: Array) -> tuple[float, float]:
    """In log10, from each writer's number of works: no ratio exceeds the comparisons that could refute it."""
    bound = float(np.log10(np.clip(works.sum() * (len(works) - 1), LEAST_BOUND, GREATEST_BOUND)))
    return -bound, bound if len(works) > 1 else float(-np.log10(OF_ONE_GENRE))


def signs_for(signs: Signs, log_likelihoods: Array, author: int, works: Array) -> Signs:
    """With the inputs that are about this author, whoever the winner is."""
    own, others = of_candidates(log_likelihoods, np.array([author])).T
    inputs = {"lineup_ratio": own - others, "score": signs.scores[:, author], "only_text": float(works[author] == 1)}
    return replace(signs, inputs=signs.inputs | inputs)


def log10_ratios(signs: Signs, log_likelihoods: Array, author: int, works: Array, weights: Weights) -> Array:
    signs = signs_for(signs, log_likelihoods, author, works)
    lower, upper = bounds(works)
    if len(works) == 1:
        ratios = signs.column("lineup_ratio") / np.log(10)
        return np.where(ratios < 0, _bent(ratios, lower), ratios)
    ratios = signs.weighted(weights) / np.log(10)
    # Among many writers the second best can beat the average one, while attribution would name the best.
    shares = np.exp(log_shares(log_likelihoods[:, :-1]))
    is_anothers = (shares.max(axis=1) >= CLEAR_OF_RIVALS) & (shares.argmax(axis=1) != author)
    return _bent(np.where(is_anothers, np.minimum(ratios, 0), ratios), upper)


def _bent(ratios: Array, bound: float) -> Array:
    """Toward the bound instead of stopping there, so that texts keep their order."""
    return ratios / (1 + (ratios / bound) ** 8) ** (1 / 8)
