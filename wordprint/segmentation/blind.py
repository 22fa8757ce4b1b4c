"""Finds the hands of a text from the text alone: divide while the odds favour it, then rejoin what is alike."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

import numpy as np
from scipy.special import expit

from wordprint.attribution_result import Notice
from wordprint.context import Context
from wordprint.passages import Passages
from wordprint.segmentation.chain import best_path, posterior
from wordprint.segmentation.habits import BLOCK_WORDS, habits_of, held_out_evidence
from wordprint.segmentation.reading import Reading
from wordprint.segmentation.splits import CHANGE_RATE, best_split, log_odds
from wordprint.tokens import Tokens

FEWEST_BLOCKS = 15
FEWEST_WORDS = FEWEST_BLOCKS * BLOCK_WORDS
MOST_HANDS = 20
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
    groups = _rejoined(groups, odds_apart)
    hands = np.empty(len(blocks), int)
    for hand, group in enumerate(groups):
        hands[list(group)] = hand
    nearest = [min(odds_apart(*pair) for pair in combinations(groups, 2) if group in pair) for group in groups]

    evidence = held_out_evidence(habits_of(blocks), hands)
    path = best_path(evidence, CHANGE_RATE)
    in_order = list(dict.fromkeys(path.tolist()))
    if len(in_order) == 1:
        return _one_hand(blocks, 0.5)
    evidence, certainty = evidence[:, in_order], np.minimum(expit(nearest), MOST_CERTAIN)[in_order]
    path = np.argmax(path[:, None] == in_order, axis=1)
    names = tuple(f"hand-{number}" for number in range(1, len(in_order) + 1))
    return Reading(names, blocks.edges, path, posterior(evidence, CHANGE_RATE) * certainty, evidence, warnings)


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


def _rejoined(groups: list[Group], odds_apart: Callable[[Group, Group], float]) -> list[Group]:
    """A split among three hands or more may cut through one of them."""
    while len(groups) > 2:
        first, second = min(combinations(groups, 2), key=lambda pair: odds_apart(*pair))
        if odds_apart(first, second) > 0:
            break
        groups = [group for group in groups if group not in (first, second)] + [first + second]
    return groups
