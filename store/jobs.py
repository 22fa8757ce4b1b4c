"""Jobs as their clients see them. The record in Redis is the truth; Celery only wakes a worker."""

import hashlib
import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson
import zstandard
from redis.exceptions import ResponseError

from store.authors import Additions, unusable
from store.connection import Workspace
from store.packing import pack, timestamp, unpack
from wordprint.errors import InputError

ENDED = ("succeeded", "failed", "canceled")
STATUSES = ("queued", "running", *ENDED)
# The kind of the jobs that the API starts for itself. No list shows them.
PROFILE = "profile"

# How often a waiter looks at its job: in case an announcement was lost, and if it can hear none.
_LOOK_SECONDS, _POLL_SECONDS = 2.0, 0.1

_FIELDS = (
    *("kind", "status", "progress", "attempts", "created_at", "started_at", "finished_at", "metadata"),
    *("error", "callback_url", "webhook_status", "webhook_attempts", "erased"),
)
_ALL_FIELDS = (*_FIELDS, "read", "fingerprint", "known_texts")
_SMALL_RESULT_BYTES = 64 << 10


class QueueFullError(Exception):
    pass


@dataclass(frozen=True)
class Job:
    id: str
    record: Mapping[str, bytes]
    # Packed. The record holds only a small result; get_result gives any.
    result_bytes: int = 0

    @property
    def kind(self) -> str:
        return self.record["kind"].decode()

    @property
    def status(self) -> str:
        return self.record["status"].decode()

    @property
    def ended(self) -> bool:
        return self.status in ENDED

    @property
    def erased(self) -> bool:
        return "erased" in self.record or (self.status == "succeeded" and not self.result_bytes)

    @property
    def webhook(self) -> dict[str, Any] | None:
        if "callback_url" not in self.record:
            return None
        return {
            "url": self.record["callback_url"].decode(),
            "status": self.record.get("webhook_status", b"pending").decode(),
            "attempts": int(self.record.get("webhook_attempts", 0)),
        }

    def summary(self) -> dict[str, Any]:
        """The job without its result, for orjson."""
        return {
            "id": self.id,
            "kind": self.kind,
            "status": self.status,
            "progress": 1.0 if self.status == "succeeded" else float(self.record.get("progress", 0)),
            "attempts": int(self.record.get("attempts", 0)),
            **{name: timestamp(self.record.get(name)) for name in ("created_at", "started_at", "finished_at")},
            **{name: orjson.Fragment(self.record.get(name, b"null")) for name in ("metadata", "error")},
            "webhook": self.webhook,
            "erased": self.erased,
        }

    def to_json(self, result: bytes = b"null") -> bytes:
        """The result comes last, and is passed on as it was written, never parsed."""
        read = orjson.Fragment(zstandard.decompress(self.record["read"])) if "read" in self.record else None
        return orjson.dumps(self.summary() | {"read": read, "result": orjson.Fragment(result)})


@dataclass(frozen=True)
class Idempotency:
    """Hashes of a client's key and of the request that it came with."""

    key: str
    fingerprint: str


@dataclass
class Submission:
    kind: str
    # What the worker needs, besides the questioned texts and the files.
    request: dict[str, Any]
    texts: Sequence[dict[str, Any]] = ()
    files: Sequence[tuple[str, bytes]] = ()
    # The stored authors who must be found to have texts, each with the field that names it.
    authors: Mapping[str, str] = field(default_factory=dict)
    # Whether the request holds authors' texts for this job alone.
    lends_authors: bool = False
    # Texts that are stored in the same step as the job.
    additions: Additions = field(default_factory=Additions)
    metadata: Any = None
    callback_url: str | None = None
    idempotency: Idempotency | None = None


def submit(workspace: Workspace, submission: Submission, most_queued: int, retention_seconds: int) -> Job:
    """Queues a job, or finds the one that the same idempotency key made."""
    # Ids sort by age, which orders the queue and the lists.
    job_id = f"{time.time_ns() // 1000:014x}{secrets.token_hex(9)}"
    given = {
        "kind": submission.kind,
        "retention": str(retention_seconds * 1000),
        "metadata": None if submission.metadata is None else orjson.dumps(submission.metadata).decode(),
        "callback_url": submission.callback_url,
        "idempotency": submission.idempotency.key if submission.idempotency else None,
        "fingerprint": submission.idempotency.fingerprint if submission.idempotency else None,
    }
    record = {name: value.encode() for name, value in given.items() if value}
    inputs = {"request": pack(submission.request | {"files": [name for name, _ in submission.files]})}
    inputs |= {str(place): zstandard.compress(data, 1) for place, (_, data) in enumerate(submission.files)}
    if submission.lends_authors:
        inputs["lent"] = b"1"
    texts = text_fields(submission.texts)
    outcome, detail = workspace.run(
        "submit",
        [*record.values(), *inputs.values(), *texts.values(), *submission.additions.blobs],
        **{"id": job_id, "job": list(record), "input": list(inputs), "texts": list(texts)},
        **submission.additions.arguments,
        authors=list(submission.authors),
        idempotency=given["idempotency"],
        most_queued=most_queued,
    )
    match outcome:
        case b"accepted":
            return Job(job_id, record | {"status": b"queued", "created_at": b"%d" % detail})
        case b"queue_full":
            raise QueueFullError
        case b"repeated" if submission.idempotency:
            first = repeated(workspace, submission.idempotency)
            return first or submit(workspace, submission, most_queued, retention_seconds)
    raise unusable(outcome.decode(), detail.decode(), submission.authors[detail.decode()])


