"""Tells a client's server that a job has ended, as Standard Webhooks specifies."""

import socket
import threading
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.client import HTTPException

import orjson
import urllib3
from redis import Redis
from redis.exceptions import RedisError
from standardwebhooks import Webhook
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.util import parse_url

from schemas.callbacks import check_callback
from schemas.logs import log, log_exception
from schemas.settings import Settings
from store import jobs, webhooks
from store.connection import Workspace
from wordprint.errors import InputError

# So that a slow receiver does not hold up the others.
SENDERS = 4
POLL_SECONDS = 1
TIMEOUT_SECONDS = 10
# Longer than any attempt: looking the name up, and connecting to its addresses, cannot be cut off.
LEASE_SECONDS = 45
# The waits between attempts: about 18 hours in all.
RETRY_SECONDS = (1, 5, 15, 60, 300, 1_800, 7_200, 18_000, 36_000)


def keep_sending(client: Redis, settings: Settings, stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            if send_next(client, settings):
                continue
        except RedisError:
            pass  # The supervisor logs an outage.
        except Exception:
            log_exception("webhook crashed")
        stopping.wait(POLL_SECONDS)


def send_next(client: Redis, settings: Settings) -> bool:
    """Whether one was due."""
    if (due := webhooks.take(client, LEASE_SECONDS)) is None:
        return False
    workspace, job_id = due
    job = jobs.get(workspace, job_id)
    if job is None or job.webhook is None:
        webhooks.settle(workspace, job_id, "failed")
        return True
    answer, attempts = _post(workspace, job, job.webhook["url"], settings), job.webhook["attempts"]
    if isinstance(answer, int) and 200 <= answer < 300:
        webhooks.settle(workspace, job_id, "delivered")
    elif answer == 410 or attempts >= len(RETRY_SECONDS):
        webhooks.settle(workspace, job_id, "failed")
    else:
        webhooks.settle(workspace, job_id, "pending", RETRY_SECONDS[attempts])
    log("webhook sent", job_id=job_id, workspace=workspace.name, attempt=attempts + 1, answer=answer)
    return True


def _post(workspace: Workspace, job: jobs.Job, url: str, settings: Settings) -> int | str:
    """The reply's status, or why there was none. The result stays behind: the receiver fetches it with its key."""
    summary = job.summary()
    del summary["webhook"]
    body = orjson.dumps({"type": f"job.{job.status}", "timestamp": summary["finished_at"], "data": summary})
    message_id, now = f"msg_{job.id}", datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(webhooks.secret(workspace)).sign(message_id, now, body.decode()),
    }
    try:
        # The operator may have struck the host off since the job was accepted.
        check_callback(url, settings.webhook_hosts)
        return _send(url, body, headers)
    except InputError as refusal:
        return refusal.code
    except (urllib3.exceptions.HTTPError, HTTPException, OSError) as error:
        return type(error).__name__


def _send(url: str, body: bytes, headers: dict[str, str]) -> int:
    """A socket's timeout holds for each read, so a timer cuts the whole attempt off."""
    parts, deadline = parse_url(url), time.monotonic() + TIMEOUT_SECONDS
    connection_class = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    connection = connection_class(str(parts.host).strip("[]"), parts.port, timeout=TIMEOUT_SECONDS)
    with closing(connection):
        connection.connect()
        timer = threading.Timer(deadline - time.monotonic(), _cut_off, [connection.sock])
        timer.start()
        try:
            connection.request("POST", parts.request_uri, body, headers, preload_content=False)
            with closing(connection.getresponse()) as reply:
                # Headers that were cut off look complete.
                if time.monotonic() >= deadline:
                    raise TimeoutError
                return reply.status
        finally:
            timer.cancel()


def _cut_off(channel: socket.socket) -> None:
    with suppress(OSError):
        # Below TLS, whose state belongs to the thread that is reading.
        socket.socket.shutdown(channel, socket.SHUT_RDWR)
