"""The shape that every method has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.results import Clue


class Model(Protocol):
    def score(self, passages: Passages) -> Array:
        """Passages by candidates; higher means more alike. A row depends on its own passage alone."""

    def explain(self, passages: Passages, among: Array | None = None) -> tuple[Array, list[list[Clue]]]:
        """The scores, and for each passage what most helps and harms the best of these authors against the next."""


@dataclass(frozen=True, eq=False)
class OutOfFold:
    """The scores of excerpts from known works, each with its own work left out of the model."""

    scores: Array
    works: Array
    words: Array


@dataclass(frozen=True)
class Method:
    fit: Callable[[Corpus, MethodOptions, Context], tuple[Model, OutOfFold]]
    family: str  # methods of a family share their calibration constants


def mean_of_others(scores: Array, authors: Array) -> Array:
    """Each column's mean over the rows of other authors, with the same say for each author."""
    weights = (authors[:, None] != np.arange(scores.shape[1])) / np.bincount(authors)[authors, None]
    return (weights * scores).sum(axis=0) / np.maximum(weights.sum(axis=0), 1)
