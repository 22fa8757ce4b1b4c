"""A job's result for people: in plain words, as tables and as an HTML page."""

from collections.abc import Sequence

from reports import kinds
from reports.blocks import Json, Row
from reports.spreadsheet import to_csv

__all__ = ["finding", "render", "tables", "to_csv"]


def finding(kind: str, result: Json) -> list[str]:
    """The finding and how far to trust it, a sentence or two an entry. The first entry can stand alone."""
    return kinds.module_of(kind).finding(result)


def tables(kind: str, result: Json) -> dict[str, list[Row]]:
    """Whole tables by name, each with its header row first."""
    return {name: list(rows(result)) for name, rows in kinds.module_of(kind).TABLES.items()}


def render(kind: str, job: Json, texts: Sequence[str]) -> str:
    """One self-contained page. `texts` are the questioned texts as read, with "" for one that was erased."""
    from reports.page import page

    return page(kinds.module_of(kind), job, texts)
