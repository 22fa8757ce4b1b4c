"""What is needed to repeat a result."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from wordprint.case import Case
from wordprint.options import Options
from wordprint.texts import Author, Roster, Text
from wordprint.version import VERSION

# Every random draw starts from this, so a result is the same on every run.
SEED = 0


@dataclass(frozen=True)
class TextUsed:
    author: str | None
    title: str | None
    sha256: str
    file_sha256: str | None = None


@dataclass(frozen=True)
class KnownTexts:
    """Stands for the known texts of a large corpus in a stored job; GET /v1/jobs/{id}/known-texts lists them."""

    count: int
    sha256: str
    prepared: int  # how many of them that list's `preparation` speaks of; the result keeps only a few


@dataclass(frozen=True)
class Provenance:
    version: str
    options: dict[str, Any]
    seed: int
    texts: tuple[TextUsed, ...]
    known_texts: KnownTexts | None = None
    case: Case | None = None


def provenance_of(options: Options, questioned: Sequence[Text], *groups: Sequence[Author]) -> Provenance:
    """The questioned texts come first."""
    used = tuple(text_used(None, text) for text in questioned)
    for authors in groups:
        used += Roster.of(authors).once(_texts_used)
    settings = {spec.name: getattr(options, spec.name) for spec in fields(options)}
    return Provenance(VERSION, settings, SEED, used)


def _texts_used(authors: Roster) -> tuple[TextUsed, ...]:
    return tuple([text_used(author.name, text) for author in authors for text in author.texts])


def text_used(author: str | None, text: Text) -> TextUsed:
    return TextUsed(author, text.title, text.sha256, text.source.sha256 if text.source else None)
