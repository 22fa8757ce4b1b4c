"""Runs the API under gunicorn."""

import gc
import resource
import socket

from flask import Flask
from gunicorn.app.base import BaseApplication

from schemas import logs
from schemas.settings import Settings
from service.app import create_app
from service.pacing import PacedWorker
from service.state import THREADS
from store import preflight

# A request may hold its socket, two connections to Redis and a temporary file. macOS allows 256 unless asked.
OPEN_FILES = 8 * THREADS


def run(settings: Settings, listener: socket.socket) -> None:
    """Serves on a bound socket until SIGTERM or SIGINT."""
    preflight.check(settings.redis_url)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < soft < OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, hard) if hard > 0 else OPEN_FILES, hard))
    _Server(settings, f"fd://{listener.detach()}").run()


class _Server(BaseApplication):
    def __init__(self, settings: Settings, address: str) -> None:
        self._settings, self._address = settings, address
        super().__init__()

    def load_config(self) -> None:
        # One process, which mostly waits, keeps the request counts and metrics without writes to Redis.
        options = {
            "bind": self._address,
            "workers": 1,
            "worker_class": PacedWorker,
            "threads": THREADS,
            # The rest are kept alive between requests.
            "worker_connections": 2 * THREADS,
            "preload_app": True,
            "graceful_timeout": 5,
            "limit_request_line": 8_190,
            "control_socket_disable": True,
            "loglevel": "error",
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        logs.configure(self._settings.log_level)
        app = create_app(self._settings)
        # Collections, which pause every request, need not look at the loaded libraries again.
        gc.freeze()
        logs.log("API ready")
        return app
