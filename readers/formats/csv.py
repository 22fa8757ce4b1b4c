"""Tables as text, with whichever separator makes a header of known columns."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import Any

from readers import tables
from readers.archives import MAX_FILE_BYTES
from readers.document import Progress, ReadOptions
from readers.draft import Draft
from wordprint.errors import InputError

_SEPARATORS = ",;\t|"
_HEAD_CHARACTERS = 100_000
csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))


def split(text: str, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    heads = {separator: _head(text, separator) for separator in _SEPARATORS}
    headers = {separator: tables.header_in(rows, options) for separator, rows in heads.items()}
    separator = max(headers, key=lambda each: headers[each][0])
    known, place = headers[separator]
    if not known:
        raise tables.no_text_column((row for rows in heads.values() for row in rows[:1]), options)
    rows = _rows(text, separator)
    (_, header), body = rows[place], rows[place + 1 :]
    for line, row in body:
        if any(map(str.strip, row[len(header) :])):
            message = (
                f"line {line} has {len(row)} cells, and the header {len(header)}; "
                f"put a text that holds {separator!r} in quotation marks."
            )
            raise InputError(message, code="broken_file")
    for done, draft in enumerate(tables.from_rows(((f"line {line}", row) for line, row in body), header, options)):
        progress(done / len(body))
        yield draft


def _reader(text: str, separator: str, **dialect: Any) -> Any:
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, **dialect)


def _head(text: str, separator: str) -> list[list[str]]:
    with suppress(csv.Error):
        return list(islice(_reader(text[:_HEAD_CHARACTERS], separator), tables.MAX_ROWS_ABOVE_HEADER))
    return []


def _rows(text: str, separator: str, quoting: int = csv.QUOTE_MINIMAL) -> list[tuple[int, list[str]]]:
    """Each with the line that it starts on."""
    reader, rows, line = _reader(text, separator, strict=True, quoting=quoting), [], 1
    try:
        for row in reader:
            rows.append((line, row))
            line = reader.line_num + 1
    except csv.Error as error:
        # Scripts write tab-separated text with its quotation marks as they are.
        if separator == "\t" and quoting != csv.QUOTE_NONE:
            return _rows(text, separator, csv.QUOTE_NONE)
        message = f"a quotation mark is not closed or not doubled, from line {line} on; save it again as CSV."
        raise InputError(message, code="broken_file") from error
    return rows
