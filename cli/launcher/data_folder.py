"""The folder that holds the private Redis's files: its lock, its socket, and which server wrote it."""

import errno
import fcntl
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import IO
from urllib.parse import quote

import click

from cli.launcher.redis_server import Release

FORMAT = 1
# A socket's path must fit in 108 bytes on Linux and 104 on macOS.
MAX_SOCKET_PATH = 100
# The Redis of a launcher that was killed a moment ago still holds the lock.
LOCK_WAIT_SECONDS = 3
# With less free, Redis would end at once, since it stops at the first write that it cannot sync.
LEAST_FREE_BYTES = 1 << 20


class FolderInUse(click.ClickException):
    pass


class DiskFull(click.ClickException):
    pass


class DataFolder:
    def __init__(self, data: Path) -> None:
        self.data = data.expanduser().resolve()
        self.path = self.data / "redis"
        self.socket = self.path / "redis.sock"
        self.log = self.path / "redis.log"
        self._stamp = self.path / "server.json"

    @contextmanager
    def locked(self) -> Iterator[IO[str]]:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.chmod(0o700)
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        with (self.path / "lock").open("w") as lock:
            while True:
                try:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        message = f"Another Wordprint is using {self.data}. Stop it, or give another --data folder."
                        raise FolderInUse(message) from None
                    time.sleep(0.05)
            yield lock

    @contextmanager
    def redis_url(self) -> Iterator[str]:
        """Goes through a link where the path is too long for a socket, or would need escaping in a URL."""
        if len(str(self.socket)) <= MAX_SOCKET_PATH and quote(os.fsencode(self.socket)) == str(self.socket):
            yield f"unix://{self.socket}"
            return
        # Not $TMPDIR, which may be just as long.
        with tempfile.TemporaryDirectory(prefix="wordprint-", dir="/tmp") as short:
            link = Path(short, self.socket.name)
            link.symlink_to(self.socket)
            yield f"unix://{link}"

    def writer(self) -> Release | None:
        """The server that last used the folder; None for a new one."""
        if not self._stamp.exists():
            return None
        try:
            stamp = json.loads(self._stamp.read_bytes())
            if stamp["format"] > FORMAT:
                raise self.unreadable("a later Wordprint wrote it, so upgrade this one")
            return Release(stamp["name"], tuple(map(int, stamp["version"])))
        except (ValueError, LookupError, TypeError):
            raise self.unreadable(f"{self._stamp.name} is damaged") from None

    def record_writer(self, release: Release) -> None:
        draft = self._stamp.with_suffix(".new")
        with draft.open("w") as file:
            json.dump({"format": FORMAT, **asdict(release)}, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._stamp)

    def check_files(self) -> None:
        """Without a manifest Redis would start empty, ignoring a snapshot and overwriting append-only files."""
        held_data = self._stamp.exists() or any(file.suffix in (".aof", ".rdb") for file in self.path.rglob("*"))
        if held_data and not (self.path / "appendonlydir" / "appendonly.aof.manifest").exists():
            raise self.unreadable("appendonlydir/appendonly.aof.manifest is missing")

    def check_room(self) -> None:
        """Raises DiskFull if the disk is full, or was too full for something that Redis has tried since it started."""
        free = shutil.disk_usage(self.path).free
        refusals = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))
        if free < LEAST_FREE_BYTES or any(refusal in line for line in self.log_lines() for refusal in refusals):
            raise DiskFull(f"The disk that holds {self.data} is full ({free >> 20} MB free). Make room on it.")

    def log_lines(self) -> list[str]:
        return self.log.read_text(errors="replace").splitlines() if self.log.exists() else []

    def clear_leftovers(self) -> None:
        """A rewrite that was cut short leaves a copy of the data, which no later deletion would reach."""
        for file in [self.log, *self.path.glob("temp-*")]:
            file.unlink(missing_ok=True)

    def unreadable(self, cause: str) -> click.ClickException:
        return click.ClickException(
            f"The data in {self.path} cannot be read: {cause}.\n"
            "Wordprint will not start empty over it. Restore the folder from a backup, or give another --data folder."
        )
