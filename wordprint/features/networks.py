"""Word adjacency networks (Segarra, Eisen and Ribeiro 2015): counting them, and the entropy between them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import tokenize
from wordprint.corpus.tokens import NEW_PARAGRAPH
from wordprint.numerics.arrays import Array, gaps, ranges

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

    @cached_property
    def _weights(self) -> Array:
        """By distance in words."""
        return self.discount ** np.arange(-1.0, self.window)

    def pairs(self, passages: Passages, nodes: Array) -> tuple[Array, Array, Array, Array]:
        """Adjacent nodes, in the text's order: the token positions of the first and second, their cell and weight."""
        tokens = passages.tokens
        begins = np.zeros(len(tokens) + 1, bool)
        begins[1:] = tokens.columns(self._stopper_keys) >= 0
        begins[passages.edges] = True
        if PARAGRAPH in self.stoppers:
            begins[:-1] |= (tokens.flags & NEW_PARAGRAPH) > 0
        columns = tokens.columns(nodes)
        is_node = (columns >= 0) & tokens.is_word
        positions, columns = is_node.nonzero()[0], columns.compress(is_node)
        # A stopper moves all later words more than a window away.
        places = (tokens.is_word + begins[:-1] * self.window).cumsum().take(positions)
        following, ends = (
            np.arange(1, len(places) + 1),
            np.bincount(places).cumsum().take(places + self.window, mode="clip"),
        )
        first, second = (following - 1).repeat(ends - following), ranges(following, ends)
        cells = (columns * len(nodes)).take(first) + columns.take(second)
        weights = self._weights.take(places.take(second) - places.take(first))
        return positions.take(first), positions.take(second), cells, weights

    def count(self, passages: Passages, nodes: Array, groups: Array | None = None) -> Array:
        """Q, as passages (or groups of them) by nodes by nodes. `nodes` are keys."""
        groups = np.arange(len(passages)) if groups is None else groups
        networks = np.zeros((groups.max(initial=-1) + 1, len(nodes), len(nodes)))
        for rows, batch in passages.batches():
            firsts, _, cells, weights = self.pairs(batch, nodes)
            offsets = (groups[rows] * np.int64(len(nodes) ** 2)).repeat(gaps(firsts.searchsorted(batch.edges)))
            np.add.at(networks.reshape(-1), offsets + cells, weights)
        return networks


def transitions(networks: Array, empty_row: float | None = None) -> Array:
    """P: rows that sum to 1. An empty row is uniform unless told otherwise."""
    totals = networks.sum(axis=-1, keepdims=True)
    filling = 1 / max(networks.shape[-1], 1) if empty_row is None else empty_row
    chains = networks / (totals + (totals == 0))
    return np.where(totals > 0, chains, filling) if filling else chains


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
        cells = np.ascontiguousarray(profiles.reshape(len(profiles), -1).T)
        self._logs, self._counted = _log(cells), None if cells.all() else (cells > 0).astype(float)

    def from_chains(self, chains: Array, limits: Array) -> Array:
        # A short text fills about a tenth of its cells.
        filled = (chains > 0).ravel().nonzero()[0]
        chances, (rows, cells) = chains.take(filled), np.divmod(filled, len(self._logs))
        flows = limits.take(filled // chains.shape[-1]) * chances
        layout = cells, rows.searchsorted(np.arange(len(chains) + 1))

        def times(values: Array, table: Array) -> Array:
            return sparse.csr_array((values, *layout), (len(chains), len(table))) @ table

        own = flows * np.log(chances)
        counted = np.bincount(rows, own, len(chains))[:, None] if self._counted is None else times(own, self._counted)
        return counted - times(flows, self._logs)


def relative_entropy(chains: Array, limits: Array, profiles: Array) -> Array:
    """H in nats, as questioned texts by profiles. Cells that are zero on either side are skipped."""
    return Entropy(profiles).from_chains(chains, limits)


def _log(chains: Array) -> Array:
    return np.log(chains + (chains == 0))
