"""Jobs, and what can be had from them."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

import orjson
from flask import Response, g
from flask_smorest import Blueprint

import reports
from reports.kinds import module_of
from reports.style import POLICY
from schemas import replies
from schemas.kinds import JOB_KINDS, KINDS
from schemas.requests import jobs_query
from service.access import workspace
from service.describing import PREFER, deletes, gives, gives_text
from service.problems import Problem, not_found
from service.replies import awaited, job_reply, json_reply, no_content, page_reply, reply_of
from service.state import MEDIUM_BYTES, state, takes_turns
from store import authors, jobs, known_texts, large_results

CSV_ROWS_AT_ONCE = 2_000

blueprint = Blueprint("jobs", __name__, url_prefix="/v1/jobs", description="Work in hand, and its results.")


@blueprint.route("")
@blueprint.arguments(jobs_query(jobs.STATUSES), location="query", as_kwargs=True, unknown="raise")
@gives(replies.page_schema("jobs", replies.JobSummary), "Jobs, newest first, without their results.")
@takes_turns
def list_jobs(after: str, limit: int, kind: Sequence[str] = JOB_KINDS, status: str | None = None) -> Response:
    """List the jobs."""
    found = jobs.page(workspace(), list(set(kind)), [status] if status else jobs.STATUSES, after, limit + 1)
    return page_reply("jobs", *found, limit)


@blueprint.route("/<job_id>")
@gives(replies.Job, "The job. Its result has the shape given under the POST that started it.", parameters=[PREFER])
def get_job(job_id: str) -> Response:
    """Get a job."""
    return job_reply(_found(job_id, awaited(found_job(job_id))))


@blueprint.route("/<job_id>", methods=["DELETE"])
@deletes
def delete_job(job_id: str) -> Response:
    """Erase a job, its texts and its result, and stop it if it has not ended."""
    if not jobs.delete(workspace(), job_id):
        raise _unknown(job_id)
    g.job_id = job_id
    return no_content()


@blueprint.route("/<job_id>/cancel", methods=["POST"])
@gives(replies.Job, "The job, canceled.")
def cancel_job(job_id: str) -> Response:
    """Cancel a queued or running job."""
    job = _found(job_id, jobs.cancel(workspace(), job_id))
    if job.status != "canceled":
        raise Problem(409, "job_ended", f"The job has {job.status} already; it can only be deleted.")
    return job_reply(job)


@blueprint.route("/<job_id>/texts/<int:n>")
@gives(replies.JobText, "The text that the result's offsets refer to.")
def get_job_text(job_id: str, n: int) -> Response:
    """Get one of a job's texts, counting from 0, as it was given or read."""
    job = found_job(job_id)
    if job.kind in KINDS:
        return _text_reply(n, lambda: jobs.get_text(workspace(), job_id, n))
    with succeeded(job) as document:
        added = document["result"]["texts"][n : n + 1]
    return _text_reply(n, lambda: authors.get_text(workspace(), added[0]["author"], added[0]["id"]) if added else None)


@takes_turns
def _text_reply(n: int, fetch: Callable[[], dict[str, Any] | None]) -> Response:
    text = fetch()
    if text is None:
        detail = (
            f"The job has no text {n}; they count from 0, a file's is there once the job succeeds, or it was erased."
        )
        raise Problem(404, "unknown_text", detail)
    shown = (spec.name for spec in dataclasses.fields(replies.JobText))
    return json_reply({name: text.get(name, () if name in ("divisions", "pages") else None) for name in shown})


@blueprint.route("/<job_id>/known-texts")
@gives(known_texts.KnownTextList, "What `provenance.known_texts` stands for. Its `sha256` is that of this reply.")
def get_known_texts(job_id: str) -> Response:
    """List the known texts that a job used, where they are too many for its result."""
    if not (listing := known_texts.get(workspace(), found_job(job_id))):
        raise Problem(404, "not_found", "The job has no such list; any known texts are in its provenance.texts.")
    return reply_of(known_texts.as_json(listing), "application/json")


@blueprint.route("/<job_id>/report")
@gives_text("text/html", "One self-contained page.")
def get_report(job_id: str) -> Response:
    """Get a job's result as a page to read or print."""
    with succeeded(found_job(job_id)) as job:
        response = reply_of([reports.render(job["kind"], job, Texts(job_id)).encode()], "text/html")
    response.headers["Content-Security-Policy"] = POLICY
    return response


@blueprint.route("/<job_id>/tables/<name>.csv")
@gives_text("text/csv", "The table, with a header row.")
def get_table(job_id: str, name: str) -> Response:
    """Get one of the tables of a job's result. The refusal of an unknown name lists them."""
    with succeeded(found_job(job_id)) as job:
        tables = module_of(job["kind"]).TABLES
        if name not in tables:
            raise Problem(404, "unknown_table", f"The job has no table {name!r}; it has {', '.join(tables)}.")
        rows = iter(tables[name](job["result"]))
        response = reply_of(iter(lambda: reports.to_csv(islice(rows, CSV_ROWS_AT_ONCE)).encode(), b""), "text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.csv")
    return response


def found_job(job_id: str) -> jobs.Job:
    return _found(job_id, jobs.get(workspace(), job_id))


def _found(job_id: str, job: jobs.Job | None) -> jobs.Job:
    if job is None:
        raise _unknown(job_id)
    g.job_id = job_id
    return job


def _unknown(job_id: str) -> Problem:
    return not_found("job", job_id, "/v1/jobs")


@contextmanager
def succeeded(job: jobs.Job) -> Iterator[dict[str, Any]]:
    """The job with its result, for as long as it is this request's turn."""
    if job.status != "succeeded":
        raise Problem(409, "no_result", f"The job's status is {job.status}; only one that succeeded has this.")
    with (state().large if job.result_bytes > MEDIUM_BYTES else state().drawing).turn():
        if (packed := jobs.get_result(workspace(), job)) is None:
            detail = "The result was erased with a text or an author that it used; run the job again."
            raise Problem(410, "result_erased", detail)
        result = known_texts.with_all_notes(workspace(), job, large_results.read(packed))
        del packed
        yield orjson.loads(job.to_json()) | {"result": result}


class Texts(Sequence[str]):
    """A job's questioned texts, fetched as a report looks at them. One that was erased is empty."""

    def __init__(self, job_id: str) -> None:
        self._job_id, self._places = job_id, range(jobs.count_texts(workspace(), job_id))

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[place] for place in self._places[index]]
        text = jobs.get_text(workspace(), self._job_id, self._places[index])
        return text["text"] if text else ""
