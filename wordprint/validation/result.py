"""What a validation returns. Every interval holds 95%, and allows for a writer's texts erring together."""

from dataclasses import dataclass

from wordprint.results import Notice


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Rate:
    """`count` of `cases`, whose texts were by so many `writers`."""

    value: float
    low: float
    high: float
    count: int
    cases: int
    writers: int


@dataclass(frozen=True)
class LineupErrors:
    """How often a verdict of `attributed` named someone. A rate that could not be measured is None."""

    rightly_named: Rate | None
    wrong_suspect_named: Rate | None
    outsider_named: Rate | None


@dataclass(frozen=True)
class TippettPoint:
    """The shares of the same-writer and of the different-writer comparisons that gave at least this ratio."""

    log10_likelihood_ratio: float
    same_writer: float
    different_writers: float


@dataclass(frozen=True)
class RatioErrors:
    cllr: Estimate
    cllr_min: Estimate
    equal_error_rate: Estimate
    misleading_against_author: Rate
    misleading_for_author: Rate
    tippett: tuple[TippettPoint, ...]


@dataclass(frozen=True)
class ValidationTrial:
    """At one length of the test texts."""

    words: int
    attribution: LineupErrors | None
    verification: RatioErrors | None


@dataclass(frozen=True)
class Validation:
    trials: tuple[ValidationTrial, ...]
    warnings: tuple[Notice, ...]
