"""What a screening returns."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText, SetAside, Span
from wordprint.view import Result

Status = Literal["judged", "no_author", "too_little_known", "small_cohort", "copied", "too_short", "other_language"]


@dataclass(frozen=True)
class Reason:
    """A habit that speaks for the claimed author (positive weight) or against. Rates are per 1,000 words."""

    wording: str
    feature: str
    weight: float
    rate_in_text: float
    rate_in_author: float
    rate_in_classmates: float
    examples: tuple[Span, ...]


@dataclass(frozen=True)
class SharedPassages:
    """What a text has in common with one other: a screened text, which `text` counts from 0, or else a known one."""

    author: str | None
    title: str | None
    text: int | None
    words: int
    share: float
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class SameHand:
    """Another student's doubtful text that seems to be by the writer of this one."""

    author: str
    text: int
    confidence: float


@dataclass(frozen=True)
class Screening:
    """A text that cannot be judged has a `status` that says why, a ratio of 0 and a `p_value` of 1.

    `p_value` is the share of honest texts that would look at least this unlike their author. `properties` are what
    its file says of itself, and have no part in any figure.
    """

    title: str | None
    author: str | None
    metadata: Any
    words: int
    words_judged: int
    known_words: int
    status: Status
    log10_likelihood_ratio: float
    p_value: float
    flagged: bool
    wording: str
    reasons: tuple[Reason, ...]
    resembles: str | None
    same_hand: tuple[SameHand, ...]
    shared_passages: tuple[SharedPassages, ...]
    properties: dict[str, Any]
    set_aside: tuple[SetAside, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class SharedCreator:
    """A name that the files of several students give as their creator or last editor."""

    name: str
    authors: tuple[str, ...]
    texts: tuple[int, ...]


@dataclass(frozen=True)
class Screenings(Result):
    """`expected_false_flags` is how many flags chance would give, on average, if every judged text were honest."""

    screenings: tuple[Screening, ...]
    portfolios: bool
    false_alarm_rate: float
    expected_false_flags: float
    shared_creators: tuple[SharedCreator, ...]
    warnings: tuple[Notice, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
