"""Text to tokens, for any script, with no loop over characters or words."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordprint.corpus import characters as ch
from wordprint.corpus.disguises import in_one_alphabet
from wordprint.corpus.tokens import AFTER_SPACE, ALL_CAPITALS, CAPITAL, NEW_LINE, NEW_PARAGRAPH, WORD, Tokens
from wordprint.errors import InputError
from wordprint.numerics.arrays import MULTIPLIER, Array, distinct, gaps, ranges

# Enough for a batch of texts.
_POWERS = np.cumprod(np.full(1 << 19, MULTIPLIER))
_FIRST = AFTER_SPACE | NEW_LINE | NEW_PARAGRAPH
# Normalising sorts a letter's marks in quadratic time, so those past this many are ignored. No script needs 30.
MOST_MARKS = 64


def tokenize(content: str) -> Tokens:
    """Words, with their combining marks and inner apostrophes, and single punctuation marks."""
    return _tokenize(in_one_alphabet(content))


def _tokenize(content: str) -> Tokens:
    # NFKC would turn an acute accent typed as an apostrophe into a space and a mark.
    content = content.replace("´", "'").replace("\xa0", " ")
    # One character is found many times as fast as two.
    plain = _with_few_marks(content.replace("\r\n", " \n") if "\r" in content else content)
    # Normalising is slow unless there is nothing to change, and mostly there are only no-break spaces and ellipses.
    normal = "...".join([unicodedata.normalize("NFKC", stretch) for stretch in plain.split("…")])
    # The padding gives every token a neighbour on both sides.
    kinds, folded = ch.classify(ch.code_points(f" {normal} "))
    kept = None
    if kinds.min() == ch.IGNORED:
        kept = np.flatnonzero(kinds != ch.IGNORED)
        kinds, folded = kinds.take(kept), folded.take(kept)

    starts, ends = _boundaries(kinds)
    first_kinds = kinds.take(starts)
    flags = _flags(kinds, first_kinds, starts, ends)
    spelled_ends = _fold_dashes(kinds, folded, np.flatnonzero(first_kinds == ch.HYPHEN), starts, ends)
    hashes = hash_spans(folded, starts, spelled_ends)
    examples, ids = distinct(hashes)
    lexicon = _lexicon(folded, starts.take(examples), spelled_ends.take(examples))

    if kept is not None:
        starts, ends = kept.take(starts), kept.take(ends - 1) + 1
    starts, ends = (np.subtract(own, 1, dtype=np.int32) for own in (starts, ends))
    if normal != plain:
        starts, ends = _offsets_before_normalising(plain, normal, starts, ends)
    return Tokens(hashes.take(examples), lexicon, ids, flags, starts, ends)


def tokenize_together(contents: Sequence[str]) -> tuple[Tokens, Array]:
    """Several texts over their joint types, and the edges between them. One pass is much quicker for short texts."""
    tokens = _tokenize(" ".join(map(in_one_alphabet, contents)))
    offsets = np.cumsum([0, *(len(content) + 1 for content in contents)], dtype=np.int32)
    edges = tokens.starts.searchsorted(offsets)
    tokens.flags[edges[edges < len(tokens)]] |= _FIRST
    shifts = offsets[:-1].repeat(gaps(edges))
    return replace(tokens, starts=tokens.starts - shifts, ends=tokens.ends - shifts), edges


def keys_of(words: Sequence[str], field: str = "words") -> Array:
    """The keys of a list of distinct words or marks, in its order."""
    tokens = tokenize("\n".join(words))
    if len(tokens) != len(words) or not (tokens.flags[1:] & NEW_LINE).all() or not all(map(str.strip, words)):
        odd = next((word for word in words if len(tokenize(word)) != 1), "")
        raise InputError(f"{field} holds {odd!r}, which is not a single word; give one word an entry.", field=field)
    if len(tokens.keys) < len(words):
        repeated = tokens.spellings[np.bincount(tokens.ids).argmax()]
        raise InputError(f"{field} holds {repeated!r} more than once; give each word once.", field=field)
    return tokens.keys[tokens.ids]


def _with_few_marks(content: str) -> str:
    if content.isascii():
        return content
    sampled = ch.classify(ch.code_points(content[:: MOST_MARKS // 2]))[0] == ch.MARK
    if not (sampled[1:] & sampled[:-1]).any():
        return content
    points = ch.code_points(content).copy()
    edges = np.flatnonzero(np.diff(ch.classify(points)[0] == ch.MARK, prepend=False, append=False))
    starts, ends = edges[::2], edges[1::2]
    points[ranges(np.minimum(starts + MOST_MARKS, ends), ends)] = ord("\N{WORD JOINER}")
    return ch.from_code_points(points)


def _boundaries(kinds: Array) -> tuple[Array, Array]:
    visible, in_word, hyphen = kinds > ch.LINE_END, kinds >= ch.MARK, kinds == ch.HYPHEN
    in_word[1:-1] |= (kinds[1:-1] == ch.APOSTROPHE) & in_word[:-2] & in_word[2:]
    joined = (in_word[:-1] & in_word[1:]) | (hyphen[:-1] & hyphen[1:]) | (visible[:-1] & (kinds[1:] == ch.MARK))
    bounds = np.zeros((2, len(kinds)), bool)
    np.greater(visible[1:], joined, out=bounds[0, 1:])
    np.greater(visible[:-1], joined, out=bounds[1, 1:])
    return bounds[0].nonzero()[0], bounds[1].nonzero()[0]


def _flags(kinds: Array, first_kinds: Array, starts: Array, ends: Array) -> Array:
    capital = first_kinds == ch.CAPITAL_LETTER
    flags = (first_kinds >= ch.SOLO) * WORD | capital * CAPITAL
    capitals = np.flatnonzero(capital)
    last = ends.take(capitals) - 1
    flags[capitals[(last > starts.take(capitals)) & (kinds.take(last) == ch.CAPITAL_LETTER)]] |= ALL_CAPITALS
    # Lines may be wrapped beside a hyphen or a letter of an unspaced script, so a gap there says nothing.
    firm = (first_kinds != ch.HYPHEN) & (first_kinds != ch.SOLO)
    flags[1:] |= ((starts[1:] > ends[:-1]) & firm[1:] & firm[:-1]) * AFTER_SPACE
    after_break = np.searchsorted(starts, np.flatnonzero(kinds == ch.LINE_END))
    after_break = after_break[after_break < len(starts)]
    flags[after_break] |= NEW_LINE
    flags[after_break[1:][after_break[1:] == after_break[:-1]]] |= NEW_PARAGRAPH
    flags[:1] |= _FIRST
    return flags


def _fold_dashes(kinds: Array, folded: Array, hyphens: Array, starts: Array, ends: Array) -> Array:
    """Respells "--" and a hyphen between spaces as one dash; returns where each token's spelling ends."""
    first, after = starts.take(hyphens), ends.take(hyphens)
    spaced = (kinds.take(first - 1) <= ch.LINE_END) & (kinds.take(after) <= ch.LINE_END)
    folded[first[spaced | (after - first > 1)]] = ord(ch.DASH)
    spelled_ends = ends.copy()
    spelled_ends[hyphens] = first + 1
    return spelled_ends


