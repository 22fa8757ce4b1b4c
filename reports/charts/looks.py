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
LABEL_CHARACTERS = 24


def label(text: str, most: int = LABEL_CHARACTERS) -> str:
    """Short enough for a margin, in which East Asian characters take double room."""
    text = one_line(text, most)
    return one_line(text, most // 2) if _columns(text) > most else text


def room_for(labels: Iterable[str]) -> float:
    """The width of the longest, generously, since the reader's font is not known."""
    return 12 + 0.6 * FONT * max(map(_columns, labels), default=0)


def _columns(text: str) -> float:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)
