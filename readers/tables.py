"""Rows to texts, whether they come from csv, xlsx or JSON."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from readers.document import ReadOptions
from readers.draft import Draft
from readers.errors import some_of
from readers.markup import MAX_TITLE_LENGTH
from wordprint.errors import InputError

Row = Sequence[Any]

# A title, notes or empty rows may stand above the header.
MAX_ROWS_ABOVE_HEADER = 50
# Without spaces, underscores and capitals. A column that has its role's own name wins; two others are a question.
_USUAL_NAMES = {
    "text": "text texts content body message messagetext fulltext essay comment post tweet review texte texto testo",
    "author": "author authors authorname authorid writer sender from user username screenname speaker student "
    "studentname autor auteur autore",
    "title": "title subject titel titre titulo título titolo",
    "date": "date datetime timestamp time created createdat sent datum fecha",
}
# Only where no other column gives the authors.
_WEAK_AUTHOR_NAMES = ("name", "studentid", "userid", "email")


def header_in(rows: Sequence[Row], options: ReadOptions) -> tuple[int, int]:
    """How many known columns the likeliest header has, and its place. There are none unless it has texts."""
    found = [_candidates(row, options) for row in rows]
    counts = [sum(map(bool, columns.values())) if columns["text"] else 0 for columns in found]
    return (max(counts), counts.index(max(counts))) if counts else (0, 0)


def no_text_column(rows: Iterable[Row], options: ReadOptions) -> InputError:
    header = max(([cell for cell in map(_text, row) if cell] for row in rows), key=len, default=[])
    wanted = f"named {options.text_column!r}" if options.text_column else "of texts"
    listed = some_of([repr(cell[:40]) for cell in header])
    message = f"it is a table with no column {wanted} (it has {listed}); call one 'text', or name it in text_column."
    return InputError(message, code="missing_column")


def from_rows(rows: Iterator[tuple[str, Row]], header: Row, options: ReadOptions) -> Iterator[Draft]:
    """Each row comes with its place in the file."""
    columns, names = _columns(header, options), list(map(_text, header))
    for place, row in rows:
        cells = list(map(_text, row))
        if any(cells) and cells != names:
            yield _draft(place, {role: cells[column] for role, column in columns.items() if column < len(cells)})


def from_records(records: Mapping[int, dict[str, Any]], unit: str, options: ReadOptions) -> Iterator[Draft]:
    spellings = {_key(name): name for record in records.values() for name in record}
    header = list(spellings.values())
    if not header_in([header], options)[0]:
        raise no_text_column([header], options)
    keys = {role: _key(header[column]) for role, column in _columns(header, options).items()}
    for number, record in records.items():
        values = {_key(name): value for name, value in record.items()}
        if nested := [role for role in ("text", "author") if isinstance(values.get(keys.get(role, "?")), dict | list)]:
            message = f"the {nested[0]} in {unit} {number} is a list or an object; give it as a string."
            raise InputError(message, code="broken_file")
        yield _draft(f"{unit} {number}", {role: _text(values.get(key)) for role, key in keys.items()})


def _draft(place: str, cells: dict[str, str]) -> Draft:
    draft = Draft()
    draft.place, draft.author = place, " ".join(cells.get("author", "").split()) or None
    draft.title = cells.get("title", "")[:MAX_TITLE_LENGTH] or None
    draft.describe(date=cells.get("date"))
    draft.add(cells.get("text", ""))
    return draft


def _candidates(header: Row, options: ReadOptions) -> dict[str, list[int]]:
    keys, found = [_key(_text(cell)[:100]) for cell in header], {}
    for role, usual in _USUAL_NAMES.items():
        named = getattr(options, f"{role}_column")
        ranks = [[_key(named)]] if named else [[role], usual.split(), _WEAK_AUTHOR_NAMES if role == "author" else ()]
        matches = ([column for column, key in enumerate(keys) if key in names] for names in ranks)
        found[role] = next(filter(None, matches), [])
    return found


def _columns(header: Row, options: ReadOptions) -> dict[str, int]:
    found = _candidates(header, options)
    for role, columns in found.items():
        if (named := getattr(options, f"{role}_column")) and not columns:
            listed = some_of([repr(_text(cell)[:40]) for cell in header])
            raise InputError(f"it has no column {named!r}, only {listed}; check {role}_column.", code="missing_column")
        if len(columns) > 1 and role in ("text", "author"):
            either = " or ".join(repr(header[column]) for column in columns)
            message = f"its {role}s could be in the column {either}; name one in {role}_column, or rename the other."
            raise InputError(message, code="ambiguous_column")
    return {role: columns[0] for role, columns in found.items() if columns}


def _key(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold()) or name


def _text(cell: Any) -> str:
    if isinstance(cell, date):
        return cell.isoformat().removesuffix("T00:00:00")
    # A spreadsheet holds a student's number as a float.
    return "" if cell is None else str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
