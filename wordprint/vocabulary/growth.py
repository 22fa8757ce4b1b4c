"""How a vocabulary would grow with more text.

Words come in bursts, so a word counts once for each slice of the canon that holds it, however often it is used there.
"""

import numpy as np
from scipy import special

from wordprint.numerics.arrays import Array
from wordprint.vocabulary.result import Projection, VocabularyEstimate

SLICES = 10
GROWTHS = (0.25, 0.5, 0.75, 1.0)
# Further works bring new subjects, which slices of the known ones cannot foresee. With this standard error added
# to the logarithm of the new types, the intervals hold when half of an author's works predict the rest.
SUBJECT_ERROR = 0.2
Z_95 = 1.96


def extrapolate(ids: Array) -> tuple[tuple[Projection, ...], VocabularyEstimate]:
    """`ids` number the canon's types from 0, and give the type of each of its words in turn."""
    types = int(ids.max()) + 1
    holds = np.zeros((SLICES, types), bool)
    holds[np.arange(len(ids)) * SLICES // len(ids), ids] = True
    spectrum = np.bincount(holds.sum(axis=0), minlength=SLICES + 1)[1:]
    k = np.arange(1, SLICES + 1)
    projections = []
    for t in GROWTHS:
        # Good and Toulmin's series, with Euler's weights to damp its last terms (Efron and Thisted 1976).
        weights = -((-t) ** k) * special.bdtrc(k - 1, SLICES - 1, 1 / (1 + t))
        new = float(weights @ spectrum)
        projections.append(Projection(round(len(ids) * (1 + t)), *_interval(types, new, float(weights**2 @ spectrum))))
    # Chao's 1987 lower bound, in its bias-corrected form.
    once, twice = float(spectrum[0]), float(spectrum[1]) + 1
    unseen = (SLICES - 1) / SLICES * once * (once - 1) / (2 * twice)
    variance = twice * ((once / twice) ** 2 / 2 + (once / twice) ** 3 + (once / twice) ** 4 / 4)
    return tuple(projections), VocabularyEstimate(*_interval(types, max(unseen, new), variance))


def _interval(seen: int, new: float, variance: float) -> tuple[float, float, float]:
    """Log-normal in the new types, so that it never falls below those already seen."""
    new = max(new, 0.0)
    factor = float(np.exp(Z_95 * np.sqrt(np.log1p(variance / max(new, 1) ** 2) + SUBJECT_ERROR**2)))
    return round(seen + new, 1), round(seen + new / factor, 1), round(seen + new * factor, 1)
