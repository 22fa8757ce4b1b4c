"""What a report is made of. templates/blocks.html has a macro for each block."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from reports.wording import Caution, cell, count, percent

Json = dict[str, Any]
Row = Sequence[Any]
Rows = Iterator[Row]

# Texts or authors that get a section of their own. The rest are in the tables.
MOST_SECTIONS = 12
MOST_ROWS = 100


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Warnings:
    messages: Sequence[str]

    @staticmethod
    def of(messages: Iterable[str]) -> "Warnings":
        return Warnings([Caution(message) for message in dict.fromkeys(messages)])


@dataclass(frozen=True)
class Chart:
    """`svg` is markup. A chart that is not wide shares a row with its neighbour, and fits a phone."""

    title: str
    svg: str
    note: str = ""
    wide: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Sequence[bool]
    note: str
    is_cut: bool


@dataclass(frozen=True)
class Piece:
    """A stretch of text. `mark` is its CSS class, if it is highlighted."""

    text: str
    mark: str | None = None
    hint: str | None = None


@dataclass(frozen=True)
class Passage:
    title: str
    pieces: Sequence[Piece]
    legend: Sequence[Piece]
    note: str


@dataclass(frozen=True)
class Parallel:
    """The same words in two texts."""

    source: str
    in_text: Sequence[Piece]
    in_source: Sequence[Piece]


@dataclass(frozen=True)
class Parallels:
    title: str
    parallels: Sequence[Parallel]


@dataclass(frozen=True)
class Clue:
    """A habit in words, with an example from the text. `svg` shows its rates."""

    habit: str
    weight: str
    example: Sequence[Piece]
    svg: str


@dataclass(frozen=True)
class Clues:
    """`legend` is markup. It shares a row with its neighbour, as a narrow chart does."""

    title: str
    note: str
    legend: str
    clues: Sequence[Clue]


Block = Paragraph | Warnings | Chart | Table | Passage | Parallels | Clues


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Iterable[Block]


def table(title: str, rows: Rows, note: str = "", *, percents: Collection[str] = (), most: int = MOST_ROWS) -> Table:
    """The first rows, for reading. `percents` names the columns that hold shares."""
    header, *body = islice(rows, most + 2)
    shown = [
        [
            percent(value) if name in percents and value is not None else cell(value)
            for name, value in zip(header, row, strict=True)
        ]
        for row in body[:most]
    ]
    numeric = [any(type(row[column]) in (int, float) for row in body) for column in range(len(header))]
    return Table(title, [cell(name) for name in header], shown, numeric, note, len(body) > most)


def warnings_of(*holders: Json) -> Warnings:
    return Warnings.of(notice["message"] for each in holders for notice in each["warnings"])


def rest_in_tables(total: int, noun: str, shown: int = MOST_SECTIONS) -> Iterator[Section]:
    if total > shown:
        said = f"Only the first {shown} of {count(total, noun)} have a section of their own. The tables hold them all."
        yield Section(f"The other {noun}s", [Paragraph(said)])


def padded(texts: Sequence[str], result: Json) -> Sequence[str]:
    """One for each questioned text. A report made without the texts quotes nothing."""
    used = result.get("provenance", {}).get("texts", ())
    missing = sum(text["author"] is None for text in used) - len(texts)
    # The service's texts are fetched one by one as they are looked at, so they are not copied without need.
    return [*texts, *[""] * missing] if missing > 0 else texts
