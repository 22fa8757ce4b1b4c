"""The fits of a validation: who is left out of each, and which texts are held out."""

from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array
from wordprint.provenance import SEED
from wordprint.validation.material import FOLDS

# From so many writers on, a line-up that lacks a fifth of them is still like the case's.
MANY_WRITERS = 20
MOST_OUTSIDERS_A_ROUND = 20


@dataclass(frozen=True, eq=False)
class Round:
    """One fit. It knows nothing of the `outsiders`, and lacks the others' texts in `fold`, if that is not None."""

    fold: int | None
    outsiders: Array


def rounds_for(writers: Array, reference: Array) -> list[Round]:
    """An outsider must be unknown to the fit: their own known texts would draw the answer from the suspects."""
    has_reference = len(reference) >= FOLDS
    pool = np.random.default_rng(SEED).permutation(reference if has_reference else writers)
    groups = [pool[fold::FOLDS][:MOST_OUTSIDERS_A_ROUND] for fold in range(FOLDS)]
    if has_reference or len(writers) >= MANY_WRITERS:
        return [Round(fold, group) for fold, group in enumerate(groups)]
    # A small line-up changes with each suspect who leaves it, so the suspects' own texts are judged by the whole one.
    whole = [Round(fold, pool[:0]) for fold in range(FOLDS)]
    return whole + [Round(None, group) for group in groups if 0 < len(group) <= len(writers) - 2]
