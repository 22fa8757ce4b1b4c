"""Replies that several routes give."""

import io
import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import IO, Any
from urllib.parse import quote, urlencode

import orjson
import zstandard
from flask import Response, request
from werkzeug.wsgi import FileWrapper

from service.access import workspace
from service.bodies import JSON
from service.state import SMALL_BYTES, state
from store import jobs
from store.packing import unpack_in_parts

MOST_WAIT_SECONDS = 60
_WAIT = re.compile(r'(?:^|,)\s*wait\s*=\s*"?([0-9]{1,20})', re.IGNORECASE)


def json_reply(value: Any, status: int = 200) -> Response:
    return reply_of([orjson.dumps(value)], JSON, status)


def reply_of(parts: Iterable[bytes], media_type: str, status: int = 200) -> Response:
    """A large body waits in a file, so that a slow reader holds no memory."""
    body = _spooled(parts)
    if (size := body.seek(0, io.SEEK_END)) <= SMALL_BYTES:
        with body:
            body.seek(0)
            return Response(body.read(), status, mimetype=media_type)
    body.seek(0)
    return Response(FileWrapper(body, SMALL_BYTES), status, {"Content-Length": str(size)}, media_type)


def _spooled(parts: Iterable[bytes]) -> IO[bytes]:
    body = tempfile.SpooledTemporaryFile(SMALL_BYTES)  # noqa: SIM115 (the reply closes it)
    for part in parts:
        for start in range(0, len(part), SMALL_BYTES):
            body.write(memoryview(part)[start : start + SMALL_BYTES])
    return body


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def link_to(path: str) -> str:
    """The path as the client must ask for it, which a proxy may have put under a prefix."""
    return quote(request.script_root + path)


def page_reply(name: str, items: Sequence[dict[str, Any]], total: int, limit: int, cursor: str = "id") -> Response:
    """`items` holds one more than the limit if there is a next page."""
    following = None
    if len(items) > limit:
        query = request.args.to_dict(flat=False) | {"after": [items[limit - 1][cursor]]}
        following = f"{link_to(request.path)}?{urlencode(query, doseq=True)}"
    return json_reply({name: items[:limit], "total": total, "next": following})


def job_reply(job: jobs.Job, status: int = 200) -> Response:
    """A large result is unpacked as it is sent."""
    with state().turn_for(job.result_bytes):
        if (packed := jobs.get_result(workspace(), job)) is None:
            return reply_of([replace(job, result_bytes=0).to_json()], JSON, status)
        if (size := zstandard.frame_content_size(packed)) <= SMALL_BYTES:
            return reply_of([job.to_json(zstandard.decompress(packed))], JSON, status)
        kept = _spooled([packed])
        del packed
    kept.seek(0)
    opening = job.to_json(b"").removesuffix(b"}")
    headers = {"Content-Length": str(len(opening) + size + 1)}
    response = Response(chain([opening], unpack_in_parts(kept), [b"}"]), status, headers, JSON)
    response.call_on_close(kept.close)
    return response


def awaited(job: jobs.Job) -> jobs.Job | None:
    """The job after the wait that `Prefer` asks for."""
    preference = _WAIT.search(request.headers.get("Prefer", ""))
    return wait_for(job, min(int(preference[1]), MOST_WAIT_SECONDS)) if preference else job


def wait_for(job: jobs.Job, seconds: float) -> jobs.Job | None:
    """The wait is skipped if too many requests are waiting."""
    if job.ended or not state().waiting.acquire(blocking=False):
        return job
    try:
        return jobs.wait(workspace(), job.id, seconds)
    finally:
        state().waiting.release()
