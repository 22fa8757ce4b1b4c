"""Steps on values that run along the blocks of a text."""

from collections.abc import Callable

import numpy as np

from wordprint.numerics.arrays import Array

# Neighbouring blocks are alike, so noise is measured over this many at a time.
NOISE_BLOCKS = 4
# In nats: no single block, however odd, outweighs the cost of a change.
STRONGEST_BLOCK = 3.0
FEWEST_BLOCKS_IN_HAND = 6
ROUNDS = 3


def running_sums(rows: Array) -> Array:
    """Row i is the sum of rows[:i]."""
    sums = np.zeros((len(rows) + 1, *rows.shape[1:]), rows.dtype)
    np.cumsum(rows, axis=0, out=sums[1:])
    return sums


def sums_around(sums: Array, reach: int) -> Array:
    """From running sums, the sum over `reach` blocks on either side of each block's start."""
    places = np.arange(len(sums) - 1)
    return sums[np.minimum(places + reach, len(places))] - sums[np.maximum(places - reach, 0)]


def two_clusters(values: Array) -> Array:
    """1 for each value in the higher cluster, 0 in the lower."""
    sides = values > values.mean()
    for _ in range(8):
        if sides.any() and not sides.all():
            sides = values > (values[sides].mean() + values[~sides].mean()) / 2
    return sides.astype(int)


def separation(values: Array, sides: Array) -> float:
    """Fisher's ratio: the squared distance between the sides over the variance within them."""
    first, second = values[sides == 0], values[sides == 1]
    return float(np.clip((first.mean() - second.mean()) ** 2 / max(first.var() + second.var(), 1e-12), 1e-3, 1e3))


def evidence_from(hands: Array, *likenesses: Array) -> Array:
    """Blocks by hands: log-likelihoods, by linear discriminant analysis on tables of blocks by rival answers.

    Each table counts as far as it parts these hands, and a leaning that all blocks share counts for nothing.
    """
    leads = np.hstack([table[:, 1:] - table[:, :1] for table in likenesses]).astype(float)
    leads = (leads - leads.mean(axis=0)) / (leads.std(axis=0) + 1e-12)
    centres = np.array([leads[hands == hand].mean(axis=0) for hand in range(hands.max() + 1)])
    sums = running_sums(leads - centres[hands])
    windows = sums[NOISE_BLOCKS:] - sums[:-NOISE_BLOCKS]
    covariance = windows.T @ windows / (len(windows) * NOISE_BLOCKS)
    directions = np.linalg.solve(covariance + 1e-6 * np.eye(len(covariance)), centres.T)
    evidence = leads @ directions - (centres * directions.T).sum(axis=1) / 2
    return np.maximum(evidence - evidence.max(axis=1, keepdims=True), -STRONGEST_BLOCK)


def is_split(sides: Array) -> bool:
    return np.bincount(sides, minlength=2).min() >= FEWEST_BLOCKS_IN_HAND


def refined(sides: Array, placed: Callable[[Array], Array]) -> Array:
    """Moves the edges of a split, and gathers the other stretches of a returning hand."""
    for _ in range(ROUNDS):
        moved = placed(sides)
        if not is_split(moved) or (moved == sides).all():
            break
        sides = moved
    return sides
