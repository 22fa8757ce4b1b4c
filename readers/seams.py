"""Words that hidden letters were put into."""

import re
from collections.abc import Sequence

from readers.draft import WORD, Span
from wordprint.corpus.function_words import ENGLISH

_LONGEST_WORD = 40
_ENDING, _BEGINNING = re.compile(r"\w*\Z"), re.compile(r"\w*")


def inside_words(content: str, seams: Sequence[int]) -> list[Span]:
    """Of the spaces at these offsets, those that split a word, going by the words that the rest of the text has."""
    if not seams:
        return []
    pieces = {
        seam: (
            _ENDING.findall(content, max(seam - _LONGEST_WORD, 0), seam)[0].lower(),
            _BEGINNING.findall(content, seam + 1, seam + 1 + _LONGEST_WORD)[0].lower(),
        )
        for seam in seams
    }
    whole = (word for word in WORD.finditer(content) if word.end() not in pieces and word.start() - 1 not in pieces)
    words = {*ENGLISH, *(word[0].lower() for word in whole)}
    return [
        (seam, seam + 1)
        for seam, (first, second) in pieces.items()
        if not (first and second) or first + second in words or not {first, second} & words
    ]
