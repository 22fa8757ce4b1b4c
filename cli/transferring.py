"""The commands that move a workspace to and from a file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cli.errors import service_errors
from cli.serving import data_option, storage_for

if TYPE_CHECKING:
    import redis

workspace_option = click.option(
    "--workspace", default="default", show_default=True, help="As in WORDPRINT_API_KEYS. Without keys there is one."
)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@workspace_option
@data_option
@service_errors()
def export(file: Path, workspace: str, data: Path | None) -> None:
    """Write a workspace to a file, whether or not the service runs."""
    import tempfile

    from store.transfer import export_workspace

    # The draft's folder is private, and an earlier export stays whole until this one is.
    with _connection(data, must_exist=True) as client, tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.touch(0o600)
        with draft.open("wb") as out:
            counts = export_workspace(client, workspace, out)
        if not any(counts.values()):
            raise click.ClickException(f"The workspace {workspace!r} is empty. Check --workspace and --data.")
        draft.replace(file)
    _tell("Exported", counts)


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@workspace_option
@data_option
@service_errors()
def import_(file: Path, workspace: str, data: Path | None) -> None:
    """Add an exported file to a workspace."""
    from store.transfer import import_workspace

    with file.open("rb") as source, _connection(data, must_exist=False) as client:
        _tell("Imported", import_workspace(client, workspace, source))


@contextmanager
def _connection(data: Path | None, must_exist: bool) -> Iterator["redis.Redis"]:
    from cli.launcher.data_folder import FolderInUse
    from cli.launcher.private_redis import running_redis
    from store import preflight
    from store.connection import connect

    storage = storage_for(data)
    with ExitStack() as stack:
        if isinstance(storage, str):
            url = storage
        elif must_exist and not storage.path.exists():
            raise click.ClickException(f"{storage.data} holds no Wordprint data. Give the service's --data folder.")
        else:
            url = stack.enter_context(storage.redis_url())
            if not _answers(url):
                # A service that is still starting holds the folder, and its Redis is the one to use.
                with suppress(FolderInUse):
                    url = stack.enter_context(running_redis(storage))
        preflight.check(url)
        yield stack.enter_context(connect(url))


def _answers(url: str) -> bool:
    import redis

    from store.connection import connect

    with suppress(redis.ConnectionError), connect(url) as client:
        return bool(client.ping())
    return False


def _tell(done: str, counts: dict[str, int]) -> None:
    click.echo(f"{done} " + ", ".join(f"{name.replace('_', ' ')}: {count:,}" for name, count in counts.items()) + ".")
