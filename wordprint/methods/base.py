"""The shape that every method has."""

from collections.abc import Callable
from typing import Protocol

from wordprint.arrays import Array
from wordprint.context import Context
from wordprint.known import Known
from wordprint.methods.options import MethodOptions
from wordprint.passages import Passages


class Model(Protocol):
    def score(self, passages: Passages) -> Array:
        """Passages by candidates; higher means more alike. A row depends on its own passage alone."""


# Fitting gives the model, and the scores of `known.probes`, each with its own work left out.
Method = Callable[[Known, MethodOptions, Context], tuple[Model, Array]]
