"""Request bodies and queries."""

from functools import cache
from typing import Any

from marshmallow import Schema, fields, validate

from schemas import limits
from schemas.case_labels import CaseField
from schemas.derive import option_fields
from schemas.fields import AuthorField, BoundedList, Metadata, StoredName, TextField, text_list
from schemas.kinds import JOB_KINDS, Kind


def _about(description: str) -> dict[str, Any]:
    return {"metadata": {"description": description}}


class JobRequest(Schema):
    """What any request that starts a job may hold."""

    metadata = Metadata()
    callback_url = fields.String(
        allow_none=True,
        validate=validate.Length(max=limits.URL_CHARACTERS),
        **_about("Gets a signed webhook when the job ends. The operator must have listed its host."),
    )


class TextsRequest(JobRequest):
    texts = text_list(required=True, **_about("Texts known to be by this author."))


class CorpusRequest(JobRequest):
    dry_run = fields.Boolean(**_about("List the authors and texts found, and store nothing."))


class CandidateSetRequest(Schema):
    authors = BoundedList(StoredName(), limits.AUTHORS, 1, required=True, **_about("Stored authors' ids."))


@cache
def request_schema(kind: Kind) -> type[Schema]:
    derived: dict[str, fields.Field] = {}
    for name, required in kind.inputs.items():
        derived |= _input_fields(name, required)
    if group := authors_input(kind):
        about = _about(f"In place of `{group}`: every stored author who has texts and is not named in another field.")
        derived["all_authors"] = fields.Boolean(**about)
    derived["case"] = CaseField()
    title = kind.name.title().replace("-", "")
    return JobRequest.from_dict(derived | option_fields(kind.options), name=f"{title}Request")


def authors_input(kind: Kind) -> str | None:
    """The list that `all_authors` fills."""
    return next((name for name in ("candidates", "reference") if name in kind.inputs), None)


def _input_fields(name: str, required: bool) -> dict[str, fields.Field]:
    either = "stored authors' ids, or authors with texts for this job alone."
    if name == "texts":
        about = _about("The questioned texts.")
        return {name: BoundedList(TextField(), limits.TEXTS, int(required), required=required, **about)}
    if name == "text":
        return {name: TextField(required=required, **_about("The questioned text."))}
    if name == "author":
        about = _about("A stored author's id, or an author with texts for this job alone.")
        return {name: AuthorField(required=required, **about)}
    if name == "reference":
        return {name: BoundedList(AuthorField(), limits.AUTHORS, **_about(f"Other writers: {either}"))}
    return {
        "candidates": BoundedList(AuthorField(), limits.AUTHORS, **_about(f"The candidates: {either}")),
        "candidate_set": StoredName(**_about("A stored set, in place of candidates.")),
    }


class PageQuery(Schema):
    limit = fields.Integer(load_default=100, validate=validate.Range(1, limits.PAGE_ITEMS))
    after = fields.String(load_default="", **_about("The id or name of the previous page's last item."))


class DeleteAuthorQuery(Schema):
    from_jobs = fields.Boolean(
        load_default=False, **_about("Also erase all that is kept of each job that names the author, but its status.")
    )


def jobs_query(statuses: tuple[str, ...]) -> type[Schema]:
    filters: dict[str, fields.Field] = {
        "kind": fields.List(fields.String(validate=validate.OneOf(JOB_KINDS)), **_about("Repeat it for several.")),
        "status": fields.String(validate=validate.OneOf(statuses)),
    }
    return PageQuery.from_dict(filters, name="JobsQuery")
