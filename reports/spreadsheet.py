"""Tables as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from reports.blocks import Row

# Where the list separator is a semicolon or a tab, a spreadsheet may also begin a cell in the middle of ours.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[ "\u00a0\ufeff]*+[=+\-@＝＋－＠])""")


def to_csv(rows: Iterable[Row]) -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it. Numbers stay numbers."""
    out = io.StringIO()
    csv.writer(out).writerows([_as_text(value) if isinstance(value, str) else value for value in row] for row in rows)
    return out.getvalue()


def _as_text(value: str) -> str:
    guarded = _FORMULA.sub(r"\1'", value)
    return f"'{guarded}" if guarded[:1].isspace() else guarded
