"""What a contrast returns. In every figure for "others", each other candidate has equal say."""

from dataclasses import dataclass

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText
from wordprint.view import Result


@dataclass(frozen=True)
class ZetaWord:
    """The share of the author's slices that hold the word, less the others' share."""

    word: str
    zeta: float
    share: float
    others_share: float


@dataclass(frozen=True)
class RatioWord:
    """The author's rate over the others', with a 95% interval. Rates are per 1,000 words."""

    word: str
    ratio: float
    low: float
    high: float
    count: int
    rate: float
    others_rate: float


@dataclass(frozen=True)
class Transition:
    """The WAN's probability of `second` after `first`, for the author and for the others."""

    first: str
    second: str
    probability: float
    others_probability: float
    ratio: float


@dataclass(frozen=True)
class Contrast:
    """One candidate against the rest. Every list has its strongest entry first."""

    author: str
    words: int
    slices: int
    favoured_by_zeta: tuple[ZetaWord, ...]
    avoided_by_zeta: tuple[ZetaWord, ...]
    favoured_by_ratio: tuple[RatioWord, ...]
    avoided_by_ratio: tuple[RatioWord, ...]
    transitions: tuple[Transition, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class Contrasts(Result):
    slice_words: int
    contrasts: tuple[Contrast, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
