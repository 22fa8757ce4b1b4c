"""Project Gutenberg's header, credits and licence, in the forms that its editions have had."""

import re

from readers.draft import Span

# The title may be wrapped onto further lines before the closing stars.
_START = (
    r"START\s+OF\s+TH(?:E|IS)\s+PROJECT\s+GUTENBERG\s+E(?:BOOK|TEXT)(?:[^*]{0,300}\*{3}|[^\r\n]*)"
    r"|END[* ]THE SMALL PRINT[^\r\n]*"
)
_END = (
    r"(?:END\s+OF\s+TH(?:E|IS)|End\s+of(?:\s+[Tt]h(?:e|is))?)\s+(?i:Project\s+Gutenberg(?:['’]s|\s+E-?(?:book|text)))"
)
_MARKER = re.compile(rf"(?<![^\r\n])[* \t]*+(?:(?P<start>{_START})|{_END})")
_CREDITS = re.compile(
    r"\s*+(?:(?:Produced|(?:This )?[Ee]-?text (?:was )?(?:prepared|produced)|Transcribed) (?:by|from)\b"
    r"(?:[^\r\n]{1,300}+(?:\r\n?+|\n)){1,6}+(?=[ \t]*+[\r\n])\s*)?"
)


def boilerplate(content: str) -> list[Span]:
    """All that lies before a start marker or after an end marker. A file may hold several books."""
    if "gutenberg" not in content.lower():
        return []
    spans: list[Span] = []
    book_start, book_end = 0, None
    for marker in _MARKER.finditer(content):
        if marker.start() < book_start:
            continue
        if not marker["start"]:
            book_end = marker.start() if book_end is None else book_end
        elif credit := _CREDITS.match(content, marker.end()):
            first = book_end if book_end is not None else marker.start() if spans else 0
            spans.append((first, credit.end()))
            book_start, book_end = credit.end(), None
    return spans if book_end is None else [*spans, (book_end, len(content))]
