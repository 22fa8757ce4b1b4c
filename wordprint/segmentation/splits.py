"""The best way to divide some blocks between two styles, and the odds that the style really changes."""

import numpy as np

from wordprint.numerics.arrays import Array, run_edges
from wordprint.segmentation.chain import best_path
from wordprint.segmentation.habits import Habits, held_out_likeness, main_directions
from wordprint.segmentation.odds import Measures, log_odds_of
from wordprint.segmentation.series import (
    FEWEST_BLOCKS_IN_HAND,
    evidence_from,
    is_split,
    refined,
    separation,
    sums_around,
    two_clusters,
)

STRETCHES = 2
SMOOTHING_BLOCKS = (4, 10)
BLOCKS_BESIDE_CHANGE = (15, 50)
# The mean of z² / (z² + 3) for a standard normal z.
CHANCE_CONTRAST = 0.190


def best_split(habits: Habits) -> tuple[Array, float]:
    """Each block's side, 0 or 1, and the log-odds that the sides differ in style."""
    rated = [(sides, log_odds(habits, sides)) for sides in trials(habits)]
    return max(rated, key=lambda trial: trial[1], default=(np.zeros(len(habits.scores), int), -np.inf))


def trials(habits: Habits) -> list[Array]:
    """Plausible splits: odd stretches find a short insertion, and the main divide finds hands that take turns."""
    if not habits.scores.any():
        return []
    starts = _odd_stretches(habits) + [_main_divide(habits, reach) for reach in SMOOTHING_BLOCKS]

    def placed(sides: Array) -> Array:
        return best_path(evidence_from(sides, held_out_likeness(habits, sides)))

    return [refined(sides, placed) for sides in starts if is_split(sides)]


def log_odds(habits: Habits, sides: Array) -> float:
    return log_odds_of("style", measures(habits, sides))


def measures(habits: Habits, sides: Array) -> Measures:
    """What tells two styles from one that drifts: how far, how abruptly and how consistently the sides differ.

    Any long text differs significantly from itself, so a test of significance would not do.
    """
    blocks, chosen = len(sides), sides.sum()
    size = chosen * (blocks - chosen) / blocks
    direction = sides.astype(np.float32) @ habits.scores
    contrast = _contrast(habits, direction[None], np.array([size]))[0]

    edges, sums = run_edges(sides), habits.sums
    changes, lengths = edges[1:-1], np.diff(edges)
    abruptness = []
    for most in BLOCKS_BESIDE_CHANGE:
        reach = np.minimum(np.minimum(lengths[:-1], lengths[1:]), most)
        steps = sums[changes + reach] - 2 * sums[changes] + sums[changes - reach]
        abruptness.append(_contrast(habits, steps, 2 * reach).mean())

    along = habits.scores @ (habits.weights * direction)
    return {
        "contrast": np.log(contrast),
        "near_step": np.log(abruptness[0]),
        "far_step": np.log(abruptness[1]),
        "separation": np.log(separation(along, sides)),
        "size": np.log(size),
        "blocks": np.log(blocks),
        # One hand's moods come apart in scraps; two hands, in longer stretches.
        "run_length": np.log(lengths).mean(),
    }


def _contrast(habits: Habits, sums: Array, variances: Array) -> Array:
    """How far each row of summed scores is from zero; 1 by chance.

    A new topic moves a few habits far and a new hand moves many, so each habit's part is bounded.
    """
    squares = np.square(sums) / variances[:, None].astype(np.float32)
    return np.maximum(squares / (squares + 3) @ habits.weights / CHANCE_CONTRAST, 1e-3)


def _odd_stretches(habits: Habits) -> list[Array]:
    """Of each length, the stretch least like the rest; and of those, the most promising."""
    blocks, sums = len(habits.scores), habits.sums
    found, length = [], FEWEST_BLOCKS_IN_HAND
    while length <= blocks - FEWEST_BLOCKS_IN_HAND:
        starts = np.append(np.arange(0, blocks - length, max(length // 5, 2)), blocks - length)
        size = length * (blocks - length) / blocks
        contrasts = _contrast(habits, sums[starts + length] - sums[starts], np.array([size]))
        # Within one hand, contrast grows about as this root of size.
        found.append((contrasts.max() / size**0.15, starts[contrasts.argmax()], length))
        length += length // 3
    places, best = np.arange(blocks), sorted(found)[-STRETCHES:]
    return [((places >= start) & (places < start + length)).astype(int) for _, start, length in best]


def _main_divide(habits: Habits, reach: int) -> Array:
    """Two clusters along the direction in which the smoothed text varies most."""
    smoothed = sums_around(habits.sums, reach) * np.sqrt(habits.weights)
    return two_clusters(smoothed @ main_directions(smoothed, 1)[:, 0])
