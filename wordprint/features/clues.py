"""Picks the features that tell most, and finds them in the text."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import MULTIPLIER, Array, is_among, places_in_runs
from wordprint.results import Clue, ClueKind, Span

EXAMPLES = 3
LEAST_WEIGHT = 1e-6
# In place of a rival: all the other authors, each with the same say.
THE_REST = -1


@dataclass(frozen=True, eq=False)
class Occurrences:
    """Where features stand: each one's key, and its first and last token. A feature's come in the text's order."""

    keys: Array
    firsts: Array
    lasts: Array


@dataclass(frozen=True, eq=False)
class Leads:
    """Parts in the winner's lead, as the cells of a table of passages by features."""

    rows: Array
    columns: Array
    weights: Array
    counts: Array

    @staticmethod
    def of(weights: Array, counts: Array) -> "Leads":
        rows, columns = np.nonzero(weights != 0)
        return Leads(rows, columns, weights[rows, columns], counts[rows, columns])

    def strongest(self, most: Array, kinds: Array | int = 0) -> "Leads":
        """In each passage, up to `most[k]` of the cells of kind k for the winner, and half as many against."""
        quotas = np.tile(np.column_stack([most, most // 2]).ravel(), self.rows.max(initial=0) + 1)
        groups = (self.rows * len(most) + kinds) * 2 + (self.weights < 0)
        strengths = np.abs(self.weights).astype(np.float32)
        # The bits of positive floats sort as the floats do, so one sort finds every group's weakest member.
        ranks = ((groups + 1) << 32) - strengths.view(np.int32) - 1
        ordered = np.sort(np.append(ranks, len(quotas) << 32))
        weakest = ordered.take(ordered.searchsorted(np.arange(len(quotas)) << 32) + quotas - 1, mode="clip")
        chosen = np.flatnonzero((ranks <= weakest.take(groups)) & (strengths >= LEAST_WEIGHT))
        chosen = chosen[ranks[chosen].argsort(kind="stable")]
        chosen = chosen[places_in_runs(groups[chosen]) < quotas[groups[chosen]]]
        return Leads(self.rows[chosen], self.columns[chosen], self.weights[chosen], self.counts[chosen])


def leaders(scores: Array, among: Array | None = None) -> Array:
    """Passages by two: the winner and the runner-up among these authors. One alone stands against THE_REST."""
    among = np.arange(scores.shape[1]) if among is None else among
    if len(among) == 1:
        return np.tile([among[0], THE_REST], (len(scores), 1))
    return among[np.argsort(-scores[:, among], axis=1, kind="stable")[:, :2]]


def word_occurrences(passages: Passages, keys: Array) -> Occurrences:
    found = np.flatnonzero(passages.tokens.columns(keys) >= 0)
    return Occurrences(passages.tokens.keys.take(passages.tokens.ids.take(found)), found, found)


def clues_from(
    passages: Passages,
    leads: Leads,
    rivals: Array,
    rates: Array | sparse.csr_array,
    keys: Array,
    occurrences: Occurrences,
    describe: Callable[[int, int | None], tuple[ClueKind, str]],
) -> list[list[Clue]]:
    """Each passage's. `rates` is features by candidates, and `keys` has each feature's key among the occurrences.

    `describe` gets a column and the first token of an example, if there is one.
    """
    rows, columns = leads.rows, leads.columns
    shown, edges = _examples(passages, occurrences, rows, keys[columns])
    tokens, firsts = passages.tokens, occurrences.firsts[shown].tolist()
    spans = tuple(map(Span, tokens.starts[firsts].tolist(), tokens.ends[occurrences.lasts[shown]].tolist()))
    in_text = leads.counts * 1000 / np.maximum(passages.word_counts[rows], 1)
    rounded = np.column_stack([in_text, *_rates_of(rates, columns, *rivals[rows].T)]).round(3).tolist()
    weights = leads.weights.astype(float).round(6).tolist()
    clues: list[list[Clue]] = [[] for _ in range(len(passages))]
    found = zip(rows.tolist(), columns.tolist(), weights, rounded, pairwise(edges.tolist()), strict=True)
    for row, column, weight, (own, winner, runner_up), (start, end) in found:
        kind, name = describe(column, firsts[start] if end > start else None)
        clues[row].append(Clue(kind, name, weight, own, winner, runner_up, spans[start:end]))
    return clues


def _rates_of(rates: Array | sparse.csr_array, columns: Array, first: Array, second: Array) -> tuple[Array, Array]:
    table, places = rates[columns], np.arange(len(columns))
    table = table if isinstance(table, np.ndarray) else table.toarray()
    own = table[places, first]
    rest = (table.sum(axis=1) - own).clip(0) / max(table.shape[1] - 1, 1)
    return own, np.where(second == THE_REST, rest, table[places, second])


def _examples(passages: Passages, found: Occurrences, rows: Array, keys: Array) -> tuple[Array, Array]:
    """The first few occurrences of each row and key in turn, and the edges between one's and the next's."""
    wanted, present = _cell_hashes(keys, rows), _cell_hashes(found.keys, passages.rows.take(found.firsts))
    order = wanted.argsort()
    near = np.flatnonzero(is_among(present, wanted[order]))
    owners = order[wanted[order].searchsorted(present.take(near))]
    by_owner = owners.argsort(kind="stable")
    by_owner = by_owner[places_in_runs(owners[by_owner]) < EXAMPLES]
    return near[by_owner], owners[by_owner].searchsorted(np.arange(len(wanted) + 1))


def _cell_hashes(keys: Array, rows: Array) -> Array:
    return (keys * MULTIPLIER + rows.astype(np.uint64)) * MULTIPLIER
