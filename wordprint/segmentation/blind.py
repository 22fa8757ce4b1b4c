"""Finds the hands of a text from the text alone: divide while the odds favour it, then rejoin what is alike."""

from collections.abc import Callable
from functools import cache

import numpy as np
from scipy.special import expit

from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import Tokens
from wordprint.methods.distances import cosine
from wordprint.results import Notice
from wordprint.segmentation.chain import best_path, posterior
from wordprint.segmentation.habits import BLOCK_WORDS, Habits, habits_of, held_out_likeness
from wordprint.segmentation.reading import Reading
from wordprint.segmentation.series import evidence_from
from wordprint.segmentation.splits import best_split, log_odds

FEWEST_BLOCKS = 15
FEWEST_WORDS = FEWEST_BLOCKS * BLOCK_WORDS
MOST_HANDS = 20
RIVALS = 2
# No style is proof, however long the text.
MOST_CERTAIN = 0.99

Group = tuple[int, ...]  # the blocks of one hand


def read_blind(tokens: Tokens, context: Context) -> Reading:
    blocks, _ = Passages.of([tokens]).split(BLOCK_WORDS)
    if len(blocks) < FEWEST_BLOCKS:
        return _one_hand(blocks, 0.5)
    groups, odds_of_more = _divided(blocks, context.part(0, 0.7))
    if len(groups) == 1:
        return _one_hand(blocks, expit(-odds_of_more))

    @cache
    def odds_apart(first: Group, second: Group) -> float:
        context.progress(0.7)
        rows = np.union1d(first, second)
        return log_odds(habits_of(blocks.select(rows)), np.isin(rows, second).astype(int))

    warnings: tuple[Notice, ...] = ()
    if len(groups) == MOST_HANDS:
        warnings = (Notice("many_hands", f"The search stops at {MOST_HANDS} hands; submit the text in parts."),)
    habits = habits_of(blocks)
    groups, odds = _rejoined(groups, habits, odds_apart)
    hands = np.empty(len(blocks), int)
    for hand, group in enumerate(groups):
        hands[list(group)] = hand

    evidence = evidence_from(hands, held_out_likeness(habits, hands))
    path = best_path(evidence)
    in_order = list(dict.fromkeys(path.tolist()))
    if len(in_order) == 1:
        return _one_hand(blocks, 0.5)
    evidence, certainty = evidence[:, in_order], np.clip(expit(odds), 0.5, MOST_CERTAIN)[in_order]
    path = np.argmax(path[:, None] == in_order, axis=1)
    names = tuple(f"hand-{number}" for number in range(1, len(in_order) + 1))
    return Reading(names, blocks.edges, path, posterior(evidence) * certainty, evidence, warnings)


def _one_hand(blocks: Passages, confidence: float) -> Reading:
    beliefs = np.full((len(blocks), 1), min(confidence, MOST_CERTAIN))
    return Reading(("hand-1",), blocks.edges, np.zeros(len(blocks), int), beliefs, np.zeros_like(beliefs))


def _divided(blocks: Passages, context: Context) -> tuple[list[Group], float]:
    """The groups that divide no further, and the odds of the last split that was weighed."""
    waiting, odds = [np.arange(len(blocks))], 0.0
    settled: list[Group] = []
    while waiting:
        context.progress(sum(map(len, settled)) / len(blocks))
        rows = waiting.pop(0)
        if len(rows) >= FEWEST_BLOCKS and len(waiting) + len(settled) + 1 < MOST_HANDS:
            sides, odds = best_split(habits_of(blocks.select(rows)))
            if odds > 0:
                waiting += [rows[sides == 0], rows[sides == 1]]
                continue
        settled.append(tuple(rows.tolist()))
    return settled, odds


def _rejoined(
    groups: list[Group], habits: Habits, odds_apart: Callable[[Group, Group], float]
) -> tuple[list[Group], list[float]]:
    """The groups, and each one's odds against the most like it. A split among three hands may cut through one."""
    while True:
        profiles = np.array([habits.scores[list(group)].mean(axis=0) for group in groups]) * np.sqrt(habits.weights)
        nearest = np.argsort(cosine(profiles, profiles) + np.diag([np.inf] * len(groups)))[:, : len(groups) - 1]
        closest = [
            min((odds_apart(*sorted([group, groups[other]])), group, groups[other]) for other in others[:RIVALS])
            for group, others in zip(groups, nearest, strict=True)
        ]
        odds, first, second = min(closest)
        if odds > 0 or len(groups) == 2:
            return groups, [odds for odds, *_ in closest]
        groups = [group for group in groups if group not in (first, second)] + [first + second]
