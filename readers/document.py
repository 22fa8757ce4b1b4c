"""What reading is told, and what it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wordprint.errors import InputError
from wordprint.options import Options, option
from wordprint.texts import Division, Source

Progress = Callable[[float], None]
AuthorLevel = Literal["1", "2", "3", "4", "5", "6", "name", "prefix", "long_prefix", "suffix", "content"]


@dataclass(frozen=True, kw_only=True)
class ReadOptions(Options):
    skip_unreadable: bool = option(False, "Go on without the files that cannot be read, and list them.")
    author_level: AuthorLevel | None = option(
        None,
        "Where a corpus names its authors: in this folder of each path, counted from the top; in the file's name, "
        "whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the "
        "content, as a mail's sender.",
    )
    writer: str | None = option(None, "Of a mailbox, chat or table with several writers, take only this one's texts.")
    aliases: tuple[str, ...] = option((), "Joins one person's addresses or names. Each is written address=Person.")
    author_column: str | None = option(None, "A table's column of authors, if it has no usual name.")
    text_column: str | None = option(None, "A table's column of texts, if it has no usual name.")
    title_column: str | None = option(None, "A table's column of titles, if it has no usual name.")
    date_column: str | None = option(None, "A table's column of dates, if it has no usual name.")

    def __post_init__(self) -> None:
        super().__post_init__()
        for alias in self.aliases:
            if not all(map(str.strip, alias.rpartition("="))):
                message = f"aliases holds {alias!r}; write each as address=Person."
                raise InputError(message, code="invalid_option", field="aliases")


@dataclass(frozen=True)
class Document:
    """A file as read, or one message or row of it. `left_out` counts the words dropped from `content`, by kind."""

    title: str
    content: str
    format: str
    left_out: dict[str, int]
    divisions: tuple[Division, ...]
    pages: tuple[Division, ...]
    author: str | None
    source: Source


@dataclass(frozen=True)
class Skipped:
    """A file, or a part of one, that gave no text."""

    file: str
    code: str
    detail: str

    @property
    def is_fault(self) -> bool:
        """Otherwise there was nothing of an author's in it, and it never stops an upload."""
        return self.code not in ("receipt", "attachment", "no_own_words")


@dataclass(frozen=True)
class Upload:
    documents: list[Document]
    skipped: list[Skipped]
