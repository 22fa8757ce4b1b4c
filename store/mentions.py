"""Erases the jobs that name a person. It reads every job, so that no question has to pay for an index."""

import re
from collections.abc import Iterator, Sequence

import orjson
import zstandard

from store import jobs
from store.connection import Workspace
from store.packing import unpack, unpack_in_parts

_ERASED = {"code": "erased", "detail": "The cause was erased with an author whom it named.", "field": None}
_PAGE_JOBS = 100


def erase(workspace: Workspace, name: str, kinds: Sequence[str]) -> bool:
    """Whether any job named the author."""
    naming = [job_id for job_id in _job_ids(workspace, kinds) if _names(workspace, job_id, name)]
    for job_id in naming:
        workspace.run("empty_job", id=job_id, error=orjson.dumps(_ERASED).decode())
    return bool(naming)


def _job_ids(workspace: Workspace, kinds: Sequence[str]) -> Iterator[str]:
    after = ""
    while page := jobs.page(workspace, kinds, jobs.STATUSES, after, _PAGE_JOBS)[0]:
        yield from (job["id"] for job in page)
        after = page[-1]["id"]


def _names(workspace: Workspace, job_id: str, name: str) -> bool:
    client, as_author = workspace.client, b'"author":' + orjson.dumps(name)
    # The request is read first: if it has gone, the job has ended, and what it left is in the record.
    request = client.hget(workspace.key(f"input:{job_id}"), "request")
    result, error = client.hmget(workspace.key(f"job:{job_id}"), "result", "error")
    return (
        any(_holds(blob, as_author) for blob in (request, result))
        or bool(request and name in unpack(request).get("stored_authors", ()))
        or bool(error and re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", orjson.loads(error)["detail"]))
        or any(_holds(blob, as_author) for _, blob in client.hscan_iter(workspace.key(f"texts:{job_id}")))
    )


def _holds(blob: bytes | None, wanted: bytes) -> bool:
    if not (blob and blob.startswith(zstandard.FRAME_HEADER)):
        return False
    window = b""
    for part in unpack_in_parts(blob):
        window = window[-len(wanted) :] + part
        if wanted in window:
            return True
    return False
