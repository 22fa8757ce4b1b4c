"""Extra processes, so that one workspace's long jobs cannot keep another's waiting."""

import multiprocessing
from collections.abc import Sequence
from typing import Any

from redis import Redis

from schemas.logs import log
from schemas.settings import Settings
from store import leases
from worker.pool import work_as_spare
from worker.runner import holder_name

MOST_SPARES = 4
# While jobs end sooner than this, waiting for a turn is quicker than starting a process.
BLOCKED_SECONDS = 1


class Spares:
    def __init__(self, settings: Settings, worker: str, concurrency: int) -> None:
        self._settings, self._worker, self._concurrency = settings, worker, concurrency
        self._processes: list[Any] = []

    def start_if_needed(self, client: Redis, holders: Sequence[leases.Held]) -> None:
        self._processes = [process for process in self._processes if process.is_alive()]
        blocked = sum((held.seconds or 0) >= BLOCKED_SECONDS for held in holders)
        everyone = self._concurrency + len(self._processes)
        if blocked >= everyone and len(self._processes) < MOST_SPARES and leases.count_left_waiting(client):
            # This process has threads, so it is not forked.
            spare = multiprocessing.get_context("spawn").Process(
                target=work_as_spare, args=(self._settings, self._worker)
            )
            spare.start()
            self._processes.append(spare)
            log("spare process started", holder=holder_name(self._worker, spare.pid or 0))
