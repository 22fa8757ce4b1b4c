"""A large corpus's list of texts, kept once for all the jobs that used it, in place of a copy in each result.

Its JSON is stored in two parts, each under its SHA-256. The notes on preparation are the second, since after a search
they speak of one shortlist.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, takewhile
from typing import Any

import orjson

from store.connection import Workspace
from store.jobs import Job
from store.packing import unpack_in_parts
from wordprint.provenance import KnownTexts, TextUsed
from wordprint.results import PreparedText

# So many texts take some 30 kB of a result, and so many notes on their preparation 5 kB.
MOST_IN_A_RESULT = 150
MOST_NOTES = 20


@dataclass(frozen=True)
class KnownTextList:
    texts: tuple[TextUsed, ...]
    preparation: tuple[PreparedText, ...]


# This process's last list, with its JSON and a hash of that. Thousands of texts take longer to write than to compare.
_last: tuple[tuple[TextUsed, ...], bytes, Any] = ((), b"", None)


def set_apart(result: Any) -> tuple[Any, dict[str, bytes]]:
    """The result as it is stored, and the parts of the list that was taken out of it, by their SHA-256."""
    global _last
    used = result.provenance.texts if hasattr(result, "provenance") else ()
    questioned = tuple(takewhile(lambda text: text.author is None, used))
    if len(known := used[len(questioned) :]) <= MOST_IN_A_RESULT:
        return result, {}
    if known != _last[0]:
        head = b'{"texts":%b,"preparation":' % orjson.dumps(known)
        _last = known, head, hashlib.sha256(head)
    _, head, head_hash = _last
    preparation = getattr(result, "preparation", ())
    notes = [note for note in preparation if note.author]
    tail, whole = orjson.dumps(notes) + b"}", head_hash.copy()
    whole.update(tail)
    if len(notes) > MOST_NOTES:
        shown = sorted(notes, key=lambda note: not note.warnings)[:MOST_NOTES]
        result = replace(result, preparation=(*(note for note in preparation if note.author is None), *shown))
    summary = KnownTexts(len(known), whole.hexdigest(), len(notes))
    parts = {head_hash.hexdigest(): head, hashlib.sha256(tail).hexdigest(): tail}
    return replace(result, provenance=replace(result.provenance, texts=questioned, known_texts=summary)), parts


def with_all_notes(workspace: Workspace, job: Job, result: dict[str, Any]) -> dict[str, Any]:
    """A stored result, with its whole `preparation`."""
    summary = result.get("provenance", {}).get("known_texts")
    if not (summary and summary["prepared"] > MOST_NOTES and (listing := get(workspace, job))):
        return result
    own_notes = [note for note in result["preparation"] if note["author"] is None]
    return result | {"preparation": own_notes + read(listing)["preparation"]}


def key(workspace: Workspace, sha256: str) -> str:
    return workspace.key(f"known-texts:{sha256}")


def parts_named(field: bytes | None) -> list[str]:
    """From a job's record, which holds their SHA-256s in a row."""
    return [field[start : start + 64].decode() for start in range(0, len(field), 64)] if field else []


def get(workspace: Workspace, job: Job) -> list[bytes]:
    """The packed parts, or none if the job has no such list."""
    parts = [workspace.client.get(key(workspace, sha256)) for sha256 in parts_named(job.record.get("known_texts"))]
    return parts if all(parts) else []


def as_json(parts: Sequence[bytes]) -> Iterator[bytes]:
    return chain.from_iterable(map(unpack_in_parts, parts))


def read(parts: Sequence[bytes]) -> Any:
    return orjson.loads(b"".join(as_json(parts)))
