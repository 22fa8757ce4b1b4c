"""Watches the pool from the worker's main process, where no job can hold up its heartbeat."""

import contextlib
import os
import threading
import time

import psutil
from celery import Celery
from redis.exceptions import RedisError

from schemas.logs import log, log_exception
from schemas.settings import MEGABYTE, Settings
from store import broker, leases
from store.connection import connect
from worker.spares import Spares

TICK_SECONDS = 0.5
RENEW_SECONDS = 2
# After an outage every lease looks lapsed, so live workers get this long to renew theirs.
SETTLE_SECONDS = 5
# A process gets this long to notice that its job was canceled before it is killed.
CANCEL_SECONDS = 2


class Supervisor:
    def __init__(self, settings: Settings, worker: str, app: Celery, concurrency: int) -> None:
        self.settings, self.worker, self.app = settings, worker, app
        self.client = connect(settings.redis_url)
        self.stopping = threading.Event()
        self._spares = Spares(settings, worker, concurrency)
        self._renewed = self._connected_since = float("-inf")
        self._unwanted_since: dict[tuple[str, str], float] = {}

    def run(self) -> None:
        reachable = True
        while not self.stopping.is_set():
            try:
                self.tick()
                reachable = True
            except RedisError as error:
                if reachable:
                    log("Redis cannot be used", cause=str(error))
                reachable, self._renewed = False, float("-inf")
            except Exception:
                log_exception("supervision failed")
            self.stopping.wait(TICK_SECONDS)

    def tick(self) -> None:
        renew = time.monotonic() - self._renewed >= RENEW_SECONDS
        holders = leases.watch(self.client, self.worker, renew)
        now = time.monotonic()
        if now - self._renewed > SETTLE_SECONDS:
            self._connected_since = now
        if renew:
            self._renewed = now
        unwanted = [(held.holder, held.job_id) for held in holders if held.seconds is None]
        self._unwanted_since = {each: self._unwanted_since.get(each, now) for each in unwanted}
        for held in holders:
            self._check(held, now)
        lapse = now - self._connected_since >= SETTLE_SECONDS
        broker.wake(self.app, leases.sweep(self.client, lapse, self.worker))
        self._spares.start_if_needed(self.client, holders)

    def stop(self) -> None:
        """Kills the pool and hands its jobs back. Nothing is lost, since a job changes nothing until it ends."""
        self.stopping.set()
        for child in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                child.kill()
        with contextlib.suppress(RedisError):
            leases.leave(self.client, self.worker)

    def _check(self, held: leases.Held, now: float) -> None:
        details = {"job_id": held.job_id, "workspace": held.workspace, "holder": held.holder}
        try:
            child = psutil.Process(int(held.holder.rpartition(":")[2]))
            alive = child.ppid() == os.getpid() and child.status() != psutil.STATUS_ZOMBIE
            megabytes = (child.memory_info().rss - held.memory_before) / MEGABYTE
        except psutil.Error:
            alive = False
        if not alive:
            if not self.stopping.is_set():
                log("pool process lost", **details)
                leases.requeue(self.client, held.holder)
            return
        if held.seconds is None:
            if now - self._unwanted_since[held.holder, held.job_id] < CANCEL_SECONDS:
                return
        elif error := self._excess(held.seconds, megabytes):
            log("job over its limit", **details, error=error.code)
            leases.fail(self.client, held.holder, held.job_id, error)
        else:
            return
        with contextlib.suppress(psutil.Error):
            child.kill()

    def _excess(self, seconds: float, megabytes: float) -> leases.JobError | None:
        remedy = "use fewer candidates, or fewer or shorter texts, or ask the operator to raise"
        if seconds > self.settings.job_seconds:
            detail = f"The job ran for more than {self.settings.job_seconds} s; {remedy} WORDPRINT_JOB_SECONDS."
            return leases.JobError("time_limit", detail)
        if megabytes > self.settings.job_memory_mb:
            detail = f"The job took more than {self.settings.job_memory_mb} MB; {remedy} WORDPRINT_JOB_MEMORY_MB."
            return leases.JobError("memory_limit", detail)
        return None
