"""The shapes of replies, for openapi.yaml."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from marshmallow import Schema, fields

from schemas.derive import result_schema
from wordprint.results import Notice
from wordprint.texts import Source


@dataclass(frozen=True)
class Problem:
    type: str
    title: str
    status: int
    code: str
    detail: str
    field: str | None
    request_id: str


@dataclass(frozen=True)
class Status:
    status: str


@dataclass(frozen=True)
class WebhookSecret:
    secret: str


@dataclass(frozen=True)
class AuthorSummary:
    id: str
    texts: int
    words: int | None


@dataclass(frozen=True)
class TextSummary:
    id: str
    title: str | None
    metadata: Any
    words: int | None
    format: str | None
    left_out: dict[str, int] | None
    source: Source | None
    added_at: str


@dataclass(frozen=True)
class StoredAuthor:
    id: str
    words: int | None
    texts: tuple[TextSummary, ...]


@dataclass(frozen=True)
class KnownText(TextSummary):
    divisions: tuple[dict[str, Any], ...]
    pages: tuple[dict[str, Any], ...]
    text: str


@dataclass(frozen=True)
class JobText:
    title: str | None
    metadata: Any
    author: str | None
    source: Source | None
    divisions: tuple[dict[str, Any], ...]
    pages: tuple[dict[str, Any], ...]
    text: str


@dataclass(frozen=True)
class CandidateSet:
    name: str
    authors: tuple[str, ...]


@dataclass(frozen=True)
class FileRead:
    title: str
    format: str | None
    words: int
    left_out: dict[str, int]
    warnings: tuple[Notice, ...]
    skipped: bool


@dataclass(frozen=True)
class AddedText:
    """`duplicate` says that the author had the text already. `words` is None if the text has been deleted since."""

    author: str
    id: str
    title: str | None
    metadata: Any
    words: int | None
    format: str | None
    left_out: dict[str, int] | None
    duplicate: bool
    warnings: tuple[Notice, ...] = ()


@dataclass(frozen=True)
class SkippedFile:
    file: str
    code: str
    detail: str


@dataclass(frozen=True)
class AddedTexts:
    texts: tuple[AddedText, ...]
    skipped: tuple[SkippedFile, ...] = ()
    stored: bool = True


@dataclass(frozen=True)
class JobError:
    code: str
    detail: str
    field: str | None


@dataclass(frozen=True)
class Webhook:
    url: str
    status: Literal["pending", "delivered", "failed"]
    attempts: int


@dataclass(frozen=True)
class JobSummary:
    id: str
    kind: str
    status: Literal["queued", "running", "succeeded", "failed", "canceled"]
    progress: float
    attempts: int
    created_at: str
    started_at: str | None
    finished_at: str | None
    metadata: Any
    error: JobError | None
    webhook: Webhook | None
    erased: bool


@dataclass(frozen=True)
class Job(JobSummary):
    read: tuple[FileRead, ...] | None
    result: dict[str, Any] | None


@cache
def job_schema(result: Any) -> type[Schema]:
    """A job whose result is of this class."""
    typed = fields.Nested(result_schema(result), required=True, allow_none=True)
    return result_schema(Job).from_dict({"result": typed}, name=f"{result.__name__}Job")


def page_schema(name: str, item: Any) -> type[Schema]:
    members: dict[str, fields.Field] = {
        name: fields.List(fields.Nested(result_schema(item)), required=True),
        "total": fields.Integer(required=True),
        "next": fields.String(required=True, allow_none=True, metadata={"description": "The next page's path."}),
    }
    return Schema.from_dict(members, name=f"{item.__name__}Page")
