"""Starts a worker: a Celery pool, its supervisor and the webhook senders."""

import gc
import os
import secrets
import socket
import threading
from typing import Any

import psutil
from celery import signals
from celery.worker.consumer import Consumer
from redis.exceptions import RedisError
from threadpoolctl import threadpool_limits

from schemas import logs
from schemas.kinds import KINDS
from schemas.settings import Settings
from store import broker
from store.connection import check_format, connect
from worker import webhooks
from worker.runner import Runner
from worker.supervisor import Supervisor

# Analyses yield the cores to the API and Redis, so that polling stays quick while they compute.
POOL_NICENESS = 10
# A large result is a million small objects in no cycle, which Python would otherwise look through again and again.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run(settings: Settings, concurrency: int) -> None:
    """Runs until SIGTERM or SIGINT, then hands its jobs back and exits."""
    logs.configure(settings.log_level)
    check_format(connect(settings.redis_url))
    _prepare_to_fork(concurrency)
    name = f"{socket.gethostname()}-{secrets.token_hex(4)}"
    app, runner = broker.celery_app(settings.redis_url), Runner(settings, name)
    supervisor = Supervisor(settings, name, app)

    @app.task(name=broker.TASK)
    def run_next_job() -> None:
        try:
            runner.run_next_job()
        except RedisError:
            # Redis refuses commands, say for a full disk. Dying lets the supervisor queue the job again.
            logs.log_exception("Redis refused a job's command")
            os._exit(1)

    class PatientConsumer(Consumer):
        def ensure_connected(self, conn: Any) -> Any:
            """Celery's own waits between tries grow to 30 s, all of which would delay recovery."""
            runner.client.ping()
            return super().ensure_connected(conn)

    def start(**_: Any) -> None:
        threading.Thread(target=supervisor.run, daemon=True).start()
        for _sender in range(webhooks.SENDERS):
            arguments = supervisor.client, settings, supervisor.stopping
            threading.Thread(target=webhooks.keep_sending, args=arguments, daemon=True).start()
        logs.log("worker ready", worker=name, concurrency=concurrency)

    def stop(**_: Any) -> None:
        supervisor.stop()
        # Celery would wait for the processes just killed, and it holds nothing that needs saving.
        os._exit(0)

    signals.worker_process_init.connect(lambda **_: os.nice(POOL_NICENESS), weak=False)
    signals.worker_ready.connect(start, weak=False)
    signals.worker_shutting_down.connect(stop, weak=False)
    # Any receiver of this signal keeps Celery from setting up logging its own way.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    app.Worker(
        hostname=name,
        concurrency=concurrency,
        consumer_cls=PatientConsumer,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()


def _prepare_to_fork(concurrency: int) -> None:
    """Pool processes inherit the loaded library, and each its share of the cores for BLAS."""
    for kind in KINDS.values():
        _ = kind.inputs
    process = psutil.Process()
    cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1
    threads = max(cores // concurrency, 1)
    threadpool_limits(threads)
    # For a BLAS that is loaded later, as scipy's own is.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(threads)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
