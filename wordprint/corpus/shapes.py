"""Texts as one byte a token, in which patterns can tell a passage by its form, whatever its language.

    w  a word in lower case    A  with a capital    C  in capitals    u  in a script without case
    x  a single small letter   I  a single capital  n  a number       y  a number that may be a year
    =  a relation              +  an operator       -  any dash       #  any other symbol

Other ASCII punctuation stands for itself.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from wordprint.corpus.characters import code_points
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import ALL_CAPITALS, CAPITAL, NEW_LINE, NEW_PARAGRAPH
from wordprint.numerics.arrays import Array, ascending_set, gather

Stretches = Iterator[tuple[int, int]]  # each from one token up to another

YEARS = range(1450, 2100)
_LONGEST_NUMBER = 6
_ALIKE = {
    **dict.fromkeys("≈≠≡≤≥∈∝→⇒⇔", "="),
    **dict.fromkeys("^·", "+"),
    **dict.fromkeys("。।؟", "."),
    **dict.fromkeys("、،", ","),
    **dict.fromkeys("«»「」『』《》", '"'),
    "—": "-",
    "•": "*",
}


@cache
def _shape_of(point: int) -> int:
    """Of a token that begins with this character."""
    character = chr(point)
    if character.isdecimal():
        return ord("n")
    if character.isalnum():
        return ord("u" if character.upper() == character else "w")
    if character in _ALIKE or character.isascii():
        return ord(_ALIKE.get(character, character))
    return ord("+" if unicodedata.category(character) == "Sm" else "#")


class Shapes:
    def __init__(self, passages: Passages) -> None:
        self.passages, self.tokens = passages, passages.tokens
        starts, ends = self.tokens.lexicon_spans
        initials = code_points(self.tokens.lexicon).take(starts)
        met, by_initial = ascending_set(initials), np.empty(initials.max(initial=0) + 1, np.uint8)
        by_initial[met] = [*map(_shape_of, met.tolist())]
        types = by_initial.take(initials)
        types[(types == ord("w")) & (ends - starts == 1)] = ord("x")

        self.is_number = types == ord("n")  # per type
        self.values = np.full(len(types), -1, np.int32)  # per type: the whole number that it is
        numbers = np.flatnonzero(self.is_number & (ends - starts <= _LONGEST_NUMBER))
        for number, spelling in zip(numbers.tolist(), self.tokens.spell(numbers), strict=True):
            if spelling.isdecimal():
                self.values[number] = int(spelling)
            # A letter tells apart the works of one year.
            if len(spelling) >= 4 and spelling[:4].isdecimal() and not spelling[4:5].isdecimal():
                types[number] = ord("y" if int(spelling[:4]) in YEARS else "n")

        self.array = gather(types, self.tokens.ids)
        capitals = np.flatnonzero((self.tokens.flags & CAPITAL) > 0)
        longer = np.where(self.tokens.flags.take(capitals) & ALL_CAPITALS, ord("C"), ord("A"))
        self.array[capitals] = np.where(self.array.take(capitals) == ord("x"), ord("I"), longer)
        self.string = self.array.tobytes()

    def places(self, shapes: bytes) -> Array:
        """Of the tokens that have any of these shapes."""
        found = [np.flatnonzero(self.array == shape) for shape in shapes if shape in self.string]
        return np.sort(np.concatenate(found)) if found else np.empty(0, np.intp)

    @cached_property
    def line_edges(self) -> Array:
        """Line i is tokens[line_edges[i]:line_edges[i + 1]]."""
        return np.append(np.flatnonzero((self.tokens.flags & NEW_LINE) > 0), len(self.tokens))

    def line_of(self, tokens: Array) -> Array:
        return self.line_edges.searchsorted(tokens, "right") - 1

    def line(self, line: int) -> bytes:
        return self.string[self.line_edges[line] : self.line_edges[line + 1]]

    def opens_paragraph(self, line: int) -> bool:
        return bool(self.tokens.flags[self.line_edges[line]] & NEW_PARAGRAPH)

    def text_of(self, tokens: Array) -> Array:
        return self.passages.edges.searchsorted(tokens, "right") - 1

    def text_around(self, token: int) -> tuple[int, int]:
        """Its first token and its end."""
        after = self.passages.edges.searchsorted(token, "right")
        return int(self.passages.edges[after - 1]), int(self.passages.edges[after])

    def lines_around(self, line: int) -> range:
        """The lines of its text."""
        return range(*self.line_edges.searchsorted(self.text_around(self.line_edges[line])))

    def is_joined(self, token: int) -> bool:
        """Whether it follows the token before it without a space."""
        return 0 < token < len(self.tokens) and self.tokens.starts[token] == self.tokens.ends[token - 1]


def word_count(shape: bytes) -> int:
    return len(shape) - len(shape.translate(None, b"wxuACIny"))
