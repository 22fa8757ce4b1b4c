"""What a verification returns."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance
from wordprint.results import Copy, Notice, PreparedText, SetAside, Span
from wordprint.validation.result import Validation
from wordprint.view import Result

Support = Literal["author", "another_writer", "neither"]


@dataclass(frozen=True)
class Habit:
    """A feature that speaks for the author (positive weight) or against. Rates are per 1,000 words."""

    kind: Literal["word", "pattern"]
    feature: str
    weight: float
    rate_in_text: float
    rate_in_author: float
    rate_in_reference: float | None
    examples: tuple[Span, ...]


@dataclass(frozen=True)
class Likeness:
    """How like the questioned text a reference writer is, on the scale of `VerificationEvidence.likeness`."""

    author: str
    likeness: float


@dataclass(frozen=True)
class VerificationEvidence:
    """`likeness` is the author's score, and `rank` its place among the reference writers'; None without any."""

    likeness: float | None
    rank: int | None
    nearest_writers: tuple[Likeness, ...]
    favouring: tuple[Habit, ...]
    against: tuple[Habit, ...]


@dataclass(frozen=True)
class Verification:
    """The ratio is how many times likelier the style is if the author wrote the text than if another writer did.

    `words` counts the whole text, and `words_judged` what is left without `set_aside`. `score` is the method's
    own, before calibration.
    """

    title: str | None
    metadata: Any
    words: int
    words_judged: int
    log10_likelihood_ratio: float
    supports: Support
    wording: str
    score: float
    evidence: VerificationEvidence | None
    copied_from: tuple[Copy, ...]
    set_aside: tuple[SetAside, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class Grade:
    """A step of the verbal scale. It holds from this size of log10 likelihood ratio, either way, up to the next."""

    log10_from: float
    wording: str


@dataclass(frozen=True)
class Verifications(Result):
    """No ratio goes beyond the two bounds, which are what the known texts can support."""

    verifications: tuple[Verification, ...]
    author: str
    known_words: int
    reference_writers: int
    log10_lower_bound: float
    log10_upper_bound: float
    scale: str
    grades: tuple[Grade, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
    method: Literal["ensemble", "imposters", "dispersion"] | None = None  # the one that ran
    validation: Validation | None = None
