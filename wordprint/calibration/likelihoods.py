"""From log-likelihoods to what is reported. Their rows are passages, and their last column is an outsider's."""

import numpy as np

from wordprint.numerics.arrays import Array

# Mislabelled or tampered texts are not rarer than this, whatever the scores say.
LAPSE = 0.002
# The chance that someone who is not a candidate is one of the reference writers, or writes just like one.
IN_REFERENCE = 0.2
# Naming a person takes this confidence, and more among few writers, to one of whom any outsider is bound to be near.
ATTRIBUTED_AT, FOR_FEW = 0.79, 0.12
# It also takes this share of all the candidates' confidence, or of the whole for a text unlike the known ones.
CLEAR_OF_RIVALS = 0.9
# Ruling them all out takes this chance of another writer, or less for a text unlike the known ones.
NONE_AT, NONE_AT_IF_UNLIKE = 0.65, 0.5


def log_shares(logits: Array) -> Array:
    logits = logits - logits.max(axis=1, keepdims=True)
    return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))


def of_candidates(log_likelihoods: Array, candidates: Array) -> Array:
    """These columns, and one for anyone else: a reference writer or an outsider."""
    if len(candidates) == log_likelihoods.shape[1] - 1:
        return log_likelihoods
    reference = np.exp(np.delete(log_likelihoods[:, :-1], candidates, axis=1)).mean(axis=1)
    others = IN_REFERENCE * reference + (1 - IN_REFERENCE) * np.exp(log_likelihoods[:, -1])
    return np.column_stack([log_likelihoods[:, candidates], np.log(others)])


def confidences(log_likelihoods: Array, outsider_prior: float) -> Array:
    """Rows that sum to 1: each candidate, equally likely beforehand, and last "none of these"."""
    candidates = log_likelihoods.shape[1] - 1
    with np.errstate(divide="ignore"):
        priors = np.log([(1 - outsider_prior) / candidates, outsider_prior]).repeat([candidates, 1])
    return np.exp(log_shares(log_likelihoods + priors))


def is_named(chances: Array, writers: int, is_unlike: Array) -> Array:
    """Whether the best candidate of each row of confidences may be named. `writers` counts the reference too."""
    needed = np.where(is_unlike, CLEAR_OF_RIVALS, ATTRIBUTED_AT + FOR_FEW / writers)
    return chances[:, :-1].max(axis=1) >= np.maximum(needed, CLEAR_OF_RIVALS * (1 - chances[:, -1]))


def is_cleared(chances: Array, is_unlike: Array) -> Array:
    """Whether each row of confidences rules the candidates out."""
    return chances[:, -1] >= np.where(is_unlike, NONE_AT_IF_UNLIKE, NONE_AT)
