"""Every refusal is an RFC 9457 problem document, with a stable code, the field at fault and the remedy."""

import errno
from http import HTTPStatus
from typing import Any

import orjson
from flask import Flask, Response, g, request
from marshmallow import ValidationError
from redis.exceptions import OutOfMemoryError, RedisError, ResponseError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from schemas import limits, replies
from schemas.logs import log, log_exception
from store.connection import FormatError
from wordprint.errors import InputError

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2
# A message may quote what was sent, which can be of any length.
DETAIL_CHARACTERS = 1_000

_MARSHMALLOW = {
    "Unknown field.": ("unknown_field", "This request has no such field; remove it, or check its spelling at /docs."),
    "Missing data for required field.": ("missing_field", "This field is required; add it."),
    "Invalid input type.": ("invalid_field", "It must be a JSON object."),
}


class Problem(Exception):
    def __init__(
        self, status: int, code: str, detail: str, field: str | None = None, retry_after: int | None = None
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.field, self.retry_after = status, code, detail, field, retry_after


def not_found(what: str, name: object, listing: str) -> Problem:
    return Problem(404, f"unknown_{what.replace(' ', '_')}", f"There is no {what} {name!r}; see GET {listing}.")


def register(app: Flask) -> None:
    for error in (Exception, HTTPException):
        app.register_error_handler(error, _respond)


def _respond(error: Exception) -> Response:
    problem = _problem_of(error)
    g.problem = problem.code
    detail, field = problem.detail[:DETAIL_CHARACTERS], problem.field and problem.field[:DETAIL_CHARACTERS]
    title = HTTPStatus(problem.status).phrase
    body = replies.Problem("about:blank", title, problem.status, problem.code, detail, field, g.request_id)
    response = Response(orjson.dumps(body), problem.status, mimetype=MEDIA_TYPE)
    if problem.retry_after:
        response.headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def _problem_of(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case InputError():
            return Problem(422, error.code, str(error), error.field)
        case ValidationError():
            return _first_fault(error.messages)
        case HTTPException():
            return _from_http(error)
        case FormatError():
            return Problem(503, "newer_format", str(error), retry_after=60)
        case OutOfMemoryError():
            detail = "Redis is full; delete jobs or authors, or ask the operator for more memory, and try again."
            return Problem(503, "storage_full", detail, retry_after=10)
        case ResponseError() if str(error).startswith("MISCONF"):
            return Problem(503, "storage_full", "Redis cannot write to its disk, which may be full.", retry_after=10)
        case OSError(errno=errno.ENOSPC):
            return Problem(503, "storage_full", "The disk for the API's temporary files is full.", retry_after=10)
        case RedisError():
            log("Redis cannot be used", request_id=g.request_id, cause=type(error).__name__)
            return Problem(503, "storage_unavailable", "Redis cannot be used; try again shortly.", None, RETRY_SECONDS)
        case MemoryError():
            return Problem(413, "body_too_large", "The request needs more memory than there is; send it in parts.")
    log_exception("request crashed", request_id=g.request_id)
    return Problem(500, "internal_error", "The request met a fault in Wordprint; the log has its request_id.")


def _from_http(error: HTTPException) -> Problem:
    # webargs attaches its messages, by the place that it read them from.
    if messages := getattr(error, "data", {}).get("messages"):
        return _first_fault(messages["query"])
    if error.code == 413:
        most = f"{request.max_content_length:,} bytes or {limits.TEXTS:,} files"
        return Problem(413, "body_too_large", f"The request holds more than {most}; send it in parts.")
    if error.code == 404:
        return Problem(404, "not_found", "There is nothing at this path; /docs lists the paths.")
    return Problem(error.code or 500, error.name.lower().replace(" ", "_"), error.description or error.name)


def _first_fault(messages: Any) -> Problem:
    path = ""
    while isinstance(messages, dict):
        name, messages = next(iter(messages.items()))
        if name != "_schema" or messages == ["Unknown field."]:
            path += f"[{name}]" if isinstance(name, int) else f".{name}"
    fault, field = messages[0], path.removeprefix(".") or None
    if isinstance(fault, InputError):
        code, detail = fault.code, str(fault)
    else:
        code, detail = _MARSHMALLOW.get(fault, ("invalid_field", fault))
    return Problem(422, code, f"{field or 'The body'}: {detail}", field)
