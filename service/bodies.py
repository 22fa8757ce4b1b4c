"""A request's body, as JSON or as a form with files. The files are only carried here: the worker reads them."""

import contextlib
import re
import shutil
import tempfile
from collections.abc import Iterator
from functools import cache
from typing import Any

import orjson
from flask import request
from marshmallow import Schema, fields
from werkzeug.exceptions import RequestEntityTooLarge

from readers import ReadOptions
from schemas import limits
from schemas.derive import option_fields
from schemas.fields import AuthorField, Metadata, TextField
from schemas.requests import CorpusRequest
from service.problems import Problem
from service.state import SMALL_BYTES, state

JSON, FORM = "application/json", "multipart/form-data"
# A parsed value takes some fifty times the room of its bracket or comma, so they are counted first.
MOST_VALUES = 500_000
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')

Files = list[tuple[str, bytes]]


@cache
def form_schema(schema: type[Schema]) -> type[Schema]:
    """The schema's fields, the files, and how to read them."""
    about = {"description": "Documents, mail, chats, tables or zips of these; see docs/files.md."}
    files = fields.List(fields.String(metadata={"format": "binary"}), metadata=about)
    return schema.from_dict({"files": files} | option_fields(ReadOptions), name=f"{schema.__name__}Form")


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


@contextlib.contextmanager
def received() -> Iterator[None]:
    """Takes in the whole body, and for a large one then waits its turn: a slow sender holds up no one."""
    with tempfile.SpooledTemporaryFile(SMALL_BYTES) as body:
        shutil.copyfileobj(request.stream, body)
        size = body.tell()
        body.seek(0)
        request.stream = body
        with state().turn_for(size):
            yield


def load_json(schema: type[Schema]) -> dict[str, Any]:
    if request.mimetype != JSON:
        raise _wrong_media_type(JSON)
    return _instance(schema).load(_parse(request.get_data(cache=False)))


def load_with_files(schema: type[Schema]) -> tuple[dict[str, Any], Files]:
    if request.mimetype == JSON:
        return load_json(schema), []
    if request.mimetype != FORM:
        raise _wrong_media_type(f"{JSON} or {FORM}")
    form = _instance(form_schema(schema))
    files = _files()
    if files and not form.fields.keys() & {"texts", "text"} and schema is not CorpusRequest:
        raise Problem(422, "unknown_field", "files: This request takes no texts; store them first.", "files")
    values = {}
    for name, given in request.form.lists():
        # A browser sends the inputs that were left empty too.
        if given := [value for value in given if value]:
            values[name] = _form_value(name, form.fields.get(name), given)
    return form.load(values, partial=("texts", "text") if files else None), files


def _files() -> Files:
    for name in request.files.keys() - {"files"}:
        raise Problem(422, "unknown_field", f"{name}: Files must come in the field `files`; rename it.", name)
    uploads = [(upload.filename or "", upload.read()) for upload in request.files.getlist("files")]
    if len(uploads) > limits.TEXTS:
        raise RequestEntityTooLarge
    return [(name or "untitled", data) for name, data in uploads if name or data]


def _form_value(name: str, field: fields.Field | None, given: list[str]) -> Any:
    if name == "files":
        raise Problem(422, "invalid_field", "files: It holds no file; with curl, write -F files=@PATH.", name)
    if isinstance(field, fields.List):
        return [_form_value(name, field.inner, [value]) for value in given]
    if field and len(given) > 1:
        raise Problem(422, "invalid_field", f"{name}: It is given {len(given)} times; give it once.", name)
    [value, *_] = given
    if isinstance(field, TextField) and "\ufffd" in value:
        raise Problem(422, "invalid_field", f"{name}: It is not clean UTF-8; send it in `files`.", name)
    if isinstance(field, Metadata) or (isinstance(field, AuthorField) and value.startswith('{"')):
        try:
            return _parse(value.encode())
        except Problem:
            return value
    return value


def _parse(data: bytes) -> Any:
    # Prose has commas too, so if there seem to be too many values the strings are taken out first.
    if _marks(data) > MOST_VALUES and _marks(_STRING.sub(b"", data, 2 * MOST_VALUES)) > MOST_VALUES:
        raise Problem(413, "body_too_large", f"The JSON holds more than {MOST_VALUES:,} values; send it in parts.")
    try:
        return orjson.loads(data.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg or "recursion" in error.msg:
            raise Problem(422, "too_deep", "The JSON is nested too deeply; flatten it.") from None
        detail = f"The body is not JSON in UTF-8: {error.msg}, at line {error.lineno}, column {error.colno}."
        raise Problem(400, "invalid_json", detail) from None


def _marks(data: bytes) -> int:
    return data.count(b",") + data.count(b"[") + data.count(b"{")


def _wrong_media_type(needed: str) -> Problem:
    detail = f"Content-Type is {request.mimetype or 'missing'}; it must be {needed}."
    return Problem(415, "unsupported_media_type", detail, "Content-Type")
