"""A text with some of its words highlighted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from reports.blocks import Json, Passage, Piece

# A longer text is shown in excerpts, of this many characters in all.
MOST_CHARACTERS = 15_000
CONTEXT_CHARACTERS = 90
LONGEST_EXCERPT = 1_500
EXAMPLE_CONTEXT_CHARACTERS = 28


@dataclass(frozen=True)
class Highlight:
    start: int
    end: int
    mark: str
    hint: str


def passage(title: str, text: str, highlights: Sequence[Highlight], legend: dict[str, str]) -> Passage:
    """Where highlights overlap, the earlier in the list shows. `legend` says what each mark means."""
    whole = len(text) <= MOST_CHARACTERS
    pieces: list[Piece] = []
    for start, end in [(0, len(text))] if whole else _excerpts(text, highlights):
        pieces += [Piece("… " if start else ""), *_pieces(text, start, end, highlights)]
        pieces.append(Piece(" …\n\n" if end < len(text) else ""))
    used = {piece.mark for piece in pieces}
    note = "" if whole else "The text is long, so only excerpts are shown."
    return Passage(title, pieces, [Piece(meaning, mark) for mark, meaning in legend.items() if mark in used], note)


def in_context(text: str, span: Json, mark: str) -> list[Piece]:
    """A span with a few words of its paragraph on each side."""
    start, end = span["start"], min(span["end"], span["start"] + CONTEXT_CHARACTERS)
    first, last = _widened(text, start, end, EXAMPLE_CONTEXT_CHARACTERS)
    before = ("…" * (first > 0) + text[first:start]).rpartition("\n\n")[2]
    after = (text[end:last] + "…" * (last < len(text))).partition("\n\n")[0]
    return [Piece(before), Piece(text[start:end], mark), Piece(after)]


def _widened(text: str, start: int, end: int, characters: int) -> tuple[int, int]:
    """Begins and ends at spaces, where the script has them."""
    earliest, latest = max(start - characters, 0), end + characters
    first = text.find(" ", earliest, start) + 1 if earliest else 0
    last = text.rfind(" ", end, latest) if latest < len(text) else -1
    return first or earliest, last if last > 0 else latest


def _excerpts(text: str, highlights: Sequence[Highlight]) -> list[tuple[int, int]]:
    chosen, left = [], MOST_CHARACTERS
    for each in highlights:
        chosen.append(_widened(text, each.start, min(each.end, each.start + LONGEST_EXCERPT), CONTEXT_CHARACTERS))
        if (left := left - (chosen[-1][1] - chosen[-1][0])) <= 0:
            break
    merged: list[tuple[int, int]] = []
    for start, end in sorted(chosen):
        if merged and start <= merged[-1][1]:
            start, earlier_end = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, min(end, len(text))))
    return merged


def _pieces(text: str, start: int, end: int, highlights: Sequence[Highlight]) -> Iterator[Piece]:
    owners: list[Highlight | None] = [None] * (end - start)
    for each in reversed(highlights):
        first, last = max(each.start, start) - start, min(each.end, end) - start
        if first < last:
            owners[first:last] = [each] * (last - first)
    for owner, run in groupby(owners):
        stop = start + len(list(run))
        yield Piece(text[start:stop], owner.mark, owner.hint) if owner else Piece(text[start:stop])
        start = stop
