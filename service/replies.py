"""Replies that several routes give."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote, urlencode

import orjson
from flask import Response, request

from service.access import workspace
from service.bodies import JSON
from service.state import state
from store import jobs

MOST_WAIT_SECONDS = 60
_WAIT = re.compile(r'(?:^|,)\s*wait\s*=\s*"?([0-9]{1,20})', re.IGNORECASE)


def json_reply(value: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, mimetype=JSON)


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
    return Response(job.to_json(), status, mimetype=JSON)


def awaited(job: jobs.Job) -> jobs.Job | None:
    """The job after the wait that `Prefer` asks for, which is skipped if too many requests are waiting."""
    preference = _WAIT.search(request.headers.get("Prefer", ""))
    if job.ended or not preference or not state().waiting.acquire(blocking=False):
        return job
    try:
        return jobs.wait(workspace(), job.id, min(int(preference[1]), MOST_WAIT_SECONDS))
    finally:
        state().waiting.release()
