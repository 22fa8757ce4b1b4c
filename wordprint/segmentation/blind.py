"""Finds the hands of a text from the text alone.

The text is divided into styles while the odds favour it. One writer changes style with the subject, so styles are then
joined into hands, and stay apart only where they are both long and far apart.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.special import expit

from wordprint.calibration.constants import constants
from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.methods.distances import cosine
from wordprint.numerics.arrays import Array
from wordprint.results import Notice
from wordprint.segmentation.chain import best_path, posterior
from wordprint.segmentation.habits import BLOCK_WORDS, Habits, habits_of, held_out_likeness
from wordprint.segmentation.odds import MOST_CERTAIN, Measures, chance_of_one_hand, log_odds_of
from wordprint.segmentation.reading import Reading
from wordprint.segmentation.series import evidence_from
from wordprint.segmentation.splits import best_split, log_odds

FEWEST_BLOCKS = 15
FEWEST_WORDS = FEWEST_BLOCKS * BLOCK_WORDS
MOST_STYLES = 20
RIVALS = 2
# Past this many blocks, a longer sample tells little more of whether a style is another writer's.
ENOUGH_BLOCKS = 40
# One essay or chapter can fill this many blocks, so its subject alone could explain a shorter style.
ONE_SUBJECT_BLOCKS = 20

Group = tuple[int, ...]  # ascending blocks


@dataclass(frozen=True, eq=False)
class Styles:
    habits: Habits
    path: Array  # per block: its style, numbered in order of appearance
    evidence: Array  # blocks by styles
    apart: Callable[[Group, Group], float]  # the log-odds that two groups differ in style
    warnings: tuple[Notice, ...] = ()

    @staticmethod
    def of(blocks: Passages, context: Context) -> "Styles":
        @cache
        def apart(first: Group, second: Group) -> float:
            context.progress(0.9)
            rows = np.union1d(first, second)
            return log_odds(habits_of(blocks.select(rows)), np.isin(rows, second).astype(int))

        habits, groups = habits_of(blocks), _divided(blocks, context.part(0, 0.9))
        if len(groups) == 1:
            return Styles(habits, np.zeros(len(blocks), int), np.zeros((len(blocks), 1)), apart)
        warnings: tuple[Notice, ...] = ()
        if len(groups) == MOST_STYLES:
            warnings = (Notice("many_hands", f"The search stops at {MOST_STYLES} styles; submit the text in parts."),)
        # A split among three styles may cut through one.
        styles = _numbered(_joined(groups, habits, apart, fewest=2)[0])
        evidence = evidence_from(styles, held_out_likeness(habits, styles))
        path, in_order = _in_order(best_path(evidence))
        return Styles(habits, path, evidence[:, in_order], apart, warnings)

    @property
    def groups(self) -> list[Group]:
        return [tuple(np.flatnonzero(self.path == style).tolist()) for style in range(self.evidence.shape[1])]

    def measures(self, first: Group, second: Group) -> Measures:
        """What tells another hand from another subject. A text of many styles is likelier to be a collection."""
        return {
            "difference": np.arcsinh(self.apart(*sorted([first, second])) / 3),
            "size": np.log(min(len(first), len(second), ENOUGH_BLOCKS)),
            "styles": np.log(self.evidence.shape[1]),
        }

    def hand_odds(self, first: Group, second: Group) -> float:
        return log_odds_of("hand", self.measures(first, second))


def read_blind(blocks: Passages, context: Context) -> Reading:
    if len(blocks) < FEWEST_BLOCKS:
        return _one_hand(blocks, 0.5)
    styles = Styles.of(blocks, context)

    def odds_apart(first: Group, second: Group) -> float:
        odds = styles.hand_odds(first, second)
        # The soft minimum with 0 keeps the order, so that the most alike still join first.
        return odds if min(len(first), len(second)) >= ONE_SUBJECT_BLOCKS else -np.logaddexp(0, -odds)

    groups, odds = _joined(styles.groups, styles.habits, odds_apart, fewest=1)
    if len(groups) == 1:
        misses, words = constants("segmentation")["blind_misses"], blocks.tokens.word_count
        missable = min(misses["words"], words // 2)
        share = misses["share_of_longer"] + (1 - misses["share_of_longer"]) * 2 * missable / words
        whole = _one_hand(blocks, chance_of_one_hand(odds[0], share))
        return replace(whole, styles=styles.path, missable_words=missable, warnings=styles.warnings)
    path, in_order = _in_order(_numbered(groups))
    hands = [np.unique(styles.path[path == hand]) for hand in range(len(groups))]
    evidence = np.column_stack([styles.evidence[:, own].max(axis=1) for own in hands])
    beliefs = posterior(evidence) * np.minimum(expit(odds), MOST_CERTAIN)[in_order]
    names = tuple(f"hand-{number}" for number in range(1, len(groups) + 1))
    return Reading(names, blocks.edges, path, beliefs, evidence, styles.path, None, styles.warnings)


def nearest_pairs(groups: list[Group], habits: Habits) -> Iterator[tuple[Group, list[Group]]]:
    """Each group, with the few that are most like it."""
    profiles = np.array([habits.scores[list(group)].mean(axis=0) for group in groups]) * np.sqrt(habits.weights)
    nearest = np.argsort(cosine(profiles, profiles) + np.diag([np.inf] * len(groups)))[:, : len(groups) - 1]
    for group, others in zip(groups, nearest, strict=True):
        yield group, [groups[other] for other in others[:RIVALS]]


def _one_hand(blocks: Passages, confidence: float) -> Reading:
    return Reading.of_one_hand(("hand-1",), blocks.edges, np.array([confidence]))


def _divided(blocks: Passages, context: Context) -> list[Group]:
    waiting = [np.arange(len(blocks))]
    settled: list[Group] = []
    while waiting:
        context.progress(sum(map(len, settled)) / len(blocks))
        rows = waiting.pop(0)
        if len(rows) >= FEWEST_BLOCKS and len(waiting) + len(settled) + 1 < MOST_STYLES:
            sides, odds = best_split(habits_of(blocks.select(rows)))
            if odds > 0:
                waiting += [rows[sides == 0], rows[sides == 1]]
                continue
        settled.append(tuple(rows.tolist()))
    return settled


def _joined(
    groups: list[Group], habits: Habits, odds_apart: Callable[[Group, Group], float], fewest: int
) -> tuple[list[Group], list[float]]:
    """Joins the closest groups until all are likely apart. Gives each one's odds against its closest, or the last's."""
    odds = -np.inf
    while len(groups) > 1:
        closest = [
            min((odds_apart(*sorted([group, other])), group, other) for other in others)
            for group, others in nearest_pairs(groups, habits)
        ]
        odds, first, second = min(closest)
        if odds > 0 or len(groups) == fewest:
            return groups, [odds for odds, *_ in closest]
        groups = [group for group in groups if group not in (first, second)] + [tuple(sorted(first + second))]
    return groups, [odds]


def _numbered(groups: list[Group]) -> Array:
    """Each block's group."""
    numbers = np.empty(sum(map(len, groups)), int)
    for number, group in enumerate(groups):
        numbers[list(group)] = number
    return numbers


def _in_order(path: Array) -> tuple[Array, list[int]]:
    """The path numbered in order of appearance, and the former number of each."""
    in_order = list(dict.fromkeys(path.tolist()))
    return np.argmax(path[:, None] == in_order, axis=1), in_order
