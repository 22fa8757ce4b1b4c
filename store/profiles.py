"""A text's profile is its tokens, in about half the room of the text: counts and networks follow quickly from them."""

import struct
from itertools import accumulate, pairwise

import numpy as np
import zstandard

from wordprint.corpus.characters import code_points
from wordprint.corpus.tokenizer import hash_spans
from wordprint.corpus.tokens import FORMAT_VERSION, Tokens
from wordprint.numerics.arrays import Array

# The tokeniser's version and this layout's, then the number of tokens and the size of each part.
_HEADER = struct.Struct("<HH5I")
_VERSIONS = (FORMAT_VERSION, 1)


def encode(tokens: Tokens) -> bytes:
    """Offsets become gaps, and departures from a type's length, which are nearly all 0 or 1. Keys are left out."""
    first, last = tokens.lexicon_spans
    gaps = tokens.starts.copy()
    gaps[1:] -= tokens.ends[:-1]
    stretches = tokens.ends - tokens.starts - (last - first).astype(np.int32).take(tokens.ids)
    # Flags and gaps tell much the same, so one byte holds both where the gap is small.
    small_gaps = gaps.clip(0, 3)
    marks = tokens.flags | (small_gaps.astype(np.uint8) << 6)
    rest = np.concatenate([gaps - small_gaps, stretches])
    parts = [tokens.lexicon.encode(), _planes(tokens.ids), marks.tobytes(), _planes(rest)]
    parts = [*map(zstandard.ZstdCompressor(1).compress, parts)]
    return _HEADER.pack(*_VERSIONS, len(tokens), *map(len, parts)) + b"".join(parts)


def is_current(blob: bytes) -> bool:
    return struct.unpack_from("<HH", blob) == _VERSIONS


def decode(blob: bytes) -> Tokens:
    _, _, count, *sizes = _HEADER.unpack_from(blob)
    edges = pairwise(accumulate(sizes, initial=_HEADER.size))
    spellings, id_planes, mark_bytes, rest_planes = (zstandard.decompress(blob[start:end]) for start, end in edges)
    lexicon, ids, marks = spellings.decode(), _numbers(id_planes, count), np.frombuffer(mark_bytes, np.uint8)
    rest = _numbers(rest_planes, 2 * count)
    keys, type_lengths = _keys_and_lengths(lexicon)
    lengths = type_lengths.astype(np.int32).take(ids) + rest[count:]
    ends = np.cumsum(lengths + rest[:count] + (marks >> 6), dtype=np.int32)
    return Tokens(keys, lexicon, ids, marks & 0x3F, ends - lengths, ends)


def _keys_and_lengths(lexicon: str) -> tuple[Array, Array]:
    points = code_points(f" {lexicon}")
    spaces = np.flatnonzero(points == ord(" "))
    return hash_spans(points, spaces[:-1] + 1, spaces[1:]), np.diff(spaces) - 1


def _planes(numbers: Array) -> bytes:
    """Every number's lowest byte, then every next one, as far as any is used: alike bytes compress better."""
    unsigned = numbers.astype("<i4", copy=False).view("<u4")
    width = (int(unsigned.max(initial=0)).bit_length() + 7) // 8
    return unsigned.view(np.uint8).reshape(-1, 4)[:, :width].T.tobytes()


def _numbers(planes: bytes, count: int) -> Array:
    numbers = np.zeros((count, 4), np.uint8)
    for place, plane in enumerate(np.frombuffer(planes, np.uint8).reshape(len(planes) // max(count, 1), count)):
        numbers[:, place] = plane
    return numbers.view("<i4").reshape(-1)
