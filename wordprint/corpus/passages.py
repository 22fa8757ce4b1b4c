"""A batch of passages over one vocabulary: the rows of every count table and score matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.tokens import Tokens, join
from wordprint.numerics.arrays import Array, gaps, ranges

TOKENS_AT_ONCE = 1 << 17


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

    def row(self, row: int) -> Tokens:
        return self.tokens[self.edges[row] : self.edges[row + 1]]

    def merged(self, firsts: Array) -> "Passages":
        """The passages from each of these rows up to the next, as one."""
        return Passages(self.tokens, np.append(self.edges[firsts], self.edges[-1]))

    def batches(self, most: int | None = None) -> Iterator[tuple[Array, "Passages"]]:
        """Up to `most` passages at a time, with their rows, and few enough tokens to keep working arrays small."""
        if self.edges[-1] <= TOKENS_AT_ONCE and len(self) <= (most or len(self)):
            yield np.arange(len(self)), self
            return
        first = 0
        while first < len(self):
            end = int(np.searchsorted(self.edges, self.edges[first] + TOKENS_AT_ONCE, "right")) - 1
            end = max(end if most is None else min(end, first + most), first + 1)
            edges = self.edges[first : end + 1]
            yield np.arange(first, end), Passages(self.tokens[edges[0] : edges[-1]], edges - edges[0])
            first = end

    @cached_property
    def rows(self) -> Array:
        """Each token's passage."""
        return np.arange(len(self), dtype=np.int32).repeat(gaps(self.edges))

    @property
    def word_positions(self) -> Array:
        return self.tokens.word_positions

    @cached_property
    def word_edges(self) -> Array:
        return self.word_positions.searchsorted(self.edges)

    @cached_property
    def word_counts(self) -> Array:
        return gaps(self.word_edges)

    def counts(self, keys: Array) -> Array:
        """Passages by keys: how often each occurs."""
        width, counts = len(keys) + 1, np.empty((len(self), len(keys)), np.intp)
        column_of_type = self.tokens.type_columns(keys) + 1
        for rows, batch in self.batches():
            cells = np.arange(0, len(batch) * width, width).repeat(gaps(batch.edges))
            cells += column_of_type.take(batch.tokens.ids)
            counts[rows] = np.bincount(cells, minlength=len(batch) * width).reshape(len(batch), width)[:, 1:]
        return counts

    def counts_with_rest(self, keys: Array) -> Array:
        """The counts of these words, and a last column for all other words."""
        counts = self.counts(keys)
        return np.column_stack([counts, self.word_counts - counts.sum(axis=1)])

    def split(self, words: int | Array) -> tuple["Passages", Array]:
        """Each passage in equal pieces of at least `words` words (a shorter one whole), and each piece's passage."""
        return self.divide(np.maximum(self.word_counts // words, 1))

    def divide(self, pieces: Array) -> tuple["Passages", Array]:
        """Each passage in its number of equal pieces, and each piece's passage."""
        sources = np.arange(len(self)).repeat(pieces)
        if (pieces == 1).all():
            return self, sources
        places = ranges(np.zeros_like(pieces), pieces)
        first_words = self.word_edges[sources] + places * self.word_counts[sources] // pieces[sources]
        edges = self.edges[sources]
        edges[places > 0] = self.word_positions[first_words[places > 0]]
        return Passages(self.tokens, np.append(edges, self.edges[-1])), sources
