"""The text that a format's reader builds up, with a tally of what it leaves out."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, pairwise

from readers.document import Progress
from wordprint.results import Notice
from wordprint.texts import Division

Span = tuple[int, int]

MAX_PROPERTY_LENGTH = 200
WORD = re.compile(r"[^\W_]+(?:['’\xad][^\W_]+|[\u0300-\u036f]++[^\W_]*+)*")


def count_words(text: str) -> int:
    """Close to the tokeniser's count, and far cheaper on many small scraps."""
    return WORD.subn("", text)[1]


class Draft:
    """`progress` takes the share of this file that is read."""

    def __init__(self, progress: Progress = lambda share: None) -> None:
        self.progress = progress
        self.left_out: Counter[str] = Counter()
        self.division_starts: list[tuple[int, str]] = []
        self.page_starts: list[tuple[int, str]] = []
        self.block_quotations: list[Span] = []
        # The spaces that stand where text too small to see was taken out.
        self.seams: list[int] = []
        self.properties: dict[str, str | int] = {}
        self.warnings: list[Notice] = []
        # Given only by a file of many texts. `place` is where this one stands in it, such as "line 12".
        self.author: str | None = None
        self.title: str | None = None
        self.place: str | None = None
        self.format: str | None = None
        self.length = 0
        self._pieces: list[str] = []

    @property
    def content(self) -> str:
        self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def add(self, text: str) -> None:
        self._pieces.append(text)
        self.length += len(text)

    def leave_out(self, kind: str, text: str) -> None:
        if words := count_words(text):
            self.left_out[kind] += words

    def describe(self, **properties: str | int | None) -> None:
        """Notes what the file says of itself."""
        for name, value in properties.items():
            if isinstance(value, str):
                value = " ".join(value[:MAX_PROPERTY_LENGTH].encode(errors="replace").decode().split())
            if value is not None and value != "":
                self.properties[name] = value

    def cut(self, kind: str, spans: Iterable[Span]) -> None:
        """Removes stretches of the content, given in order and apart, and moves the offsets that are kept to match."""
        cuts, content = [(0, 0), *spans], self.content
        if len(cuts) == 1:
            return
        starts, ends = zip(*cuts, strict=True)
        removed = list(accumulate(end - start for start, end in cuts))

        def moved(offset: int) -> int:
            last = bisect_right(starts, offset) - 1
            return max(offset, ends[last]) - removed[last]

        for start, end in cuts:
            self.leave_out(kind, content[start:end])
        self._pieces = [content[start:end] for start, end in zip(ends, [*starts[1:], self.length], strict=True)]
        self.length -= removed[-1]
        self.block_quotations = [(moved(start), moved(end)) for start, end in self.block_quotations]
        self.division_starts = [(moved(start), title) for start, title in self.division_starts]
        self.page_starts = [(moved(start), number) for start, number in self.page_starts]

    def cut_matches(self, kind: str, pattern: re.Pattern[str]) -> None:
        self.cut(kind, [found.span() for found in pattern.finditer(self.content)])

    def outermost_block_quotations(self) -> list[Span]:
        spans: list[Span] = []
        for start, end in sorted(self.block_quotations, key=lambda span: (span[0], -span[1])):
            if not spans or start >= spans[-1][1]:
                spans.append((start, end))
        return spans

    def strip(self) -> None:
        start = self.length - len(self.content.lstrip())
        self.cut("", [(0, start), (max(len(self.content.rstrip()), start), self.length)])

    def stretches(self, starts: list[tuple[int, str]]) -> tuple[Division, ...]:
        """Each runs to the next one. Those without words, such as an act before its first scene, are dropped."""
        bounds, content = pairwise([*starts, (self.length, "")]), self.content
        return tuple(
            Division(title, start, end) for (start, title), (end, _) in bounds if WORD.search(content, start, end)
        )
