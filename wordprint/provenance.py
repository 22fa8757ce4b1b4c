"""What is needed to repeat a result."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from wordprint.options import Options
from wordprint.texts import Author, Text
from wordprint.version import VERSION

# Every random draw starts from this, so a result is the same on every run.
SEED = 0


@dataclass(frozen=True)
class TextUsed:
    author: str | None
    title: str | None
    sha256: str


@dataclass(frozen=True)
class Provenance:
    version: str
    options: dict[str, Any]
    seed: int
    texts: tuple[TextUsed, ...]


def provenance_of(options: Options, questioned: Sequence[Text], authors: Sequence[Author] = ()) -> Provenance:
    used = [TextUsed(None, text.title, text.sha256) for text in questioned]
    used += [TextUsed(author.name, text.title, text.sha256) for author in authors for text in author.texts]
    return Provenance(VERSION, {spec.name: getattr(options, spec.name) for spec in fields(options)}, SEED, tuple(used))
