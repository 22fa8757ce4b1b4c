"""The colours, sizes and labels that all charts share."""

import unicodedata
from collections.abc import Iterable

from reports.wording import one_line

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, PINK, SKY, RED = "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"
COLOURS = (BLUE, ORANGE, GREEN, PINK, SKY, RED)
INK, SOFT, GREY, PALE = "#1c2530", "#566170", "#9aa4b0", "#e6eaef"

# Sizes are in points, which a page shows at about one pixel each.
NARROW, WIDE, FONT = 420, 860, 12
LABEL_COLUMNS, LINE_COLUMNS = 48, 24


def label(text: str, most: int = LABEL_COLUMNS) -> str:
    """At most so many columns wide. A longer name loses its middle."""
    text = one_line(text)
    for characters in range(min(len(text), most), 3, -1):
        if _columns(short := one_line(text, characters)) <= most:
            return short
    return text[:3]


def label_lines(text: str, most: int = LINE_COLUMNS) -> list[str]:
    """One line, or two that are as even as may be, so that a long name keeps every word in a narrow margin."""
    words = one_line(text).split(" ")
    if len(words) == 1 or _columns(" ".join(words)) <= most:
        return [label(text, most * 4 // 3)]
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    return [label(line, most * 4 // 3) for line in min(halves, key=lambda lines: max(map(_columns, lines)))]


def room_for(labels: Iterable[str]) -> float:
    """The width of the longest line, generously, since the reader's font is not known."""
    return 12 + 0.6 * FONT * max((_columns(line) for each in labels for line in each.split("\n")), default=0)


def _columns(text: str) -> float:
    """East Asian characters take double room, and Cyrillic or Greek letters more than Latin ones."""
    return sum(1 if each < "Ͱ" else 2 if unicodedata.east_asian_width(each) in "WF" else 1.15 for each in text)
