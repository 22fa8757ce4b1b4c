"""The rows of the ensemble's regression."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.numerics.arrays import Array, group_of_each, run_starts

# Neighbouring pieces of a work are averaged into about this many rows: the kernel's time grows with their square.
MOST_ROWS = 700
# Features are chosen on up to so many pieces. The rest are counted in smaller batches, which take less time and memory.
SAMPLED_PIECES, PIECES_AT_ONCE = 2000, 300


@dataclass(frozen=True, eq=False)
class Rows:
    """The known pieces, and the rows of the regression that they are averaged into."""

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

    @cached_property
    def words(self) -> Array:
        return np.bincount(self.piece_rows, self.pieces.word_counts)

    def batches(self) -> Iterator[tuple[Array, Passages]]:
        """The pieces and their indices. The first batch is a sample of all the authors."""
        pieces = np.arange(len(self.pieces))
        sampled = pieces % -(-len(pieces) // SAMPLED_PIECES) == 0
        yield pieces[sampled], self.pieces if sampled.all() else self.pieces.select(pieces[sampled])
        rest = pieces[~sampled]
        for first in range(0, len(rest), PIECES_AT_ONCE):
            yield rest[first : first + PIECES_AT_ONCE], self.pieces.select(rest[first : first + PIECES_AT_ONCE])
