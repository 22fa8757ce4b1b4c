"""What the requests of one API process share."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from celery import Celery
from flask import current_app
from redis import Redis

from schemas.memory import Tidier
from schemas.settings import Settings
from service.problems import Problem

# A client that stalls holds a thread until it is cut off, so there are many. They start as they are needed.
THREADS = 1_000
# Requests that wait for a job, or for their turn in a lane, leave the other threads free for quick ones.
WAITING_THREADS = 200
LANE_QUEUE = 100
# A request holds no more than this while it talks to its client; the rest lies in a temporary file.
SMALL_BYTES = 128 << 10
MEDIUM_BYTES = 4 << 20


class Lane:
    """Requests take turns at work that needs much memory. None talks to its client meanwhile."""

    def __init__(self, width: int) -> None:
        self._turns, self._queue = threading.Semaphore(width), threading.Semaphore(LANE_QUEUE)
        self._tidier = Tidier()

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        if not self._queue.acquire(blocking=False):
            raise Problem(429, "busy", "Too many large requests are in hand; try again shortly.", retry_after=2)
        try:
            with self._turns:
                self._tidier.tidy()
                yield
        finally:
            self._queue.release()


@dataclass(frozen=True)
class State:
    settings: Settings
    client: Redis
    celery: Celery
    waiting: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(WAITING_THREADS))
    # For work that may take hundreds of megabytes; reports and profiles; a few megabytes of JSON; stored texts.
    large: Lane = field(default_factory=lambda: Lane(1))
    drawing: Lane = field(default_factory=lambda: Lane(2))
    medium: Lane = field(default_factory=lambda: Lane(3))
    reading: Lane = field(default_factory=lambda: Lane(2))

    def turn_for(self, size: int) -> contextlib.AbstractContextManager[None]:
        """For work on so many bytes."""
        if size <= SMALL_BYTES:
            return contextlib.nullcontext()
        return (self.medium if size <= MEDIUM_BYTES else self.large).turn()


def state() -> State:
    return current_app.extensions["wordprint"]


def takes_turns(view: Callable[..., Any]) -> Callable[..., Any]:
    """For a view whose reply is small as a rule, but can be as large as what was stored."""

    @wraps(view)
    def in_turn(*arguments: Any, **named: Any) -> Any:
        with state().reading.turn():
            return view(*arguments, **named)

    return in_turn
