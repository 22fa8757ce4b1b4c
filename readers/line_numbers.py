"""The numbers in the margin of a manuscript or a court paper."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

# A number is drawn as a line by itself, or passes for the first or last word of the line that it counts.
_ALONE, _FIRST, _LAST = (
    re.compile(r"^(\d{1,5})$"),
    re.compile(r"^(\d{1,5})(?:\s+|$)"),
    re.compile(r"(?:^|\s)(\d{1,5})$"),
)
MIN_NUMBERS = 3
# Notes and lists also begin with rising numbers, but not on most of a page's lines.
MIN_NUMBERED_SHARE = 0.7


def without_line_numbers(pages: Sequence[Sequence[str]]) -> Iterator[list[str]]:
    """Each page's lines. One that was only a number is left empty."""
    earlier = None
    for lines in pages:
        # The last page may have only a line or two.
        earlier = next(
            (form for form in (_FIRST, _LAST, _ALONE) if _counts(form, lines, 1 if form is earlier else MIN_NUMBERS)),
            None,
        )
        yield [earlier.sub("", line) for line in lines] if earlier else list(lines)


def _counts(form: re.Pattern[str], lines: Sequence[str], fewest: int) -> bool:
    numbers = [int(found[1]) for line in lines if (found := form.search(line))]
    if form is not _ALONE and len(numbers) < MIN_NUMBERED_SHARE * len(lines):
        return False
    steps = sum(later - number in (1, 5, 10) for number, later in pairwise(numbers))
    return len(numbers) >= fewest and steps + 1 >= max(fewest, MIN_NUMBERED_SHARE * len(numbers))
