"""Finding a Redis server that can read a data folder, or installing one."""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import click
import platformdirs

# The first version whose append-only files have a manifest, by which a damaged folder is told from a new one.
OLDEST_VERSION = (7, 0, 0)


@dataclass(frozen=True)
class Release:
    name: str
    version: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.name} {self.number}"

    @property
    def number(self) -> str:
        return ".".join(map(str, self.version))

    def reads(self, writer: "Release | None") -> bool:
        """Redis and Valkey each read their own older files. A patch release never changes the format."""
        if writer is None:
            return self.version >= OLDEST_VERSION
        return self.name == writer.name and self.version[:2] >= writer.version[:2]


PINNED = Release("Redis", (8, 8, 0))


def find_server(writer: Release | None) -> tuple[str, Release]:
    """The path and release of a server that reads what `writer` wrote."""
    for program in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        release = _release_of(program)
        if release and release.reads(writer):
            return program, release
    if not PINNED.reads(writer):
        raise click.ClickException(
            f"The data was written by {writer}, and no server on PATH can read it. Put that version or a later one "
            "on PATH. To move to another server, use `wordprint export` and `wordprint import`."
        )
    return _install(), PINNED


def _release_of(program: str) -> Release | None:
    banner = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    found = re.search(r"v=(\d+)\.(\d+)\.(\d+)", banner)
    # Valkey also installs itself as redis-server, and its version 7 calls itself just "Server".
    name = "Redis" if banner.startswith("Redis") else "Valkey"
    return Release(name, tuple(map(int, found.groups()))) if found else None


def _install() -> str:
    import fcntl

    prefix = platformdirs.user_cache_path("wordprint", ensure_exists=True) / f"redis-{PINNED.number}"
    program, complete = prefix / "bin" / "redis-server", prefix / "complete"
    with (prefix.parent / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and program.exists()):
            click.echo(f"No suitable Redis is on PATH. Installing {PINNED} from conda-forge into {prefix}", err=True)
            shutil.rmtree(prefix, ignore_errors=True)
            _run_installer(prefix)
            complete.touch()
    return str(program)


def _run_installer(prefix: Path) -> None:
    command = [sys.executable, "-P", "-m", "cli.launcher.conda_forge", f"redis-server=={PINNED.number}", str(prefix)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(
            f"Redis could not be installed: {done.stderr.strip()}\n"
            "Offline, put redis-server or valkey-server (7.0 or later) on PATH, "
            "or set WORDPRINT_REDIS_URL to a running Redis."
        )
