"""Reaching Redis, and running the store's script in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import orjson
from redis import ConnectionPool, Redis, exceptions
from redis.backoff import ConstantBackoff, NoBackoff
from redis.commands.core import Script
from redis.connection import parse_url
from redis.retry import Retry

from wordprint.errors import InputError

PREFIX = "wordprint:"
# The version of the keys' layout and of exports. Profiles and models have their own, and are rebuilt.
FORMAT = 1
# Goes up with each deletion, so that whoever keeps Redis's files knows when to rewrite them.
ERASURES = f"{PREFIX}erasures"

# Enough for Redis to write and sync the largest upload or model.
TIMEOUT_SECONDS = 30
RETRY_SECONDS = 0.5

_PARTS = ("common", "models", "authors", "jobs", "leases", "webhooks", "main")
_SOURCE = f"local PREFIX, FORMAT = '{PREFIX}', {FORMAT}\n".encode() + b"\n".join(
    (files("store") / "lua" / f"{part}.lua").read_bytes() for part in _PARTS
)
_SCRIPT = Script(Redis(), _SOURCE)


class FormatError(exceptions.RedisError):
    def __init__(self, found: object) -> None:
        super().__init__(
            f"The stored data has format {found}, and this Wordprint reads up to format {FORMAT}; upgrade Wordprint."
        )


class DemotedError(exceptions.ConnectionError):
    """The server has become a replica, and so has changed nothing."""


class Client(Redis):
    def parse_response(self, connection: Any, command_name: Any, **options: Any) -> Any:
        try:
            return super().parse_response(connection, command_name, **options)
        except exceptions.ReadOnlyError as error:
            # After a failover the same address leads to the new primary, but only for a new connection.
            self.connection_pool.disconnect(inuse_connections=False)
            self.connection_pool.update_active_connections_for_reconnect()
            raise DemotedError(str(error)) from None
        except exceptions.ResponseError as error:
            # Another client's script is storing a great many texts. Like an outage, that passes.
            if str(error).startswith("BUSY "):
                raise exceptions.BusyLoadingError(str(error)) from None
            raise


def connection_settings(url: str, patient: bool = False) -> dict[str, Any]:
    """A patient client waits for Redis for ever, so whatever it sends must be safe to send twice."""
    defaults = {"db": 0, "socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": 3, "max_connections": 2_000}
    retry = Retry(ConstantBackoff(RETRY_SECONDS), -1) if patient else Retry(NoBackoff(), 1, (DemotedError,))
    return defaults | dict(parse_url(url)) | {"protocol": 2, "decode_responses": False, "retry": retry}


def connect(url: str, patient: bool = False) -> Redis:
    return Client.from_pool(ConnectionPool(**connection_settings(url, patient)))


def run(client: Redis, function: str, blobs: Sequence[bytes | str] = (), **arguments: Any) -> Any:
    """Runs a function of the script. An argument that is None is nil there."""
    given = orjson.dumps({name: value for name, value in arguments.items() if value is not None})
    try:
        return _SCRIPT(args=[function, given, *blobs], client=client)
    except exceptions.ResponseError as error:
        if "NEWERFORMAT" in str(error):
            raise FormatError(str(error).partition("NEWERFORMAT")[2].split()[0]) from None
        raise


@dataclass(frozen=True)
class Workspace:
    """One tenant's keys. Its name holds no colon, and a user's name comes last in a key, so no two clash."""

    client: Any
    name: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w.-]+", self.name, re.ASCII):
            raise InputError(f"{self.name!r} cannot be a workspace; use letters, digits, '_', '.' and '-'.")

    def key(self, name: str) -> str:
        return f"{PREFIX}w:{self.name}:{name}"

    def run(self, function: str, blobs: Sequence[bytes | str] = (), **arguments: Any) -> Any:
        return run(self.client, function, blobs, workspace=self.name, **arguments)
