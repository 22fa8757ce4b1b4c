"""Excel workbooks: each sheet that is shown and has a column of texts."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils.escape import unescape

from readers import tables
from readers.archives import Archive
from readers.document import Progress, ReadOptions
from readers.draft import Draft
from readers.errors import parsing

MAX_COLUMNS = 200
MAX_ROWS = 1_048_576


def split(archive: Archive, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    sheets, has_texts = _sheets(archive), False
    for done, (name, rows) in enumerate(sheets.items()):
        known, place = tables.header_in([row for _, row in rows[: tables.MAX_ROWS_ABOVE_HEADER]], options)
        if known:
            has_texts, where = True, f"{name}, row" if len(sheets) > 1 else "row"
            body = ((f"{where} {number}", row) for number, row in rows[place + 1 :])
            for draft in tables.from_rows(body, rows[place][1], options):
                progress(done / len(sheets))
                yield draft
    if not has_texts:
        raise tables.no_text_column((row for rows in sheets.values() for _, row in rows[:1]), options)


def _sheets(archive: Archive) -> dict[str, list[tuple[int, list[Any]]]]:
    # openpyxl is given a copy that has passed our limits on size.
    with ZipFile(checked := BytesIO(), "w") as copy:
        for name in archive.by_name:
            if name.endswith((".xml", ".rels")):
                copy.writestr(name, archive.read(name))
    with parsing(), warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(checked, read_only=True, data_only=True, keep_links=False)
        return {sheet.title: list(_rows(sheet)) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _rows(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    # Some programs state a wrong size.
    sheet.reset_dimensions()
    for number, row in zip(range(1, MAX_ROWS + 1), sheet.iter_rows(values_only=True), strict=False):
        if any(cell is not None for cell in row[:MAX_COLUMNS]):
            yield number, [unescape(cell) if isinstance(cell, str) else cell for cell in row[:MAX_COLUMNS]]
