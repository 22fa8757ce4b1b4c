"""Quoted and forwarded mail, as mail programs write it."""

import re
from itertools import pairwise

import numpy as np

from wordprint.corpus.shapes import Shapes, Stretches
from wordprint.corpus.tokenizer import tokenize
from wordprint.numerics.arrays import Array, ascending_set, gaps, index_in

LONGEST_LABEL = 3  # tokens, as in "Reply-To"
FEWEST_FIELDS, MOST_FIELDS = 3, 12
LONGEST_INTRODUCTION, SHORT_LINE = 50, 8
# A header this near the start may be a memo's own.
HEAD_TOKENS = 50
# More than this after a header is a book or an archive with a mail in it.
LONGEST_MAIL = 6000

# The first word of the sender's field. Without it, a header cannot be told from a form that asks for an address.
_SENDER = tokenize(
    "from von de da van från fra frá od от від από lähettäjä feladó kimden dari từ من מאת 发 寄 差 보낸"
).keys
_TIME = re.compile(rb"n:n|y.{0,3}n\.n")
_MAILBOX = re.compile(rb"[wxACIny]@[wxACIny]")
_RULE = re.compile(rb"-.{1,12}-")


def quoted_mail(shapes: Shapes) -> Stretches:
    yield from _marked_lines(shapes)
    colons = shapes.places(b":")
    lines = shapes.line_of(colons)
    label = colons - shapes.line_edges[lines]
    yield from _under_headers(shapes, ascending_set(lines[(label > 0) & (label <= LONGEST_LABEL)]))
    if b"@" in shapes.string:
        yield from _under_introductions(shapes, lines[colons + 1 == shapes.line_edges[lines + 1]])


def _marked_lines(shapes: Shapes) -> Stretches:
    """Lines that begin with ">", and the line that says who wrote them."""
    if b">" not in shapes.string:
        return
    edges = shapes.line_edges
    marked = np.flatnonzero(shapes.array.take(edges[:-1]) == ord(">"))
    # Not the faces >.< and >:(
    faces = [line for line in marked.tolist() if shapes.line(line)[1:2] in (b".", b":", b"<")]
    for block in _blocks(shapes, np.setdiff1d(marked, faces), 1):
        first, end = int(block[0]), int(block[-1]) + 1
        start = _introduction(shapes, first)
        # A single line inside a sentence begins with "greater than".
        if len(block) > 1 or shapes.opens_paragraph(first) or shapes.line(first - 1)[-1] in b".:!?":
            yield int(edges[start]), int(edges[end])


def _introduction(shapes: Shapes, line: int) -> int:
    """The first line of an "On Monday, Ann wrote:" before this line, or this line if there is none."""
    first = shapes.lines_around(line).start
    if line == first or not (last := shapes.line(line - 1)).endswith(b":") or len(last) > LONGEST_INTRODUCTION:
        return line
    if _is_dated(last):
        return line - 1
    if line - 1 > first and not shapes.opens_paragraph(line - 1):
        wrapped = shapes.line(line - 2)
        if _is_dated(wrapped) and len(wrapped + last) <= LONGEST_INTRODUCTION:
            return line - 2
    return line - 1 if len(last) <= SHORT_LINE or _MAILBOX.search(last) else line


def _is_dated(shape: bytes) -> bool:
    return b"y" in shape or bool(_TIME.search(shape))


def _under_introductions(shapes: Shapes, lines: Array) -> Stretches:
    """Mail turned from HTML into text keeps the introduction, but not the marks."""
    for line in lines.tolist():
        if line + 1 in shapes.lines_around(line) and not shapes.line(line + 1).startswith(b">"):
            start, end = shapes.line_edges[[_introduction(shapes, line + 1), line + 1]].tolist()
            if _MAILBOX.search(shapes.string, start, end) and _TIME.search(shapes.string, start, end):
                yield _to_the_end(shapes, start, end)


def _under_headers(shapes: Shapes, fields: Array) -> Stretches:
    """Fields such as From, Sent and Subject, and the mail below them. A text's own header goes alone."""
    if len(fields) < FEWEST_FIELDS:
        return
    edges, tokens = shapes.line_edges, shapes.tokens
    # A long list of recipients runs on into a second line.
    for block in _blocks(shapes, fields, 2, FEWEST_FIELDS):
        block = block[:MOST_FIELDS]
        first, labels = int(block[0]), tokens.keys.take(tokens.ids.take(edges[block]))
        start, end = int(edges[first]), int(edges[block[-1] + 1])
        header, into_text = shapes.string[start:end], start - shapes.text_around(start)[0]
        before = shapes.line(first - 1) if into_text else b""
        announced = bool(_RULE.fullmatch(before)) or (before.endswith(b":") and len(before) <= SHORT_LINE)
        mailboxes, has_sender = len(_MAILBOX.findall(header)), (index_in(_SENDER, labels) >= 0).any()
        is_header = (mailboxes or announced or _is_dated(header)) if has_sender else (announced and mailboxes > 1)
        # The speeches of a play end as sentences do, and its speakers return.
        sentences = sum(shapes.line(line)[-1] in b".?!" for line in block)
        if not is_header or len(set(labels.tolist())) < FEWEST_FIELDS or 2 * sentences > len(block):
            continue
        if announced:
            yield _to_the_end(shapes, int(edges[first - 1]), end)
        elif into_text > HEAD_TOKENS or (into_text and _TIME.search(header)):
            yield _to_the_end(shapes, start, end)
        else:
            yield start, end


def _to_the_end(shapes: Shapes, start: int, header_end: int) -> tuple[int, int]:
    end = shapes.text_around(start)[1]
    return start, end if end - header_end <= LONGEST_MAIL else header_end


def _blocks(shapes: Shapes, lines: Array, reach: int, fewest: int = 1) -> list[Array]:
    """The lines in groups, each within reach of the one before and in its text."""
    apart = (gaps(lines) > reach) | (gaps(shapes.text_of(shapes.line_edges[lines])) > 0)
    edges = [0, *(np.flatnonzero(apart) + 1).tolist(), len(lines)]
    return [lines[first:end] for first, end in pairwise(edges) if end - first >= fewest]
