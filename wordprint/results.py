"""The parts that several analyses' results share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

ClueKind = Literal["word", "pattern", "transition"]
SetAsideKind = Literal[
    "recurring", "copied", "references", "quoted_mail", "quotations", "line_numbers", "web_addresses", "formulas",
    "figures",
]  # fmt: skip


# Span and Clue come by the hundred for each text, and a frozen class takes three times as long to make.
@dataclass(unsafe_hash=True)
class Span:
    start: int
    end: int
    text: int | None = None  # which of the texts, where they were judged together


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
class SetAside:
    """Matter of one kind that was not counted as style. `words` counts all of it, even if `spans` lists only some."""

    kind: SetAsideKind
    words: int
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class PreparedText:
    """A text of which something was set aside, or must be said. A questioned text has no `author`."""

    author: str | None
    title: str | None
    sha256: str
    set_aside: tuple[SetAside, ...]
    warnings: tuple[Notice, ...]


class _Weighed(Protocol):
    @property
    def feature(self) -> str: ...
    @property
    def weight(self) -> float: ...


Weighed = TypeVar("Weighed", bound=_Weighed)


def by_side(clues: Iterable[Weighed]) -> tuple[tuple[Weighed, ...], tuple[Weighed, ...]]:
    """Those in favour and those against, strongest first."""
    strongest: dict[str, Weighed] = {}
    for clue in sorted(clues, key=lambda clue: -abs(clue.weight)):
        # Two views may see the same run of words; the stronger speaks for it.
        strongest.setdefault(clue.feature, clue)
    found = strongest.values()
    return tuple([clue for clue in found if clue.weight > 0]), tuple([clue for clue in found if clue.weight < 0])
