"""Celery on Redis. A message names no job: it only tells a worker to claim the next, so losing one loses nothing."""

import ssl
from urllib.parse import parse_qs, urlsplit

from celery import Celery
from kombu.exceptions import KombuError
from redis.exceptions import RedisError

from store.connection import PREFIX, TIMEOUT_SECONDS

TASK = "wordprint.run_next_job"


def celery_app(redis_url: str) -> Celery:
    app = Celery("wordprint", set_as_current=False)
    app.conf.update(
        broker_url=_broker_url(redis_url),
        # Left alone, kombu checks no certificate.
        broker_use_ssl=redis_url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        # The sweeper replaces lost messages, so the synced writes that would track them are spared.
        broker_transport_options={"ack_emulation": False, "socket_timeout": TIMEOUT_SECONDS, "max_retries": 0},
        task_default_queue=f"{PREFIX}wakeups",
        task_ignore_result=True,
        task_publish_retry=False,
        worker_disable_prefetch=True,
        worker_enable_remote_control=False,
        # A dead pool process's place is free again after this many seconds.
        worker_lost_wait=1,
    )
    return app


def wake(app: Celery, count: int = 1) -> bool:
    """Whether the messages were sent. If not, the sweeper sends them later."""
    try:
        for _ in range(count):
            app.send_task(TASK, ignore_result=True)
    except (KombuError, RedisError, OSError):
        return False
    return True


def _broker_url(redis_url: str) -> str:
    url = urlsplit(redis_url)
    if url.scheme != "unix":
        return redis_url
    return f"redis+socket://{url.netloc}{url.path}?virtual_host={parse_qs(url.query).get('db', ['0'])[0]}"
