"""What the commands print. Results go to standard output; progress and notes to standard error."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from cli.errors import printable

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
        show_table(header, shown, name.replace("-", " ").replace("_", " ").capitalize())
        if len(rows) > len(shown):
            click.echo(f" ... and {len(rows) - len(shown):,} more rows, which --json holds.")


def show_line(text: str) -> None:
    _print(_plain(text))


def show_table(header: Sequence[Any], rows: Sequence[Sequence[Any]], title: str | None = None) -> None:
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, title=title and _plain(title), title_justify="left", show_edge=False)
    for index, name in enumerate(header):
        numeric = any(type(row[index]) in (int, float) for row in rows)
        table.add_column(_plain(name), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_plain, row))
    _print(table)


def write_report(file: Path, page: bytes) -> None:
    file.write_bytes(page)
    click.echo(printable(f"The report is in {file}"), err=True)


def _plain(value: Any) -> Any:
    """A rich Text, in which brackets are not markup. It is one line, so that a title cannot forge a row."""
    from rich.text import Text

    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, float):
        value = _rounded(value)
    return Text("" if value is None else printable(" ".join(str(value).split())))


def _rounded(number: float) -> str:
    """Never to 0 or 1, which would claim a certainty that the result does not."""
    if 0 < number < 0.001:
        return "<0.001"
    return ">0.999" if 0.999 < number < 1 else f"{number:.3f}"


def _print(renderable: Any) -> None:
    from rich.console import Console

    # A pipe has no width to wrap at.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as captured:
        console.print(renderable)
    for line in captured.get().splitlines():
        click.echo(line.rstrip())
