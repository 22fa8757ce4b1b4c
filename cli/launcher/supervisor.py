"""Starts the parts in order, starts again any that ends, and stops them in the reverse order."""

import os
import signal
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType

import click
import urllib3

from cli.launcher import parts, private_redis
from cli.launcher.data_folder import DataFolder, DiskFull
from cli.launcher.erasure import Eraser
from cli.launcher.process import Process
from store import preflight
from store.connection import connect

TICK_SECONDS = 0.2
# A part that cannot start is tried no more often than this.
RESTART_SECONDS = 2
# How often Redis is tried while its disk is full.
ROOM_SECONDS = 5
# Then the parts are running, but something keeps them from working.
READY_SECONDS = 150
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
        self._client, self._folder = server.client, server.folder
        self._awaits_room = False
        super().__init__("Redis", server.start)

    def _launch(self) -> None:
        super()._launch()
        self._eraser = Eraser(self._client, self._tell_of_failed_rewrite)

    def tend(self) -> None:
        self._eraser.tick()
        if self.process.exit_code is None:
            return
        if not self._awaits_room and (full := self._full_disk()):
            click.echo(f"{full} Redis has stopped, with nothing lost, and starts again when there is room.", err=True)
            self._awaits_room = True
        if not self._awaits_room:
            super().tend()
        elif time.monotonic() >= self._started + ROOM_SECONDS:
            self.process.end()
            with suppress(DiskFull):
                self._launch()
                self._awaits_room = False
                click.echo("Redis has started again.", err=True)

    def _full_disk(self) -> str | None:
        try:
            self._folder.check_room()
        except DiskFull as error:
            return error.message
        return None

    def _tell_of_failed_rewrite(self) -> None:
        cause = self._full_disk() or f"See {self._folder.log}."
        click.echo(f"Redis could not rewrite its files, so they still hold what was deleted. {cause}", err=True)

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
        preflight.check(redis_url)
        with connect(redis_url) as client:
            client.ping()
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
    deadline = time.monotonic() + READY_SECONDS
    while time.monotonic() < deadline:
        for part in watched:
            if part.process.exit_code is not None:
                raise click.ClickException(f"{part.name} could not start: it ended with code {part.process.exit_code}.")
        with suppress(urllib3.exceptions.HTTPError):
            if (
                urllib3.request(
                    "GET", f"{url}{os.environ.get('SCRIPT_NAME', '')}/readyz", retries=False, timeout=2
                ).status
                == 200
            ):
                return
        time.sleep(TICK_SECONDS)
    raise click.ClickException(f"No job could be run within {READY_SECONDS} s of the start; see the log above.")


def _stop(running: list[Supervised], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for part in running:
        part.process.ask_to_stop()
    for part in running:
        part.process.end(max(deadline - time.monotonic(), 0))
