"""An inverted index from features to the authors who use them: in blocks to store, and in segments to search."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wordprint.corpus.fingerprints import Index
from wordprint.numerics.arrays import Array, index_in, ranges, run_edges

# A block's entry is a code, which is 24 bits of a feature's key, and 8 bits for an author of the block.
BLOCK_AUTHORS = 256
AUTHOR_BITS = np.uint32(BLOCK_AUTHORS - 1)


@dataclass(frozen=True, eq=False)
class Block:
    entries: tuple[Array, ...]  # by view, ascending
    features: Array  # views by authors: how many each has
    words: Array  # by author, of those indexed
    passages: Index  # by author


@dataclass(frozen=True, eq=False)
class Postings:
    """Of one view."""

    codes: Array  # ascending
    edges: Array  # code i is used by the authors from edges[i] to edges[i + 1]
    authors: Array
    norms: Array  # by author: the root of their number of features

    @staticmethod
    def of(blocks: Sequence[Block], view: int, firsts: Sequence[int]) -> "Postings":
        """`firsts` gives each block's first author a number."""
        parts = [block.entries[view] for block in blocks]
        pairs = np.empty((sum(map(len, parts)), 2), "<u4")
        pairs[:, 0] = np.concatenate([(own & AUTHOR_BITS) + first for own, first in zip(parts, firsts, strict=True)])
        pairs[:, 1] = np.concatenate(parts) & ~AUTHOR_BITS
        pairs.view("<u8").reshape(-1).sort()
        edges, features = run_edges(pairs[:, 1]), np.concatenate([block.features[view] for block in blocks])
        authors = pairs[:, 0].astype(np.min_scalar_type(len(features)))
        return Postings(pairs[edges[:-1], 1], edges.astype(np.uint32), authors, np.sqrt(features.clip(1)))

    def find(self, codes: Array) -> tuple[Array, Array]:
        """Where each one's authors start and end."""
        places = index_in(self.codes, codes)
        return self.edges.take(places.clip(0)), self.edges.take(places + 1)

    def sums(self, starts: Array, ends: Array, weights: Array) -> Array:
        """By author: the weights of those of these features that they use."""
        users = self.authors.take(ranges(starts, ends)).astype(np.int32)
        layout = np.ones(len(users), np.float32), users, np.append(0, ends - starts).cumsum(dtype=np.int32)
        return sparse.csc_array(layout, (len(self.norms), len(weights))) @ weights.astype(np.float32)


@dataclass(frozen=True, eq=False)
class Segment:
    """Some blocks as one, with their authors numbered in turn."""

    postings: tuple[Postings, ...]  # by view
    words: Array
    passages: Index

    @staticmethod
    def of(blocks: Sequence[Block]) -> "Segment":
        firsts = np.cumsum([0, *(len(block.words) for block in blocks[:-1])]).tolist()
        passages = [block.passages.entries + first for block, first in zip(blocks, firsts, strict=True)]
        return Segment(
            tuple(Postings.of(blocks, view, firsts) for view in range(len(blocks[0].entries))),
            np.concatenate([block.words for block in blocks]),
            Index(np.sort(np.concatenate(passages))),
        )
