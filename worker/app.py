"""Starts a worker: a Celery pool, its supervisor and the webhook senders."""

import os
import secrets
import socket
import threading
from typing import Any

import psutil
from celery import signals
from celery.worker.consumer import Consumer
from threadpoolctl import threadpool_limits

from schemas import logs
from schemas.settings import Settings
from store import broker, preflight
from store.connection import connect
from worker import pool, webhooks
from worker.supervisor import Supervisor

# A spawned pool process, as on macOS, must first import the library.
POOL_START_SECONDS = 120


def run(settings: Settings, concurrency: int) -> None:
    """Runs until SIGTERM or SIGINT, then hands its jobs back and exits."""
    logs.configure(settings.log_level)
    preflight.check(settings.redis_url)
    pool.load_library()
    _share_cores(concurrency)
    name = f"{socket.gethostname()}-{secrets.token_hex(4)}"
    app, patient = broker.celery_app(settings.redis_url), connect(settings.redis_url, patient=True)
    app.conf.update(
        imports=[pool.__name__],
        worker_proc_alive_timeout=POOL_START_SECONDS,
        wordprint_settings=settings,
        wordprint_worker=name,
    )
    supervisor = Supervisor(settings, name, app, concurrency)

    class PatientConsumer(Consumer):
        def ensure_connected(self, conn: Any) -> Any:
            """Celery's own waits between tries grow to 30 s, all of which would delay recovery."""
            patient.ping()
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

    signals.worker_ready.connect(start, weak=False)
    signals.worker_shutting_down.connect(stop, weak=False)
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


def _share_cores(concurrency: int) -> None:
    """Each pool process gets its share of them for BLAS."""
    process = psutil.Process()
    cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1
    threads = max(cores // concurrency, 1)
    threadpool_limits(threads)
    # For a BLAS that is loaded later, as scipy's own is, and for spawned processes.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(threads)
