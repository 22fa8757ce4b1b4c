"""Word adjacency networks (Segarra, Eisen and Ribeiro 2015): counting them, and the entropy between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.arrays import Array
from wordprint.passages import Passages
from wordprint.tokenizer import tokenize
from wordprint.tokens import NEW_PARAGRAPH

# Among the stoppers, this stands for a blank line: the end of a paragraph or of a speech.
PARAGRAPH = "¶"
SENTENCE_ENDS = ".?!;。؟।"
# Egan's script takes this many steps from the word frequencies.
WALK_STEPS = 101


@dataclass(frozen=True)
class Adjacency:
    """When two words count as adjacent, and by how much. The defaults are the paper's."""

    window: int = 10
    discount: float = 0.75
    stoppers: str = SENTENCE_ENDS

    @cached_property
    def _stopper_keys(self) -> Array:
        return tokenize(" ".join(self.stoppers)).keys

    def pairs(self, passages: Passages, nodes: Array) -> Iterator[tuple[Array, Array, Array, Array]]:
        """Batches of adjacent nodes: the token positions of the first and second, their cell, and their weight."""
        tokens = passages.tokens
        begins = np.zeros(len(tokens) + 1, bool)
        begins[1:] = tokens.columns(self._stopper_keys) >= 0
        begins[passages.edges] = True
        if PARAGRAPH in self.stoppers:
            begins[:-1] |= (tokens.flags & NEW_PARAGRAPH) > 0
        columns = tokens.columns(nodes)
        positions = np.flatnonzero((columns >= 0) & tokens.is_word)
        # A stopper moves all later words more than a window away.
        places = np.cumsum(tokens.is_word + begins[:-1] * self.window).take(positions)
        columns, weights = columns.take(positions), self.discount ** np.arange(self.window)
        first = np.arange(len(positions))
        # Past the end, nothing is near. A pair too far apart rules out every later one from the same word.
        places = np.append(places, np.iinfo(places.dtype).max // 2)
        for step in range(1, self.window + 1):
            distances = places.take(first + step) - places.take(first)
            near = np.flatnonzero(distances <= self.window)
            first = first.take(near)
            cells = columns.take(first) * len(nodes) + columns.take(first + step)
            yield positions.take(first), positions.take(first + step), cells, weights.take(distances.take(near) - 1)

    def count(self, passages: Passages, nodes: Array, groups: Array | None = None) -> Array:
        """Q, as passages (or groups of them) by nodes by nodes. `nodes` are keys."""
        groups = np.arange(len(passages)) if groups is None else groups
        networks = np.zeros((groups.max(initial=-1) + 1, len(nodes), len(nodes)))
        for rows, batch in passages.batches():
            offsets = np.repeat(groups[rows] * np.int64(len(nodes) ** 2), np.diff(batch.edges))
            for first, _, cells, weights in self.pairs(batch, nodes):
                np.add.at(networks.reshape(-1), offsets.take(first) + cells, weights)
        return networks


def transitions(networks: Array, empty_row: Array | float | None = None) -> Array:
    """P: rows that sum to 1. An empty row is uniform unless told otherwise."""
    totals = networks.sum(axis=-1, keepdims=True)
    filling = 1 / max(networks.shape[-1], 1) if empty_row is None else empty_row
    return np.where(totals > 0, networks / np.where(totals > 0, totals, 1), filling)


def smoothed_transitions(networks: Array, background: Array, strength: float) -> Array:
    """P with each row shrunk toward the background's P, as if `strength` more transitions had been drawn from it."""
    return transitions(networks + strength * background)


def background_transitions(networks: Array) -> Array:
    """The P of several networks pooled, with no cell at zero.

    A large canon weighs more in the pool, so a small one borrows from it and is not at a loss for its gaps.
    """
    pooled = networks.sum(axis=0)
    return transitions(pooled + 100 * transitions(pooled.sum(axis=0) + 1))


def limit_probabilities(chains: Array, frequencies: Array) -> Array:
    """π, by a walk from the word frequencies: the stationary distribution wherever the chain has a single one."""
    walk = transitions(frequencies)[..., None, :]
    for _ in range(WALK_STEPS):
        walk = walk @ chains
    return walk[..., 0, :]


def entropy_terms(chains: Array, limits: Array, profiles: Array) -> Array:
    """Each cell's part in H, from each chain to its own profile."""
    return limits[..., None] * chains * (profiles > 0) * (_log(chains) - _log(profiles))


class Entropy:
    """The sum of `entropy_terms` from any chains to all of these profiles, as matrix products."""

    def __init__(self, profiles: Array) -> None:
        cells = profiles.reshape(len(profiles), -1).T
        self._logs, self._counted = _log(cells), None if cells.all() else (cells > 0).astype(float)

    def from_chains(self, chains: Array, limits: Array) -> Array:
        flows = (limits[..., None] * chains).reshape(len(chains), -1)
        own = flows * _log(chains).reshape(flows.shape)
        return (own.sum(axis=1, keepdims=True) if self._counted is None else own @ self._counted) - flows @ self._logs


def relative_entropy(chains: Array, limits: Array, profiles: Array) -> Array:
    """H in nats, as questioned texts by profiles. Cells that are zero on either side are skipped."""
    return Entropy(profiles).from_chains(chains, limits)


def _log(chains: Array) -> Array:
    return np.log(chains + (chains == 0))
