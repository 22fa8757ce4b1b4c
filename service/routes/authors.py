"""Stored authors, their texts and their profiles."""

import hashlib
from contextlib import suppress
from functools import partial
from typing import Any

import orjson
from flask import Response
from flask_smorest import Blueprint
from marshmallow import Schema

from schemas import replies
from schemas.derive import option_fields
from schemas.fields import stored_name
from schemas.kinds import ADD_CORPUS, ADD_TEXTS, JOB_KINDS
from schemas.requests import CorpusRequest, DeleteAuthorQuery, PageQuery, TextsRequest
from service.access import workspace
from service.bodies import FORM, JSON, Files
from service.describing import deletes, gives, starts_job
from service.problems import RETRY_SECONDS, Problem, not_found
from service.replies import json_reply, no_content, page_reply, reply_of, wait_for
from service.state import state, takes_turns
from service.submitting import queue, start_job
from store import authors, jobs, mentions
from store.loader import TextDeletedError
from store.packing import unpack_in_parts
from store.snapshot import Snapshot, text_from
from wordprint.errors import InputError
from wordprint.profile import Profile, ProfileOptions, profile_of

blueprint = Blueprint("authors", __name__, url_prefix="/v1", description="Texts of known authorship.")

# The profile of more words takes more memory than a request may.
PROFILE_WORDS = 500_000
PROFILE_WAIT_SECONDS = 30
PROFILE_KEPT_SECONDS = 60

_EXAMPLE = {"texts": [{"title": "No. 10", "text": "Among the numerous advantages promised by a well constructed ..."}]}
_PROFILE_QUERY = Schema.from_dict(option_fields(ProfileOptions), name="ProfileQuery")


@blueprint.route("/authors")
@blueprint.arguments(PageQuery, location="query", as_kwargs=True, unknown="raise")
@gives(replies.page_schema("authors", replies.AuthorSummary), "Authors, by name.")
def list_authors(after: str, limit: int) -> Response:
    """List the stored authors."""
    return page_reply("authors", *authors.page(workspace(), after, limit + 1), limit)


@blueprint.route("/authors/<author>")
@gives(replies.StoredAuthor, "The author. A count of words is null until the profile is built.")
@takes_turns
def get_author(author: str) -> Response:
    """Get an author, with a list of the texts."""
    if (found := authors.get(workspace(), stored_name(author))) is None:
        raise _unknown(author)
    return json_reply(found)


@blueprint.route("/authors/<author>", methods=["DELETE"])
@blueprint.arguments(DeleteAuthorQuery, location="query", as_kwargs=True, unknown="raise")
@deletes
def delete_author(author: str, from_jobs: bool) -> Response:
    """Erase an author, the texts and what derives from them."""
    name = stored_name(author)
    was_stored = authors.delete(workspace(), name)
    was_named = from_jobs and mentions.erase(workspace(), name, JOB_KINDS)
    if not (was_stored or was_named):
        raise _unknown(author)
    return no_content()


@blueprint.route("/authors/<author>/texts", methods=["POST"])
@starts_job(TextsRequest, replies.AddedTexts, _EXAMPLE)
def add_texts(author: str) -> Response:
    """Add texts to an author, who is created if need be.

    Texts given as JSON are stored by the time of the reply. Files are stored when the job succeeds, all or none.
    """
    return start_job(TextsRequest, partial(_prepare_texts, stored_name(author)))


@blueprint.route("/corpora", methods=["POST"])
@starts_job(CorpusRequest, replies.AddedTexts, None, [FORM])
def add_corpus() -> Response:
    """Store many authors' files, all or none.

    Files, loose or in a zip, are named `author/title.ext` or `Author_Title.ext`.
    """
    return start_job(CorpusRequest, _prepare_corpus)


@blueprint.route("/authors/<author>/texts/<text_id>")
@gives(replies.KnownText, "The text, as it was given or read.")
@takes_turns
def get_text(author: str, text_id: str) -> Response:
    """Get a stored text."""
    if (found := authors.get_text(workspace(), stored_name(author), text_id)) is None:
        raise not_found("text", text_id, f"/v1/authors/{author}")
    return json_reply(found)


@blueprint.route("/authors/<author>/texts/<text_id>", methods=["DELETE"])
@deletes
def delete_text(author: str, text_id: str) -> Response:
    """Erase a text and what derives from it."""
    if not authors.delete_text(workspace(), stored_name(author), text_id):
        raise not_found("text", text_id, f"/v1/authors/{author}")
    return no_content()


@blueprint.route("/authors/<author>/profile")
@blueprint.arguments(_PROFILE_QUERY, location="query", unknown="raise")
@gives(Profile, "The profile.")
def get_profile(query: dict[str, Any], author: str) -> Response:
    """Get an author's word frequencies and word adjacency network."""
    name, options = stored_name(author), ProfileOptions(**query)
    with state().drawing.turn(), suppress(TextDeletedError):
        snapshot = Snapshot(workspace(), [name], words=True)
        if name not in snapshot.listed:
            raise _unknown(author)
        if sum(words or 0 for _, words, _ in snapshot.listed[name]) <= PROFILE_WORDS and snapshot.loader.has_profiles():
            return json_reply(profile_of(snapshot.author(name), options))
    return _profile_from_worker({"author": name, **query}, snapshot.digests)


def _profile_from_worker(request: dict[str, Any], digests: list[str]) -> Response:
    """For many words, or texts that have yet to be tokenised. The same request, if repeated, finds the same job."""
    key = hashlib.sha256(orjson.dumps([request, digests])).hexdigest()
    submission = jobs.Submission(jobs.PROFILE, request, idempotency=jobs.Idempotency(f"{jobs.PROFILE}:{key}", key))
    job = wait_for(queue(submission, PROFILE_KEPT_SECONDS), PROFILE_WAIT_SECONDS)
    if job and job.status == "failed":
        raise Problem(422, **orjson.loads(job.record["error"]))
    if job is None or (packed := jobs.get_result(workspace(), job)) is None:
        detail = "A worker has yet to make this profile; try again shortly."
        raise Problem(503, "profile_pending", detail, retry_after=RETRY_SECONDS)
    return reply_of(unpack_in_parts(packed), JSON)


def _unknown(author: str) -> Problem:
    return not_found("author", author, "/v1/authors")


def _prepare_texts(author: str, values: dict[str, Any], files: Files) -> jobs.Submission:
    if files and "texts" in values:
        raise InputError("Both texts and files are given; send them apart.", code="invalid_field", field="texts")
    if files:
        return jobs.Submission(ADD_TEXTS, values | {"author": author}, files=files)
    texts = [text_from(text) for text in values["texts"]]
    additions = authors.Additions()
    for text in texts:
        additions.add(author, text)
    added = [
        replies.AddedText(author, text.sha256, text.title, text.metadata, None, None, None, duplicate)
        for text, duplicate in zip(texts, additions.duplicates(workspace()), strict=True)
    ]
    return jobs.Submission(ADD_TEXTS, {"author": author, "added": added}, additions=additions)


def _prepare_corpus(values: dict[str, Any], files: Files) -> jobs.Submission:
    if not files:
        raise InputError(f"There are no files; send them as {FORM}, in `files`.", code="missing_field", field="files")
    return jobs.Submission(ADD_CORPUS, values, files=files)
