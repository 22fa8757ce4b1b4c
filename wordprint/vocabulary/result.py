"""What the vocabulary measures return. Tokens are running words; types are distinct words."""

from dataclasses import dataclass
from typing import Any

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText
from wordprint.view import Result


@dataclass(frozen=True)
class WordCount:
    word: str
    count: int


@dataclass(frozen=True)
class CurvePoint:
    tokens: int
    types: float


@dataclass(frozen=True)
class Projection:
    """The types expected in a canon grown to `tokens`, with a 95% interval."""

    tokens: int
    types: float
    low: float
    high: float


@dataclass(frozen=True)
class VocabularyEstimate:
    """The least number of types that endless writing of this kind would show, with a 95% interval for that bound."""

    types: float
    low: float
    high: float


@dataclass(frozen=True)
class RollingK:
    """Yule's K of the window around this word of the work."""

    word: int
    yules_k: float


@dataclass(frozen=True)
class Work:
    """`new_types` are in no earlier work, in the order given; `own_types` are in no other work."""

    title: str | None
    metadata: Any
    tokens: int
    types: int
    new_types: int
    own_types: int
    rolling_k: tuple[RollingK, ...]


@dataclass(frozen=True)
class EqualSize:
    """Means over stretches of `sample_words` words. Rank 1 is the candidate with most types; a text has none."""

    samples: int
    types: float
    fewest_types: int
    most_types: int
    hapaxes: float
    yules_k: float
    top_100_share: float
    rank: int | None


@dataclass(frozen=True)
class RareWords:
    """A text's types that a candidate uses 0, 1, … 4 times, and the numbers expected by Thisted and Efron."""

    author: str
    observed: tuple[int, ...]
    expected: tuple[float, ...]


@dataclass(frozen=True)
class Vocabulary:
    """Of a candidate, or of a questioned text (then `author` is None). Only `equal_size` is fit for comparing.

    `spectrum` counts the types used once, twice, … 100 times.
    """

    author: str | None
    title: str | None
    metadata: Any
    tokens: int
    types: int
    hapaxes: int
    type_token_ratio: float | None
    yules_k: float | None
    top_100_share: float | None
    equal_size: EqualSize | None
    frequencies: tuple[WordCount, ...]
    spectrum: tuple[int, ...]
    curve: tuple[CurvePoint, ...]
    extrapolation: tuple[Projection, ...]
    estimate: VocabularyEstimate | None
    works: tuple[Work, ...]
    rare_words: tuple[RareWords, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class Vocabularies(Result):
    """The candidates by name, then the questioned texts."""

    sample_words: int
    vocabularies: tuple[Vocabulary, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