def hash_spans(folded: Array, starts: Array, ends: Array) -> Array:
    """Each token's polynomial hash, from running sums over the text, shifted to be the same at any position."""
    size = len(folded)
    powers = _POWERS[:size] if size <= len(_POWERS) else np.cumprod(np.full(size, MULTIPLIER))
    sums = np.empty(size + 1, np.uint64)
    sums[0], sums[1:] = 0, folded
    sums[1:] *= powers
    np.cumsum(sums, out=sums)
    hashes = sums.take(ends)
    hashes -= sums.take(starts)
    hashes *= powers.take(size - starts)
    hashes *= np.uint64(pow(int(MULTIPLIER), -size - 1, 1 << 64))
    return hashes


def _lexicon(folded: Array, starts: Array, ends: Array) -> str:
    letters = folded.take(ranges(starts, ends + 1))
    letters[np.cumsum(ends + 1 - starts) - 1] = ord(" ")
    return ch.from_code_points(letters)


def _offsets_before_normalising(plain: str, normal: str, starts: Array, ends: Array) -> tuple[Array, Array]:
    """Both strings decompose to the same one, so positions in that one link them."""
    origins = np.arange(len(plain), dtype=np.int32).repeat(_decomposed_lengths(plain))
    positions = np.append(0, _decomposed_lengths(normal)).cumsum()
    return origins.take(positions.take(starts)), origins.take(positions.take(ends) - 1) + 1


def _decomposed_lengths(content: str) -> Array:
    points = ch.code_points(content).astype(np.intp)
    lengths = np.bincount(points)
    for point in np.flatnonzero(lengths).tolist():
        lengths[point] = len(unicodedata.normalize("NFKD", chr(point)))
    return lengths.take(points)
