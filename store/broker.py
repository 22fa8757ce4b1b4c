"""Celery on Redis. A message names no job: it only tells a worker to claim the next, so losing one loses nothing."""

import os
from typing import Any

from celery import Celery
from kombu.exceptions import KombuError
from kombu.transport import redis as kombu_redis
from kombu.utils.json import dumps
from redis import Connection
from redis.exceptions import RedisError

from store.connection import PREFIX, Client, connection_settings, run

TASK = "wordprint.run_next_job"


class _Channel(kombu_redis.Channel):
    """Connects as the store does, keeps to the store's keys, and works when Redis is full."""

    # The sweeper replaces lost messages, so the synced writes that would track them are spared.
    ack_emulation = False
    keyprefix_queue = f"{PREFIX}bindings:%s"

    def _connparams(self, asynchronous: bool = False) -> dict[str, Any]:
        settings = connection_settings(self.connection.client.transport_options["redis_url"])
        self.connection_class = settings.get("connection_class", Connection)
        # kombu extends that class, to hear when it disconnects.
        return settings | {"connection_class": super()._connparams(asynchronous)["connection_class"]}

    def _get_client(self) -> type[Client]:
        return Client

    def _queue_bind(self, *_: Any) -> None:
        """Messages go straight to the one queue."""

    def _size(self, queue: str) -> int:
        with self.conn_or_acquire() as client:
            return client.llen(queue)

    def _put(self, queue: str, message: Any, **_: Any) -> None:
        with self.conn_or_acquire() as client:
            run(client, "wake", [dumps(message)])


class Transport(kombu_redis.Transport):
    Channel = _Channel


def celery_app(redis_url: str) -> Celery:
    # They are meant for another program, and Celery would let them override any setting.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    app = Celery("wordprint", set_as_current=False, fixups=[])
    app.conf.update(
        broker_transport=f"{__name__}:Transport",
        broker_transport_options={"redis_url": redis_url, "max_retries": 0, "priority_steps": [0]},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        # A server that is demoted ends a blocked read with an error reply.
        broker_channel_error_retry=True,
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
