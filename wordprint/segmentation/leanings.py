"""Finds a second hand from how the windows lean between candidates, where the text's own style is not enough.

All passages of a text share a leaning that comes from its genre and edition, so a second hand need not lean to its own
author outright. It is enough that its windows stand well apart from the rest, on that author's side.
"""

from collections.abc import Iterator

import numpy as np

from wordprint.numerics.arrays import Array
from wordprint.segmentation import splits
from wordprint.segmentation.habits import Habits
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

# Logistic regression on each trial's measures; `python -m benchmarks.segmentation_odds DATA leanings` gives it.
COEFFICIENTS = np.array([2.45, 2.97, -0.98, -3.22, 0.81, -4.92])


def best_split(windows: Array, habits: Habits) -> tuple[Array, float]:
    """Each block's side and the log-odds of two hands, from blocks by labels' log-likelihoods."""
    rated = [(sides, float(measures @ COEFFICIENTS)) for sides, measures in trials(windows, habits)]
    return max(rated, key=lambda trial: trial[1], default=(np.zeros(len(windows), int), -np.inf))


def trials(windows: Array, habits: Habits) -> Iterator[tuple[Array, Array]]:
    """Splits between the favourite candidate and each of its closest rivals, with their measures."""
    favourite = windows[:, :-1].mean(axis=0).argmax()
    leads = windows - windows[:, [favourite]]
    counts = sums_around(np.arange(len(leads) + 1), SMOOTHING_BLOCKS)
    smoothed = sums_around(running_sums(leads), SMOOTHING_BLOCKS) / counts[:, None]
    rivals = [rival for rival in np.argsort(-smoothed.max(axis=0), kind="stable") if rival != favourite]
    for rival in rivals[:RIVALS]:
        for sides in _splits_between(windows[:, [favourite, rival]], smoothed[:, rival]):
            yield sides, _measures(leads[:, rival], sides, habits)


def _splits_between(pair: Array, smoothed_lead: Array) -> list[Array]:
    highest = np.argsort(-smoothed_lead, kind="stable").argsort() < FEWEST_BLOCKS_IN_HAND
    starts = two_clusters(smoothed_lead), highest.astype(int)
    return [refined(sides, lambda _: pair) for sides in starts if is_split(sides)]


def _measures(lead: Array, sides: Array, habits: Habits) -> Array:
    """None depends on the scale of the leads, so they mean the same for every method."""
    low, high = lead[sides == 0].mean(), lead[sides == 1].mean()
    # 0 when each side leans to its own author as far as the other does; 1 when one side leans neither way.
    lopsided = abs(high + low) / max(high - low, 1e-9)
    size = sides.sum() * (1 - sides.mean())
    logs = np.log([separation(lead, sides), size, len(sides), 1 + lopsided])
    return np.array([*logs, splits.log_odds(habits, sides), 1])
