"""Finds a second hand from how the windows lean between candidates, where the text's own style shows none.

All passages of a text share a leaning that comes from its genre and edition, so a second hand need not lean to its own
author outright. It is enough that its windows stand well apart from the rest, on that author's side.
"""

from collections.abc import Iterator

import numpy as np

from wordprint.arrays import Array
from wordprint.segmentation.series import (
    FEWEST_BLOCKS_IN_HAND,
    is_split,
    refined,
    running_sums,
    separation,
    sums_around,
    two_clusters,
)

RIVALS = 3
SMOOTHING_BLOCKS = 4

# Logistic regression on `measures`; `python -m benchmarks.segmentation_odds DATA leanings` gives it.
COEFFICIENTS = np.array([3.26, 4.44, -1.88, -2.15, -9.75])


def best_split(windows: Array) -> tuple[Array, float]:
    """Each block's side and the log-odds of two hands, from blocks by rival answers' log-likelihoods."""
    rated = [(sides, float(measures @ COEFFICIENTS)) for sides, measures in trials(windows)]
    return max(rated, key=lambda trial: trial[1], default=(np.zeros(len(windows), int), -np.inf))


def trials(windows: Array) -> Iterator[tuple[Array, Array]]:
    """Splits between the favourite and each of its closest rivals, with their measures."""
    favourite = windows.mean(axis=0).argmax()
    leads = windows - windows[:, [favourite]]
    counts = sums_around(np.arange(len(leads) + 1), SMOOTHING_BLOCKS)
    smoothed = sums_around(running_sums(leads), SMOOTHING_BLOCKS) / counts[:, None]
    rivals = [rival for rival in np.argsort(-smoothed.max(axis=0), kind="stable") if rival != favourite]
    for rival in rivals[:RIVALS]:
        highest = np.argsort(-smoothed[:, rival], kind="stable").argsort() < FEWEST_BLOCKS_IN_HAND
        yield from _trials_of(windows[:, [favourite, rival]], two_clusters(smoothed[:, rival]), highest.astype(int))


def _trials_of(pair: Array, *starts: Array) -> Iterator[tuple[Array, Array]]:
    for start in filter(is_split, starts):
        sides = refined(start, lambda _: pair)
        yield sides, _measures(pair[:, 1] - pair[:, 0], sides)


def _measures(lead: Array, sides: Array) -> Array:
    """All are ratios, so they mean the same for every method."""
    low, high = lead[sides == 0].mean(), lead[sides == 1].mean()
    # 0 when each side leans to its own author as far as the other does; 1 when one side leans neither way.
    lopsided = abs(high + low) / max(high - low, 1e-9)
    size = sides.sum() * (1 - sides.mean())
    return np.array([*np.log([separation(lead, sides), size, len(sides), 1 + lopsided]), 1])
