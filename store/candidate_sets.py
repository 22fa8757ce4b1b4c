"""Named lists of authors."""

from collections.abc import Sequence
from typing import Any

import orjson

from store.connection import Workspace


def put(workspace: Workspace, name: str, authors: Sequence[str]) -> bool:
    """Whether the set is new."""
    return bool(workspace.client.hset(workspace.key("sets"), name, orjson.dumps(authors)))


def get(workspace: Workspace, name: str) -> list[str] | None:
    stored = workspace.client.hget(workspace.key("sets"), name)
    return stored and orjson.loads(stored)


def delete(workspace: Workspace, name: str) -> bool:
    return bool(workspace.client.hdel(workspace.key("sets"), name))


def page(workspace: Workspace, after: str, limit: int | None) -> tuple[list[dict[str, Any]], int]:
    """The sets whose names sort after one, and the number of all."""
    names = sorted(name.decode() for name in workspace.client.hkeys(workspace.key("sets")))
    chosen = [name for name in names if name > after][:limit]
    stored = workspace.client.hmget(workspace.key("sets"), chosen) if chosen else []
    sets = [{"name": name, "authors": orjson.loads(each)} for name, each in zip(chosen, stored, strict=True) if each]
    return sets, len(names)
