"""What the requests of one API process share."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field

from celery import Celery
from flask import current_app
from redis import Redis

from schemas.settings import Settings
from service.problems import Problem

THREADS = 128
# Requests that wait for a job, or that need much memory, leave the other threads free for quick ones.
WAITING_THREADS = 80
HEAVY_THREADS = 2
HEAVY_QUEUE = 24


@dataclass(frozen=True)
class State:
    settings: Settings
    client: Redis
    celery: Celery
    waiting: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(WAITING_THREADS))
    _heavy: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(HEAVY_THREADS))
    _heavy_queue: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(HEAVY_QUEUE))

    @contextlib.contextmanager
    def heavy(self) -> Iterator[None]:
        """Takes turns at work that needs much memory."""
        if not self._heavy_queue.acquire(blocking=False):
            raise Problem(429, "busy", "Too many large requests are in hand; try again shortly.", retry_after=2)
        try:
            with self._heavy:
                yield
        finally:
            self._heavy_queue.release()


def state() -> State:
    return current_app.extensions["wordprint"]
