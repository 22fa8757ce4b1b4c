"""Finds the hands of a text among candidates, by the methods and calibration of attribution.

A window is too short to name a hand well, and a work may lean toward a wrong candidate throughout. So the windows and
the text's own style only group the blocks; each group is then judged as one passage.
"""

import numpy as np
from scipy.special import logit

from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import Tokens
from wordprint.numerics.arrays import Array
from wordprint.segmentation import blind, leanings
from wordprint.segmentation.chain import best_path, posterior
from wordprint.segmentation.habits import BLOCK_WORDS, habits_of, held_out_likeness
from wordprint.segmentation.judge import Judge, chosen
from wordprint.segmentation.naming import name_groups
from wordprint.segmentation.reading import Reading
from wordprint.segmentation.series import FEWEST_BLOCKS_IN_HAND, evidence_from

FEWEST_BLOCKS = 2 * FEWEST_BLOCKS_IN_HAND
FEWEST_WORDS = FEWEST_BLOCKS * BLOCK_WORDS
WINDOW_BLOCKS, STEP_BLOCKS = 5, 2
MOST_GROUPS = 50
# A longer passage is judged no better.
MOST_BLOCKS_JUDGED = 200
# In nats. The blind search divides one text in ten that has one hand, and here a false change would name a person.
CAUTION = 2.0


def read_attributed(tokens: Tokens, judge: Judge, context: Context) -> Reading:
    blocks, _ = Passages.of([tokens]).split(BLOCK_WORDS)
    if len(blocks) < FEWEST_BLOCKS:
        return _one_hand(blocks, judge)
    windows = window_likelihoods(blocks, judge, context.part(0, 0.6))
    own_style = blind.read_blind(tokens, context.part(0.6, 0.8))
    groups, odds_apart = _grouped(blocks, own_style, windows, context.part(0.8, 1))
    if not groups.any():
        return _one_hand(blocks, judge)
    names, beliefs = name_groups(_as_passages(blocks, groups, judge), odds_apart, judge)
    labels, hands = np.unique(names[groups], return_inverse=True)
    if len(labels) == 1:
        return _one_hand(blocks, judge)
    beliefs = np.array([beliefs[groups[hands == hand]].mean(axis=0) for hand in range(len(labels))])

    placing = evidence_from(hands, held_out_likeness(habits_of(blocks), hands), windows[:, labels])
    evidence = np.zeros_like(windows)
    evidence[:, labels] = placing
    path = labels[best_path(placing)]
    return Reading(judge.labels, blocks.edges, path, posterior(placing) @ beliefs, evidence, own_style.warnings)


def window_likelihoods(blocks: Passages, judge: Judge, context: Context) -> Array:
    """Blocks by labels: the log-likelihoods of the windows around each block."""
    last = len(blocks) - WINDOW_BLOCKS
    firsts = np.append(np.arange(0, last, STEP_BLOCKS), last)
    windows = Passages.cut(blocks.tokens, blocks.edges[firsts], blocks.edges[firsts + WINDOW_BLOCKS])
    places, middles = np.arange(len(blocks)) + 0.5, firsts + WINDOW_BLOCKS / 2
    return np.column_stack([np.interp(places, middles, column) for column in judge.weigh(windows, context).T])


def _one_hand(blocks: Passages, judge: Judge) -> Reading:
    groups = np.zeros(len(blocks), int)
    beliefs = judge.confidences(_as_passages(blocks, groups, judge))[groups]
    return Reading(judge.labels, blocks.edges, chosen(beliefs), beliefs, np.zeros_like(beliefs))


def _grouped(blocks: Passages, own_style: Reading, windows: Array, context: Context) -> tuple[Array, Array]:
    """Each block's group, and each group's log-odds of being a hand of its own."""
    groups = np.array(own_style.path)
    odds_apart = (logit(own_style.beliefs.max(axis=0)) - CAUTION).tolist() if groups.any() else [-np.inf]
    group = 0
    while group < len(odds_apart) < MOST_GROUPS:
        rows = np.flatnonzero(groups == group)
        context.progress(float(np.mean(groups < group)))
        odds = -np.inf
        if len(rows) >= FEWEST_BLOCKS:
            sides, odds = leanings.best_split(windows[rows], habits_of(blocks.select(rows)))
        if odds > 0:
            groups[rows[sides == 1]] = len(odds_apart)
            odds_apart.append(min(odds, logit(blind.MOST_CERTAIN)))
        else:
            group += 1
    return groups, np.array(odds_apart)


def _as_passages(blocks: Passages, groups: Array, judge: Judge) -> Array:
    """Groups by labels: the log-likelihoods of each group as one passage."""
    members = [np.flatnonzero(groups == group) for group in range(groups.max() + 1)]
    samples = [rows[:: -(-len(rows) // MOST_BLOCKS_JUDGED)] for rows in members]
    joined = blocks.select(np.concatenate(samples))
    return judge.log_likelihoods(Passages(joined.tokens, joined.edges[np.cumsum([0, *map(len, samples)])]))
