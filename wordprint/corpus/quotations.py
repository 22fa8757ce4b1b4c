"""Quotations. Marks are told apart by their place, not their shape, so curly and straight ones read alike."""

import re
from collections.abc import Iterable, Iterator

_FAMILIES = {
    **dict.fromkeys('"“”„‟', "double"),
    **dict.fromkeys("'‘’‚‛`", "single"),
    **dict.fromkeys("«»", "angle"),
    **dict.fromkeys("「」", "corner"),
}
_MARK_OR_PARAGRAPH_END = re.compile(rf"[{''.join(_FAMILIES)}]|(?:\r\n?+|\n)[ \t]*+[\r\n]\s*")
_BEFORE_OPENING = "([:：—–-_*"


def quotations(content: str, blocks: Iterable[tuple[int, int]] = ()) -> list[tuple[int, int]]:
    """Their offsets, in order and apart: one inside another is part of it. `blocks` are those that markup shows."""
    spans: list[tuple[int, int]] = []
    for start, end in sorted([*blocks, *_marked(content)], key=lambda span: (span[0], -span[1])):
        if not spans or start >= spans[-1][1]:
            spans.append((start, end))
    return spans


def _marked(content: str) -> Iterator[tuple[int, int]]:
    """Only what is both opened and closed, so that a stray mark costs none of the author's words."""
    opened: dict[str, int] = {}
    paragraph_start = 0
    for found in _MARK_OR_PARAGRAPH_END.finditer(content):
        start, end = found.span()
        family = _FAMILIES.get(found[0])
        before, after = content[start - 1 : start] or " ", content[end : end + 1] or " "
        if family is None:
            # A quotation goes on into the next paragraph only if that repeats the opening mark.
            opened = {kind: offset for kind, offset in opened.items() if kind == _FAMILIES.get(after)}
            paragraph_start = end
        elif family in opened and start == paragraph_start:
            continue
        elif family in opened and _closes(family, before, after):
            yield opened.pop(family), end
        elif _opens(family, before, after):
            opened[family] = start


def _opens(family: str, before: str, after: str) -> bool:
    if family in ("angle", "corner"):
        return True
    return (before.isspace() or before in _BEFORE_OPENING or before in _FAMILIES) and not after.isspace()


def _closes(family: str, before: str, after: str) -> bool:
    # French sets its marks off with spaces, and Japanese has no spaces.
    return family in ("angle", "corner") or not (before.isspace() or after.isalnum())
