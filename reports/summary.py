"""A result in short, for a terminal."""

from collections.abc import Iterator, Sequence

from reports import kinds, preparation, validation
from reports.blocks import Json, Table, padded, table

# An analysis's first table holds its answer. The others can run to thousands of rows and columns.
MOST_ANSWER_ROWS = 200
MOST_ROWS = 10
MOST_COLUMNS = 10


def sentences(job: Json) -> list[str]:
    kind, result = kinds.module_of(job["kind"]), job["result"]
    return [*kind.finding(result), *validation.finding(result), *preparation.file_cautions(job)]


def short_tables(job: Json, texts: Sequence[str]) -> list[Table]:
    """Those that the kind's `summary` chooses, if it has one, or else the first rows of each of its tables."""
    kind, result = kinds.module_of(job["kind"]), job["result"]
    chosen = kind.summary(result, padded(texts, result)) if hasattr(kind, "summary") else _first_rows(kind, result)
    trimmed = [file for file in job.get("read") or () if file["left_out"]]
    found = [
        *chosen,
        table("Set aside", preparation.set_aside_totals(result)),
        table("Left out of the files", preparation.file_rows(trimmed), most=MOST_ROWS),
    ]
    return [each for each in found if each.rows]


def _first_rows(kind: kinds.KindReport, result: Json) -> Iterator[Table]:
    for place, (name, rows) in enumerate(kind.TABLES.items()):
        each = table(name.replace("-", " ").capitalize(), rows(result), most=MOST_ROWS if place else MOST_ANSWER_ROWS)
        if not place or len(each.header) <= MOST_COLUMNS:
            yield each
