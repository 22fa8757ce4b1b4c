"""From the confidences of pairs to clusters and the best links."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from wordprint.numerics.arrays import Array


def groups_of(confidences: Array, least: float) -> Array:
    """Each row's group. Two groups join while the mean confidence between them is at least `least`."""
    if len(confidences) < 2:
        return np.zeros(len(confidences), np.intp)
    return fcluster(linkage(1 - squareform(confidences, checks=False), "average"), 1 - least, "distance") - 1


def best_pairs(confidences: Array, most: int) -> tuple[Array, Array]:
    """The lower and the higher row of each, best first."""
    values = squareform(confidences, checks=False)
    chosen = np.sort(np.argpartition(-values, most)[:most]) if most < len(values) else np.arange(len(values))
    chosen = chosen[np.argsort(-values[chosen], kind="stable")]
    row_starts = np.append(0, np.arange(len(confidences) - 1, 0, -1).cumsum())
    lower = row_starts.searchsorted(chosen, "right") - 1
    return lower, chosen - row_starts[lower] + lower + 1
