"""What an analysis is given besides its input: somewhere to report progress and to keep fitted models."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from wordprint.texts import Author, Text

Fitted = TypeVar("Fitted")


class ModelCache(Protocol):
    def fetch(self, key: str, sources: Sequence[Text], build: Callable[[], Fitted]) -> Fitted:
        """The model kept under `key`, built if it is missing. It derives from `sources` and goes when they do.

        A model is a frozen dataclass of this package, holding arrays, numbers, strings, None, tuples and such
        dataclasses, so that it can be stored without pickling.
        """


def key_of(authors: Sequence[Author], *settings: object) -> str:
    """For a model of these texts, whatever their authors are called."""
    contents = [[text.sha256 for text in author.texts] for author in authors]
    return hashlib.sha256(repr((settings, contents)).encode()).hexdigest()


class MemoryCache:
    """Keeps models for as long as it lives."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}

    def fetch(self, key: str, sources: Sequence[Text], build: Callable[[], Fitted]) -> Fitted:
        if key not in self._models:
            self._models[key] = build()
        return self._models[key]


@dataclass(frozen=True)
class Context:
    """Pass the same one to several calls to reuse their models. `progress` gets a share from 0 to 1, and may raise."""

    progress: Callable[[float], None] = lambda share: None
    models: ModelCache = field(default_factory=MemoryCache)

    def part(self, start: float, end: float) -> "Context":
        """The context for a step that takes this stretch of the progress."""
        return replace(self, progress=lambda share: self.progress(start + share * (end - start)))
