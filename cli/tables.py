"""Rows laid out for a terminal's width, with no word or number broken."""

from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cli.errors import one_line

GAP = 3


def lay_out(
    header: Sequence[Any], rows: Sequence[Sequence[Any]], width: int, numeric: Sequence[bool] = ()
) -> list[str]:
    """`numeric` marks the columns of numbers that have been written out already."""
    names, *cells = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = _fit(list(zip(names, *cells, strict=True)), width - GAP * (len(names) - 1))
    if widths is None:
        return list(_as_records(names, cells, width))
    # In a rich Text, brackets are not markup.
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, name in enumerate(names):
        is_number = numeric[index] if numeric else any(type(row[index]) in (int, float) for row in rows)
        table.add_column(Text(name), justify="right" if is_number else "left", width=widths[index])
    for row in cells:
        table.add_row(*map(Text, row))
    drawn = StringIO()
    Console(file=drawn, width=width, height=len(rows), color_system=None).print(table)
    return drawn.getvalue().splitlines()


def _fit(columns: Sequence[Sequence[str]], room: int) -> list[int] | None:
    """Each column's width, taken from those with most to spare; None if their longest words do not fit."""
    least = [max(cell_len(word) for cell in column for word in cell.split(" ")) for column in columns]
    if sum(least) > room:
        return None
    widths = [min(max(map(cell_len, column)), room) for column in columns]
    for _ in range(sum(widths) - room):
        widths[max(range(len(widths)), key=lambda index: widths[index] - least[index])] -= 1
    return widths


def _as_records(names: Sequence[str], rows: Sequence[Sequence[str]], width: int) -> Iterator[str]:
    for row in rows:
        record = "; ".join(f"{name}: {cell}" for name, cell in zip(names, row, strict=True) if cell)
        for number, line in enumerate(Text(record).wrap(Console(), width - 2)):
            yield ("  " if number else "- ") + line.plain.rstrip()


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return _rounded(value)
    return "" if value is None else one_line(str(value))


def _rounded(number: float) -> str:
    """Never to 0 or 1, which would claim a certainty that the result does not."""
    if 0 < number < 0.001:
        return "<0.001"
    return ">0.999" if 0.999 < number < 1 else f"{number:.3f}"
