"""The work of a job that runs an analysis."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from readers.archives import MAX_FILES
from readers.file_sets import writers_for
from readers.file_texts import as_read
from schemas.case_file import versions
from schemas.kinds import AUTHOR_INPUTS, KINDS
from store import authors
from store.cases import Setting
from store.leases import Claim, Outcome
from store.loader import TextDeletedError
from store.models import Models
from store.snapshot import Snapshot, reused, text_from
from wordprint.context import Context
from wordprint.errors import InputError, limit_size
from wordprint.texts import Author, Roster, texts_of
from worker.uploads import read_files

# Of a job's progress, where it has files.
READING_SHARE = 0.3


def analyse(claim: Claim, progress: Callable[[float], None], models: Models) -> None:
    kind, request, given = KINDS[claim.kind], claim.request(), claim.texts()
    texts, read, start = [text_from(text) for text in given], [], 0.0
    if request["files"]:
        start, writers = READING_SHARE, writers_for(kind.claims_authors, request)
        cohort = _cohort(claim, request) if kind.claims_authors else ()
        files, skipped = read_files(claim, request, Context(progress).part(0, start), writers, cohort)
        limit_size(len(files), MAX_FILES, "The number of texts in files", "files")
        texts += files
        read = as_read(files, skipped)
        given += [{"text": text.content, **text.details()} for text in files]
    if kind.claims_authors and "candidates" not in request:
        # A claimed author who has no stored texts is the analysis's to report.
        claimed = sorted({text.author for text in texts}.intersection(authors.with_texts(claim.workspace)), key=str)
        request |= {"candidates": claimed, "stored_authors": [*request["stored_authors"], *claimed]}
    if "text" in kind.inputs and len(texts) != 1:
        raise InputError(f"files holds {len(texts)} texts; {kind.name} takes one.", code="too_many", field="files")

    # A text deleted under the job's feet sends it back here, to see the authors as they are by then.
    for attempt in count():
        with reused(claim.workspace, request["stored_authors"]) as snapshot, suppress(TextDeletedError):
            if attempt:
                snapshot.loader.load_contents()
            roles = {name: _authors(request[name], snapshot, name) for name in request.keys() & AUTHOR_INPUTS}
            values = request | {"texts": texts, "text": texts[0] if texts else None}
            values |= {name: found[0] if name == "author" else found for name, found in roles.items()}
            with models.of(claim.workspace, snapshot.deletions) as cache:
                result = kind.run(values, Context(progress, cache).part(start, 1))
            outcome = Outcome(result, texts=given if read else (), read=read)
            names = {name: found.names for name, found in roles.items()}
            outcome.setting = Setting.of(names, request["stored_authors"], versions())
            if kind.quotes:
                outcome.quoted = [text.sha256 for group in (texts, *map(texts_of, roles.values())) for text in group]
                outcome.quoted_stored = snapshot.digests
            snapshot.loader.save_profiles()
            if claim.succeed(outcome):
                return


def _cohort(claim: Claim, request: dict[str, Any]) -> Sequence[str]:
    named = [entry if isinstance(entry, str) else entry["author"] for entry in request.get("candidates", ())]
    return named or list(authors.with_texts(claim.workspace))


def _authors(given: Any, snapshot: Snapshot, field: str) -> Roster:
    entries = given if isinstance(given, list) else [given]
    if dict in map(type, entries):
        return Roster(_author(entry, snapshot, field) for entry in entries)
    return snapshot.roster(entries, field)


def _author(entry: str | dict[str, Any], snapshot: Snapshot, field: str) -> Author:
    if isinstance(entry, str):
        return snapshot.author(entry, field)
    return Author(entry["author"], [text_from(text) for text in entry["texts"]])
