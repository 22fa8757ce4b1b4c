"""What the search for shared phrases returns."""

from dataclasses import dataclass
from typing import Any

from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText
from wordprint.view import Result


@dataclass(frozen=True)
class Quotation:
    """Words in their context. A long `text` loses its middle to " … "; the offsets cover all of it."""

    start: int
    end: int
    before: str
    text: str
    after: str


@dataclass(frozen=True)
class Match:
    """The same words in the questioned text and in the known text that `title`, `metadata` and `sha256` name."""

    words: int
    in_text: Quotation
    in_source: Quotation
    title: str | None
    metadata: Any
    sha256: str


@dataclass(frozen=True)
class CandidatePhrases:
    """`in_whole_canon` grows with the canon. Compare `at_equal_size`, which is None for a canon below the sample size.

    `ratio` is `at_equal_size` over the text's `by_chance`. `phrases` and `passages` are the longest ones.
    """

    author: str
    canon_words: int
    in_whole_canon: int
    at_equal_size: float | None
    ratio: float | None
    copied_words: int
    phrases: tuple[Match, ...]
    passages: tuple[Match, ...]


@dataclass(frozen=True)
class TextPhrases:
    """`by_chance` is each candidate's count if all were alike. Candidates with most at equal size come first."""

    title: str | None
    metadata: Any
    words: int
    by_chance: float | None
    candidates: tuple[CandidatePhrases, ...]
    warnings: tuple[Notice, ...]


@dataclass(frozen=True)
class SharedPhrases(Result):
    phrase_words: int
    passage_words: int
    sample_words: int
    shared_phrases: tuple[TextPhrases, ...]
    warnings: tuple[Notice, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
