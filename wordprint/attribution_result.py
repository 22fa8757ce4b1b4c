"""What an attribution returns."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance

Verdict = Literal["attributed", "uncertain", "none_of_these", "too_short"]
ClueKind = Literal["word", "pattern", "transition"]


# Ranked, Span and Clue come by the hundred for each text, and a frozen class takes three times as long to make.
@dataclass(unsafe_hash=True)
class Ranked:
    author: str
    confidence: float
    score: float


@dataclass(unsafe_hash=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Copy:
    """A known text that the questioned one repeats: the share of the questioned words, and where they stand."""

    author: str
    title: str | None
    sha256: str
    share: float
    spans: tuple[Span, ...]


@dataclass(unsafe_hash=True)
class Clue:
    """One feature's part in the winner's lead over the runner-up. Rates are per 1,000 words."""

    kind: ClueKind
    feature: str
    weight: float
    rate_in_text: float
    rate_in_winner: float
    rate_in_runner_up: float
    examples: tuple[Span, ...]


@dataclass(frozen=True)
class Opinion:
    """The leading candidates by one method alone, best first."""

    method: str
    ranking: tuple[str, ...]


@dataclass(frozen=True)
class Evidence:
    winner: str
    runner_up: str
    favouring: tuple[Clue, ...]
    against: tuple[Clue, ...]
    other_methods: tuple[Opinion, ...]


@dataclass(frozen=True)
class TrackRecord:
    """How often known texts of this length, held out, went to their author. `accuracy` is None where unknown."""

    accuracy: float | None
    cases: int
    note: str


@dataclass(frozen=True)
class Notice:
    code: str
    message: str


@dataclass(frozen=True)
class Attribution:
    title: str | None
    metadata: Any
    words: int
    verdict: Verdict
    ranking: tuple[Ranked, ...]
    none_of_these: float
    copied_from: tuple[Copy, ...]
    track_record: TrackRecord
    evidence: Evidence | None
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class Attributions:
    attributions: tuple[Attribution, ...]
    provenance: Provenance
