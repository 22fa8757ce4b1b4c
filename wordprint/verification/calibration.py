"""From a method's signal to a likelihood ratio. The constants come from benchmarks/fit_verification.py."""

from dataclasses import dataclass

import numpy as np

from wordprint.arrays import Array

# The fewest words that the constants were fitted on.
SHORTEST = 100
# Fewer reference writers may all lack what the text and the author share only by period or edition.
MANY_WRITERS = 8


@dataclass(frozen=True)
class Calibration:
    """log10 of the ratio is slope × (signal − threshold). The slope's logarithm and the threshold follow `setting`."""

    log_slope: tuple[float, ...]
    threshold: tuple[float, ...]
    bounds_with_few: tuple[float, float]
    bounds_with_many: tuple[float, float]

    def bounds(self, writers: int) -> tuple[float, float]:
        return self.bounds_with_many if writers >= MANY_WRITERS else self.bounds_with_few

    def unbounded(self, signals: Array | float, settings: Array) -> Array:
        return np.exp(settings @ self.log_slope) * (signals - settings @ self.threshold)

    def log10_ratio(self, signal: float, words: int, known_words: int, writers: int) -> float:
        ratio = float(self.unbounded(signal, setting(words, known_words, writers)))
        # It bends toward its bound instead of stopping there, so that texts keep their order.
        ratio /= (1 + (ratio / self.bounds(writers)[ratio > 0]) ** 4) ** 0.25
        return ratio * min(words / SHORTEST, known_words / SHORTEST, 1)


def setting(words: int, known_words: int, writers: int) -> Array:
    """Chance falls as one over each amount, so past some thousands of words more of them add little."""
    return np.array([1, *(300 / np.maximum([words, known_words], SHORTEST)), 1 / writers if writers else 0])


CALIBRATIONS = {
    "ensemble": Calibration(
        log_slope=(0.708, -0.29, -1.446, -0.872),
        threshold=(0.267, 0.018, 0.194, 0.433),
        bounds_with_few=(-1.6, 1.0),
        bounds_with_many=(-1.4, 1.2),
    ),
    "imposters": Calibration(
        log_slope=(-1.537, -0.346, -1.496, -0.38),
        threshold=(0.812, 1.167, 0.019, 4.092),
        bounds_with_few=(-0.6, 0.8),
        bounds_with_many=(-0.6, 0.8),
    ),
    "alone": Calibration(
        log_slope=(0.581, -0.956, -0.896, 0.0),
        threshold=(1.223, 0.093, 0.368, 0.0),
        bounds_with_few=(-0.3, 0.9),
        bounds_with_many=(-0.3, 0.9),
    ),
}
