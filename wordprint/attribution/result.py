"""What an attribution returns."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance
from wordprint.results import Clue, Copy, Notice, PreparedText, SetAside, TrackRecord
from wordprint.validation.result import Validation
from wordprint.view import Result

Verdict = Literal["attributed", "uncertain", "none_of_these", "too_short", "copied"]


# Not frozen, for the same reason as a Clue.
@dataclass(unsafe_hash=True)
class Ranked:
    author: str
    confidence: float
    score: float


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
class Attribution:
    """`words` counts the whole text, and `words_judged` what is left of it without `set_aside`."""

    title: str | None
    metadata: Any
    words: int
    words_judged: int
    verdict: Verdict
    ranking: tuple[Ranked, ...]
    none_of_these: float
    copied_from: tuple[Copy, ...]
    set_aside: tuple[SetAside, ...]
    track_record: TrackRecord
    evidence: Evidence | None
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class Attributions(Result):
    attributions: tuple[Attribution, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
    reference_writers: int = 0
    validation: Validation | None = None
