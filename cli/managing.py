"""The commands for a running service's authors, candidate sets and jobs."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cli.cases import case_file_option, download_case
from cli.result_flags import json_option, key_option, report_option, url_option
from cli.terminal import progress_bar, show_json, show_line, show_result, show_table, write_report
from schemas.kinds import KINDS

if TYPE_CHECKING:
    from wordprint.client import Client

# A mailbox can give 50,000 texts: past this many, they are counted by author.
MOST_LISTED_TEXTS = 200

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


def with_client(command: Callable[..., None]) -> Callable[..., None]:
    @url_option(default="http://127.0.0.1:8000", show_default=True, help="The service.")
    @key_option
    @wraps(command)
    def connected(url: str, key: str | None, **values: Any) -> None:
        from wordprint.client import Client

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


def _delete(what: str, yes: bool, delete: Callable[[], None]) -> None:
    if not yes:
        click.confirm(f"Delete {what} for good?", abort=True, err=True)
    delete()
    click.echo(f"Deleted {what}.")


@click.group()
def authors() -> None:
    """List, add and delete stored authors."""


@authors.command("list")
@json_option
@with_client
def list_authors(client: "Client", as_json: bool) -> None:
    """List the stored authors."""
    _show_list(client.authors(), ["id", "texts", "words"], as_json, "No authors are stored.")


@authors.command("show")
@click.argument("name")
@json_option
@with_client
def show_author(client: "Client", name: str, as_json: bool) -> None:
    """List an author's texts."""
    texts = client.author(name)["texts"]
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
def add_texts(client: "Client", name: str, texts: tuple[str, ...], **reading: Any) -> None:
    """Store files or folders as an author's texts."""
    with progress_bar("Storing") as progress:
        result = client.add_texts(name, [*map(Path, texts)], progress=progress, **reading)
    _show_stored(result)


@authors.command("load", cls=ReadsFiles)
@click.argument("known")
@click.option("--dry-run", is_flag=True, help="List the authors and texts that are found, and store nothing.")
@with_client
def load_corpus(client: "Client", known: str, dry_run: bool, **reading: Any) -> None:
    """Store a folder or zip of authors' folders."""
    with progress_bar("Storing") as progress:
        result = client.add_corpus(known, progress=progress, dry_run=dry_run or None, **reading)
    _show_stored(result)


def _show_stored(result: dict[str, Any]) -> None:
    from readers.file_sets import Skipped

    texts = result["texts"]
    if len(texts) <= MOST_LISTED_TEXTS:
        _show_list(texts, ["author", "title", "format", "words"], False, "No texts were found.")
    else:
        words: Counter[str] = Counter()
        for text in texts:
            words[text["author"]] += text["words"] or 0
        counts = Counter(text["author"] for text in texts)
        show_table(["author", "texts", "words"], [[author, count, words[author]] for author, count in counts.items()])
    warned = [f"{text['title']}: {notice['message']}" for text in texts for notice in text.get("warnings") or ()]
    unread = [Skipped(**file) for file in result.get("skipped") or ()]
    skipped = [f"Skipped. {file.detail}" for file in unread if file.is_fault]
    if notes := Counter(file.code.replace("_", " ") for file in unread if not file.is_fault):
        skipped.append(f"Passed over: {', '.join(f'{kind} ({count:,})' for kind, count in notes.items())}.")
    for lines in (warned, skipped):
        for line in lines[:MOST_LISTED_TEXTS]:
            show_line(line)
        if len(lines) > MOST_LISTED_TEXTS:
            show_line(f"... and {len(lines) - MOST_LISTED_TEXTS:,} more, which `wordprint jobs show ID --json` lists.")
    if result.get("stored") is False:
        show_line("Nothing was stored: this is a dry run.")


@authors.command("delete")
@click.argument("name")
@click.option("--text", metavar="ID", help="Delete only this text.")
@click.option("--from-jobs", is_flag=True, help="Also empty every job that names the author.")
@yes_option
@with_client
def delete_author(client: "Client", name: str, text: str | None, from_jobs: bool, yes: bool) -> None:
    """Erase an author, or one of their texts."""
    if text is not None and from_jobs:
        raise click.UsageError("--from-jobs is for a whole author; leave out --text.")
    if text is None:
        _delete(f"the author {name!r}", yes, lambda: client.delete_author(name, from_jobs=from_jobs))
    else:
        _delete(f"the text {text!r}", yes, lambda: client.delete_text(name, text))


@click.group()
def sets() -> None:
    """List, define and delete named sets of candidates."""


@sets.command("list")
@json_option
@with_client
def list_sets(client: "Client", as_json: bool) -> None:
    """List the sets and their authors."""
    _show_list(client.candidate_sets(), ["name", "authors"], as_json, "No sets are stored.")


@sets.command("put")
@click.argument("name")
@click.argument("members", metavar="AUTHORS...", nargs=-1, required=True)
@with_client
def put_set(client: "Client", name: str, members: tuple[str, ...]) -> None:
    """Define a set of stored authors, or replace it."""
    client.put_candidate_set(name, members)
    click.echo(f"Stored the set {name!r}.")


@sets.command("delete")
@click.argument("name")
@with_client
def delete_set(client: "Client", name: str) -> None:
    """Delete a set. Its authors stay."""
    _delete(f"the set {name!r}", True, lambda: client.delete_candidate_set(name))


@click.group()
def jobs() -> None:
    """List, show, cancel and delete jobs."""


@jobs.command("list")
@click.option("--kind", help="Only this kind, such as attributions.")
@click.option("--status", help="Only queued, running, succeeded, failed or canceled.")
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, help="The most to list.")
@json_option
@with_client
def list_jobs(client: "Client", kind: str | None, status: str | None, limit: int, as_json: bool) -> None:
    """List jobs, newest first."""
    found = islice(client.jobs(kind, status), limit)
    _show_list(found, ["id", "kind", "status", "progress", "created_at"], as_json, "There are no such jobs.")


@jobs.command("show")
@click.argument("job_id", metavar="ID")
@click.option("--wait", is_flag=True, help="Wait for it to end.")
@json_option
@report_option
@case_file_option
@with_client
def show_job(
    client: "Client", job_id: str, wait: bool, as_json: bool, report: Path | None, case_file: Path | None
) -> None:
    """Show a job and its result."""
    job = client.job(job_id)
    if wait:
        with progress_bar("Waiting") as progress:
            job = client.wait(job_id, progress=progress)
    if report:
        write_report(report, client.report(job_id).encode())
    if case_file:
        download_case(case_file, client, job_id)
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
def cancel_job(client: "Client", job_id: str) -> None:
    """Stop a queued or running job."""
    client.cancel_job(job_id)
    click.echo(f"Canceled the job {job_id!r}.")


@jobs.command("delete")
@click.argument("job_id", metavar="ID")
@yes_option
@with_client
def delete_job(client: "Client", job_id: str, yes: bool) -> None:
    """Erase a job, its texts and its result."""
    _delete(f"the job {job_id!r}", yes, lambda: client.delete_job(job_id))
