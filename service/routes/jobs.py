"""Jobs, and what can be had from them."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import orjson
import zstandard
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
from service.replies import awaited, job_reply, json_reply, no_content, page_reply
from service.state import state
from store import authors, jobs, known_texts

blueprint = Blueprint("jobs", __name__, url_prefix="/v1/jobs", description="Work in hand, and its results.")


@blueprint.route("")
@blueprint.arguments(jobs_query(jobs.STATUSES), location="query", as_kwargs=True, unknown="raise")
@gives(replies.page_schema("jobs", replies.JobSummary), "Jobs, newest first, without their results.")
def list_jobs(after: str, limit: int, kind: Sequence[str] = JOB_KINDS, status: str | None = None) -> Response:
    """List the jobs."""
    found = jobs.page(workspace(), list(set(kind)), [status] if status else jobs.STATUSES, after, limit + 1)
    return page_reply("jobs", *found, limit)


@blueprint.route("/<job_id>")
@gives(replies.Job, "The job. Its result has the shape given under the POST that started it.", parameters=[PREFER])
def get_job(job_id: str) -> Response:
    """Get a job."""
    return job_reply(_found(job_id, awaited(_job(job_id))))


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
    job = _job(job_id)
    if job.kind in KINDS:
        text = jobs.get_text(workspace(), job_id, n)
    else:
        added = _succeeded(job)["result"]["texts"][n : n + 1]
        text = authors.get_text(workspace(), added[0]["author"], added[0]["id"]) if added else None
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
    if (listing := known_texts.get(workspace(), _job(job_id))) is None:
        raise Problem(404, "not_found", "The job has no such list; any known texts are in its provenance.texts.")
    return Response(zstandard.decompress(listing), mimetype="application/json")


@blueprint.route("/<job_id>/report")
@gives_text("text/html", "One self-contained page.")
def get_report(job_id: str) -> Response:
    """Get a job's result as a page to read or print."""
    with state().heavy():
        job = _succeeded(_job(job_id))
        texts = [text["text"] if text else "" for text in jobs.get_texts(workspace(), job_id)]
        page = reports.render(job["kind"], job, texts)
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": POLICY})


@blueprint.route("/<job_id>/tables/<name>.csv")
@gives_text("text/csv", "The table, with a header row.")
def get_table(job_id: str, name: str) -> Response:
    """Get one of the tables of a job's result. The refusal of an unknown name lists them."""
    with state().heavy():
        job = _succeeded(_job(job_id))
        tables = module_of(job["kind"]).TABLES
        if name not in tables:
            raise Problem(404, "unknown_table", f"The job has no table {name!r}; it has {', '.join(tables)}.")
        response = Response(reports.to_csv(tables[name](job["result"])), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.csv")
    return response


def _job(job_id: str) -> jobs.Job:
    return _found(job_id, jobs.get(workspace(), job_id))


def _found(job_id: str, job: jobs.Job | None) -> jobs.Job:
    if job is None:
        raise _unknown(job_id)
    g.job_id = job_id
    return job


def _unknown(job_id: str) -> Problem:
    return not_found("job", job_id, "/v1/jobs")


def _succeeded(job: jobs.Job) -> dict[str, Any]:
    if job.status != "succeeded":
        raise Problem(409, "no_result", f"The job's status is {job.status}; only one that succeeded has this.")
    document = orjson.loads(job.to_json())
    if document["erased"]:
        raise Problem(
            410, "result_erased", "The result was erased with a text or an author that it used; run the job again."
        )
    return document
