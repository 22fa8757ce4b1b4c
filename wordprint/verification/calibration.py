"""From a method's signal to a likelihood ratio. The constants come from benchmarks/fit_verification.py."""

from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array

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
        log_slope=(0.873, -0.124, -1.552, -1.942),
        threshold=(0.469, -0.012, -0.012, -0.446),
        bounds_with_few=(-0.9, 1.0),
        bounds_with_many=(-1.0, 1.7),
    ),
    "imposters": Calibration(
        log_slope=(-1.407, -0.392, -2.164, -0.466),
        threshold=(0.673, 1.438, 0.564, 3.83),
        bounds_with_few=(-0.8, 0.9),
        bounds_with_many=(-0.6, 1.2),
    ),
    "alone": Calibration(
        log_slope=(0.433, -0.727, -1.107, 0.0),
        threshold=(1.226, 0.123, 0.344, 0.0),
        bounds_with_few=(-0.4, 0.8),
        bounds_with_many=(-0.4, 0.8),
    ),
}
