"""A job's case file, built when it is asked for."""

import tempfile
from contextlib import closing
from functools import partial
from typing import Any

from flask import Response
from flask_smorest import Blueprint

import reports
from schemas.case_file import CaseWriter
from schemas.kinds import KINDS
from service.access import workspace
from service.describing import gives_text
from service.problems import Problem
from service.replies import reply_of
from service.routes.jobs import Texts, found_job, succeeded
from service.state import SMALL_BYTES
from store import cases, jobs, known_texts
from store.packing import unpack_in_parts

blueprint = Blueprint("cases", __name__, url_prefix="/v1/jobs", description="For someone else to check a result.")


@blueprint.route("/<job_id>/case.zip")
@gives_text("application/zip", "The request, texts, result, report and versions; see docs/case-files.md.")
def get_case_file(job_id: str) -> Response:
    """Get all that `wordprint rerun` needs to repeat a job."""
    job = found_job(job_id)
    if job.kind not in KINDS:
        raise Problem(409, "no_case_file", "This job only stored texts; a case file is of an analysis.")
    with succeeded(job) as document, tempfile.SpooledTemporaryFile(SMALL_BYTES) as file:
        try:
            with closing(CaseWriter(file, KINDS[job.kind])) as writer:
                _write(writer, job, document)
        except cases.TextGoneError as gone:
            raise _refusal(gone) from None
        file.seek(0)
        response = reply_of(iter(partial(file.read, SMALL_BYTES), b""), "application/zip")
    response.headers.set("Content-Disposition", "attachment", filename="case.zip")
    return response


def _write(writer: CaseWriter, job: jobs.Job, document: dict[str, Any]) -> None:
    if (setting := cases.setting_of(workspace(), job.id)) is None:
        raise Problem(409, "no_case_file", "An earlier version ran this job, and kept too little; run it again.")
    provenance, listing = document["result"]["provenance"], known_texts.get(workspace(), job)
    documents = {"known-texts.json": known_texts.as_json(listing)} if listing else {}
    writer.add_questioned(cases.questioned(workspace(), job.id))
    used = (known_texts.read(listing) if listing else provenance)["texts"]
    for role, name, texts in cases.known(workspace(), setting, used):
        writer.add_author(role, name, texts, stored=True)
    report = reports.render(job.kind, document, Texts(job.id)).encode()
    # Last, so that a job that was erased meanwhile is refused.
    if (result := jobs.get_result(workspace(), found_job(job.id))) is None:
        raise cases.TextGoneError
    documents |= {"result.json": unpack_in_parts(result), "report.html": iter([report])}
    writer.finish(provenance, setting.versions, documents)


def _refusal(gone: cases.TextGoneError) -> Problem:
    if gone.was_lent:
        detail = (
            f"The texts of {gone.author!r} were given for this job alone, and went when it ended. Store the author "
            "and run the job again, or run it on the command line with --case-file."
        )
    else:
        text = "A questioned text" if gone.author is None else f"A text of {gone.author!r}"
        detail = f"{text} that the job used has been erased, so the job cannot be repeated."
    return Problem(410, "text_erased", detail)
