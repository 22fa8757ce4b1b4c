"""Picks the features that tell most, and finds them in the text."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wordprint.arrays import Array, index_in, ranges
from wordprint.attribution_result import Clue, ClueKind, Span
from wordprint.passages import Passages

EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Occurrences:
    """Where features stand: each one's key, and its first and last token."""

    keys: Array
    firsts: Array
    lasts: Array


@dataclass(frozen=True, eq=False)
class Leads:
    """Parts in the winner's lead, as the cells of a table of passages by features, in order of passage."""

    rows: Array
    columns: Array
    column_keys: Array  # per column, not per cell; under 2^44
    weights: Array
    counts: Array


def leaders(scores: Array) -> Array:
    """Passages by two: the winner and the runner-up."""
    return np.argsort(-scores, axis=1, kind="stable")[:, :2]


def word_occurrences(passages: Passages, keys: Array) -> Occurrences:
    columns = passages.tokens.columns(keys)
    found = np.flatnonzero(columns >= 0)
    return Occurrences(columns[found].astype(np.uint64), found, found)


def dense_leads(weights: Array, counts: Array) -> Leads:
    rows, columns = np.nonzero(weights)
    return Leads(
        rows, columns, np.arange(weights.shape[1], dtype=np.uint64), weights[rows, columns], counts[rows, columns]
    )


def clues_from(
    kind: ClueKind,
    most: int,
    passages: Passages,
    leads: Leads,
    rivals: Array,
    rates: Array,
    occurrences: Occurrences,
    name: Callable[[int, int | None], str],
) -> list[list[Clue]]:
    """Up to `most` clues for the winner and half as many against, for each passage.

    `rates` is features by candidates. `name` gets a column and the first token of an example, if there is one.
    """
    chosen = _strongest(leads, len(passages), most)
    rows, columns = leads.rows[chosen], leads.columns[chosen]
    examples = _examples(passages, occurrences, rows, leads.column_keys[columns])
    in_text = leads.counts[chosen] * 1000 / np.maximum(passages.word_counts[rows], 1)
    figures = np.column_stack([in_text, rates[columns[:, None], rivals[rows]]]).astype(float).round(3).tolist()
    weights = leads.weights[chosen].astype(float).round(6).tolist()
    clues: list[list[Clue]] = [[] for _ in range(len(passages))]
    for index, (row, column) in enumerate(zip(rows.tolist(), columns.tolist(), strict=True)):
        found = examples[index]
        feature, spans = name(column, found[0][0] if found else None), tuple(span for _, span in found)
        clues[row].append(Clue(kind, feature, weights[index], *figures[index], spans))  # type: ignore[call-arg]
    return clues


def _strongest(leads: Leads, row_count: int, most: int) -> Array:
    chosen = [np.empty(0, np.intp)]
    for start, end in pairwise(np.searchsorted(leads.rows, np.arange(row_count + 1)).tolist()):
        weights = leads.weights[start:end]
        if end > start:
            ordered = np.sort(weights)
            low, high = ordered[min(most // 2, len(ordered)) - 1], ordered[-min(most, len(ordered))]
            chosen.append(start + np.flatnonzero(weights >= max(high, 1e-6))[:most])
            chosen.append(start + np.flatnonzero(weights <= min(low, -1e-6))[: most // 2])
    return np.concatenate(chosen)


def _examples(passages: Passages, found: Occurrences, rows: Array, keys: Array) -> dict[int, list[tuple[int, Span]]]:
    """For each row and key, by its index, the first few occurrences: their first token and their span."""
    # A table of the low bits rules out most occurrences before any search.
    wanted, low_bits = np.zeros(1 << 16, bool), np.uint64((1 << 16) - 1)
    wanted[keys & low_bits] = True
    near = np.flatnonzero(wanted.take((found.keys & low_bits).view(np.int64)))
    cells = keys.astype(np.int64) * len(passages) + rows
    order = np.argsort(cells)
    places = index_in(
        cells[order], found.keys[near].astype(np.int64) * len(passages) + passages.rows[found.firsts[near]]
    )
    near, indices = near[places >= 0], order[places[places >= 0]]
    by_cell = np.lexsort((found.lasts[near], found.firsts[near], indices))
    edges = np.searchsorted(indices[by_cell], np.arange(len(cells) + 1))
    shown = by_cell[ranges(edges[:-1], np.minimum(edges[1:], edges[:-1] + EXAMPLES))]
    firsts, lasts = found.firsts[near[shown]], found.lasts[near[shown]]
    starts, ends = passages.tokens.starts[firsts].tolist(), passages.tokens.ends[lasts].tolist()
    examples = defaultdict(list)
    for index, first, start, end in zip(indices[shown].tolist(), firsts.tolist(), starts, ends, strict=True):
        examples[index].append((first, Span(start, end)))
    return examples
