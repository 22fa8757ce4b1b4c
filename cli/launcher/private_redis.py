"""A persistent Redis that only the folder's owner can reach."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from cli.launcher.data_folder import DataFolder
from cli.launcher.machine import usable_memory
from cli.launcher.process import Process
from cli.launcher.redis_server import find_server
from schemas.settings import MEGABYTE, Settings

# Written at the first start. If a folder that has been used comes up without it, data has been lost.
LAUNCHER_KEY = "wordprint:launcher"
# The other half is for the workers, and for the copy that Redis makes while it rewrites its files.
MEMORY_SHARE = 0.5
STOP_SECONDS = 20


class PrivateRedis:
    def __init__(self, folder: DataFolder, url: str, lock: int) -> None:
        self.url = url
        self.client = redis.Redis.from_url(url, retry=Retry(NoBackoff(), 0))
        self.folder = folder
        self._lock = lock
        self._program, self._release = find_server(folder.writer())

    def start(self) -> Process:
        """Returns once the data is loaded."""
        self.folder.check_files()
        self.folder.clear_leftovers()
        self.folder.check_room()
        # Redis holds the lock too, so no second server can open the files while it lives.
        process = Process(self._command(), files=[self._lock])
        try:
            self._await_data(process)
        except BaseException:
            process.end()
            raise
        return process

    def _command(self) -> list[str]:
        megabytes = Settings.from_env().redis_memory_mb
        settings = {
            "dir": self.folder.path,
            "logfile": self.folder.log.name,
            "loglevel": "warning",
            "port": 0,
            "unixsocket": self.folder.socket.name,
            "unixsocketperm": 700,
            "appendonly": "yes",
            "appendfsync": "always",
            # A snapshot would keep deleted texts.
            "save": "",
            # The store has already compressed its values.
            "rdbcompression": "no",
            "maxmemory": megabytes * MEGABYTE or int(usable_memory() * MEMORY_SHARE),
            "maxmemory-policy": "noeviction",
        }
        return [self._program, *(word for name, value in settings.items() for word in (f"--{name}", str(value)))]

    def _await_data(self, process: Process) -> None:
        while process.exit_code is None:
            try:
                has_data = self.client.exists(LAUNCHER_KEY)
            except (redis.ConnectionError, redis.TimeoutError):
                time.sleep(0.02)
                continue
            writer = self.folder.writer()
            if writer and not has_data:
                raise self.folder.unreadable("its append-only files have been emptied")
            if not has_data:
                self.client.set(LAUNCHER_KEY, 0)
            if writer != self._release:
                self.folder.record_writer(self._release)
            return
        self.folder.check_room()
        log = self.folder.log_lines()
        raise self.folder.unreadable("\n  ".join([f"{self._release} stopped with code {process.exit_code}", *log[-3:]]))


@contextmanager
def private_redis(folder: DataFolder) -> Iterator[PrivateRedis]:
    """Holds the folder for a server that is yet to be started."""
    with folder.locked() as lock, folder.redis_url() as url:
        server = PrivateRedis(folder, url, lock.fileno())
        with server.client:
            yield server


@contextmanager
def running_redis(folder: DataFolder) -> Iterator[str]:
    """The URL of a server on the folder, for a short task that needs no supervision."""
    with private_redis(folder) as server:
        process = server.start()
        try:
            yield server.url
        finally:
            process.ask_to_stop()
            process.end(STOP_SECONDS)
