"""What the commands print. Results go to standard output; progress and notes to standard error."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from cli.errors import one_line
from reports.wording import printable

# An analysis's first table holds its answer. The others can run to thousands of rows and columns.
MOST_ANSWER_ROWS = 200
MOST_ROWS = 10
MOST_COLUMNS = 10


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)


def show_json(value: Any) -> None:
    # ASCII, so that no character of a text can act on the terminal.
    click.echo(json.dumps(value, indent=2))


def show_result(job: dict[str, Any]) -> None:
    import reports
    from reports.wording import left_out

    for sentence in reports.finding(job["kind"], job["result"]):
        show_line(sentence)
    tables = reports.tables(job["kind"], job["result"])
    if trimmed := [(file["title"], file["words"], left_out(file)) for file in job["read"] or () if file["left_out"]]:
        tables["left out of the files"] = [("file", "words read", "left out"), *trimmed]
    for number, (name, (header, *rows)) in enumerate(tables.items()):
        if not rows or (number and len(header) > MOST_COLUMNS):
            continue
        shown = rows[: MOST_ROWS if number else MOST_ANSWER_ROWS]
        click.echo()
        click.secho(name.replace("-", " ").replace("_", " ").capitalize(), bold=True)
        show_table(header, shown)
        if len(rows) > len(shown):
            click.echo(f"... and {len(rows) - len(shown):,} more rows, which --json holds.")


def show_line(text: str) -> None:
    _show(textwrap.wrap(one_line(text), _width()))


def show_table(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> None:
    from cli.tables import lay_out

    _show(lay_out(header, rows, _width()))


def write_report(file: Path, page: bytes) -> None:
    file.write_bytes(page)
    click.echo(printable(f"The report is in {file}"), err=True)


def _width() -> int:
    # A pipe has no width to wrap at.
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 100_000


def _show(lines: Iterable[str]) -> None:
    click.echo("\n".join(line.rstrip() for line in lines))
