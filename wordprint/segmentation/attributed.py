"""Finds the hands of a text among candidates, by the methods and calibration of attribution.

A block is too short to name a hand, and a work may lean toward a wrong candidate throughout. So the text's own styles
and its blocks' leanings only group the blocks; each group is then judged as one passage.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_softmax, logsumexp, softmax

from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array
from wordprint.segmentation import leanings
from wordprint.segmentation.blind import Styles
from wordprint.segmentation.chain import SCENE_RATE, best_path, posterior
from wordprint.segmentation.habits import BLOCK_WORDS, held_out_likeness
from wordprint.segmentation.judge import Judge
from wordprint.segmentation.odds import MOST_CERTAIN, chance_of_one_hand
from wordprint.segmentation.reading import Reading
from wordprint.segmentation.series import FEWEST_BLOCKS_IN_HAND, evidence_from

FEWEST_BLOCKS = 2 * FEWEST_BLOCKS_IN_HAND
FEWEST_WORDS = FEWEST_BLOCKS * BLOCK_WORDS
MOST_GROUPS = 50
# A longer passage is judged no better.
MOST_BLOCKS_JUDGED = 200
# The share of the styles' mean leaning that is put down to the text's genre and edition, and not to their authors.
SHARED_LEANING = 0.5
# In nats. An edition can pull a candidate's passage to a tie, and calibration takes a tie for a sign of an outsider.
TIE_ALLOWANCE = 2.0
# The odds beforehand that a division is in a hand that the search of the whole text did not find.
UNFOUND_HAND_ODDS = 0.1


@dataclass(frozen=True, eq=False)
class Group:
    rows: Array
    beliefs: Array  # per label


def read_attributed(blocks: Passages, judge: Judge, context: Context) -> Reading:
    if len(blocks) < FEWEST_BLOCKS:
        return Reading.of_one_hand(judge.labels, blocks.edges, _alone(blocks, np.arange(len(blocks)), judge))
    scores = judge.weigh(blocks, context.part(0, 0.5))[0]
    styles = Styles.of(blocks, context.part(0.5, 0.8))
    scores = leanings.without_register(scores, styles.habits.register)
    groups, refused = _divided(
        _by_name(_named_styles(styles, blocks, judge)), blocks, scores, judge, context.part(0.8, 1)
    )
    groups = _by_name(groups)
    if len(groups) > 1:
        reading = _placed(groups, blocks, styles, scores, judge)
        if np.ptp(reading.path):
            return reading
    words, missable = blocks.tokens.word_count, leanings.missable_blocks(scores) * BLOCK_WORDS
    chance = chance_of_one_hand(refused if len(groups) == 1 else 0, 2 * missable / words)
    whole = Reading.of_one_hand(judge.labels, blocks.edges, chance * _alone(blocks, np.arange(len(blocks)), judge))
    return replace(whole, styles=styles.path, missable_words=missable, warnings=styles.warnings)


def division_beliefs(reading: Reading, divisions: Passages, judge: Judge, context: Context) -> Array:
    """Divisions by labels. The hands of the whole text keep their places; another must prove itself in the division."""
    likelihoods = judge.weigh(divisions, context)[1]
    if len(reading.path) < FEWEST_BLOCKS:
        return judge.confidences(likelihoods)
    found = np.isin(np.arange(len(judge.labels)), reading.path)
    leads = np.minimum(likelihoods - likelihoods[:, found].max(axis=1, keepdims=True), 50)
    odds = UNFOUND_HAND_ODDS * judge.prior * ~found * np.exp(leads) * (divisions.word_counts[:, None] > 0)
    return (reading.beliefs_between(divisions.edges) + odds) / (1 + odds.sum(axis=1, keepdims=True))


def _named_styles(styles: Styles, blocks: Passages, judge: Judge) -> list[Group]:
    """The longest style is named first. Whether another shares its author depends also on how far apart they are."""
    main, *others = sorted(styles.groups, key=len, reverse=True)
    likelihoods = np.array([_likelihoods(blocks, np.array(style), judge) for style in (main, *others)])
    apart = [styles.hand_odds(main, style) for style in others]
    # What styles of one hand share is their author.
    if max(apart, default=0) > 0:
        likelihoods[:, :-1] = _without_shared_leaning(likelihoods[:, :-1])
    groups = [Group(np.array(main), _believed(likelihoods[0], judge.prior))]
    label = groups[0].beliefs.argmax()
    for style, own, odds in zip(others, likelihoods[1:], apart, strict=True):
        # A new hand cannot have the author who is taken, but outsiders may be many.
        prior = judge.prior
        prior[:-1] *= np.arange(len(prior) - 1) != label
        prior *= np.exp(odds) / prior.sum()
        prior[label] += 1
        groups.append(Group(np.array(style), _believed(own, prior)))
    return groups


def _without_shared_leaning(likelihoods: Array) -> Array:
    """Groups by candidates. Each group's sum is kept, so that the chance of an outsider stays as it was."""
    own = likelihoods - SHARED_LEANING * likelihoods.mean(axis=0)
    return log_softmax(own, axis=1) + logsumexp(likelihoods, axis=1, keepdims=True)


