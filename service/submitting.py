"""From a POST to a queued job."""

import hashlib
from collections.abc import Callable
from typing import Any

import orjson
from flask import Response, g, request
from marshmallow import Schema
from redis.exceptions import RedisError

from readers import ReadOptions
from schemas.callbacks import check_callback
from schemas.kinds import options_from
from service.access import workspace
from service.bodies import Files, load_with_files, received
from service.problems import Problem
from service.replies import awaited, job_reply, link_to
from service.state import state
from store import broker, jobs

IDEMPOTENCY_KEY_CHARACTERS = 255

# Checks a request's fields and files, and says what is to be queued.
Prepare = Callable[[dict[str, Any], Files], jobs.Submission]


def start_job(schema: type[Schema], prepare: Prepare) -> Response:
    with received():
        job = accepted = _submit(schema, prepare)
    g.job_id = job.id
    # The job is accepted whatever happens to Redis now, and the client must be told so.
    try:
        job = awaited(job) or job
        response = job_reply(job, 200 if job.ended else 202)
    except (RedisError, Problem):
        response = job_reply(accepted, 200 if accepted.ended else 202)
    response.headers["Location"] = link_to(f"/v1/jobs/{job.id}")
    return response


def _submit(schema: type[Schema], prepare: Prepare) -> jobs.Job:
    settings = state().settings
    values, files = load_with_files(schema)
    idempotency = _idempotency(values, files)
    # A repeat gets its first job even if what that needed has gone since.
    if idempotency and (first := jobs.repeated(workspace(), idempotency)):
        return first
    metadata, callback_url = values.pop("metadata", None), values.pop("callback_url", None)
    if callback_url is not None:
        check_callback(callback_url, settings.webhook_hosts)
    options_from(ReadOptions, values)
    submission = prepare(values, files)
    submission.metadata, submission.callback_url, submission.idempotency = metadata, callback_url, idempotency
    return queue(submission, settings.job_retention_seconds)


def queue(submission: jobs.Submission, retention_seconds: int) -> jobs.Job:
    most = state().settings.max_queued_jobs
    try:
        job = jobs.submit(workspace(), submission, most, retention_seconds)
    except jobs.QueueFullError:
        detail = f"{most:,} of this workspace's jobs are queued; wait, or cancel some."
        raise Problem(429, "queue_full", detail, retry_after=5) from None
    broker.wake(state().celery)
    return job


def _idempotency(values: dict[str, Any], files: Files) -> jobs.Idempotency | None:
    if not (key := request.headers.get("Idempotency-Key")):
        return None
    if len(key) > IDEMPOTENCY_KEY_CHARACTERS:
        detail = f"Idempotency-Key has {len(key)} characters; use at most {IDEMPOTENCY_KEY_CHARACTERS}."
        raise Problem(422, "invalid_field", detail, "Idempotency-Key")
    uploads = [(name, hashlib.sha256(data).hexdigest()) for name, data in files]
    content = orjson.dumps([request.path, values, uploads], option=orjson.OPT_SORT_KEYS)
    return jobs.Idempotency(hashlib.sha256(key.encode()).hexdigest(), hashlib.sha256(content).hexdigest())
