"""The commands that run the service: whole, or a part at a time."""

import os
import socket
import threading
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cli.errors import service_errors

if TYPE_CHECKING:
    from cli.launcher.data_folder import DataFolder
    from schemas.settings import Settings

# Each may take gigabytes on a large job, so a machine with many cores does not get one for each.
MOST_WORKERS_BY_DEFAULT = 4

host_option = click.option("--host", default="127.0.0.1", show_default=True, help="Any other needs WORDPRINT_API_KEYS.")
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one."
)
workers_option = click.option(
    "--workers", type=click.IntRange(1, 256), help="Jobs run at once. By default one a core, from 2 to 4."
)
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the private Redis keeps its data. By default, your user's data folder.",
)


@click.command()
@host_option
@port_option
@data_option
@workers_option
@click.option("--demo", is_flag=True, help="Store four US presidents, and attribute a speech by one of them.")
@service_errors()
def serve(host: str, port: int, data: Path | None, workers: int | None, demo: bool) -> None:
    """Run Redis, the worker and the API until Ctrl-C.

    Redis is a private one unless WORDPRINT_REDIS_URL names another.
    """
    from cli.demo import demo_request, run_demo
    from cli.launcher import parts, supervisor
    from schemas.settings import Settings

    if demo:
        # Log lines would bury the finding.
        os.environ.setdefault("WORDPRINT_LOG_LEVEL", "error")
    settings = Settings.from_env()
    speeches = demo_request() if demo else None
    storage = storage_for(data)
    with parts.listen(host, port, bool(settings.api_keys)) as listener:
        url = parts.url_of(listener)

        def announce() -> None:
            kept = "the Redis at WORDPRINT_REDIS_URL" if isinstance(storage, str) else storage.data
            click.echo(f"Wordprint is ready at {url} (API reference: /docs). Data is in {kept}. Ctrl-C stops it.")
            if speeches:
                key = next(iter(settings.workspaces), None)
                threading.Thread(target=run_demo, args=(url, key, *speeches), daemon=True).start()

        supervisor.serve(listener, storage, workers, announce)


def storage_for(data: Path | None) -> "str | DataFolder":
    """The URL of the operator's own Redis, or else the folder of the private one."""
    import platformdirs

    from cli.launcher.data_folder import DataFolder

    if url := os.environ.get("WORDPRINT_REDIS_URL", "").strip():
        if data:
            click.echo("--data is not used, because WORDPRINT_REDIS_URL is set.", err=True)
        return url
    return DataFolder(data or platformdirs.user_data_path("wordprint"))


@click.command()
@host_option
@port_option
@click.option("--socket-fd", type=int, hidden=True)
@service_errors()
def api(host: str, port: int, socket_fd: int | None) -> None:
    """Run the API alone, against WORDPRINT_REDIS_URL."""
    settings = _prepare_part()
    from cli.launcher import parts
    from service.server import run

    if socket_fd is None:
        listener = parts.listen(host, port, bool(settings.api_keys))
        click.echo(f"The API listens at {parts.url_of(listener)}")
    else:
        listener = socket.socket(fileno=socket_fd)
    run(settings, listener)


@click.command()
@workers_option
@click.option("--check", is_flag=True, help="Only tell, by the exit code, whether a worker on this host can run jobs.")
@service_errors()
def worker(workers: int | None, check: bool) -> None:
    """Run a worker alone, against WORDPRINT_REDIS_URL."""
    settings = _prepare_part()
    if check:
        return _check_worker(settings)
    from worker.app import run

    return run(settings, workers or min(max(os.cpu_count() or 1, 2), MOST_WORKERS_BY_DEFAULT))


def _check_worker(settings: "Settings") -> None:
    from store.connection import connect
    from store.leases import live_workers

    # A worker's name is its host's, a hyphen and a random part.
    if socket.gethostname() not in {name.rpartition("-")[0] for name in live_workers(connect(settings.redis_url))}:
        raise click.ClickException("No worker on this host can run jobs; see its log.")


def _prepare_part() -> "Settings":
    from schemas.settings import Settings

    if not os.environ.get("WORDPRINT_REDIS_URL", "").strip():
        raise click.ClickException("Set WORDPRINT_REDIS_URL, or use `wordprint serve`, which brings its own Redis.")
    # gunicorn and Celery put the current folder on the import path, where a user's worker.py would pass for ours.
    os.chdir("/")
    return Settings.from_env()
