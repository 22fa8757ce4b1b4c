"""A tokenised text, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, starmap

import numpy as np

from wordprint.corpus.characters import code_points, from_code_points
from wordprint.numerics.arrays import Array, descending, distinct, gaps, index_in, ranges

# Raised whenever the tokeniser's output or a fitted model's meaning changes, so that stored ones are rebuilt.
FORMAT_VERSION = 5

# Bits of Tokens.flags. Wrapping changes NEW_LINE, so only what is about verse may read it.
WORD, CAPITAL, ALL_CAPITALS, AFTER_SPACE, NEW_LINE, NEW_PARAGRAPH = (np.uint8(1 << bit) for bit in range(6))


@dataclass(frozen=True, eq=False)
class Tokens:
    """Words and punctuation marks in order. A type is a distinct lower-case token; its key is the same in any text."""

    keys: Array  # per type: a 64-bit hash, ascending
    lexicon: str  # per type: its spelling, followed by a space
    ids: Array  # per token: its type
    flags: Array  # per token
    starts: Array  # per token: offsets in code points of the text as it was given
    ends: Array

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, selection: slice | Array) -> "Tokens":
        """Some of the tokens, by a slice or by their positions, over the same types."""
        columns = (self.ids, self.flags, self.starts, self.ends)
        ids, flags, starts, ends = (
            own[selection] if isinstance(selection, slice) else own.take(selection) for own in columns
        )
        return Tokens(self.keys, self.lexicon, ids, flags, starts, ends)

    @cached_property
    def spellings(self) -> list[str]:
        return self.lexicon.split(" ")[:-1]

    @cached_property
    def is_word(self) -> Array:
        return (self.flags & WORD).view(bool)

    @cached_property
    def word_positions(self) -> Array:
        return np.flatnonzero(self.is_word)

    @cached_property
    def word_count(self) -> int:
        return int(np.count_nonzero(self.is_word))

    @cached_property
    def type_counts(self) -> Array:
        return np.bincount(self.ids, minlength=len(self.keys))

    @cached_property
    def word_types(self) -> Array:
        """Per type: False for the punctuation marks among these tokens."""
        words = np.ones(len(self.keys), bool)
        words[self.ids.take(np.flatnonzero(~self.is_word))] = False
        return words

    @cached_property
    def words_by_frequency(self) -> Array:
        """The types of the words among these tokens, commonest first."""
        return descending(self.type_counts * self.word_types)

    def words(self) -> "Tokens":
        """Without the punctuation."""
        return self[np.flatnonzero(self.is_word)]

    def columns(self, keys: Array) -> Array:
        """Each token's index in a list of distinct keys, or -1."""
        return self.type_columns(keys).take(self.ids)

    def type_columns(self, keys: Array) -> Array:
        """Each type's index in a list of distinct keys, or -1."""
        columns = np.full(len(self.keys) + 1, -1, np.int32)
        columns[index_in(self.keys, keys)] = np.arange(len(keys))
        return columns[:-1]

    def spell(self, types: Array) -> list[str]:
        starts, ends = self.lexicon_spans
        return [self.lexicon[start:end] for start, end in zip(starts[types], ends[types], strict=True)]

    @cached_property
    def lexicon_spans(self) -> tuple[Array, Array]:
        return _spans(code_points(self.lexicon))


def _spans(lexicon: Array) -> tuple[Array, Array]:
    ends = np.flatnonzero(lexicon == ord(" "))
    return np.concatenate([[0], ends + 1])[:-1], ends


def join(parts: Sequence[Tokens]) -> Tokens:
    """Several texts as one, over their joint types. Offsets still refer to each token's own text."""
    if len(parts) == 1:
        return parts[0]
    keys = np.concatenate([part.keys for part in parts])
    kept, joint_ids = distinct(keys)
    lexicon = code_points("".join(part.lexicon for part in parts))
    starts, ends = _spans(lexicon)
    first_types = np.cumsum([0, *(len(part.keys) for part in parts)])
    return Tokens(
        keys=keys[kept],
        lexicon=from_code_points(lexicon[ranges(starts[kept], ends[kept] + 1)]),
        ids=np.concatenate([joint_ids[first:].take(part.ids) for first, part in zip(first_types, parts, strict=False)]),
        flags=np.concatenate([part.flags for part in parts]),
        starts=np.concatenate([part.starts for part in parts]),
        ends=np.concatenate([part.ends for part in parts]),
    )


def split(joint: Tokens, edges: Array) -> list[Tokens]:
    """Undoes `join`: the tokens between each two edges, over their own types."""
    if len(edges) == 2:
        return [joint]
    offsets = np.arange(len(edges)) * len(joint.keys)
    cells = offsets[:-1].repeat(gaps(edges)) + joint.ids
    used = np.zeros(offsets[-1], bool)
    used[cells] = True
    used = used.nonzero()[0]
    type_edges, types = used.searchsorted(offsets), used % max(len(joint.keys), 1)
    ids = np.empty(offsets[-1], np.int32)
    ids[used] = np.arange(len(used)) - type_edges[:-1].repeat(gaps(type_edges))
    starts, ends = (own.take(types) for own in joint.lexicon_spans)
    lexicon = from_code_points(code_points(joint.lexicon).take(ranges(starts, ends + 1)))
    letter_edges = np.append(0, (ends + 1 - starts).cumsum())[type_edges]
    keys, columns = joint.keys.take(types), (ids.take(cells), joint.flags, joint.starts, joint.ends)
    parts = zip(*(starmap(slice, pairwise(own.tolist())) for own in (type_edges, letter_edges, edges)), strict=True)
    return [Tokens(keys[types], lexicon[letters], *(own[at] for own in columns)) for types, letters, at in parts]
