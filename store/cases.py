"""What a job keeps so that its case file can be built later. It holds no text: those are fetched when asked for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import orjson
import zstandard

from store import jobs
from store.connection import Workspace
from store.packing import unpack
from store.snapshot import text_from
from wordprint.texts import Text

# Of the job's hash of texts, which is erased, exported and expired with the job.
FIELD = "setting"


class TextGoneError(Exception):
    """`author` is None for a questioned text."""

    def __init__(self, author: str | None = None, was_lent: bool = False) -> None:
        self.author, self.was_lent = author, was_lent


@dataclass(frozen=True)
class Names:
    """Some of a job's authors. The others are listed if they are fewer, so that a large corpus costs a job nothing."""

    listed: Sequence[str]
    all_but: bool

    @staticmethod
    def of(names: Iterable[str], everyone: set[str]) -> "Names":
        chosen = set(names)
        all_but = 2 * len(chosen) > len(everyone)
        return Names(sorted(everyone - chosen if all_but else chosen), all_but)

    def among(self, everyone: Iterable[str]) -> list[str]:
        listed = set(self.listed)
        return [name for name in everyone if (name in listed) != self.all_but]


@dataclass(frozen=True)
class Setting:
    """What a result's provenance does not tell: each author's part in the question, and the worker's software."""

    roles: Mapping[str, Names]
    lent: Names
    versions: dict[str, str]

    @staticmethod
    def of(roles: Mapping[str, Sequence[str]], stored: Iterable[str], versions: dict[str, str]) -> "Setting":
        everyone = {name for names in roles.values() for name in names}
        parts = {role: Names.of(names, everyone) for role, names in sorted(roles.items())}
        return Setting(parts, Names.of(everyone.difference(stored), everyone), versions)


def setting_of(workspace: Workspace, job_id: str) -> Setting | None:
    if not (blob := workspace.client.hget(workspace.key(f"texts:{job_id}"), FIELD)):
        return None
    kept = unpack(blob)
    roles = {role: Names(**names) for role, names in kept["roles"].items()}
    return Setting(roles, Names(**kept["lent"]), kept["versions"])


def questioned(workspace: Workspace, job_id: str) -> Iterator[Text]:
    for place in range(jobs.count_texts(workspace, job_id)):
        if not (text := jobs.get_text(workspace, job_id, place)):
            raise TextGoneError
        yield text_from(text)


def known(
    workspace: Workspace, setting: Setting, used: Iterable[Mapping[str, Any]]
) -> Iterator[tuple[str, str, Iterator[Text]]]:
    """Each role's authors, with the texts that they had when the job ran. `used` are those of its provenance."""
    by_author: dict[str, dict[str, str | None]] = defaultdict(dict)
    for text in used:
        if text["author"] is not None:
            by_author[text["author"]][text["sha256"]] = text["title"]
    for name in setting.lent.among(by_author):
        raise TextGoneError(name, was_lent=True)
    for role, names in setting.roles.items():
        for name in names.among(by_author):
            yield role, name, _stored(workspace, name, by_author[name])


def _stored(workspace: Workspace, author: str, titles: Mapping[str, str | None]) -> Iterator[Text]:
    for sha256, title in titles.items():
        pipeline = workspace.client.pipeline(transaction=False)
        pipeline.hget(workspace.key(f"author:{author}"), sha256).hget(workspace.key(f"text:{sha256}"), "content")
        entry, content = pipeline.execute()
        if entry is None or content is None:
            raise TextGoneError(author)
        yield text_from(orjson.loads(entry) | {"title": title, "text": zstandard.decompress(content).decode()})
