"""Printed pages to running text: without heads, page numbers and footnotes, and with their paragraphs found."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from math import inf
from statistics import median

from readers.draft import Draft
from readers.hyphenation import rejoin
from readers.line_numbers import without_line_numbers
from readers.markup import MAX_TITLE_LENGTH


@dataclass(frozen=True, eq=False)
class Line:
    """Lengths are in points, and baselines count upwards."""

    text: str
    left: float
    baseline: float
    size: float
    near_edge: bool  # at the top or foot of the paper, where text seldom stands


Page = list[Line]
# What a running head has in common with the next one: its height, and its words or its page number's offset.
Sign = tuple[int, str | int]

MAX_MARGIN_ROWS = 3
# Left and right pages have different heads, and heads change with the chapter.
NEARBY_PAGES = 4
WIDE_GAP = 1.25  # times the usual distance between lines
MAX_NOTE_SIZE = 0.93  # of the usual type
MAX_NOTE_MARK_SIZE = 0.8
MIN_HEADING_SIZE = 1.12
# These mark a place in the running text while it is put together.
_NEW_PAGE, _NEW_HEADING, SEAM = "\f", "\v", "\ufdd1"
_NUMBER = re.compile(r"(?<!\d)\d{1,5}(?!\d)")
_PAGE_NUMBER = re.compile(r"\W{0,3}(?:(?i:page|p\.) )?(?:\d{1,4}|[ivxl]{1,7})(?: ?(?:of|/) ?\d{1,4})?\W{0,3}")
_NOTE_MARK = re.compile(r"[\d*†‡¹²³]")
_SENTENCE_END = re.compile(r"[.!?:…。؟।][\"'”’»«“)\]]*$")


def write_pages(pages: Sequence[Page], draft: Draft) -> None:
    pages = _unnumbered(pages, draft)
    lines = [line for page in pages for line in page]
    if not lines:
        return
    steps = [upper.baseline - lower.baseline for page in pages for upper, lower in pairwise(page)]
    usual_size = median(line.size for line in lines)
    steps = sorted(step for step in steps if step > usual_size / 2)
    # The lower quartile, since in dialogue most steps part paragraphs.
    wide_gap = WIDE_GAP * (steps[len(steps) // 4] if len(steps) > 3 else 1.2 * usual_size)

    bodies = []
    for page, margins in zip(pages, _margins(pages, wide_gap), strict=True):
        body = [line for line in page if line not in margins]
        notes = _footnotes(body, usual_size)
        draft.leave_out("headers_and_footers", " ".join(line.text for line in margins))
        draft.leave_out("notes", " ".join(line.text for line in notes))
        bodies.append([line for line in body if line not in notes])
    page_number = 0
    for piece in re.split(f"([{_NEW_PAGE}{_NEW_HEADING}{SEAM}])", rejoin(_in_paragraphs(bodies, wide_gap, usual_size))):
        if piece == _NEW_PAGE:
            page_number += 1
            draft.page_starts.append((draft.length, str(page_number)))
        elif piece == _NEW_HEADING:
            draft.division_starts.append((draft.length, ""))
        elif piece == SEAM:
            draft.seams.append(draft.length)
            draft.add(" ")
        else:
            draft.add(piece)
    draft.division_starts = [
        (start, draft.content[start : start + MAX_TITLE_LENGTH].partition("\n")[0])
        for start, _ in draft.division_starts
    ]


def _unnumbered(pages: Sequence[Page], draft: Draft) -> list[Page]:
    kept = []
    for page, texts in zip(pages, without_line_numbers([[line.text for line in page] for page in pages]), strict=True):
        pairs = list(zip(page, texts, strict=True))
        draft.leave_out("line_numbers", " ".join(line.text.replace(text, "") for line, text in pairs))
        kept.append([line if text == line.text else replace(line, text=text) for line, text in pairs if text])
    return kept


def _margins(pages: Sequence[Page], wide_gap: float) -> list[set[Line]]:
    """Each page's running heads, feet and numbers: the outer rows that nearby pages have too."""
    all_rows = [_rows(page) for page in pages]
    depth = MAX_MARGIN_ROWS + 1
    signs = [
        {sign for row in rows[:depth] + rows[-depth:] for sign in _signs(row, number)}
        for number, rows in enumerate(all_rows)
    ]
    margins = []
    for number, rows in enumerate(all_rows):
        nearby = signs[max(number - NEARBY_PAGES, 0) : number] + signs[number + 1 : number + 1 + NEARBY_PAGES]
        seen = Counter(sign for others in nearby for sign in others)
        found: set[Line] = set()
        for inwards in (rows[:depth], rows[::-1][:depth]):
            repeats = [max(seen[sign] for sign in _signs(row, number)) for row in inwards]
            count = _count_margin_rows(inwards, repeats, min(2, max(len(nearby), 1)), wide_gap)
            found.update(line for row in inwards[:count] for line in row)
        margins.append(found)
    return margins


