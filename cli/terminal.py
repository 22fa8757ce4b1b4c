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
from reports.wording import Caution, isolated, printable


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


def show_result(job: dict[str, Any], texts: Sequence[str] = ()) -> None:
    """With the questioned `texts`, each clue gets an example."""
    from reports import summary

    for sentence in summary.sentences(job):
        show_line(f"Caution. {sentence}" if isinstance(sentence, Caution) else sentence)
    for table in summary.short_tables(job, texts):
        click.echo()
        click.secho(table.title, bold=True)
        show_table(table.header, table.rows, table.numeric)
        if table.is_cut:
            click.echo(f"These are the first {len(table.rows):,} rows; --json holds them all.")
        if table.note:
            show_line(table.note)


def show_line(text: str) -> None:
    _show(textwrap.wrap(one_line(text), _width()))


def show_table(header: Sequence[Any], rows: Sequence[Sequence[Any]], numeric: Sequence[bool] = ()) -> None:
    from cli.tables import lay_out

    _show(lay_out(header, rows, _width(), numeric))


def write_report(file: Path, page: bytes) -> None:
    file.write_bytes(page)
    click.echo(printable(f"The report is in {file}"), err=True)


def _width() -> int:
    # A pipe has no width to wrap at.
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 100_000


def _show(lines: Iterable[str]) -> None:
    click.echo("\n".join(isolated(line.rstrip()) for line in lines))
