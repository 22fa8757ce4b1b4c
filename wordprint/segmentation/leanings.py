"""Finds a second hand from how the blocks lean between candidates, where the text's own style is not enough.

All of a text shares a leaning that comes from its genre and edition, so a second hand need not lean to its own author
outright. It is enough that its blocks stand well apart from the rest, on that author's side.

`scores` are always blocks by candidates. No measure depends on their scale, so one calibration serves every method.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array, run_edges
from wordprint.segmentation.chain import SCENE_RATE, best_path
from wordprint.segmentation.odds import Measures, log_odds_of
from wordprint.segmentation.series import (
    FEWEST_BLOCKS_IN_HAND,
    STRONGEST_BLOCK,
    is_split,
    refined,
    running_sums,
    sums_around,
    two_clusters,
)

RIVALS = 3
SMOOTHING_BLOCKS = 4
# A second hand's gain over the first one's lead: 2 if they are mirror images, 1 if an edition holds it to a tie.
PLANTED_LEAD = 1.5


@dataclass(frozen=True, eq=False)
class Split:
    favourite: int
    rival: int
    sides: Array  # per block: 1 for the rival's
    measures: Measures

    @property
    def odds(self) -> float:
        """The log-odds that two hands wrote the sides."""
        return log_odds_of("leaning", self.measures)


def without_register(scores: Array, register: Array) -> Array:
    """Dialogue or verse may lean to one candidate whoever wrote it. Steps between neighbouring blocks show how far."""
    return scores - register @ np.linalg.lstsq(np.diff(register, axis=0), np.diff(scores, axis=0))[0]


def best_split(scores: Array) -> Split | None:
    return max(trials(scores), key=lambda split: split.odds, default=None)


def trials(scores: Array) -> Iterator[Split]:
    """Splits between the favourite candidate and each of its closest rivals."""
    favourite = int(scores.mean(axis=0).argmax())
    leads = scores - scores[:, [favourite]]
    counts = sums_around(np.arange(len(leads) + 1), SMOOTHING_BLOCKS)
    smoothed = sums_around(running_sums(leads), SMOOTHING_BLOCKS) / counts[:, None]
    rivals = [rival for rival in np.argsort(-smoothed.max(axis=0), kind="stable").tolist() if rival != favourite]
    for rival in rivals[:RIVALS]:
        for sides in _splits(leads[:, rival], smoothed[:, rival]):
            yield Split(favourite, rival, sides, _measures(leads[:, rival], sides, len(rivals)))


def missable_blocks(scores: Array) -> int:
    """The shortest stretch that is found when the runner-up is made to pass the favourite in it."""
    means, blocks = scores.mean(axis=0), FEWEST_BLOCKS_IN_HAND
    runner_up, favourite = np.argsort(means, kind="stable")[-2:]
    while 2 * blocks < len(scores):
        planted, first = scores.copy(), (len(scores) - blocks) // 2
        planted[first : first + blocks, runner_up] += PLANTED_LEAD * (means[favourite] - means[runner_up])
        if (split := best_split(planted)) and split.odds > 0:
            return blocks
        blocks += blocks // 2
    return len(scores) // 2


def _splits(lead: Array, smoothed: Array) -> list[Array]:
    def placed(sides: Array) -> Array:
        low, high, noise = _levels(lead, sides)
        ratios = np.clip((lead - (low + high) / 2) * (high - low) / noise**2, -STRONGEST_BLOCK, STRONGEST_BLOCK)
        return best_path(np.column_stack([0 * ratios, ratios]), SCENE_RATE)

    highest = np.argsort(-smoothed, kind="stable").argsort() < FEWEST_BLOCKS_IN_HAND
    return [refined(sides, placed) for sides in (two_clusters(smoothed), highest.astype(int)) if is_split(sides)]


def _levels(lead: Array, sides: Array) -> tuple[float, float, float]:
    """Each side's mean, and the standard deviation about them."""
    low, high = lead[sides == 0].mean(), lead[sides == 1].mean()
    return low, high, max((lead - np.where(sides, high, low)).std(), 1e-6)


def _measures(lead: Array, sides: Array, rivals: int) -> Measures:
    low, high, noise = _levels(lead, sides)
    gap = max(high - low, 1e-3 * noise)
    return {
        "gap": np.log(min(gap / noise, 10)),
        # 0.5 when each side leans to its own author as far as the other does; under 0 when both lean to the favourite.
        "reach": np.clip(high / gap, -2, 0.5),
        "size": np.log(sides.sum() * (1 - sides.mean())),
        "blocks": np.log(len(sides)),
        "run_length": np.log(np.diff(run_edges(sides))).mean(),
        "rivals": np.log(rivals),
    }
