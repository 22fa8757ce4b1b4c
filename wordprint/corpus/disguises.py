"""Letters of another alphabet and invisible characters, put into words so that a copy is not recognised."""

import re

import numpy as np

from wordprint.corpus.characters import code_points, from_code_points
from wordprint.numerics.arrays import Array
from wordprint.results import Notice

_NO_ALPHABET, _LATIN, _GREEK, _CYRILLIC = range(4)
_BLOCKS = {
    _LATIN: ((0x41, 0x5B), (0x61, 0x7B), (0xC0, 0x250)),
    _GREEK: ((0x370, 0x400),),
    _CYRILLIC: ((0x400, 0x530),),
}
# Letters in one column look alike. Greek's α, ν and ρ are left out: scientists join them to Latin letters.
_TWINS = {
    _LATIN: "ABCEHIJKMNOPSTXYZacdehijlopqswxy",
    _GREEK: "ΑΒϹΕΗΙͿΚΜΝΟΡ ΤΧΥΖ ϲ    ϳ ο      ",
    _CYRILLIC: "АВСЕНІЈКМ ОРЅТХУ асԁеһіјӏорԛѕԝху",
}
_END = 0x530
_INVISIBLE = "\u034f\u115f\u1160\u180e\u200b\u200c\u200d\u2060\u2061\u2062\u2063\u2064\u3164\ufeff\uffa0"
# Other scripts need joiners, and mark the ends of words with a zero-width space.
_INSIDE_WORD = re.compile(f"(?<=[A-Za-z\xc0-\u024f\u0370-\u052f])[{_INVISIBLE}]++(?=[A-Za-z\xc0-\u024f\u0370-\u052f])")


def _tables() -> tuple[Array, Array]:
    """Each code point's alphabet; and for each alphabet, how it writes each code point, or 0 if it cannot."""
    alphabets, twins = np.zeros(_END + 1, np.uint8), np.zeros((len(_BLOCKS) + 1, _END + 1), np.uint32)
    for alphabet, blocks in _BLOCKS.items():
        letters = [point for block in blocks for point in range(*block) if chr(point).isalpha()]
        for row in _TWINS.values():
            for other, own in zip(row, _TWINS[alphabet], strict=True):
                if " " not in (other, own):
                    twins[alphabet, ord(other)] = ord(own)
        alphabets[letters], twins[alphabet, letters] = alphabet, letters
    return alphabets, twins


_ALPHABETS, _WRITTEN_IN = _tables()
_HAS_TWIN = np.count_nonzero(_WRITTEN_IN, axis=0) > 1


def in_one_alphabet(content: str) -> str:
    """With look-alike letters restored, each in its place."""
    return _restored(content)[0]


def notices(content: str) -> tuple[Notice, ...]:
    if content.isascii():
        return ()
    found = []
    if words := _restored(content)[1]:
        message = f"{words:,} word(s) held look-alike letters of another alphabet, which can hide copying."
        found.append(Notice("look_alike_letters", f"{message} They were read as the letters that they imitate."))
    if any(character in content for character in _INVISIBLE) and (places := len(_INSIDE_WORD.findall(content))):
        message = f"Invisible characters stood inside words in {places:,} place(s), which can hide copying."
        found.append(Notice("invisible_characters", f"{message} They were ignored."))
    return tuple(found)


def _restored(content: str) -> tuple[str, int]:
    """The text, and the number of words changed."""
    if content.isascii():
        return content, 0
    points = code_points(content)
    if not (points - np.uint32(0x370) < _END - 0x370).any():
        return content, 0
    seen = np.flatnonzero(~np.isin(points, code_points(_INVISIBLE + "\xad")))
    letters = np.minimum(points.take(seen), _END)
    alphabets = _ALPHABETS.take(letters)
    in_word = alphabets > _NO_ALPHABET
    if not (in_word[1:] & in_word[:-1] & (alphabets[1:] != alphabets[:-1])).any():
        return content, 0

    firsts = np.flatnonzero(np.diff(in_word, prepend=False)[in_word])
    seen, letters, alphabets = seen[in_word], letters[in_word], alphabets[in_word]
    own = np.minimum.reduceat(alphabets, firsts)
    mixed = own != np.maximum.reduceat(alphabets, firsts)
    usual = np.bincount(alphabets[~_HAS_TWIN.take(letters)], minlength=len(_WRITTEN_IN)).argmax() or _LATIN
    fits = np.logical_and.reduceat((_WRITTEN_IN > 0).take(letters, axis=1), firsts, axis=1)
    targets = np.where(fits[usual], usual, fits.argmax(axis=0))
    changed, foreign = mixed & fits.any(axis=0), ~mixed & (own != usual)
    # A word wholly of look-alikes may be a real one, unless disguised words outnumber the plainly foreign.
    if np.count_nonzero(changed) > np.count_nonzero(foreign & ~fits[usual]):
        changed |= foreign & fits[usual]
    lengths = np.diff(firsts, append=len(letters))
    chosen, points = changed.repeat(lengths), points.copy()
    points[seen[chosen]] = _WRITTEN_IN[targets.repeat(lengths)[chosen], letters[chosen]]
    return from_code_points(points), int(np.count_nonzero(changed))
