"""Rewrites the append-only file after a deletion, since until then it still holds what was deleted."""

import math
import time
from collections.abc import Callable
from contextlib import suppress

import redis

from cli.launcher.private_redis import LAUNCHER_KEY
from store.connection import ERASURES

# A rewrite writes all the data, so a run of deletions shares one.
AFTER_DELETION_SECONDS = 60
AFTER_EXPIRY_SECONDS = 3600


class Eraser:
    """Serves one run of one server. LAUNCHER_KEY holds the count of deletions that have left the files."""

    def __init__(self, client: redis.Redis, on_failure: Callable[[], None]) -> None:
        self._client, self._on_failure = client, on_failure
        self._erased: int | None = None
        self._rewriting_up_to: int | None = None
        self._expired = 0
        self._next_for_deletion = self._next_for_expiry = -math.inf

    def tick(self) -> None:
        # Redis is down or busy; nothing is marked done, so a later tick does the work.
        with suppress(redis.RedisError):
            self._step()

    def finish(self, seconds: float) -> None:
        """Before Redis stops. What is left over is done at the next start."""
        deadline = time.monotonic() + seconds
        self._next_for_deletion = -math.inf
        self._next_for_expiry = math.inf
        with suppress(redis.RedisError):
            while self._step() and time.monotonic() < deadline:
                time.sleep(0.05)

    def _step(self) -> bool:
        """Whether a rewrite is under way."""
        info = self._client.info("persistence", "stats")
        if info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]:
            return True
        if self._rewriting_up_to is not None and info["aof_last_bgrewrite_status"] == "ok":
            self._erased = self._rewriting_up_to
            # A full Redis refuses this, and must still be rewritten after later deletions.
            with suppress(redis.exceptions.OutOfMemoryError):
                self._client.set(LAUNCHER_KEY, self._rewriting_up_to)
        elif self._rewriting_up_to is not None:
            self._on_failure()
        self._rewriting_up_to = None
        deleted, erased = (int(count or 0) for count in self._client.mget(ERASURES, LAUNCHER_KEY))
        now = time.monotonic()
        if deleted not in (erased, self._erased) and now >= self._next_for_deletion:
            self._next_for_deletion = now + AFTER_DELETION_SECONDS
        elif info["expired_keys"] != self._expired and now >= self._next_for_expiry:
            self._next_for_expiry = now + AFTER_EXPIRY_SECONDS
        else:
            return False
        self._client.bgrewriteaof()
        self._rewriting_up_to, self._expired = deleted, info["expired_keys"]
        return True
