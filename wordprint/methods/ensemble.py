"""The default method's model: a weighted sum of features, from several views of the text."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import sparse

from wordprint.arrays import Array, index_in
from wordprint.attribution_result import Clue, ClueKind
from wordprint.known import in_pieces
from wordprint.methods.clues import Leads, clues_from, leaders
from wordprint.methods.fairness import Drift
from wordprint.methods.vectors import damped, in_groups, onto
from wordprint.methods.views import Characters, Network, View
from wordprint.passages import Passages
from wordprint.tokens import WORD, Tokens

WORD_CLUES, OTHER_CLUES = 8, 2
TRANSITION_CLUES = 4


def words_only(passages: Passages) -> Passages:
    """Without punctuation and capitals."""
    words = passages.tokens.words()
    return Passages(replace(words, flags=words.flags & WORD), passages.word_edges)


@dataclass(frozen=True, eq=False)
class Pieces:
    """Passages cut as the known works were. A passage's vector is its pieces' mean, so length does not shift it."""

    passages: Passages
    pieces: Passages
    sources: Array

    @staticmethod
    def of(passages: Passages) -> "Pieces":
        pieces, sources = in_pieces(passages)
        return Pieces(passages, pieces, sources.astype(np.int32))

    def vectors(self, counts: sparse.csc_array) -> sparse.csc_array:
        shares = self.pieces.word_counts / np.maximum(self.passages.word_counts[self.sources], 1)
        return in_groups(damped(counts), self.sources, shares, len(self.passages))


@dataclass(frozen=True, eq=False)
class Part:
    """One view's share of the model."""

    view: View
    keys: Array
    mean: Array
    weights: Array  # features by candidates
    rates: Array
    # The commonest words, by column, are clues by their absence too.
    common: Array
    common_names: tuple[str, ...]

    def clues(
        self, cut: Pieces, counts: sparse.csc_array, vectors: sparse.csc_array, rivals: Array
    ) -> list[list[Clue]]:
        view, size = self.view, len(cut.passages)
        if isinstance(view, Characters):
            return [[] for _ in range(size)]
        rows, columns, values, totals = _cells(vectors, counts.data, self.common)
        differences = self.weights[columns, rivals[rows, 0]] - self.weights[columns, rivals[rows, 1]]
        leads = Leads(rows, columns, self.keys, (values - self.mean[columns]) * differences, totals)
        kind: ClueKind = "transition" if isinstance(view, Network) else "word" if view.length == 1 else "pattern"
        most = {"word": WORD_CLUES, "transition": TRANSITION_CLUES}.get(kind, OTHER_CLUES)
        found = view.locate(cut.pieces)
        return clues_from(
            kind, most, cut.passages, leads, rivals, self.rates, found, partial(self._name, cut.passages.tokens)
        )

    def _name(self, tokens: Tokens, column: int, first: int | None) -> str:
        if first is None:
            return self.common_names[int(index_in(self.common, np.array([column]))[0])]
        return self.view.name(tokens, int(self.keys[column]), first)  # type: ignore[union-attr]


def _cells(vectors: sparse.csc_array, counts: Array, common: Array) -> tuple[Array, Array, Array, Array]:
    """Row, column, value and count of each feature that a passage has, and of each common one that it lacks."""
    size, width = vectors.shape
    present = vectors.indices * np.int64(width) + np.repeat(np.arange(width), np.diff(vectors.indptr))
    cells, places = np.unique(np.append(present, np.arange(size)[:, None] * width + common), return_inverse=True)
    values, totals = (np.bincount(places[: len(present)], own, len(cells)) for own in (vectors.data, counts))
    return cells // width, cells % width, values, totals


@dataclass(frozen=True, eq=False)
class Ensemble:
    parts: tuple[Part, ...]
    intercept: Array
    drift: Drift
    punctuation: bool

    def score(self, passages: Passages) -> Array:
        return self._read(passages)[0]

    def explain(self, passages: Passages) -> tuple[Array, list[list[Clue]]]:
        scores, cut, tables = self._read(passages)
        rivals = leaders(scores)
        clues = [part.clues(cut, *table, rivals) for part, table in zip(self.parts, tables, strict=True)]
        return scores, [[clue for found in own for clue in found] for own in zip(*clues, strict=True)]

    def _read(self, passages: Passages) -> tuple[Array, Pieces, list[tuple[sparse.csc_array, sparse.csc_array]]]:
        cut = Pieces.of(passages if self.punctuation else words_only(passages))
        scores, tables = self.intercept - self.drift.at(passages.word_counts), []
        for part in self.parts:
            counts = onto(part.view.count(cut.pieces), part.keys)
            tables.append((counts, cut.vectors(counts)))
            scores += tables[-1][1] @ part.weights
        return scores, cut, tables
