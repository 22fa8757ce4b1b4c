"""What each way of segmenting finds, before it is put in terms of offsets and lines."""

from dataclasses import dataclass

import numpy as np

from wordprint.numerics.arrays import Array
from wordprint.results import Notice


@dataclass(frozen=True)
class Reading:
    names: tuple[str | None, ...]  # per hand; None is none of the candidates
    edges: Array  # block i is tokens[edges[i]:edges[i + 1]]
    path: Array  # per block: its hand
    beliefs: Array  # blocks by hands: confidence
    evidence: Array  # blocks by hands: log-likelihoods, which place each change
    styles: Array  # per block: its style, by the text alone
    missable_words: int | None = None  # where a search found one hand: the size of a second that it could have missed
    warnings: tuple[Notice, ...] = ()

    @staticmethod
    def of_one_hand(names: tuple[str | None, ...], edges: Array, beliefs: Array) -> "Reading":
        zeros = np.zeros(len(edges) - 1, int)
        table = np.tile(beliefs, (len(zeros), 1))
        return Reading(names, edges, zeros + beliefs.argmax(), table, np.zeros_like(table), zeros)

    def beliefs_between(self, edges: Array) -> Array:
        """Mean confidence between each pair of token edges; 0 where there are no tokens."""
        totals = np.cumsum(self.beliefs * np.diff(self.edges)[:, None], axis=0)
        running = np.column_stack([np.interp(edges, self.edges, np.append(0, column)) for column in totals.T])
        return np.clip(np.diff(running, axis=0) / np.maximum(np.diff(edges), 1)[:, None], 0, 1)

    def hands_between(self, edges: Array, beliefs: Array) -> Array:
        """The likeliest hand between each pair of token edges; where there is no belief, the hand around them."""
        around = self.path[np.minimum(self.edges.searchsorted(edges[:-1], "right"), len(self.path)) - 1]
        return np.where(beliefs.any(axis=1), beliefs.argmax(axis=1), around)
