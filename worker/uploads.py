"""The work of a job that stores texts: reading its files and building profiles."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import readers
from readers.file_sets import Writers
from readers.file_texts import FileText
from schemas.fields import check_length, stored_name
from schemas.kinds import ADD_CORPUS, options_from
from schemas.replies import AddedText, AddedTexts, SkippedFile
from store import authors, profiles
from store.authors import Additions
from store.leases import Claim, Outcome
from store.loader import Loader, TextDeletedError
from wordprint.context import Context
from wordprint.texts import Text, in_batches, tokens_of

# Of the job's progress. The rest is tokenising.
READING_SHARE = 0.7


def add_texts(claim: Claim, progress: Callable[[float], None]) -> None:
    request = claim.request()
    work = _store_files if request["files"] else _profile_stored_texts
    claim.succeed(work(claim, request, Context(progress)))


def read_files(
    claim: Claim, request: dict[str, Any], context: Context, writers: Writers, expected: Collection[str] = ()
) -> tuple[list[FileText], list[readers.Skipped]]:
    options = options_from(readers.ReadOptions, request)
    upload = readers.read_upload(claim.files(request["files"]), options, context.progress, writers, expected)
    for document in upload.documents:
        check_length(document.content, repr(document.title))
    return list(map(FileText, upload.documents)), upload.skipped


def _profile_stored_texts(claim: Claim, request: dict[str, Any], context: Context) -> Outcome:
    """The API stored these texts when it accepted the job."""
    added = [AddedText(**text) for text in request["added"]]
    listed = authors.list_texts(claim.workspace, [request["author"]], words=True)[0].get(request["author"], ())
    words = {sha256: count for sha256, count, _ in listed}
    digests = list({text.id for text in added if words.get(text.id, 0) is None})
    loader, additions, texts = Loader(claim.workspace, digests), Additions(), []
    for sha256 in digests:
        with suppress(TextDeletedError):
            texts.append(Text(loader.content(sha256)))
    _add_profiles(texts, additions, context)
    words |= dict(additions.profiles)
    return Outcome(AddedTexts(tuple(replace(text, words=words.get(text.id)) for text in added)), additions=additions)


def _store_files(claim: Claim, request: dict[str, Any], context: Context) -> Outcome:
    is_dry = request.get("dry_run", False)
    writers: Writers = "named" if claim.kind == ADD_CORPUS else "one"
    request = request | {"skip_unreadable": True} if is_dry else request
    texts, skipped = read_files(claim, request, context.part(0, READING_SHARE), writers)
    additions, added = Additions(), []
    _add_profiles(texts, additions, context.part(READING_SHARE, 1))
    for text, (_, words) in zip(texts, additions.profiles, strict=True):
        author = request.get("author") or stored_name(str(text.author), "files")
        form, left_out = text.document.format, text.document.left_out
        additions.add(author, text, format=form, left_out=left_out)
        added.append(AddedText(author, text.sha256, text.title, None, words, form, left_out, False, text.warnings))
    marked = zip(added, additions.duplicates(claim.workspace), strict=True)
    result = AddedTexts(
        tuple(replace(text, duplicate=held) for text, held in marked),
        tuple(SkippedFile(**asdict(file)) for file in skipped),
        stored=not is_dry,
    )
    return Outcome(result) if is_dry else Outcome(result, additions=additions)


def _add_profiles(texts: Sequence[Text], additions: Additions, context: Context) -> None:
    for batch in in_batches(texts):
        context.progress(len(additions.profiles) / len(texts))
        for text, tokens in zip(batch, tokens_of(batch), strict=True):
            additions.add_profile(text.sha256, tokens.word_count, profiles.encode(tokens))
