"""Accuracy, confusion and reliability of a set of answers."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from wordprint.evaluation.answers import Answers
from wordprint.evaluation.result import Confusion, ReliabilityBin, Trial
from wordprint.numerics.arrays import Array

BINS = 10
SURE = 0.9
# The normal quantile of a 95% interval.
Z = 1.96


def trial_of(
    answers: Answers, names: Sequence[str], method: str, words: int, candidates: int, known_texts: int | None
) -> Trial:
    right, sure = answers.winners == answers.labels, answers.confidences >= SURE
    _, texts = np.unique(answers.texts, return_inverse=True)
    _, authors = np.unique(answers.labels, return_inverse=True)
    low, high = accuracy_interval(right, texts)
    curve = reliability(right, answers.confidences)
    cells = Counter(
        (names[label], names[winner]) for label, winner in zip(answers.labels, answers.winners, strict=True)
    )
    return Trial(
        method=method,
        words=words,
        candidates=candidates,
        known_texts=known_texts,
        cases=len(right),
        texts=int(texts.max()) + 1,
        accuracy=float(right.mean()),
        accuracy_low=low,
        accuracy_high=high,
        balanced_accuracy=float((np.bincount(authors, right) / np.bincount(authors)).mean()),
        chance=1 / candidates,
        calibration_error=sum(bin_.cases * abs(bin_.accuracy - bin_.mean_confidence) for bin_ in curve) / len(right),
        sure_share=float(sure.mean()),
        sure_accuracy=float(right[sure].mean()) if sure.any() else None,
        reliability=curve,
        confusion=tuple(Confusion(*cell, cases) for cell, cases in sorted(cells.items())),
    )


def accuracy_interval(right: Array, texts: Array) -> tuple[float, float]:
    """Wilson's interval, for as many independent cases as would vary as much as these texts do."""
    share, sizes = right.mean(), np.bincount(texts)
    variance = ((np.bincount(texts, right) - share * sizes) ** 2).sum() / len(right) ** 2
    cases = np.clip(share * (1 - share) / variance if variance > 1e-12 else 0, len(sizes), len(right))
    middle = (share + Z**2 / (2 * cases)) / (1 + Z**2 / cases)
    half = Z * np.sqrt(share * (1 - share) / cases + (Z / (2 * cases)) ** 2) / (1 + Z**2 / cases)
    return float(np.clip(middle - half, 0, share)), float(np.clip(middle + half, share, 1))


def reliability(right: Array, confidences: Array) -> tuple[ReliabilityBin, ...]:
    bins = np.minimum(confidences * BINS, BINS - 1).astype(int)
    return tuple(
        ReliabilityBin(
            index / BINS,
            (index + 1) / BINS,
            int(np.count_nonzero(bins == index)),
            float(confidences[bins == index].mean()),
            float(right[bins == index].mean()),
        )
        for index in np.unique(bins).tolist()
    )
