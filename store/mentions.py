"""Erases the jobs that name a person. It reads every job, so that no question has to pay for an index."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import orjson
import zstandard

from store import jobs, known_texts
from store.connection import Workspace
from store.packing import unpack, unpack_in_parts

_ERASED = {"code": "erased", "detail": "The cause was erased with an author whom it named.", "field": None}
_PAGE_JOBS = 100


def erase(workspace: Workspace, name: str, kinds: Sequence[str]) -> bool:
    """Whether any job named the author."""
    search = _Search(workspace, name)
    naming = [job_id for job_id in _job_ids(workspace, kinds) if search.finds_in(job_id)]
    for job_id in naming:
        workspace.run("empty_job", id=job_id, error=orjson.dumps(_ERASED).decode())
    return bool(naming)


def _job_ids(workspace: Workspace, kinds: Sequence[str]) -> Iterator[str]:
    after = ""
    while page := jobs.page(workspace, kinds, jobs.STATUSES, after, _PAGE_JOBS)[0]:
        yield from (job["id"] for job in page)
        after = page[-1]["id"]


class _Search:
    def __init__(self, workspace: Workspace, name: str) -> None:
        self._workspace, self._name = workspace, name
        self._as_author = b'"author":' + orjson.dumps(name)
        self._as_word = re.compile(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])")
        self._lists: dict[str, bool] = {}

    def finds_in(self, job_id: str) -> bool:
        client, key = self._workspace.client, self._workspace.key
        # The request is read first: if it has gone, the job has ended, and what it left is in the record.
        request = client.hget(key(f"input:{job_id}"), "request")
        result, error, known = client.hmget(key(f"job:{job_id}"), "result", "error", "known_texts")
        parts = known_texts.parts_named(known)
        for part in set(parts).difference(self._lists):
            self._lists[part] = _holds(client.get(known_texts.key(self._workspace, part)), self._as_author)
        texts = (blob for _, blob in client.hscan_iter(key(f"texts:{job_id}")))
        return bool(
            any(self._lists[part] for part in parts)
            or (request and self._name in unpack(request).get("stored_authors", ()))
            or (error and self._as_word.search(orjson.loads(error)["detail"]))
            or any(_holds(blob, self._as_author) for blob in chain((request, result), texts))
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
