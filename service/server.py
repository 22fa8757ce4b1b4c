"""Runs the API under gunicorn."""

import gc
import socket

from flask import Flask
from gunicorn.app.base import BaseApplication

from schemas import logs
from schemas.settings import Settings
from service.app import create_app
from service.state import THREADS
from store.connection import check_format, connect


def run(settings: Settings, listener: socket.socket) -> None:
    """Serves on a bound socket until SIGTERM or SIGINT."""
    check_format(connect(settings.redis_url))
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
            "threads": THREADS,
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
