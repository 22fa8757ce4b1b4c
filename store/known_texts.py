"""A large corpus's list of texts, kept once for all the jobs that used it, in place of a copy in each result.

Its JSON is stored in parts, each under its SHA-256, so that after an added text most parts are still shared. The notes
on preparation are the last part, since after a search they speak of one shortlist.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise, takewhile
from typing import Any

import orjson
import zstandard

from store.connection import Workspace
from store.jobs import Job
from store.packing import LEVEL, unpack_in_parts
from wordprint.provenance import KnownTexts, TextUsed
from wordprint.results import PreparedText

# So many texts take some 30 kB of a result, and so many notes on their preparation 5 kB.
MOST_IN_A_RESULT = 150
MOST_NOTES = 20
# About so many at most. Each costs every job some 200 bytes.
PARTS = 32

Part = tuple[str, bytes]


@dataclass(frozen=True)
class KnownTextList:
    texts: tuple[TextUsed, ...]
    preparation: tuple[PreparedText, ...]


# This process's last list, its parts, and their running hash. Thousands of texts are compared sooner than written.
_last: tuple[tuple[TextUsed, ...], list[Part], Any] = ((), [], None)


def set_apart(result: Any) -> tuple[Any, list[Part]]:
    """The result as it is stored, and the parts of the list that was taken out of it, with their SHA-256."""
    global _last
    used = result.provenance.texts if hasattr(result, "provenance") else ()
    questioned = tuple(takewhile(lambda text: text.author is None, used))
    if len(known := used[len(questioned) :]) <= MOST_IN_A_RESULT:
        return result, []
    if known != _last[0]:
        parts = _in_parts(known)
        _last = known, [*map(_named, parts)], hashlib.sha256(b"".join(parts))
    _, head, head_hash = _last
    preparation = getattr(result, "preparation", ())
    notes = [note for note in preparation if note.author]
    tail, whole = b'],"preparation":%b}' % orjson.dumps(notes), head_hash.copy()
    whole.update(tail)
    if len(notes) > MOST_NOTES:
        shown = sorted(notes, key=lambda note: not note.warnings)[:MOST_NOTES]
        result = replace(result, preparation=(*(note for note in preparation if note.author is None), *shown))
    summary = KnownTexts(len(known), whole.hexdigest(), len(notes))
    provenance = replace(result.provenance, texts=questioned, known_texts=summary)
    return replace(result, provenance=provenance), [*head, _named(tail)]


def _in_parts(texts: Sequence[TextUsed]) -> list[bytes]:
    """A text's own hash says whether it opens a part, so the others' coming and going does not move the cuts."""
    period = max((1 << len(texts).bit_length()) // PARTS, MOST_IN_A_RESULT)
    cuts = [place for place, text in enumerate(texts) if place and int(text.sha256[-8:], 16) % period == 0]
    stretches = pairwise([0, *cuts[: 2 * PARTS], len(texts)])
    return [(b"," if start else b'{"texts":[') + orjson.dumps(texts[start:end])[1:-1] for start, end in stretches]


def _named(part: bytes) -> Part:
    return hashlib.sha256(part).hexdigest(), part


def split_by_presence(workspace: Workspace, parts: Sequence[Part]) -> tuple[list[str], dict[str, bytes]]:
    """The parts that Redis has, and the others, packed."""
    pipeline = workspace.client.pipeline(transaction=False)
    for sha256, _ in parts:
        pipeline.exists(key(workspace, sha256))
    held = [sha256 for (sha256, _), exists in zip(parts, pipeline.execute(), strict=True) if exists]
    return held, {sha256: zstandard.compress(part, LEVEL) for sha256, part in parts if sha256 not in held}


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
