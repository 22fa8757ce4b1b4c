"""Turns the vectorizer's features into clues that a reader can check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.corpus.passages import Passages
from wordprint.features.cells import Cells, Pieces
from wordprint.features.clues import Leads, clues_from
from wordprint.features.counting import keys_of_views, views_of, within_view
from wordprint.features.vectors import Vectors
from wordprint.features.views import Characters, Network, Runs, View, locate_all
from wordprint.numerics.arrays import Array, index_in, run_starts
from wordprint.results import Clue, ClueKind

# For the winner, from each view.
MOST_CLUES: dict[ClueKind, int] = {"word": 8, "transition": 4, "pattern": 2}
# The commonest words in so many known pieces are clues by their absence too.
COMMON_WORDS, SAMPLED_PIECES = 300, 60


@dataclass(frozen=True, eq=False)
class Glossary:
    """Of the model's first views, which start with single words. Runs of characters mean little to a reader."""

    views: tuple[Runs | Network, ...]
    keys: Array
    mean: Array
    rate_layout: tuple[Array, Array, Array]  # features by authors, as compressed rows
    authors: int
    common: Array  # columns, ascending
    common_names: tuple[str, ...]

    @staticmethod
    def of(views: Sequence[View], vectors: Sequence[Vectors], known: Passages) -> "Glossary":
        legible = tuple(view for view in views if not isinstance(view, Characters))
        vectors = vectors[: len(legible)]
        sample = known.select(np.unique(np.linspace(0, len(known) - 1, SAMPLED_PIECES).astype(np.intp)))
        keys, firsts, counts = np.unique(legible[0].locate(sample).keys, return_index=True, return_counts=True)
        columns = index_in(vectors[0].keys, keys)
        chosen = np.sort(np.argsort(-counts * (columns >= 0), kind="stable")[:COMMON_WORDS])
        chosen = chosen[columns[chosen] >= 0]
        rates = sparse.vstack([own.rates for own in vectors], "csr")
        return Glossary(
            views=legible,
            keys=keys_of_views([own.keys for own in vectors]),
            mean=np.concatenate([own.mean for own in vectors]),
            rate_layout=(rates.data, rates.indices, rates.indptr),
            authors=rates.shape[1],
            common=columns[chosen],
            common_names=tuple(legible[0].name(sample.tokens, 0, first) for first in firsts[chosen]),
        )

    def clues(
        self, cut: Pieces, cells: Cells, differences: Callable[[Array, Array, Array], Array], rivals: Array
    ) -> list[list[Clue]]:
        """`differences` gives features' weights for one author less those for another."""
        rows, columns, values, counts = self._present_and_common(cells)
        weights = differences(columns, *(own.take(rows) for own in rivals.T))
        leads = Leads(rows, columns, (values - self.mean.take(columns)) * weights, counts)
        most = np.array([MOST_CLUES[view.kind] for view in self.views])
        described = self._described

        def describe(column: int, first: int | None) -> tuple[ClueKind, str]:
            if column not in described:
                view = self.views[self._views.item(column)]
                described[column] = view.kind, view.name(cut.pieces.tokens, within_view(self.keys.item(column)), first)
            return described[column]

        strongest = leads.strongest(most, self._views.take(columns))
        return clues_from(
            cut.passages, strongest, rivals, self._rates, self.keys, locate_all(self.views, cut.pieces), describe
        )

    @cached_property
    def _rates(self) -> sparse.csr_array:
        return sparse.csr_array(self.rate_layout, (len(self.keys), self.authors))

    @cached_property
    def _views(self) -> Array:
        return views_of(self.keys).astype(np.int8)

    @cached_property
    def _described(self) -> dict[int, tuple[ClueKind, str]]:
        """By column. A model holds only hashes, so any other feature is named when a text first shows it."""
        return {column: ("word", name) for column, name in zip(self.common.tolist(), self.common_names, strict=True)}

    def _present_and_common(self, cells: Cells) -> tuple[Array, Array, Array, Array]:
        """Row, column, value and count of each feature that a passage has, and of each common word that it lacks."""
        width = int(self.common.max(initial=-1)) + 1
        words, legible = cells.columns.searchsorted(np.array([width, len(self.keys)], np.int32))
        lacking = np.ones((cells.shape[0], width), bool)
        lacking[cells.rows[:words], cells.columns[:words]] = False
        lacking_rows, lacked = lacking.take(self.common, axis=1).nonzero()

        rows, columns = cells.rows[:legible], cells.columns[:legible]
        is_first = run_starts(rows) | run_starts(columns)
        merged, size = is_first.cumsum() - 1, np.count_nonzero(is_first) + len(lacked)
        values, counts = (np.bincount(merged, own[:legible], size) for own in (cells.values, cells.counts))
        rows, columns = rows.compress(is_first), columns.compress(is_first)
        return np.concatenate([rows, lacking_rows]), np.concatenate([columns, self.common[lacked]]), values, counts
