"""What a segmentation returns. Offsets count code points of the text as it was given; lines count from 1."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText, SetAside, Span
from wordprint.view import Result


@dataclass(frozen=True)
class Alternative:
    """Another answer for a segment. A null author is none of the candidates."""

    author: str | None
    confidence: float


@dataclass(frozen=True)
class Place:
    """How to find a place in the user's own file: its scene or heading, its page, and the words from there on."""

    heading: str | None
    page: str | None
    opening: str


@dataclass(frozen=True)
class Segment:
    """A stretch in one hand, or one of the user's divisions. A null author is none of the candidates."""

    start: int
    end: int
    first_line: int
    last_line: int
    words: int
    title: str | None
    author: str | None
    confidence: float
    alternatives: tuple[Alternative, ...]
    place: Place


@dataclass(frozen=True)
class Change:
    """A change of hand. `strength` runs from 0 to 1; `earliest` and `latest` bound a 90% interval for `offset`."""

    offset: int
    line: int
    before: str | None
    after: str | None
    strength: float
    earliest: int
    latest: int
    place: Place


@dataclass(frozen=True)
class StyleChange:
    """A change of style that is not put down to another hand, since a new subject or genre could explain it."""

    offset: int
    line: int
    place: Place


@dataclass(frozen=True)
class Curve:
    """One author's or hand's confidence at each of `Curves.offsets`. A null author is none of the candidates."""

    author: str | None
    confidences: tuple[float, ...]


@dataclass(frozen=True)
class Curves:
    """Confidence along the text, at the middles of at most 1,000 stretches."""

    offsets: tuple[int, ...]
    authors: tuple[Curve, ...]


@dataclass(frozen=True)
class Stratum:
    """Burrows's Delta on the words of these frequency ranks, for each window of `RollingDelta.offsets`."""

    first_rank: int
    last_rank: int
    deltas: tuple[float, ...]


@dataclass(frozen=True)
class Peak:
    """Where a stratum's Delta is highest (`top`), or changes most between adjoining windows (`rise`, `fall`).

    `height` is the Delta at a top, and the size of the step at a rise or fall.
    """

    kind: Literal["top", "rise", "fall"]
    offset: int
    line: int
    first_rank: int
    last_rank: int
    height: float


@dataclass(frozen=True)
class RollingDelta:
    """The position-by-stratum surface. `offsets` and `lines` are the windows' middles; `words` is the ranked list."""

    window: int
    step: int
    reference_author: str | None
    reference_stretch: Span | None
    offsets: tuple[int, ...]
    lines: tuple[int, ...]
    words: tuple[str, ...]
    strata: tuple[Stratum, ...]
    peaks: tuple[Peak, ...]


@dataclass(frozen=True)
class Segmentation(Result):
    """`segments` tile the text. `hands` is the fewest that they need: none of the candidates is never a third.

    `words` counts the whole text. `words_judged`, which the segments share, is what is left without `set_aside`.
    """

    title: str | None
    metadata: Any
    words: int
    words_judged: int
    verdict: Literal["one_hand", "several_hands", "too_short"]
    hands: int
    segments: tuple[Segment, ...]
    changes: tuple[Change, ...]
    style_changes: tuple[StyleChange, ...]
    missable_words: int | None
    curves: Curves
    rolling_delta: RollingDelta | None
    set_aside: tuple[SetAside, ...]
    warnings: tuple[Notice, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
