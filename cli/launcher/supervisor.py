"""Starts the parts in order, starts again any that ends, and stops them in the reverse order."""

import signal
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType

import click
import urllib3

from cli.launcher import parts, private_redis
from cli.launcher.data_folder import DataFolder
from cli.launcher.erasure import Eraser
from cli.launcher.process import Process
from store.connection import check_format, connect

TICK_SECONDS = 0.2
# A part that cannot start is tried no more often than this.
RESTART_SECONDS = 2
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Supervised:
    def __init__(self, name: str, start: Callable[[], Process]) -> None:
        self.name = name
        self._start = start
        self._launch()

    def _launch(self) -> None:
        self._started = time.monotonic()
        self.process = self._start()

    def tend(self) -> None:
        if self.process.exit_code is None or time.monotonic() < self._started + RESTART_SECONDS:
            return
        click.echo(f"{self.name} ended with code {self.process.exit_code}; starting it again.", err=True)
        self.process.end()
        self._launch()


class SupervisedRedis(Supervised):
    def __init__(self, server: private_redis.PrivateRedis) -> None:
        self._client = server.client
        super().__init__("Redis", server.start)

    def _launch(self) -> None:
        super()._launch()
        self._eraser = Eraser(self._client)

    def tend(self) -> None:
        self._eraser.tick()
        super().tend()

    def stop(self) -> None:
        self._eraser.finish(private_redis.STOP_SECONDS)
        _stop([self], private_redis.STOP_SECONDS)


def serve(listener: socket.socket, data: str | DataFolder, workers: int | None, on_ready: Callable[[], None]) -> None:
    """Runs until a signal asks it to stop. `data` is a folder for a private Redis, or the URL of another."""
    for number in STOP_SIGNALS:
        # Under nohup, a hangup stays ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        watched: list[Supervised] = []
        if isinstance(data, DataFolder):
            server = stack.enter_context(private_redis.private_redis(data))
            redis = SupervisedRedis(server)
            stack.callback(redis.stop)
            watched.append(redis)
            redis_url = server.url
        else:
            redis_url = data
        with connect(redis_url) as client:
            client.ping()
            check_format(client)
        clients: list[Supervised] = []
        stack.callback(_stop, clients, parts.STOP_SECONDS)
        clients.append(Supervised("The worker", lambda: parts.start_worker(workers, redis_url)))
        clients.append(Supervised("The API", lambda: parts.start_api(listener, redis_url)))
        watched += clients
        _await_ready(parts.url_of(listener), watched)
        on_ready()
        while True:
            time.sleep(TICK_SECONDS)
            for part in watched:
                part.tend()


def _interrupt(number: int, frame: FrameType | None) -> None:
    # make and process managers pass a Ctrl-C on as a second signal, which must not cut the stopping short.
    for other in STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)
    raise KeyboardInterrupt


def _await_ready(url: str, watched: list[Supervised]) -> None:
    while True:
        for part in watched:
            if part.process.exit_code is not None:
                raise click.ClickException(f"{part.name} could not start: it ended with code {part.process.exit_code}.")
        with suppress(urllib3.exceptions.HTTPError):
            if urllib3.request("GET", f"{url}/readyz", retries=False, timeout=2).status == 200:
                return
        time.sleep(TICK_SECONDS)


def _stop(running: list[Supervised], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for part in running:
        part.process.ask_to_stop()
    for part in running:
        part.process.end(max(deadline - time.monotonic(), 0))
