"""The known texts as the rows of a table: pieces of one length, averaged within their works."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array, group_of_each, run_starts

# Neighbouring pieces of a work are averaged into about this many rows: a kernel's time grows with their square.
MOST_ROWS = 700
# Features are chosen on up to so many words. The rest are counted in batches, which take less time and memory.
SAMPLED_WORDS, WORDS_AT_ONCE = 1_800_000, 270_000


@dataclass(frozen=True, eq=False)
class Rows:
    pieces: Passages
    piece_works: Array
    work_authors: Array

    @cached_property
    def piece_rows(self) -> Array:
        pieces = np.bincount(self.piece_works)
        rows = np.maximum(np.round(pieces / max(round(len(self.pieces) / MOST_ROWS), 1)), 1).astype(np.intp)
        return group_of_each(pieces, rows).astype(np.int32)

    @cached_property
    def works(self) -> Array:
        return self.piece_works[run_starts(self.piece_rows)]

    @cached_property
    def authors(self) -> Array:
        return self.work_authors[self.works]

    @property
    def author_count(self) -> int:
        return int(self.work_authors.max()) + 1

    @cached_property
    def words(self) -> Array:
        return np.bincount(self.piece_rows, self.pieces.word_counts)

    @cached_property
    def shares(self) -> Array:
        """Weights that sum to 1 and give each author the same say."""
        return 1 / (np.bincount(self.authors)[self.authors] * self.author_count)

    @cached_property
    def groups(self) -> tuple[sparse.csr_array, Array, Array]:
        """What adds up the rows of each work that has several, and of each author; and the size of each such group."""
        sizes, author_sizes = np.bincount(self.works), np.bincount(self.authors)
        rows = np.append(np.flatnonzero(sizes[self.works] > 1), np.arange(len(self.works)))
        edges = np.cumsum([0, *sizes[sizes > 1], *author_sizes])
        return sparse.csr_array((np.ones(len(rows), np.float32), rows, edges)), sizes[sizes > 1], author_sizes

    def batches(self) -> Iterator[tuple[Array, Passages]]:
        """The pieces and their indices. The first batch is a sample of all the authors."""
        pieces, words = np.arange(len(self.pieces)), self.pieces.word_counts
        sampled = pieces % -(-words.sum() // SAMPLED_WORDS) == 0
        yield pieces[sampled], self.pieces if sampled.all() else self.pieces.select(pieces[sampled])
        if len(rest := pieces[~sampled]):
            for batch in np.array_split(rest, -(-words[rest].sum() // WORDS_AT_ONCE)):
                yield batch, self.pieces.select(batch)
