"""The text that a format's reader builds up, with a tally of what it leaves out."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, pairwise

from readers.document import Progress
from wordprint.texts import Division

Span = tuple[int, int]

WORD = re.compile(r"[^\W_]+(?:['’\xad][^\W_]+)*")


def count_words(text: str) -> int:
    """Close to the tokeniser's count, and far cheaper on many small scraps."""
    return WORD.subn("", text)[1]


class Draft:
    """`progress` takes the share of this file that is read."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.left_out: Counter[str] = Counter()
        self.division_starts: list[tuple[int, str]] = []
        self.block_quotations: list[Span] = []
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

    def cut(self, kind: str, spans: Iterable[Span]) -> None:
        """Removes stretches of the content, given in order and apart, and moves the offsets that are kept to match."""
        cuts, content = [(0, 0), *spans], self.content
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

    def divisions(self) -> tuple[Division, ...]:
        """Each runs to the next one. Those without words, such as an act before its first scene, are dropped."""
        bounds, content = pairwise([*self.division_starts, (self.length, "")]), self.content
        return tuple(
            Division(title, start, end) for (start, title), (end, _) in bounds if WORD.search(content, start, end)
        )