def repeated(workspace: Workspace, idempotency: Idempotency) -> Job | None:
    """The job that was first made under this key."""
    job_id = workspace.client.get(workspace.key(f"idempotency:{idempotency.key}"))
    first = job_id and get(workspace, job_id.decode())
    if first and first.record["fingerprint"].decode() != idempotency.fingerprint:
        message = "This Idempotency-Key was used for a different request; use a new key for a new request."
        raise InputError(message, code="idempotency_key_reused", field="Idempotency-Key")
    return first


def text_fields(texts: Sequence[dict[str, Any]]) -> dict[str, bytes]:
    """Questioned texts as the fields of their hash."""
    if not texts:
        return {}
    digests = "".join(hashlib.sha256(text["text"].encode()).hexdigest() for text in texts)
    return {"digests": digests.encode()} | {str(place): pack(text) for place, text in enumerate(texts)}


def get(workspace: Workspace, job_id: str) -> Job | None:
    found = _read(workspace, [job_id], _ALL_FIELDS, _SMALL_RESULT_BYTES)
    return found[0] if found else None


def get_result(workspace: Workspace, job: Job) -> bytes | None:
    """Packed. None if there is none, or it has been erased since the job was read."""
    if "result" in job.record or not job.result_bytes:
        return job.record.get("result")
    return workspace.client.hget(workspace.key(f"job:{job.id}"), "result")


def _read(workspace: Workspace, ids: Sequence[str], fields: Sequence[str], most_result_bytes: int = 0) -> list[Job]:
    """Those that exist."""
    rows = workspace.run("read_jobs", ids=ids, fields=fields, most_result_bytes=most_result_bytes)
    return [
        Job(job_id, {name: value for name, value in zip(("result", *fields), values, strict=True) if value}, size)
        for job_id, (size, *values) in zip(ids, rows, strict=True)
        if any(values)
    ]


def wait(workspace: Workspace, job_id: str, seconds: float) -> Job | None:
    """The job once it has ended, or as it is when the time is up."""
    deadline, pause = time.monotonic() + seconds, _LOOK_SECONDS
    with workspace.client.pubsub() as listener:
        listener.subscribe(workspace.key(f"job:{job_id}"))
        # The first message confirms the subscription, so no ending can slip by between it and the reading.
        while True:
            try:
                listener.get_message(timeout=min(max(deadline - time.monotonic(), 0), pause))
            except ResponseError:
                # A full Redis refuses to subscribe.
                pause = _POLL_SECONDS
            job = get(workspace, job_id)
            if job is None or job.ended or time.monotonic() >= deadline:
                return job


def get_texts(workspace: Workspace, job_id: str) -> list[dict[str, Any] | None]:
    """The questioned texts; None for one that was erased."""
    stored = workspace.client.hgetall(workspace.key(f"texts:{job_id}"))
    blobs = (stored.get(b"%d" % place) for place in range(len(stored.get(b"digests", b"")) // 64))
    return [blob and unpack(blob) for blob in blobs]


def count_texts(workspace: Workspace, job_id: str) -> int:
    return workspace.client.hstrlen(workspace.key(f"texts:{job_id}"), "digests") // 64


def get_text(workspace: Workspace, job_id: str, place: int) -> dict[str, Any] | None:
    blob = workspace.client.hget(workspace.key(f"texts:{job_id}"), str(place))
    return blob and unpack(blob)


def page(
    workspace: Workspace, kinds: Sequence[str], statuses: Sequence[str], after: str, limit: int
) -> tuple[list[dict[str, Any]], int]:
    """The jobs older than one, newest first and without results, and the number of all that match."""
    indexes = [[kind, status] for kind in kinds for status in statuses]
    total, found = workspace.run("list_jobs", indexes=indexes, before=f"({after}" if after else "+", limit=limit)
    ids = sorted(map(bytes.decode, found), reverse=True)[:limit]
    return [job.summary() for job in _read(workspace, ids, _FIELDS)], total


def cancel(workspace: Workspace, job_id: str) -> Job | None:
    workspace.run("cancel", id=job_id)
    return get(workspace, job_id)


def delete(workspace: Workspace, job_id: str) -> bool:
    return bool(workspace.run("delete_job", id=job_id))
