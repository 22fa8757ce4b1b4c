"""The frame of every report: the finding, the kind's own sections, then what is needed to repeat it."""

import base64
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

import jinja2

from reports import case, preparation, style, validation
from reports.blocks import MOST_SECTIONS, Block, Chart, Clues, Json, Paragraph, Row, Rows, Section, padded
from reports.kinds import KindReport
from reports.settings import settings_used
from reports.spreadsheet import to_csv
from reports.wording import Caution, isolated, one_line

MOST_HASHES = 2_000
# A larger table is left to the API, to keep the page small.
MOST_EMBEDDED_CELLS = 50_000

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("reports"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "one_line": lambda *given: isolated(one_line(*given)),
    "isolated": isolated,
    "macro_name": lambda block: type(block).__name__.lower(),
}
_TEMPLATES.tests["caution"] = lambda sentence: isinstance(sentence, Caution)


@dataclass(frozen=True)
class _Download:
    name: str
    address: str | None


def page(kind: KindReport, job: Json, texts: Sequence[str]) -> str:
    result = job.get("result")
    provenance = result and result.get("provenance")
    sections = []
    if result:
        sections = [
            *kind.sections(result, padded(texts, result)),
            *validation.sections(result),
            *_erased(texts),
            *preparation.sections(job),
        ]
        sections += case.sections(result)
    return _TEMPLATES.get_template("report.html").render(
        style=style.SHEET,
        policy=style.POLICY,
        title=kind.TITLE,
        method=kind.METHOD,
        job=job,
        case=case.heading(result),
        finding=[*kind.finding(result), *validation.finding(result), *preparation.file_cautions(job)]
        if result
        else _why_no_result(job),
        sections=[(section.title, rows) for section in sections if (rows := _in_rows(list(section.blocks)))],
        downloads=list(_downloads(kind, result)) if result else [],
        provenance=provenance,
        settings=result and provenance and {name: _setting(value) for name, value in settings_used(result).items()},
        most_hashes=MOST_HASHES,
    )


def _why_no_result(job: Json) -> list[str]:
    if job.get("erased"):
        return ["The result was erased with a text that it quoted.", "Run the job again."]
    if job["status"] == "failed":
        return ["The job failed.", job["error"]["detail"]]
    if job["status"] == "canceled":
        return ["The job was canceled before it had a result."]
    return [f"The job is {job['status']}, and {job['progress']:.0%} done.", "Ask for the report again when it ends."]


def _erased(texts: Sequence[str]) -> Iterator[Section]:
    if "" in islice(texts, MOST_SECTIONS):
        yield Section("Erased texts", [Paragraph("A questioned text has been erased, so it cannot be quoted.")])


def _in_rows(blocks: list[Block]) -> list[list[Block]]:
    """Narrow charts that follow each other stand side by side, and so do lists of clues."""
    groups = groupby(
        blocks, lambda block: isinstance(block, Chart | Clues) and not getattr(block, "wide", False) and type(block)
    )
    return [row for narrow, group in groups for row in ([list(group)] if narrow else ([block] for block in group))]


def _setting(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _downloads(kind: KindReport, result: Json) -> Iterator[_Download]:
    for name, rows_of in kind.TABLES.items():
        rows = _if_small(rows_of(result))
        if rows is None:
            yield _Download(name, None)
        elif len(rows) > 1:
            # Excel takes a file for UTF-8 only if it begins with the mark.
            yield _Download(name, f"data:text/csv;base64,{base64.b64encode(to_csv(rows).encode('utf-8-sig')).decode()}")


def _if_small(rows: Rows) -> list[Row] | None:
    kept, cells = [], 0
    for row in rows:
        kept.append(row)
        if (cells := cells + len(row)) > MOST_EMBEDDED_CELLS:
            return None
    return kept
