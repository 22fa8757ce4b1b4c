"""Documents as the texts that an analysis takes, and as the rows that say how they were read."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from readers.document import Document, Skipped
from wordprint.results import Notice
from wordprint.texts import Text, tokenize_all


class FileText(Text):
    def __init__(self, document: Document) -> None:
        super().__init__(
            document.content,
            document.title,
            divisions=document.divisions,
            author=document.author,
            pages=document.pages,
            source=document.source,
        )
        self.document = document


def as_read(texts: Sequence[FileText], skipped: Iterable[Skipped]) -> list[dict[str, Any]]:
    """A job's `read`. It outlives the texts, so it holds nothing that a file says of itself."""
    tokenize_all(texts)
    rows = [
        (text.title, text.document.format, text.tokens.word_count, text.document.left_out, text.warnings, False)
        for text in texts
    ]
    passed_over: list[Any] = [(file.file, None, 0, {}, [Notice(file.code, file.detail)], True) for file in skipped]
    return [
        {"title": title, "format": form, "words": words, "left_out": left_out}
        | {"warnings": list(map(asdict, warnings)), "skipped": is_skipped}
        for title, form, words, left_out, warnings, is_skipped in (*rows, *passed_over)
    ]
