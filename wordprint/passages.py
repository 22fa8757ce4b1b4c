"""A batch of passages over one vocabulary: the rows of every count table and score matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.arrays import Array, ranges
from wordprint.tokens import Tokens, join


@dataclass(frozen=True, eq=False)
class Passages:
    tokens: Tokens
    edges: Array  # passage i is tokens[edges[i]:edges[i + 1]]

    @staticmethod
    def of(parts: Sequence[Tokens]) -> "Passages":
        """One passage for each whole text."""
        return Passages(join(parts), np.cumsum([0, *map(len, parts)]))

    @staticmethod
    def cut(tokens: Tokens, starts: Array, ends: Array) -> "Passages":
        """Stretches of a text, by token index. They may overlap."""
        return Passages(tokens[ranges(starts, ends)], np.concatenate([[0], np.cumsum(ends - starts)]))

    def __len__(self) -> int:
        return len(self.edges) - 1

    def select(self, rows: Array) -> "Passages":
        return Passages.cut(self.tokens, self.edges[rows], self.edges[rows + 1])

    def batches(self, size: int) -> Iterator[tuple[Array, "Passages"]]:
        """The passages a few at a time, each batch with its rows."""
        for first in range(0, len(self), max(size, 1)):
            edges = self.edges[first : first + max(size, 1) + 1]
            yield first + np.arange(len(edges) - 1), Passages(self.tokens[edges[0] : edges[-1]], edges - edges[0])

    @cached_property
    def rows(self) -> Array:
        """Each token's passage."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.edges))

    @cached_property
    def word_positions(self) -> Array:
        return np.flatnonzero(self.tokens.is_word)

    @cached_property
    def word_edges(self) -> Array:
        return np.searchsorted(self.word_positions, self.edges)

    @cached_property
    def word_counts(self) -> Array:
        return np.diff(self.word_edges)

    def counts(self, keys: Array) -> Array:
        """Passages by keys: how often each occurs."""
        width = len(keys) + 1
        cells = np.repeat(np.arange(len(self)) * width + 1, np.diff(self.edges))
        cells += self.tokens.columns(keys)
        return np.bincount(cells, minlength=len(self) * width).reshape(len(self), width)[:, 1:]

    def split(self, words: int | Array) -> tuple["Passages", Array]:
        """Each passage in equal pieces of at least `words` words (a shorter one whole), and each piece's passage."""
        return self.divide(np.maximum(self.word_counts // words, 1))

    def divide(self, pieces: Array) -> tuple["Passages", Array]:
        """Each passage in its number of equal pieces, and each piece's passage."""
        sources = np.repeat(np.arange(len(self)), pieces)
        places = ranges(np.zeros_like(pieces), pieces)
        first_words = self.word_edges[sources] + places * self.word_counts[sources] // pieces[sources]
        edges = self.edges[sources]
        edges[places > 0] = self.word_positions[first_words[places > 0]]
        return Passages(self.tokens, np.append(edges, self.edges[-1])), sources
