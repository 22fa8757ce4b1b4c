"""A hidden Markov chain along the text: each block is in one hand, and the hand seldom changes.

`evidence` is always blocks by hands, in log-likelihoods.
"""

from operator import add

import numpy as np

from wordprint.numerics.arrays import Array

# The chance, at each block, that the hand is drawn anew from all of them.
CHANGE_RATE = 2e-3
# Known works show shorter turns than a text's own style does, down to those that collaborators take scene by scene.
SCENE_RATE = 1e-2


def best_path(evidence: Array, rate: float = CHANGE_RATE) -> Array:
    """The likeliest hand of each block (Viterbi)."""
    hands = evidence.shape[1]
    entry = float(np.log(rate / hands / (1 - rate)))
    # There are few hands, so lists are quicker than arrays.
    scores, floor, table = [0.0] * hands, entry, []
    for row in evidence.tolist():
        table.append(scores := [*map(add, row, [score if score > floor else floor for score in scores])])
        floor = max(scores) + entry
    hand, path = 0, list[int]()
    for scores in reversed(table):
        if not path or scores[hand] < max(scores) + entry:
            hand = scores.index(max(scores))
        path.append(hand)
    return np.array(path[::-1])


def posterior(evidence: Array, rate: float = CHANGE_RATE) -> Array:
    """Each hand's probability in each block, given the whole text (forward-backward)."""
    blocks, hands = evidence.shape
    likelihoods = np.exp(evidence - evidence.max(axis=1, keepdims=True))

    def expected(ordered: Array) -> Array:
        beliefs = np.ones((blocks, hands))
        for block in range(1, blocks):
            seen = beliefs[block - 1] * ordered[block - 1]
            beliefs[block] = seen * ((1 - rate) / seen.sum()) + rate / hands
        return beliefs

    # The chain is reversible, so the backward pass is the forward one on the reversed text.
    joint = expected(likelihoods) * likelihoods * expected(likelihoods[::-1])[::-1]
    return joint / joint.sum(axis=1, keepdims=True)
