"""What a clustering returns. Texts are counted from 0, in the order given."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText
from wordprint.view import Result

Status = Literal["judged", "too_short", "copy", "other_language"]


@dataclass(frozen=True)
class Cluster:
    """Texts that seem to be by one hand. `confidence` is the mean of its links, and null for a lone text or account."""

    texts: tuple[int, ...]
    confidence: float | None


@dataclass(frozen=True)
class Link:
    """The chance that one hand wrote two texts. An account is named by its first text."""

    texts: tuple[int, int]
    confidence: float


@dataclass(frozen=True)
class CopiedPair:
    """Two texts with much wording in common: how many words, and their share of the shorter text."""

    texts: tuple[int, int]
    words: int
    share: float


@dataclass(frozen=True)
class ClusteredText:
    """One of the texts, and its place in `clusters`. Only a text whose `status` is judged has a say in its links."""

    title: str | None
    author: str | None
    metadata: Any
    words: int
    words_judged: int
    status: Status
    cluster: int


@dataclass(frozen=True)
class Clustering(Result):
    """Each text is in one of `clusters`. `hands` counts those that hold a judged text. `links` come best first."""

    hands: int
    clusters: tuple[Cluster, ...]
    links: tuple[Link, ...]
    copies: tuple[CopiedPair, ...]
    texts: tuple[ClusteredText, ...]
    warnings: tuple[Notice, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
