"""Names the groups of one text together: two that differ in style are unlikely to have one author."""

import numpy as np
from scipy.special import softmax

from wordprint.numerics.arrays import Array
from wordprint.segmentation.judge import Judge, chosen

# The share of the groups' mean leaning that is put down to the text's genre and edition.
SHARED_LEANING = 0.5
BEAM = 200


def name_groups(likelihoods: Array, odds_apart: Array, judge: Judge) -> tuple[Array, Array]:
    """The likeliest label of each group, and groups by labels' confidences, from a beam of joint namings.

    `odds_apart` is each group's log-odds of being another hand than the group most like it.
    """
    likelihoods = likelihoods - SHARED_LEANING * likelihoods.mean(axis=0)
    groups, labels = likelihoods.shape
    with np.errstate(divide="ignore"):
        # Given that its hand is a new one, a group cannot have the author who is taken.
        as_new = np.log(judge.prior / (1 - np.square(judge.prior[:-1]).sum()))
    namings, scores = np.zeros((1, 0), int), np.zeros(1)
    for group in range(groups):
        as_known = np.full((len(namings), labels), -np.inf)
        together = -np.maximum(odds_apart[:group], odds_apart[group])
        np.maximum.at(as_known, (np.arange(len(namings))[:, None], namings), together)
        steps = np.where(np.isfinite(as_known), as_known, as_new)
        # Outsiders may be many.
        steps[:, -1] = np.logaddexp(as_known[:, -1], as_new[-1])
        extended = (scores[:, None] + steps + likelihoods[group]).ravel()
        kept = np.argsort(-extended, kind="stable")[:BEAM]
        namings, scores = np.column_stack([namings[kept // labels], kept % labels]), extended[kept]
    weights = softmax(scores)
    beliefs = np.array([np.bincount(column, weights, labels) for column in namings.T])
    allowed = ((namings < labels - 1) | (chosen(beliefs) == labels - 1)).all(axis=1)
    return namings[allowed.argmax()], beliefs
