"""The default method's model: a weighted sum of features, from several views of the text."""

from dataclasses import dataclass, replace

from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import WORD
from wordprint.features.cells import Cells, Pieces
from wordprint.features.clues import leaders
from wordprint.features.counting import in_one_table
from wordprint.features.views import View
from wordprint.methods.ensemble_clues import Glossary
from wordprint.methods.fairness import Drift
from wordprint.numerics.arrays import Array
from wordprint.results import Clue


def words_only(passages: Passages) -> Passages:
    """Without punctuation and capitals."""
    words = passages.tokens.words()
    return Passages(replace(words, flags=words.flags & WORD), passages.word_edges)


@dataclass(frozen=True, eq=False)
class Ensemble:
    views: tuple[View, ...]
    keys: Array  # of all the views, ascending
    weights: Array  # features by candidates
    intercept: Array
    drift: Drift
    piece_words: int
    punctuation: bool
    glossary: Glossary

    def score(self, passages: Passages) -> Array:
        return self._read(passages)[0]

    def explain(self, passages: Passages) -> tuple[Array, list[list[Clue]]]:
        scores, cut, cells = self._read(passages)
        return scores, self.glossary.clues(cut, cells, self.weights, leaders(scores))

    def _read(self, passages: Passages) -> tuple[Array, Pieces, Cells]:
        cut = Pieces.of(passages if self.punctuation else words_only(passages), self.piece_words)
        cells = cut.cells(in_one_table([view.count(cut.pieces) for view in self.views]), self.keys)
        scores = cells.table(cells.values) @ self.weights + (self.intercept - self.drift.at(passages.word_counts))
        return scores, cut, cells
