"""A large corpus's list of texts, kept once for all the jobs that used it, in place of a copy in each result."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any

import orjson

from store.connection import Workspace
from store.jobs import Job
from wordprint.provenance import KnownTexts, TextUsed

# So many take some 30 kB of a result.
MOST_IN_A_RESULT = 150


@dataclass(frozen=True)
class KnownTextList:
    texts: tuple[TextUsed, ...]


def set_apart(result: Any) -> tuple[Any, bytes | None]:
    """The result as it is stored, and the list that was taken out of it, as JSON."""
    used = result.provenance.texts if hasattr(result, "provenance") else ()
    known = tuple(text for text in used if text.author is not None)
    if len(known) <= MOST_IN_A_RESULT:
        return result, None
    listing = orjson.dumps(KnownTextList(known))
    summary = KnownTexts(len(known), hashlib.sha256(listing).hexdigest())
    questioned = tuple(text for text in used if text.author is None)
    return replace(result, provenance=replace(result.provenance, texts=questioned, known_texts=summary)), listing


def key(workspace: Workspace, sha256: str) -> str:
    return workspace.key(f"known-texts:{sha256}")


def get(workspace: Workspace, job: Job) -> bytes | None:
    """Packed."""
    sha256 = job.record.get("known_texts")
    return workspace.client.get(key(workspace, sha256.decode())) if sha256 else None
