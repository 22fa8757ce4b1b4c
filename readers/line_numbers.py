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
# Notes and lists also begin with rising numbers, but not on most of a page's lines, nor on just every fifth.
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
    numbers = [(place, int(found[1])) for place, line in enumerate(lines) if (found := form.search(line))]
    steps = [(later - place, after - number) for (place, number), (later, after) in pairwise(numbers)]
    if form is _ALONE or len(numbers) >= MIN_NUMBERED_SHARE * len(lines):
        fitting = sum(rise in (1, 5, 10) for _, rise in steps)
    elif not (fitting := sum(distance == rise and rise in (5, 10) for distance, rise in steps)):
        return False
    return len(numbers) >= fewest and fitting + 1 >= max(fewest, MIN_NUMBERED_SHARE * len(numbers))
