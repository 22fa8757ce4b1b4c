"""Reference lists: neighbouring entries that open with names, hold a year and are thick with punctuation."""

import re
from collections.abc import Iterator

import numpy as np

from wordprint.corpus.shapes import Shapes, Stretches, word_count
from wordprint.numerics.arrays import Array

FEWEST_ENTRIES = 2
# So many entries of a form that is not known may stand at each end of a list.
MOST_UNKNOWN_ENTRIES = 5
# In tokens.
LONGEST_ENTRY, LONGEST_HEADING = 120, 5
# Prose has about 0.13 of its tokens in punctuation, and an entry about 0.35.
LEAST_PUNCTUATION = 0.2
# Of an entry's tokens, at most this share are words in lower case.
MOST_LOWER_CASE = 0.55

_SURNAME = rb"w{0,2}[AC](?:-?[AC]){0,2}"
_OPENINGS = (
    _SURNAME + rb",[IC][.,(y]",  # Smith, J.       APA, Harvard
    _SURNAME + rb",A(?:-?[AI]){0,2}(?:[.:(]|,?[w&/;][AI]|,[AIy\"])",  # Smith, John.    MLA, Chicago, DIN
    _SURNAME + rb"[IC][.,(]",  # Smith JA,       Vancouver, GOST
    rb"(?:I\.-?){1,3}" + _SURNAME + rb"[,.:w]",  # J. Smith,       IEEE
    rb"[AC](?:[ACIu&.,-]|w(?!ww)){0,14}\(y[),][.:,AC\"]",  # World Bank (2020).
    rb"(?:[AI]\.?){1,2}A,[A\"']",  # John Smith, Title     Chicago's notes, OSCOLA
    rb"A(?:[AI.,-]|w(?!w)){1,30}\.y\.",  # John Smith and Ann Lee. 2020.     ACM, ACL
    rb"u[u,.&]{0,30}\(y\)",
    rb"u[u,]{1,30}\..{1,60}\[I\]",  # GB/T 7714
)
_MARKER = rb"(?:\[n\]|n[.)]?|[-*])"
_ENTRY = re.compile(_MARKER + rb"?(?:" + b"|".join(_OPENINGS) + rb")|\[n\][ACIu\"]")
# Speech has these, and a title seldom.
_SPOKEN = re.compile(rb"!|[.?]\"[wx]")


def reference_lists(shapes: Shapes) -> Stretches:
    years = shapes.places(b"y")
    if not len(years):
        return
    entries: list[range] = []
    for entry in _entries(shapes, years):
        if entries and not _are_neighbours(shapes, entries[-1], entry):
            yield from _as_list(shapes, entries)
            entries = []
        entries.append(entry)
    yield from _as_list(shapes, entries)


def _entries(shapes: Shapes, years: Array) -> Iterator[range]:
    """The lines of each."""
    edges = shapes.line_edges
    following = years.take(years.searchsorted(edges[:-1]), mode="clip") - edges[:-1]
    near = np.flatnonzero((following >= 0) & (following < LONGEST_ENTRY))
    done = 0
    for line, start, end in zip(near.tolist(), edges[near].tolist(), edges[near + 1].tolist(), strict=True):
        if line >= done and _ENTRY.match(shapes.string, start, end):
            entry = _entry_from(shapes, line)
            if _is_citation(_shape(shapes, entry)):
                done = entry.stop
                yield entry


def _entry_from(shapes: Shapes, first: int) -> range:
    """An entry runs on over wrapped lines until another opens, or prose does."""
    shape, end, stop = shapes.line(first), first + 1, shapes.lines_around(first).stop
    while end < stop and not shapes.opens_paragraph(end):
        line = shapes.line(end)
        if len(shape + line) > LONGEST_ENTRY:
            break
        if b"y" in shape and (_ENTRY.match(line) or (shape.endswith(b".") and not _is_thick(line))):
            break
        shape, end = shape + line, end + 1
    return range(first, end)


def _are_neighbours(shapes: Shapes, first: range, second: range) -> bool:
    """Entries of a form that is not known may stand between them."""
    if second.start not in shapes.lines_around(first.start):
        return False
    between = _shape(shapes, range(first.stop, second.start))
    return len(between) <= LONGEST_HEADING or (len(between) <= LONGEST_ENTRY and _is_thick(between))


def _as_list(shapes: Shapes, entries: list[range]) -> Stretches:
    if not entries:
        return
    text, first, end = shapes.lines_around(entries[0].start), entries[0].start, entries[-1].stop
    count = len(entries)
    for _ in range(MOST_UNKNOWN_ENTRIES if count >= FEWEST_ENTRIES else 0):
        if end in text and _may_be_entry(_shape(shapes, entry := _entry_from(shapes, end))):
            end = entry.stop
        if first - 1 in text and _may_be_entry(shapes.line(first - 1)):
            first -= 1
    headed = first - 1 in text and len(heading := shapes.line(first - 1)) <= LONGEST_HEADING and heading[-1] in b"wuAC:"
    if count >= FEWEST_ENTRIES or (headed and end == text.stop):
        yield int(shapes.line_edges[first - headed]), int(shapes.line_edges[end])


def _shape(shapes: Shapes, lines: range) -> bytes:
    return shapes.string[shapes.line_edges[lines.start] : shapes.line_edges[lines.stop]]


def _may_be_entry(shape: bytes) -> bool:
    """Beside a list, one without a year will do."""
    return _is_citation(shape + b"y" if _ENTRY.match(shape) or b"://" in shape else shape)


def _is_citation(shape: bytes) -> bool:
    return len(shape) <= LONGEST_ENTRY and b"y" in shape and _is_thick(shape) and not _SPOKEN.search(shape)


def _is_thick(shape: bytes) -> bool:
    # A word of an unspaced script takes about two tokens.
    size = len(shape) - shape.count(b"u") / 2
    return len(shape) - word_count(shape) >= LEAST_PUNCTUATION * size and shape.count(b"w") <= MOST_LOWER_CASE * size
