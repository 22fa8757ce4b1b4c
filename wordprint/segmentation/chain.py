"""A hidden Markov chain along the text: each block is in one hand, and the hand seldom changes.

`evidence` is always blocks by hands, in log-likelihoods.
"""

import numpy as np

from wordprint.arrays import Array, run_starts


def best_path(evidence: Array, change_rate: float, prior: Array | None = None) -> Array:
    """The likeliest hand of each block (Viterbi). At `change_rate` a block, the hand is drawn anew from `prior`."""
    blocks, hands = evidence.shape
    log_prior = np.zeros(hands) - np.log(hands) if prior is None else np.log(prior)
    entry = log_prior + np.log(change_rate / (1 - change_rate))
    scores = np.empty((blocks, hands))
    scores[0] = log_prior + evidence[0]
    for block in range(1, blocks):
        before = scores[block - 1]
        scores[block] = np.maximum(before - before.max(), entry) + evidence[block]
    leaders = scores.argmax(axis=1).tolist()
    changes = scores - scores.max(axis=1, keepdims=True) < entry
    path = leaders[-1:]
    for block in range(blocks - 2, -1, -1):
        path.append(leaders[block] if changes[block, path[-1]] else path[-1])
    return np.array(path[::-1])


def posterior(evidence: Array, change_rate: float, prior: Array | None = None) -> Array:
    """Each hand's probability in each block, given the whole text (forward-backward)."""
    blocks, hands = evidence.shape
    prior = np.full(hands, 1 / hands) if prior is None else prior
    likelihoods = np.exp(evidence - evidence.max(axis=1, keepdims=True))

    def expected(ordered: Array) -> Array:
        beliefs = np.tile(prior, (blocks, 1))
        for block in range(1, blocks):
            seen = beliefs[block - 1] * ordered[block - 1]
            beliefs[block] = seen * ((1 - change_rate) / seen.sum()) + change_rate * prior
        return beliefs

    # The chain is reversible, so the backward pass is the forward one on the reversed text.
    joint = expected(likelihoods) * likelihoods * expected(likelihoods[::-1])[::-1] / prior
    return joint / joint.sum(axis=1, keepdims=True)


def run_edges(path: Array) -> Array:
    """Run i of equal hands is path[edges[i]:edges[i + 1]]."""
    return np.append(np.flatnonzero(run_starts(path)), len(path))
