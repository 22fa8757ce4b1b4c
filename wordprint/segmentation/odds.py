"""The fitted constants of segmentation, and the chance that a text that was not divided has one hand."""

from collections.abc import Mapping

import numpy as np

from wordprint.calibration.constants import constants

Measures = Mapping[str, float]

# No style is proof, however long the text.
MOST_CERTAIN = 0.99
# Before a text is searched: the odds that it has a second hand, of any size up to half of it.
SECOND_HAND_ODDS = 0.5


def log_odds_of(model: str, measures: Measures) -> float:
    coefficients = constants("segmentation")[model]
    return coefficients["constant"] + float(sum(coefficients[name] * value for name, value in measures.items()))


def chance_of_one_hand(best_odds: float, missable_share: float) -> float:
    """From the log-odds of the best split that was refused, and the share of second hands that would not show."""
    return min(1 / (1 + np.exp(min(best_odds, 0)) + SECOND_HAND_ODDS * min(missable_share, 1)), MOST_CERTAIN)
