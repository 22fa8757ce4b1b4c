"""The commands for a running service's authors, candidate sets and jobs."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import Any

import click

from cli.client import Client, path_of
from cli.result_flags import json_option, key_option, report_option, url_option
from cli.terminal import progress_bar, show_json, show_line, show_result, show_table, write_report
from schemas.kinds import KINDS

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


def with_client(command: Callable[..., None]) -> Callable[..., None]:
    @url_option(default="http://127.0.0.1:8000", show_default=True, help="The service.")
    @key_option
    @wraps(command)
    def connected(url: str, key: str | None, **values: Any) -> None:
        command(Client(url, key), **values)

    return connected


def _show_list(items: Iterable[dict[str, Any]], columns: Sequence[str], as_json: bool, if_empty: str) -> None:
    items = list(items)
    if as_json:
        show_json(items)
    elif items:
        cells = [[item[column] for column in columns] for item in items]
        show_table(columns, [[", ".join(cell) if isinstance(cell, list) else cell for cell in row] for row in cells])
    else:
        click.echo(if_empty)


def _delete(client: Client, what: str, yes: bool, *segments: str) -> None:
    if not yes:
        click.confirm(f"Delete {what} for good?", abort=True, err=True)
    client.call("DELETE", path_of(*segments))
    click.echo(f"Deleted {what}.")


@click.group()
def authors() -> None:
    """List, add and delete stored authors."""


@authors.command("list")
@json_option
@with_client
def list_authors(client: Client, as_json: bool) -> None:
    """List the stored authors."""
    _show_list(client.every("authors"), ["id", "texts", "words"], as_json, "No authors are stored.")


@authors.command("show")
@click.argument("name")
@json_option
@with_client
def show_author(client: Client, name: str, as_json: bool) -> None:
    """List an author's texts."""
    texts = client.call("GET", path_of("authors", name))["texts"]
    _show_list(texts, ["id", "title", "words"], as_json, "No texts are stored.")


class ReadsFiles(click.Command):
    """Takes the readers' options as flags. They are loaded only when this command is used."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        from cli.flags import flags_for
        from readers import ReadOptions

        named = {param.name for param in self.params}
        self.params += [flag for flag in flags_for(ReadOptions) if flag.name not in named]
        return super().parse_args(ctx, args)


@authors.command("add", cls=ReadsFiles)
@click.argument("name")
@click.argument("texts", nargs=-1, required=True)
@with_client
def add_texts(client: Client, name: str, texts: tuple[str, ...], **reading: Any) -> None:
    """Store files or folders as an author's texts."""
    _upload(client, path_of("authors", name, "texts"), texts, reading)


@authors.command("load", cls=ReadsFiles)
@click.argument("known")
@with_client
def load_corpus(client: Client, known: str, **reading: Any) -> None:
    """Store a folder or zip of authors' folders."""
    _upload(client, path_of("corpora"), [known], reading)


def _upload(client: Client, path: str, paths: Sequence[str], reading: dict[str, Any]) -> None:
    from readers.paths import files_in

    fields = [(name, str(value)) for name, value in reading.items() if value is not None]
    with progress_bar("Storing") as progress:
        job = client.run(path, progress, fields=[*fields, *(("files", file) for file in files_in(paths))])
    _show_stored(job["result"])


def _show_stored(result: dict[str, Any]) -> None:
    _show_list(result["texts"], ["author", "title", "format", "words"], False, "Nothing was stored.")


@authors.command("delete")
@click.argument("name")
@click.option("--text", metavar="ID", help="Delete only this text.")
@yes_option
@with_client
def delete_author(client: Client, name: str, text: str | None, yes: bool) -> None:
    """Erase an author, or one of their texts."""
    if text is None:
        _delete(client, f"the author {name!r}", yes, "authors", name)
    else:
        _delete(client, f"the text {text!r}", yes, "authors", name, "texts", text)


@click.group()
def sets() -> None:
    """List, define and delete named sets of candidates."""


@sets.command("list")
@json_option
@with_client
def list_sets(client: Client, as_json: bool) -> None:
    """List the sets and their authors."""
    _show_list(client.every("candidate-sets"), ["name", "authors"], as_json, "No sets are stored.")


@sets.command("put")
@click.argument("name")
@click.argument("members", metavar="AUTHORS...", nargs=-1, required=True)
@with_client
def put_set(client: Client, name: str, members: tuple[str, ...]) -> None:
    """Define a set of stored authors, or replace it."""
    client.call("PUT", path_of("candidate-sets", name), json={"authors": members})
    click.echo(f"Stored the set {name!r}.")


@sets.command("delete")
@click.argument("name")
@with_client
def delete_set(client: Client, name: str) -> None:
    """Delete a set. Its authors stay."""
    _delete(client, f"the set {name!r}", True, "candidate-sets", name)


@click.group()
def jobs() -> None:
    """List, show, cancel and delete jobs."""


@jobs.command("list")
@click.option("--kind", help="Only this kind, such as attributions.")
@click.option("--status", help="Only queued, running, succeeded, failed or canceled.")
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, help="The most to list.")
@json_option
@with_client
def list_jobs(client: Client, kind: str | None, status: str | None, limit: int, as_json: bool) -> None:
    """List jobs, newest first."""
    found = islice(client.every("jobs", kind=kind, status=status), limit)
    _show_list(found, ["id", "kind", "status", "progress", "created_at"], as_json, "There are no such jobs.")


@jobs.command("show")
@click.argument("job_id", metavar="ID")
@click.option("--wait", is_flag=True, help="Wait for it to end.")
@json_option
@report_option
@with_client
def show_job(client: Client, job_id: str, wait: bool, as_json: bool, report: Path | None) -> None:
    """Show a job and its result."""
    job = client.call("GET", path_of("jobs", job_id))
    if wait:
        with progress_bar("Waiting") as progress:
            job = client.wait(job, progress)
    if report:
        write_report(report, client.fetch("GET", path_of("jobs", job_id, "report")))
    if as_json:
        show_json(job)
    elif not job["result"]:
        detail = job["error"]["detail"] if job["error"] else f"{job['progress']:.0%} done"
        show_line(f"{job['kind']}, {job['status']}: {detail}")
    elif job["kind"] in KINDS:
        show_result(job)
    else:
        _show_stored(job["result"])


@jobs.command("cancel")
@click.argument("job_id", metavar="ID")
@with_client
def cancel_job(client: Client, job_id: str) -> None:
    """Stop a queued or running job."""
    client.call("POST", path_of("jobs", job_id, "cancel"))
    click.echo(f"Canceled the job {job_id!r}.")


@jobs.command("delete")
@click.argument("job_id", metavar="ID")
@yes_option
@with_client
def delete_job(client: Client, job_id: str, yes: bool) -> None:
    """Erase a job, its texts and its result."""
    _delete(client, f"the job {job_id!r}", yes, "jobs", job_id)
