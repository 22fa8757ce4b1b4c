"""What the style tests return."""

from dataclasses import dataclass
from typing import Any, Literal

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText
from wordprint.view import Result

StyleVerdict = Literal["ruled_out", "not_ruled_out", "too_short", "other_language"]


@dataclass(frozen=True)
class FeatureDescription:
    feature: str
    description: str
    approximate: bool


@dataclass(frozen=True)
class FeatureTest:
    """`mean` and `deviation` describe the author's blocks; values from `low` to `high` pass (None: no limit).

    `z` is the normal score with the same tail as `p_value`, so it can be read against the candidate's `z_limit`.
    """

    feature: str
    value: float
    mean: float
    deviation: float | None
    low: float | None
    high: float | None
    blocks: int
    z: float
    p_value: float
    rejected: bool


@dataclass(frozen=True)
class SkippedTest:
    feature: str
    reason: str


@dataclass(frozen=True)
class CandidateTests:
    """`p_value` is the least of the tests', times their number. It and `z_limit` are None if no test could run."""

    author: str
    verdict: StyleVerdict
    p_value: float | None
    z_limit: float | None
    rejections: int
    tests: tuple[FeatureTest, ...]
    skipped: tuple[SkippedTest, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class StyleTest:
    """One questioned text, or the second author (then `author` is set), against each candidate."""

    title: str | None
    metadata: Any
    author: str | None
    words: int
    candidates: tuple[CandidateTests, ...]


@dataclass(frozen=True)
class Bundle:
    """The words that a candidate's bundle test sets against each other."""

    author: str
    favoured: tuple[str, ...]
    avoided: tuple[str, ...]


@dataclass(frozen=True)
class StyleTests(Result):
    style_tests: tuple[StyleTest, ...]
    features: tuple[FeatureDescription, ...]
    bundles: tuple[Bundle, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
