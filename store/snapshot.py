"""Stored authors as they were at one moment, whose texts leave Redis only if an analysis asks for them."""

import contextlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import zstandard
from redis.exceptions import OutOfMemoryError

from store import authors, profiles
from store.connection import Workspace
from wordprint.corpus.tokenizer import tokenize
from wordprint.corpus.tokens import Tokens
from wordprint.texts import Author, Text, arguments_of

# An analysis that asks for more texts than this, and than this share, will ask for them all.
SINGLE_LOADS, SINGLE_SHARE = 3, 0.1


class TextDeletedError(Exception):
    """A text of the snapshot went before it was loaded. The work starts again from a later moment."""


class Snapshot:
    def __init__(self, workspace: Workspace, names: Sequence[str], words: bool = False) -> None:
        self._workspace = workspace
        self.listed, self.deletions = (
            authors.list_texts(workspace, names, words) if words else authors.list_texts_again(workspace, names)
        )
        self.digests = list(dict.fromkeys(sha256 for texts in self.listed.values() for sha256, _, _ in texts))
        self._blobs: dict[str, dict[str, bytes | None]] = {"content": {}, "profile": {}}
        self._built = authors.Additions()

    def author(self, name: str, field: str | None = None) -> Author:
        if not self.listed.get(name):
            raise authors.unusable("empty_author" if name in self.listed else "unknown_author", name, field)
        return Author(name, tuple(StoredText(self, name, sha256, entry) for sha256, _, entry in self.listed[name]))

    def content(self, sha256: str) -> str:
        blob = self._load("content", sha256)
        if blob is None:
            raise TextDeletedError
        return zstandard.decompress(blob).decode()

    def tokens(self, sha256: str) -> Tokens:
        blob = self._load("profile", sha256)
        if blob is not None and profiles.is_current(blob):
            return profiles.decode(blob)
        tokens = tokenize(self.content(sha256))
        blob = self._blobs["profile"][sha256] = profiles.encode(tokens)
        self._built.add_profile(sha256, tokens.word_count, blob)
        return tokens

    def has_profiles(self) -> bool:
        """Whether every text's tokens can be had without tokenising."""
        blobs = (self._load("profile", sha256) for sha256 in self.digests)
        return all(blob is not None and profiles.is_current(blob) for blob in blobs)

    def load_contents(self) -> None:
        """After this, no deletion can interrupt the work."""
        self._fetch("content", self.digests)

    def save_profiles(self) -> None:
        """Keeps the profiles that had to be built, if there is room."""
        if self._built.profiles:
            with contextlib.suppress(OutOfMemoryError):
                self._built.store(self._workspace)

    def _load(self, part: str, sha256: str) -> bytes | None:
        loaded = self._blobs[part]
        if sha256 not in loaded:
            is_few = len(loaded) < max(SINGLE_LOADS, SINGLE_SHARE * len(self.digests))
            self._fetch(part, [sha256] if is_few else self.digests)
        return loaded[sha256]

    def _fetch(self, part: str, digests: Sequence[str]) -> None:
        missing = [sha256 for sha256 in digests if sha256 not in self._blobs[part]]
        pipeline = self._workspace.client.pipeline(transaction=False)
        for sha256 in missing:
            pipeline.hget(self._workspace.key(f"text:{sha256}"), part)
        self._blobs[part].update(zip(missing, pipeline.execute(), strict=True))


class StoredText(Text):
    def __init__(self, snapshot: Snapshot, owner: str, sha256: str, entry: dict[str, Any]) -> None:
        super().__init__("", **arguments_of(entry))
        self.owner = owner
        self.owners_texts = len(snapshot.listed[owner])
        self._snapshot = snapshot
        self.sha256 = sha256

    @cached_property
    def content(self) -> str:
        return self._snapshot.content(self.sha256)

    @cached_property
    def tokens(self) -> Tokens:
        return self._snapshot.tokens(self.sha256)


def text_from(given: dict[str, Any]) -> Text:
    """A text as a request gives it."""
    return Text(given["text"], **arguments_of(given))
