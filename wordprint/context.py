"""What an analysis is given besides its input: somewhere to report progress and to keep fitted models."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from wordprint.texts import Author, Roster, Text

Fitted = TypeVar("Fitted")


class ModelCache(Protocol):
    def fetch(self, key: str, sources: Sequence[Text], build: Callable[[], Fitted]) -> Fitted:
        """The model kept under `key`, built if it is missing. It derives from `sources` and goes when they do.

        A model is a frozen dataclass of this package, holding arrays, numbers, strings, None, tuples and such
        dataclasses, so that it can be stored without pickling.
        """

    def assemble(self, key: str, build: Callable[["ModelCache"], Fitted]) -> Fitted:
        """A model that is soon put together from others, which `build` fetches. It need be kept only in memory."""


def key_of(authors: Sequence[Author], *settings: object) -> str:
    """For a model of these texts, whatever their authors are called."""
    return hashlib.sha256(repr((settings, Roster.of(authors).once(_digest))).encode()).hexdigest()


def _digest(authors: Roster) -> str:
    contents = " ".join("".join([text.sha256 for text in author.texts]) for author in authors)
    return hashlib.sha256(contents.encode()).hexdigest()


class MemoryCache:
    """Keeps models for as long as it lives."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}

    def fetch(self, key: str, sources: Sequence[Text], build: Callable[[], Fitted]) -> Fitted:
        if key not in self._models:
            self._models[key] = build()
        return self._models[key]

    def assemble(self, key: str, build: Callable[[ModelCache], Fitted]) -> Fitted:
        return self.fetch(key, (), lambda: build(self))


@dataclass(frozen=True)
class Context:
    """Pass the same one to several calls to reuse their models. `progress` gets a share from 0 to 1, and may raise."""

    progress: Callable[[float], None] = lambda share: None
    models: ModelCache = field(default_factory=MemoryCache)

    def part(self, start: float, end: float) -> "Context":
        """The context for a step that takes this stretch of the progress."""
        return replace(self, progress=lambda share: self.progress(start + share * (end - start)))
