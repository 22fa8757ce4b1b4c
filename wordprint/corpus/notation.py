"""What is written but is not language: line numbers, web addresses, formulas and runs of figures."""

import re

import numpy as np

from wordprint.corpus.shapes import Shapes, Stretches
from wordprint.corpus.tokenizer import keys_of
from wordprint.corpus.tokens import AFTER_SPACE, NEW_LINE
from wordprint.numerics.arrays import Array, ascending_set, gaps, index_in, ranges, run_edges

# Numbering may start again on each page, so it is found in runs, of which a text needs enough in all.
SHORTEST_RUN, FEWEST_NUMBERS = 3, 5
# Shorter lists of "1." or "1)" are a way of writing. As many are needed of numbers that rewrapping left inside lines.
FEWEST_DOUBTFUL_NUMBERS = 10
STEPS = (1, 2, 3, 4, 5, 10)
# In tokens. Numbers further apart are those of chapters.
WIDEST_SPACING = 500
FEWEST_FIGURES, FIGURES_IN_A_ROW = 6, 3
LONGEST_ADDRESS = 200  # tokens

_WEB = np.sort(keys_of(["www", "doi"]))
_ADDRESS = re.compile(rb"(?<=[wAC]):/{2}|(?<=[wxACIny])@[wxACIny][-wxACIny]*\.[wC]|(?<=[wxACny]\.w)/[wxACIny]")
_IN_FORMULA = b"xIny=+-*/<>()[]{}|.,!'\\$&%"
_FORMULA = re.compile(rb"(?:\\[wA]|[wAC](?=[(=+{$])|(?<=[=+{/*])[wAC]|[" + re.escape(_IN_FORMULA) + rb"])++")
_OPERANDS = re.compile(rb"[xIny]|\\[wA]")
_FEWEST_FORMULA_TOKENS, _FEWEST_OPERANDS = 5, 2


def line_numbers(shapes: Shapes) -> Stretches:
    """Numbers that count up evenly at the starts or ends of lines, with the marks that set them off."""
    numbers = shapes.places(b"ny")
    if len(numbers) < FEWEST_NUMBERS:
        return
    numbers = numbers[shapes.values.take(shapes.tokens.ids.take(numbers)) >= 0]
    opens = np.append((shapes.tokens.flags & NEW_LINE) > 0, True)
    before, after = (shapes.array.take(numbers + side, mode="clip") for side in (-1, 1))
    bracketed = np.isin(before, list(b"[(")) & ~opens[numbers]
    firsts = numbers - bracketed
    ends = numbers + 1 + (np.isin(after, list(b".:|)]")) & ~opens[numbers + 1])
    bare, leading = ends - firsts == 1, opens[firsts]
    apart = bare & ((shapes.tokens.flags.take(numbers) & AFTER_SPACE) > 0) & (shapes.array.take(numbers) == ord("n"))
    for eligible, shortest, fewest in (
        (leading & bare, SHORTEST_RUN, FEWEST_NUMBERS),
        (leading, SHORTEST_RUN, FEWEST_DOUBTFUL_NUMBERS),
        (opens[ends] & (bare | bracketed), SHORTEST_RUN, FEWEST_NUMBERS),
        (apart, FEWEST_DOUBTFUL_NUMBERS, FEWEST_DOUBTFUL_NUMBERS),
    ):
        if np.count_nonzero(eligible) >= fewest:
            chosen = np.flatnonzero(eligible)[_counting(shapes, numbers[eligible], shortest, fewest)]
            yield from zip(firsts[chosen].tolist(), ends[chosen].tolist(), strict=True)


def _counting(shapes: Shapes, numbers: Array, shortest: int, fewest: int) -> Array:
    """The indices of the numbers that stand in even runs."""
    texts = shapes.text_of(numbers)
    steps = gaps(shapes.values.take(shapes.tokens.ids.take(numbers)))
    steps *= (gaps(texts) == 0) & (gaps(numbers) <= WIDEST_SPACING)
    edges = run_edges(steps)
    even = (gaps(edges) + 1 >= shortest) & np.isin(steps[edges[:-1]], STEPS)
    found = ascending_set(ranges(edges[:-1][even], edges[1:][even] + 1))
    return found[np.bincount(texts[found])[texts[found]] >= fewest]


