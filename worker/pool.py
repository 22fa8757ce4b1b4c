"""A process that runs jobs. All of it is found by import, so that it works whether it was forked or spawned."""

import gc
import multiprocessing
import os
import time
from functools import cache
from typing import Any

from celery import current_app, shared_task, signals
from redis.exceptions import RedisError

from schemas import logs, memory
from schemas.kinds import KINDS
from schemas.settings import Settings
from store import broker
from worker.runner import Runner

# Analyses yield the cores to the API and Redis, so that polling stays quick while they compute.
NICENESS = 10
# A large result is a million small objects in no cycle, which Python would otherwise look through again and again.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
SPARE_POLL_SECONDS = 0.2
SPARE_IDLE_SECONDS = 30


def load_library() -> None:
    memory.reuse_freed_memory()
    for kind in KINDS.values():
        _ = kind.inputs
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@cache
def _runner(settings: Settings, worker: str) -> Runner:
    logs.configure(settings.log_level)
    os.nice(NICENESS)
    load_library()
    return Runner(settings, worker)


def _work(settings: Settings, worker: str, spare: bool = False) -> bool:
    try:
        return _runner(settings, worker).run_next_job(spare)
    except RedisError:
        # Redis refuses commands, say for a full disk. Dying lets the supervisor queue the job again.
        logs.log_exception("Redis refused a job's command")
        os._exit(1)


@shared_task(name=broker.TASK)
def run_next_job() -> None:
    _work(current_app.conf.wordprint_settings, current_app.conf.wordprint_worker)


def work_as_spare(settings: Settings, worker: str) -> None:
    """Serves workspaces that the pool leaves waiting, until there has been none for a while."""
    parent, last_worked = multiprocessing.parent_process(), time.monotonic()
    while parent and parent.is_alive() and time.monotonic() < last_worked + SPARE_IDLE_SECONDS:
        if _work(settings, worker, spare=True):
            last_worked = time.monotonic()
        else:
            time.sleep(SPARE_POLL_SECONDS)


@signals.setup_logging.connect
def _keep_logging(**_: Any) -> None:
    """Any receiver of this signal keeps Celery from setting up logging its own way."""
