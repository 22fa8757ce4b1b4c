"""Stored authors as they were at one moment."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from store import authors
from store.connection import Workspace
from store.loader import Loader, StoredText
from wordprint.texts import Author, Roster, Text, arguments_of


class Snapshot:
    def __init__(self, workspace: Workspace, names: Sequence[str], words: bool = False) -> None:
        self.listed, self.deletions = authors.list_texts(workspace, names, words)
        self.digests = list(dict.fromkeys(sha256 for texts in self.listed.values() for sha256, _, _ in texts))
        self.loader = Loader(workspace, self.digests)
        self._rosters: dict[str, Roster] = {}

    def author(self, name: str, field: str | None = None) -> Author:
        if not (texts := self.listed.get(name)):
            raise authors.unusable("empty_author" if name in self.listed else "unknown_author", name, field)
        return Author(
            name, tuple(StoredText(self.loader, name, len(texts), sha256, entry) for sha256, _, entry in texts)
        )

    def roster(self, names: Sequence[str], field: str) -> Roster:
        """The same object as last time, if the field names the same authors."""
        if field not in self._rosters or self._rosters[field].names != tuple(names):
            self._rosters[field] = Roster(self.author(name, field) for name in names)
        return self._rosters[field]


@contextmanager
def reused(workspace: Workspace, names: Sequence[str]) -> Iterator[Snapshot]:
    """The last job's snapshot, if that named the same authors and no text has come or gone since. For one thread."""
    snapshot = _latest(workspace, tuple(names), authors.revision(workspace))
    try:
        yield snapshot
    finally:
        snapshot.loader.unload()


@lru_cache(maxsize=1)
def _latest(workspace: Workspace, names: tuple[str, ...], _revision: bytes | None) -> Snapshot:
    return Snapshot(workspace, names)


def text_from(given: dict[str, Any]) -> Text:
    """A text as a request gives it."""
    return Text(given["text"], **arguments_of(given))