def web_addresses(shapes: Shapes) -> Stretches:
    """Of pages and mailboxes, and DOIs."""
    tokens, string = shapes.tokens, shapes.string
    marks = np.concatenate([shapes.places(b"@/"), shapes.places(b"/") - 1]).tolist()
    anchors = [mark for mark in marks if mark > 0 and _ADDRESS.match(string, mark, shapes.text_around(mark - 1)[1])]
    for kind in index_in(tokens.keys, _WEB).tolist():
        if kind >= 0:
            named = np.flatnonzero(tokens.ids == kind).tolist()
            anchors += [at + 1 for at in named if string[at + 1 : at + 2] in b".:" and shapes.is_joined(at + 2)]
    end = 0
    for anchor in sorted(anchors):
        if anchor < end or not (shapes.is_joined(anchor) and shapes.is_joined(anchor + 1)):
            continue
        floor, start, end = max(anchor - LONGEST_ADDRESS, end), anchor, anchor + 1
        while start > floor and shapes.is_joined(start) and string[start - 1] in b"wxACIny.-+/:<":
            start -= 1
        while end - anchor < LONGEST_ADDRESS and shapes.is_joined(end) and string[end] not in b'u"':
            end += 1
        # The sentence's own punctuation stays.
        yield start, start + len(string[start:end].rstrip(b".,;:!?)]'"))


def formulas(shapes: Shapes) -> Stretches:
    """Letters, numbers and operators around a relation or a TeX command."""
    string, end = shapes.string, 0
    for anchor in shapes.places(b"=+\\").tolist():
        if anchor < end:
            continue
        first, last = shapes.text_around(anchor)
        floor = max(first, end)
        start = floor + len(string[floor:anchor].rstrip(_IN_FORMULA))
        found = _FORMULA.match(string, start, last)
        end = found.end() if found else anchor
        body = string[start:end].lstrip(b".,!)'")
        start, body = end - len(body), body.rstrip(b".,!('")
        related = b"=" in body or b"\\" in body or body.count(b"+") > 1
        if related and len(body) >= _FEWEST_FORMULA_TOKENS and len(_OPERANDS.findall(body)) >= _FEWEST_OPERANDS:
            yield start, start + len(body)


def figures(shapes: Shapes) -> Stretches:
    """Numbers with no word between them, and the rows of tables."""
    numbers = shapes.places(b"ny")
    if len(numbers) < FEWEST_FIGURES:
        return
    tokens, words = shapes.tokens, shapes.passages.word_positions
    # The parts of 1,250.75 or 10:30 are one figure.
    whole = np.append(True, (gaps(numbers) != 2) | (tokens.starts[numbers[1:]] - tokens.ends[numbers[:-1]] != 1))
    whole |= (tokens.flags.take(numbers) & NEW_LINE) > 0
    edges = run_edges(words.searchsorted(numbers) - np.arange(len(numbers)) + shapes.text_of(numbers))
    long = np.add.reduceat(whole, edges[:-1], dtype=np.intp) >= FEWEST_FIGURES
    yield from zip(numbers[edges[:-1][long]].tolist(), (numbers[edges[1:][long] - 1] + 1).tolist(), strict=True)

    lines = shapes.line_of(numbers)
    edges = run_edges(lines)
    lines, count = lines[edges[:-1]], np.add.reduceat(whole, edges[:-1], dtype=np.intp)
    starts, ends = shapes.line_edges[lines], shapes.line_edges[lines + 1]
    others = words.searchsorted(ends) - words.searchsorted(starts) - gaps(edges)
    rows = (count >= FIGURES_IN_A_ROW) & (count >= others)
    starts, ends = starts[rows], ends[rows]
    for row in np.flatnonzero((starts[1:] == ends[:-1]) & (gaps(shapes.text_of(starts)) == 0)).tolist():
        yield int(starts[row]), int(ends[row + 1])
