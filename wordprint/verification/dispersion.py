"""How much more two texts differ in their rates than chance would make them."""

import numpy as np

from wordprint.features.counting import views_of
from wordprint.numerics.arrays import Array, ascending_set
from wordprint.verification.features import Vector

# About the dispersion between two writers. It sets how much a common feature outweighs a rare one.
BETWEEN_WRITERS = 0.3


def dispersion(first: Vector, second: Vector) -> float:
    _, excess, room = terms(first, second)
    return float(excess.sum() / (room.sum() + 1))


def terms(first: Vector, second: Vector) -> tuple[Array, Array, Array]:
    """Each feature's key, and its terms in the numerator and denominator of the dispersion.

    Under a beta-binomial, two occurrences of a feature fall in the same text more often than by chance. Counting such
    pairs estimates the excess at any length. It is scaled so that unequal lengths do not lower it.
    """
    keys = ascending_set(np.concatenate([first.keys, second.keys]))
    a, b, views = first.at(keys), second.at(keys), views_of(keys)
    total = a + b
    share = ((np.bincount(views, a) + 0.5) / (np.bincount(views, total) + 1))[views]
    balance, pairs = 4 * share * (1 - share), total * (total - 1)
    weights = (1 + np.maximum(total - 1, 0) * BETWEEN_WRITERS * balance) ** -2.0
    return keys, weights * (a * (a - 1) / share + b * (b - 1) / (1 - share) - pairs), weights * pairs * balance
