"""A hidden Markov chain along the text: each block is in one hand, and the hand seldom changes.

`evidence` is always blocks by hands, in log-likelihoods.
"""

import numpy as np

from wordprint.arrays import Array, run_starts

# The chance, at each block, that the hand is drawn anew from all of them.
CHANGE_RATE = 2e-3


def best_path(evidence: Array) -> Array:
    """The likeliest hand of each block (Viterbi)."""
    blocks, hands = evidence.shape
    entry = np.log(CHANGE_RATE / hands / (1 - CHANGE_RATE))
    scores = evidence.astype(float)
    for block in range(1, blocks):
        before = scores[block - 1]
        scores[block] += np.maximum(before - max(before.tolist()), entry)
    leaders = scores.argmax(axis=1).tolist()
    changes = scores - scores.max(axis=1, keepdims=True) < entry
    path = leaders[-1:]
    for block in range(blocks - 2, -1, -1):
        path.append(leaders[block] if changes[block, path[-1]] else path[-1])
    return np.array(path[::-1])


def posterior(evidence: Array) -> Array:
    """Each hand's probability in each block, given the whole text (forward-backward)."""
    blocks, hands = evidence.shape
    likelihoods = np.exp(evidence - evidence.max(axis=1, keepdims=True))

    def expected(ordered: Array) -> Array:
        beliefs = np.ones((blocks, hands))
        for block in range(1, blocks):
            seen = beliefs[block - 1] * ordered[block - 1]
            beliefs[block] = seen * ((1 - CHANGE_RATE) / seen.sum()) + CHANGE_RATE / hands
        return beliefs

    # The chain is reversible, so the backward pass is the forward one on the reversed text.
    joint = expected(likelihoods) * likelihoods * expected(likelihoods[::-1])[::-1]
    return joint / joint.sum(axis=1, keepdims=True)


def run_edges(path: Array) -> Array:
    """Run i of equal hands is path[edges[i]:edges[i + 1]]."""
    return np.append(np.flatnonzero(run_starts(path)), len(path))
