"""The default method's model: a weighted sum of the vectorizer's features."""

from dataclasses import dataclass

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.features.cells import Cells
from wordprint.features.clues import leaders
from wordprint.features.vectorizer import Vectorizer
from wordprint.methods.weights import Weights
from wordprint.numerics.arrays import Array, rows_at
from wordprint.results import Clue


@dataclass(frozen=True, eq=False)
class Ensemble:
    vectorizer: Vectorizer
    weights: Weights
    log_lengths: Array
    intercepts: Array  # lengths by authors

    def score(self, passages: Passages) -> Array:
        return self._scores(passages, self.vectorizer.cells(self.vectorizer.cut(passages)))

    def explain(self, passages: Passages, among: Array | None = None) -> tuple[Array, list[list[Clue]]]:
        cut = self.vectorizer.cut(passages)
        cells = self.vectorizer.cells(cut)
        scores = self._scores(passages, cells)
        return scores, self.vectorizer.glossary.clues(cut, cells, self.weights.differences, leaders(scores, among))

    def _scores(self, passages: Passages, cells: Cells) -> Array:
        intercepts = rows_at(np.log(np.maximum(passages.word_counts, 1)), self.log_lengths, self.intercepts)
        return self.weights.times(cells) + intercepts
