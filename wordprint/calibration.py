"""From any method's scores to likelihoods and confidences."""

from dataclasses import dataclass

import numpy as np

from wordprint.arrays import Array
from wordprint.known import Known


@dataclass(frozen=True, eq=False)
class Calibration:
    spread: float

    def log_likelihoods(self, scores: Array, words: Array) -> Array:
        """Passages by candidates, and a last column for an outsider; natural logarithms, up to a constant a row."""
        leads = (scores - scores.mean(axis=1, keepdims=True)) / self.spread
        sharpness = 2.2 * (np.maximum(words, 1)[:, None] / 1000) ** 0.25
        return sharpness * np.column_stack([leads, np.full(len(leads), 0.45 * np.log(scores.shape[1]))])


def calibrate(known: Known, held_out: Array) -> Calibration:
    return Calibration(float(np.sqrt(held_out.var(axis=1).mean())) + 1e-9 if len(held_out) else 0.1)


def confidences(log_likelihoods: Array, outsider_prior: float) -> Array:
    """Rows that sum to 1: each candidate, equally likely beforehand, and last "none of these"."""
    candidates = log_likelihoods.shape[1] - 1
    with np.errstate(divide="ignore"):
        logits = log_likelihoods + np.log([*[(1 - outsider_prior) / candidates] * candidates, outsider_prior])
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)
