"""A result for people: in plain words, as tables and as an HTML page.

Each function takes a result of the library or the client, or a job's kind and its JSON.
"""

import dataclasses
import re
from collections.abc import Sequence
from typing import Any

from reports import kinds, validation
from reports.blocks import Json, Row
from reports.spreadsheet import to_csv

__all__ = ["finding", "render", "tables", "to_csv"]


def finding(kind: Any, result: Any = None) -> list[str]:
    """The finding and how far to trust it, a sentence or two an entry. The first entry can stand alone."""
    report, result = _report_on(kind, result)
    return [*report.finding(result), *validation.finding(result)]


def tables(kind: Any, result: Any = None) -> dict[str, list[Row]]:
    """Whole tables by name, each with its header row first."""
    report, result = _report_on(kind, result)
    return {name: list(rows(result)) for name, rows in report.TABLES.items()}


def render(kind: Any, job: Any = None, texts: Sequence[str] = ()) -> str:
    """One self-contained page. `texts` are the questioned texts as read, with "" for one that was erased."""
    from reports.page import page

    report, given = _report_on(kind, job)
    return page(report, job if isinstance(job, dict) else {"status": "succeeded", "result": given}, texts)


def _report_on(kind: Any, result: Any) -> tuple[kinds.KindReport, Json]:
    if dataclasses.is_dataclass(kind):
        kind, result = _kind_of(kind), kind
    if not isinstance(kind, str) or result is None:
        raise TypeError("Give the result of an analysis, or a job's kind and then its JSON.")
    return kinds.module_of(kind), result if isinstance(result, dict) else dataclasses.asdict(result)


def _kind_of(result: object) -> str:
    """A kind is the plural of the library's package that answers it."""
    package = type(result).__module__.split(".")[1]
    return package if package.endswith("s") else f"{re.sub('y$', 'ie', package)}s"