def _divided(
    waiting: list[Group], blocks: Passages, scores: Array, judge: Judge, context: Context
) -> tuple[list[Group], float]:
    """The groups that their leanings divide no further, and the best log-odds of a split that was refused."""
    settled: list[Group] = []
    refused = -np.inf
    while waiting:
        context.progress(sum(len(group.rows) for group in settled) / len(blocks))
        group = waiting.pop(0)
        has_room = len(group.rows) >= FEWEST_BLOCKS and len(waiting) + len(settled) + 1 < MOST_GROUPS
        if has_room and (split := leanings.best_split(scores[group.rows])):
            # The prior of a further hand is shared among the groups that are searched for it.
            odds = split.odds - np.log(len(waiting) + len(settled) + 1)
            # A split between two candidates says nothing of a group that is a third's.
            applies = group.beliefs.argmax() in (split.favourite, split.rival, len(judge.labels) - 1)
            if applies and odds > 0 and len(sides := _by_name(_named_sides(group, split, odds, blocks, judge))) > 1:
                waiting += sides
                continue
            refused = max(refused, odds)
        settled.append(group)
    return settled, refused


def _named_sides(group: Group, split: leanings.Split, odds: float, blocks: Passages, judge: Judge) -> list[Group]:
    """If the split is real, each side is its own author's, however the edition pulls it, or else an outsider's."""
    real, sides = min(expit(odds), MOST_CERTAIN), []
    for side, (own, other) in enumerate([(split.favourite, split.rival), (split.rival, split.favourite)]):
        rows = group.rows[split.sides == side]
        likelihoods, prior = _likelihoods(blocks, rows, judge), judge.prior
        likelihoods[own] = likelihoods[[own, other]].max()
        likelihoods[-1] -= np.clip(likelihoods[-1] - likelihoods[own], 0, TIE_ALLOWANCE)
        prior[own], prior[other] = 1 - prior[-1], 0
        sides.append(Group(rows, real * _believed(likelihoods, prior) + (1 - real) * group.beliefs))
    return sides


def _by_name(groups: list[Group]) -> list[Group]:
    """One group for each likeliest label."""
    joined = []
    for label in sorted({group.beliefs.argmax() for group in groups}):
        own = [group for group in groups if group.beliefs.argmax() == label]
        beliefs = np.average([group.beliefs for group in own], axis=0, weights=[len(group.rows) for group in own])
        joined.append(Group(np.sort(np.concatenate([group.rows for group in own])), beliefs))
    return joined


def _placed(groups: list[Group], blocks: Passages, styles: Styles, scores: Array, judge: Judge) -> Reading:
    """The blocks' scores and the groups' own habits place the changes."""
    hands, beliefs = np.empty(len(blocks), int), np.array([group.beliefs for group in groups])
    for hand, group in enumerate(groups):
        hands[group.rows] = hand
    labels = beliefs.argmax(axis=1)
    # An outsider has no score of their own, and stands at the candidates' mean.
    with_outsider = np.column_stack([scores, scores.mean(axis=1)])
    placing = evidence_from(hands, held_out_likeness(styles.habits, hands), with_outsider[:, labels])
    evidence = np.zeros((len(blocks), len(judge.labels)))
    evidence[:, labels] = placing
    path, beliefs = labels[best_path(placing, SCENE_RATE)], posterior(placing, SCENE_RATE) @ beliefs
    return Reading(judge.labels, blocks.edges, path, beliefs, evidence, styles.path, None, styles.warnings)


def _alone(blocks: Passages, rows: Array, judge: Judge) -> Array:
    return _believed(_likelihoods(blocks, rows, judge), judge.prior)


def _likelihoods(blocks: Passages, rows: Array, judge: Judge) -> Array:
    """Per label: the log-likelihood of these blocks as one passage."""
    sample = blocks.select(rows[:: -(-len(rows) // MOST_BLOCKS_JUDGED)])
    return judge.weigh(sample.merged(np.zeros(1, int)), Context())[1][0]


def _believed(log_likelihoods: Array, prior: Array) -> Array:
    with np.errstate(divide="ignore"):
        return softmax(log_likelihoods + np.log(prior))
