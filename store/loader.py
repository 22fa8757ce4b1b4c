"""Stored texts' contents and profiles, which leave Redis only if an analysis asks for them."""

import contextlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any
from weakref import WeakSet

import zstandard
from redis.exceptions import OutOfMemoryError

from store import authors, profiles
from store.connection import Workspace
from wordprint.corpus.tokenizer import tokenize
from wordprint.corpus.tokens import Tokens
from wordprint.texts import Text, arguments_of

# An analysis that has asked for more texts than this, and than this share, will ask for them all.
SINGLE_LOADS, SINGLE_SHARE = 3, 0.1


class TextDeletedError(Exception):
    """A text went before it was loaded. The work starts again from a later moment."""


class Loader:
    def __init__(self, workspace: Workspace, digests: Sequence[str]) -> None:
        self._workspace, self._digests = workspace, digests
        self.readers: WeakSet[Text] = WeakSet()
        self.unload()

    def unload(self) -> None:
        """Lets go of all that was loaded, here and in the texts that read it."""
        for text in self.readers:
            vars(text).pop("content", None)
            vars(text).pop("tokens", None)
        self.readers.clear()
        # Profiles that come along with the next one that is asked for.
        self.expected: list[str] = []
        self._blobs: dict[str, dict[str, bytes | None]] = {"content": {}, "profile": {}}
        self._built = authors.Additions()

    def content(self, sha256: str) -> str:
        blob = self._load("content", [sha256])
        if blob is None:
            raise TextDeletedError
        return zstandard.decompress(blob).decode()

    def tokens(self, sha256: str) -> Tokens:
        blob, self.expected = self._load("profile", [sha256, *self.expected]), []
        if blob is not None and profiles.is_current(blob):
            return profiles.decode(blob)
        tokens = tokenize(self.content(sha256))
        blob = self._blobs["profile"][sha256] = profiles.encode(tokens)
        self._built.add_profile(sha256, tokens.word_count, blob)
        return tokens

    def has_profiles(self) -> bool:
        """Whether every text's tokens can be had without tokenising."""
        blobs = (self._load("profile", [sha256]) for sha256 in self._digests)
        return all(blob is not None and profiles.is_current(blob) for blob in blobs)

    def load_contents(self) -> None:
        """After this, no deletion can interrupt the work."""
        self._fetch("content", self._digests)

    def save_profiles(self) -> None:
        """Keeps the profiles that had to be built, if there is room."""
        if self._built.profiles:
            with contextlib.suppress(OutOfMemoryError):
                self._built.store(self._workspace)

    def _load(self, part: str, wanted: Sequence[str]) -> bytes | None:
        """Returns the first."""
        loaded = self._blobs[part]
        if wanted[0] not in loaded:
            is_few = len(loaded) < max(SINGLE_LOADS, SINGLE_SHARE * len(self._digests))
            self._fetch(part, wanted if is_few else self._digests)
        return loaded[wanted[0]]

    def _fetch(self, part: str, digests: Sequence[str]) -> None:
        missing = [sha256 for sha256 in dict.fromkeys(digests) if sha256 not in self._blobs[part]]
        pipeline = self._workspace.client.pipeline(transaction=False)
        for sha256 in missing:
            pipeline.hget(self._workspace.key(f"text:{sha256}"), part)
        self._blobs[part].update(zip(missing, pipeline.execute(), strict=True))


class StoredText(Text):
    def __init__(self, loader: Loader, owner: str, owners_texts: int, sha256: str, entry: dict[str, Any]) -> None:
        super().__init__("", **arguments_of(entry))
        self.owner = owner
        self.owners_texts = owners_texts
        self._loader = loader
        self.sha256 = sha256

    @cached_property
    def content(self) -> str:
        self._loader.readers.add(self)
        return self._loader.content(self.sha256)

    @cached_property
    def tokens(self) -> Tokens:
        self._loader.readers.add(self)
        return self._loader.tokens(self.sha256)

    def expect_reading(self) -> None:
        self._loader.expected.append(self.sha256)
