"""Places in a text: offsets, lines, natural breaks and the user's divisions."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import islice, pairwise

import numpy as np

from wordprint.corpus.tokenizer import keys_of
from wordprint.corpus.tokens import AFTER_SPACE, NEW_PARAGRAPH
from wordprint.errors import InputError
from wordprint.features.networks import SENTENCE_ENDS
from wordprint.numerics.arrays import Array
from wordprint.segmentation.options import MAX_DIVISIONS, SegmentationOptions
from wordprint.segmentation.result import Place
from wordprint.texts import Division, Text

# A change moves at most this many tokens to reach the start of a paragraph or sentence.
REACH = 70
LONGEST_TITLE = 80
OPENING_WORDS = 12
_LINE_END = re.compile(r"\r\n?|\n")
_SENTENCE_ENDS = keys_of(list(SENTENCE_ENDS))


class Layout:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.tokens = text.tokens
        self.length = len(text.content)

    @cached_property
    def _line_starts(self) -> Array:
        return np.array([0, *(match.end() for match in _LINE_END.finditer(self.text.content))])

    def line(self, offset: int) -> int:
        return int(self._line_starts.searchsorted(offset, "right"))

    def offset(self, token: int) -> int:
        """Where a stretch that begins at this token starts, such that stretches tile the text."""
        if token <= 0:
            return 0
        return self.length if token >= len(self.tokens) else int(self.tokens.starts[token])

    def place(self, offset: int) -> Place:
        rest = self.text.content[offset : offset + 10 * LONGEST_TITLE]
        words = rest.lstrip("\ufeff").lstrip()
        # A division or page may begin at the first word, after the blank lines that open a stretch.
        offset += len(rest) - len(words)
        opening = " ".join(words.split()[:OPENING_WORDS])[:LONGEST_TITLE]
        heading, page = (_title_at(stretches, offset) for stretches in self._signposts)
        return Place(heading, page, opening)

    @cached_property
    def _signposts(self) -> list[list[Division]]:
        return [sorted(own, key=lambda stretch: stretch.start) for own in (self.text.divisions, self.text.pages)]

    def token_edges(self, offsets: list[int]) -> Array:
        return np.searchsorted(self.tokens.starts, offsets)

    def natural_break(self, token: int, after: int, before: int) -> int:
        """The nearest token, strictly between `after` and `before`, that opens a paragraph or else a sentence."""
        places = np.arange(max(token - REACH, after + 1, 2), min(token + REACH, before))
        flags = self.tokens.flags[places]
        # A closing quotation mark may stand between a sentence's end and the next sentence.
        ended, ended_earlier = (self.tokens[places - back].columns(_SENTENCE_ENDS) >= 0 for back in (1, 2))
        ended |= ended_earlier & ~self.tokens.is_word[places - 1] & (self.tokens.flags[places - 1] & AFTER_SPACE == 0)
        for opens in (
            flags & NEW_PARAGRAPH > 0,
            ended & (flags & AFTER_SPACE > 0),
            ended & self.tokens.is_word[places],
        ):
            if opens.any():
                return int(places[opens][np.abs(places[opens] - token).argmin()])
        return token

    def divisions(self, options: SegmentationOptions) -> list[Division]:
        """The user's divisions, tiling the text; none if none were asked for."""
        starts: list[tuple[int, str | None]]
        if options.divisions is not None:
            field, starts = "divisions", [(start, None) for start in self._checked(options.divisions)]
        elif options.heading_marker is not None:
            field, starts = (
                "heading_marker",
                [(start, None) for start in self._headings(options.heading_marker.strip())],
            )
        elif options.file_divisions:
            field, starts = "file_divisions", [(division.start, division.title) for division in self.text.divisions]
            if not starts:
                raise InputError(
                    "The text has no divisions; send a file with headings, or give heading_marker.", field=field
                )
        else:
            return []
        if len(starts) > MAX_DIVISIONS:
            raise InputError(f"{field} gives over {MAX_DIVISIONS:,} divisions; choose larger ones.", field=field)
        if self.tokens.is_word[: self.token_edges([starts[0][0]])[0]].any():
            starts.insert(0, (0, None))
        starts[0] = (0, starts[0][1])
        bounds = pairwise([*starts, (self.length, None)])
        return [Division(title or self._first_line(start, end), start, end) for (start, title), (end, _) in bounds]

    def _checked(self, starts: tuple[int, ...]) -> tuple[int, ...]:
        if starts[-1] >= self.length:
            message = f"divisions holds {starts[-1]}, but the text has {self.length} code points; give start offsets."
            raise InputError(message, field="divisions")
        return starts

    def _headings(self, marker: str) -> list[int]:
        content = self.text.content
        matches = re.finditer(rf"(?<![^\r\n])(?:[^\S\r\n]|\ufeff)*{re.escape(marker)}", content)
        # ACT must not match ACTOR; scripts without case write a heading's number straight after the marker.
        whole = (m for m in matches if not (_is_cased(marker[-1]) and _is_cased(content[m.end() : m.end() + 1])))
        headings = [match.start() for match in islice(whole, MAX_DIVISIONS + 1)]
        if not headings:
            message = f"No line begins with {marker!r}; give heading_marker as the text spells it, in the same case."
            raise InputError(message, field="heading_marker")
        return headings

    def _first_line(self, start: int, end: int) -> str:
        opening = self.text.content[start:end].lstrip("\ufeff").lstrip()[:LONGEST_TITLE]
        return _LINE_END.split(opening)[0].rstrip()


def _title_at(stretches: Sequence[Division], offset: int) -> str | None:
    after = bisect_right(stretches, offset, key=lambda stretch: stretch.start)
    return stretches[after - 1].title if after and offset < stretches[after - 1].end else None


def _is_cased(character: str) -> bool:
    return character.lower() != character.upper()
