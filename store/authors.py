"""Authors and their texts: the stored truth. A text's id is its SHA-256, and its content is kept once."""

import time
from collections.abc import KeysView, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import orjson
import zstandard

from store.connection import Workspace
from store.packing import timestamp
from wordprint.errors import InputError
from wordprint.texts import Text

# A larger entry, with much metadata or many divisions, is read by a command of its own.
_SMALL_ENTRY_BYTES = 2_000


@dataclass
class Additions:
    """Texts and profiles, ready for a script that stores them all or none."""

    texts: list[tuple[str, str, str]] = field(default_factory=list)
    contents: list[bytes] = field(default_factory=list)
    profiles: list[tuple[str, int]] = field(default_factory=list)
    encoded_profiles: list[bytes] = field(default_factory=list)

    def add(self, author: str, text: Text, **details: Any) -> None:
        """`details` are a file's format and what was left out of it, or the time of an earlier addition."""
        entry = text.details() | {"author": None, "added_at": timestamp(time.time_ns() // 1_000_000), **details}
        kept = {name: value for name, value in entry.items() if value is not None}
        self.texts.append((author, text.sha256, orjson.dumps(kept).decode()))
        self.contents.append(zstandard.compress(text.content.encode()))

    def add_profile(self, sha256: str, words: int, encoded: bytes) -> None:
        self.profiles.append((sha256, words))
        self.encoded_profiles.append(encoded)

    @property
    def blobs(self) -> list[bytes]:
        return self.contents + self.encoded_profiles

    @property
    def arguments(self) -> dict[str, Any]:
        return {"additions": self.texts, "profiles": self.profiles}

    def store(self, workspace: Workspace) -> None:
        workspace.run("store_texts", self.blobs, **self.arguments)

    def duplicates(self, workspace: Workspace) -> list[bool]:
        """For each text, whether its author has it already or gets it earlier in this list."""
        pipeline = workspace.client.pipeline(transaction=False)
        first: dict[tuple[str, str], int] = {}
        for place, (author, sha256, _) in enumerate(self.texts):
            pipeline.hexists(workspace.key(f"author:{author}"), sha256)
            first.setdefault((author, sha256), place)
        return [held or first[self.texts[place][:2]] < place for place, held in enumerate(pipeline.execute())]


# A text's SHA-256, its number of words if that was asked for and it has a profile, and its entry.
Listed = tuple[str, int | None, dict[str, Any]]


def list_texts(workspace: Workspace, names: Sequence[str], words: bool = False) -> tuple[dict[str, list[Listed]], int]:
    """The existing authors' texts at one moment, in the order of their addition, and the count of deletions by then."""
    listing = orjson.loads(workspace.run("list_texts", authors=names, words=words, most_bytes=_SMALL_ENTRY_BYTES))
    found = {name: texts for name, texts in zip(names, listing["authors"], strict=True) if texts is not None}
    for name, texts in found.items():
        for text in texts:
            if text[2] is None:
                if (entry := workspace.client.hget(workspace.key(f"author:{name}"), text[0])) is None:
                    return list_texts(workspace, names, words)
                text[2] = orjson.loads(entry)
        texts.sort(key=lambda text: text[2]["order"])
    return found, listing["deletions"]


def revision(workspace: Workspace) -> bytes | None:
    """It changes whenever an author gains or loses a text."""
    return workspace.client.get(workspace.key("revision"))


def with_texts(workspace: Workspace) -> KeysView[str]:
    """In order of name. Asking again costs nothing until a text comes or goes."""
    return _with_texts(workspace, revision(workspace))


@lru_cache(maxsize=1)
def _with_texts(workspace: Workspace, _revision: bytes | None) -> KeysView[str]:
    return dict.fromkeys(name for name in workspace.run("authors_with_texts").decode().split("\n") if name).keys()


def unknown(workspace: Workspace, names: Sequence[str]) -> list[str]:
    scores = workspace.client.zmscore(workspace.key("authors"), names)
    return [name for name, score in zip(names, scores, strict=True) if score is None]


def unusable(code: str, name: str, field: str | None = None) -> InputError:
    cause = "There is no stored author" if code == "unknown_author" else "There are no texts of the author"
    return InputError(f"{cause} {name!r}; add some with POST /v1/authors/{{author}}/texts.", code=code, field=field)


def page(workspace: Workspace, after: str, limit: int) -> tuple[list[dict[str, Any]], int]:
    """The authors whose names sort after one, and the number of all."""
    total, rows = workspace.run("summarise_authors", after=after, limit=limit)
    return [{"id": name.decode(), "texts": texts, "words": words} for name, texts, words in rows], total


def get(workspace: Workspace, name: str) -> dict[str, Any] | None:
    texts = list_texts(workspace, [name], words=True)[0].get(name)
    if texts is None:
        return None
    return {"id": name, "words": _words(texts), "texts": [_describe(*text) for text in texts]}


def get_text(workspace: Workspace, name: str, sha256: str) -> dict[str, Any] | None:
    pipeline = workspace.client.pipeline(transaction=False)
    pipeline.hget(workspace.key(f"author:{name}"), sha256)
    pipeline.hmget(workspace.key(f"text:{sha256}"), "words", "content")
    stored_entry, (words, content) = pipeline.execute()
    if stored_entry is None or content is None:
        return None
    entry = orjson.loads(stored_entry)
    body = {name: entry.get(name, []) for name in ("divisions", "pages")}
    body["text"] = zstandard.decompress(content).decode()
    return _describe(sha256, words and int(words), entry) | body


def delete(workspace: Workspace, name: str) -> bool:
    return bool(workspace.run("delete_author", author=name))


def delete_text(workspace: Workspace, name: str, sha256: str) -> bool:
    return bool(workspace.run("delete_text", author=name, digest=sha256))


def _words(texts: Sequence[Listed]) -> int | None:
    counts = [words for _, words, _ in texts if words is not None]
    return sum(counts) if len(counts) == len(texts) else None


def _describe(sha256: str, words: int | None, entry: dict[str, Any]) -> dict[str, Any]:
    shown = ("title", "metadata", "format", "left_out", "source", "added_at")
    return {"id": sha256, "words": words} | {name: entry.get(name) for name in shown}
