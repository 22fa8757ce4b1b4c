"""How routes are described in openapi.yaml."""

from collections.abc import Callable, Sequence
from typing import Any

from flask_smorest import Blueprint
from marshmallow import Schema

from schemas.derive import result_schema
from schemas.replies import job_schema
from service.bodies import FORM, JSON, form_schema
from service.replies import MOST_WAIT_SECONDS
from service.submitting import IDEMPOTENCY_KEY_CHARACTERS

PREFER = {
    "in": "header",
    "name": "Prefer",
    "description": f"`wait=N` holds the reply until the job ends, for up to N seconds ({MOST_WAIT_SECONDS} at most).",
    "schema": {"type": "string"},
    "example": "wait=1",
}
_IDEMPOTENCY_KEY = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "The same request under the same key gets the first job; a changed one is refused.",
    "schema": {"type": "string", "maxLength": IDEMPOTENCY_KEY_CHARACTERS},
}


def json_response(shape: Any, description: str) -> dict[str, Any]:
    """`shape` is a schema or a dataclass."""
    schema = shape if issubclass(shape, Schema) else result_schema(shape)
    return {"description": description, "content": {JSON: {"schema": schema}}}


def gives(shape: Any, description: str, **more: Any) -> Callable[..., Any]:
    return Blueprint.doc(responses={"200": json_response(shape, description)}, **more)


def gives_text(media_type: str, description: str) -> Callable[..., Any]:
    content = {media_type: {"schema": {"type": "string"}}}
    return Blueprint.doc(responses={"200": {"description": description, "content": content}})


deletes = Blueprint.doc(responses={"204": {"description": "It is gone."}})


def starts_job(
    schema: type[Schema], result: type, example: Any, media_types: Sequence[str] = (JSON, FORM), **more: Any
) -> Callable[..., Any]:
    # Files may stand in for the texts.
    with_files = form_schema(schema)(partial=("texts", "text"))
    content = {JSON: {"schema": schema, "example": example}, FORM: {"schema": with_files}}
    location = {"headers": {"Location": {"description": "The job's path.", "schema": {"type": "string"}}}}
    return Blueprint.doc(
        parameters=[PREFER, _IDEMPOTENCY_KEY],
        requestBody={"required": True, "content": {name: content[name] for name in media_types}},
        responses={
            "200": json_response(job_schema(result), "The job, which has ended.") | location,
            "202": json_response(job_schema(result), "The job, queued or running.") | location,
        },
        **more,
    )
