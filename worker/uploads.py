"""The work of a job that stores texts: reading its files and building profiles."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import readers
from schemas import limits
from schemas.fields import stored_name
from schemas.kinds import ADD_CORPUS, options_from
from schemas.replies import AddedText, AddedTexts
from store import profiles
from store.authors import Additions
from store.leases import Claim, Outcome
from store.snapshot import Snapshot, TextDeletedError
from wordprint.context import Context
from wordprint.errors import InputError
from wordprint.texts import Text, in_batches, tokens_of

# Of the job's progress. The rest is tokenising.
READING_SHARE = 0.7


def add_texts(claim: Claim, progress: Callable[[float], None]) -> None:
    request = claim.request()
    work = _store_files if request["files"] else _profile_stored_texts
    claim.succeed(work(claim, request, Context(progress)))


def text_of(document: readers.Document) -> Text:
    if len(document.content) > limits.TEXT_CHARACTERS:
        message = f"{document.title!r} has more than {limits.TEXT_CHARACTERS:,} characters; split it into parts."
        raise InputError(message, code="too_long", field="files")
    return Text(document.content, document.title, divisions=document.divisions)


def _profile_stored_texts(claim: Claim, request: dict[str, Any], context: Context) -> Outcome:
    """The API stored these texts when it accepted the job."""
    added = [AddedText(**text) for text in request["added"]]
    snapshot, additions = Snapshot(claim.workspace, [request["author"]], words=True), Additions()
    words = {sha256: count for sha256, count, _ in snapshot.listed.get(request["author"], ())}
    snapshot.digests = list({text.id for text in added if words.get(text.id, 0) is None})
    texts = []
    for sha256 in snapshot.digests:
        with suppress(TextDeletedError):
            texts.append(Text(snapshot.content(sha256)))
    _add_profiles(texts, additions, context)
    words |= dict(additions.profiles)
    return Outcome(AddedTexts(tuple(replace(text, words=words.get(text.id)) for text in added)), additions=additions)


def _store_files(claim: Claim, request: dict[str, Any], context: Context) -> Outcome:
    arguments = claim.files(request["files"]), options_from(readers.ReadOptions, request)
    reading = context.part(0, READING_SHARE).progress
    if claim.kind == ADD_CORPUS:
        corpus = [(stored_name(name, "files"), each) for name, each in readers.read_corpus(*arguments, reading)]
    else:
        corpus = [(request["author"], document) for document in readers.read_files(*arguments, reading)]
    additions, added, texts = Additions(), [], [text_of(document) for _, document in corpus]
    _add_profiles(texts, additions, context.part(READING_SHARE, 1))
    for (author, document), text, (_, words) in zip(corpus, texts, additions.profiles, strict=True):
        additions.add(author, text, format=document.format, left_out=document.left_out)
        added.append(AddedText(author, text.sha256, text.title, None, words, document.format, document.left_out, False))
    marked = zip(added, additions.duplicates(claim.workspace), strict=True)
    return Outcome(AddedTexts(tuple(replace(text, duplicate=held) for text, held in marked)), additions=additions)


def _add_profiles(texts: Sequence[Text], additions: Additions, context: Context) -> None:
    for batch in in_batches(texts):
        context.progress(len(additions.profiles) / len(texts))
        for text, tokens in zip(batch, tokens_of(batch), strict=True):
            additions.add_profile(text.sha256, tokens.word_count, profiles.encode(tokens))
