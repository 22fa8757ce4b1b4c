"""A large corpus's list of texts, kept once for all the jobs that used it, in place of a copy in each result."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import orjson

from store.connection import Workspace
from store.jobs import Job
from store.packing import unpack
from wordprint.provenance import KnownTexts, TextUsed
from wordprint.results import PreparedText

# So many texts take some 30 kB of a result, and so many notes on their preparation 5 kB.
MOST_IN_A_RESULT = 150
MOST_NOTES = 20


@dataclass(frozen=True)
class KnownTextList:
    texts: tuple[TextUsed, ...]
    preparation: tuple[PreparedText, ...]


def set_apart(result: Any) -> tuple[Any, bytes | None]:
    """The result as it is stored, and the list that was taken out of it, as JSON."""
    questioned, known = _questioned_and_known(result.provenance.texts if hasattr(result, "provenance") else ())
    if len(known) <= MOST_IN_A_RESULT:
        return result, None
    own_notes, notes = _questioned_and_known(getattr(result, "preparation", ()))
    listing = orjson.dumps(KnownTextList(known, notes))
    summary = KnownTexts(len(known), hashlib.sha256(listing).hexdigest(), len(notes))
    if len(notes) > MOST_NOTES:
        warned_first = sorted(notes, key=lambda note: not note.warnings)
        result = replace(result, preparation=(*own_notes, *warned_first[:MOST_NOTES]))
    return replace(result, provenance=replace(result.provenance, texts=questioned, known_texts=summary)), listing


def with_all_notes(workspace: Workspace, job: Job, result: dict[str, Any]) -> dict[str, Any]:
    """A stored result, with its whole `preparation`."""
    summary = result.get("provenance", {}).get("known_texts")
    if not (summary and summary["prepared"] > MOST_NOTES and (listing := get(workspace, job))):
        return result
    own_notes = [note for note in result["preparation"] if note["author"] is None]
    return result | {"preparation": own_notes + unpack(listing)["preparation"]}


def _questioned_and_known(entries: Sequence[Any]) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    return tuple(each for each in entries if each.author is None), tuple(each for each in entries if each.author)


def key(workspace: Workspace, sha256: str) -> str:
    return workspace.key(f"known-texts:{sha256}")


def get(workspace: Workspace, job: Job) -> bytes | None:
    """Packed."""
    sha256 = job.record.get("known_texts")
    return workspace.client.get(key(workspace, sha256.decode())) if sha256 else None
