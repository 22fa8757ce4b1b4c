"""The API and the worker as child processes, and the socket that the API listens on."""

import ipaddress
import os
import socket
import sys
from collections.abc import Sequence

import click

from cli.launcher.process import Process

# A job that is cut off is taken up again at the next start.
STOP_SECONDS = 8


def start_api(listener: socket.socket, redis_url: str) -> Process:
    return _start(["api", f"--socket-fd={listener.fileno()}"], redis_url, [listener.fileno()])


def start_worker(workers: int | None, redis_url: str) -> Process:
    return _start(["worker", f"--workers={workers}"] if workers else ["worker"], redis_url)


def _start(arguments: list[str], redis_url: str, files: Sequence[int] = ()) -> Process:
    # -P keeps the current folder, which may hold a user's own cli.py or service.py, off the import path.
    command = [sys.executable, "-P", "-m", "cli", *arguments]
    return Process(command, {**os.environ, "WORDPRINT_REDIS_URL": redis_url}, files)


def listen(host: str, port: int, has_keys: bool) -> socket.socket:
    """Opened before anything starts, so that a busy port is refused at once. It outlasts a restart of the API."""
    try:
        # IPv4 first: that is where most clients look for "localhost".
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        if not has_keys and not ipaddress.ip_address(address[0]).is_loopback:
            raise click.ClickException(
                f"Without keys, anyone who reaches {host} could read every text. "
                "Set WORDPRINT_API_KEYS=workspace:key, or listen on 127.0.0.1."
            )
        return socket.create_server(address, family=family, backlog=socket.SOMAXCONN)
    except (OSError, UnicodeError) as error:
        message = f"Cannot listen on {host}, port {port}: {error}. Give another --host or --port."
        raise click.ClickException(message) from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if listener.family == socket.AF_INET6:
        return f"http://[{'::1' if host == '::' else host}]:{port}"
    return f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{port}"