def _count_margin_rows(inwards: list[Page], repeats: list[int], often: int, wide_gap: float) -> int:
    """How many of the rows, from the page's edge inwards, are not its text."""
    count = 0
    for number, (row, inner) in enumerate(zip(inwards[:MAX_MARGIN_ROWS], [*inwards[1:], None], strict=False)):
        gap = abs(row[0].baseline - inner[0].baseline) if inner else inf
        is_page_number = number == 0 and _PAGE_NUMBER.fullmatch(_text_of(row))
        stands_apart = number == 0 and row[0].near_edge and 2 * wide_gap < gap < inf
        if not (repeats[number] or is_page_number or stands_apart) or (count and not row[0].near_edge):
            break
        if gap > wide_gap:
            count = number + 1
    # Rows that no gap sets off must come often. If all of them do, it is the text itself that repeats.
    return count or next((number for number, times in enumerate(repeats) if times < often), 0)


def _rows(page: Page) -> list[Page]:
    """From the top down. A head and its page number may be drawn apart, and after the text."""
    lines = sorted(page, key=lambda line: -line.baseline)
    return [list(row) for _, row in groupby(lines, key=lambda line: round(line.baseline))]


def _text_of(row: Page) -> str:
    return " ".join(line.text for line in row)


def _signs(row: Page, page_number: int) -> set[Sign]:
    height, text = round(row[0].baseline), _text_of(row)
    marks: list[str | int] = [text, *(int(number) - page_number for number in _NUMBER.findall(text))]
    # Scanned pages lie a little higher or lower each time.
    return {(height // 8 + shift, mark) for mark in marks for shift in (0, 1)}


def _footnotes(body: Page, usual_size: float) -> set[Line]:
    """Small type below all the text, from the first line that starts with a note's mark, and marks drawn apart."""
    floor = min((line.baseline for line in body if line.size > MAX_NOTE_SIZE * usual_size), default=None)
    small = [line for line in body if floor is not None and line.baseline < floor - usual_size]
    first = next((number for number, line in enumerate(small) if _NOTE_MARK.match(line.text)), len(small))
    marks = (line for line in body if line.text.isdigit() and line.size < MAX_NOTE_MARK_SIZE * usual_size)
    return {*small[first:], *marks}


def _in_paragraphs(pages: Sequence[Page], wide_gap: float, usual_size: float) -> str:
    """A paragraph starts after a wide gap, at an indent, or after a page whose last sentence ends in a short line."""
    lengths = sorted(len(line.text) for page in pages for line in page)
    short = 0.8 * lengths[len(lengths) * 3 // 4] if lengths else 0
    pieces, above, page_starts = [], None, ""
    for page in pages:
        page_starts += _NEW_PAGE
        margin = min((line.left for line in page), default=0)
        for line in page:
            if above is not None:
                step = above.baseline - line.baseline
                turned = line is page[0] or step < -line.size
                is_short = len(above.text) < short
                indented = line.size / 2 < line.left - (margin if turned or is_short else above.left) < 6 * line.size
                ended = _SENTENCE_END.search(above.text[-8:])
                parted = is_short and ended if turned else step > wide_gap
                pieces.append("\n\n" if parted or (indented and ended) else "\n")
            is_heading = line.size > MIN_HEADING_SIZE * usual_size and len(line.text) > 1
            follows_one = above is not None and line is not page[0] and round(above.size) == round(line.size)
            pieces += [page_starts, _NEW_HEADING * (is_heading and not follows_one), line.text]
            above, page_starts = line, ""
    return "".join(pieces)
