"""Named lists of stored authors."""

from flask import Response
from flask_smorest import Blueprint

from schemas import replies
from schemas.fields import stored_name
from schemas.requests import CandidateSetRequest, PageQuery
from service.access import workspace
from service.bodies import JSON, load_json, received
from service.describing import deletes, gives, json_response
from service.problems import Problem, not_found
from service.replies import json_reply, no_content, page_reply
from store import authors, candidate_sets

blueprint = Blueprint("candidate-sets", __name__, url_prefix="/v1/candidate-sets", description="Named candidates.")


@blueprint.route("")
@blueprint.arguments(PageQuery, location="query", as_kwargs=True, unknown="raise")
@gives(replies.page_schema("candidate_sets", replies.CandidateSet), "Sets, by name.")
def list_candidate_sets(after: str, limit: int) -> Response:
    """List the candidate sets."""
    return page_reply("candidate_sets", *candidate_sets.page(workspace(), after, limit + 1), limit, "name")


@blueprint.route("/<name>", methods=["PUT"])
@blueprint.doc(
    requestBody={
        "required": True,
        "content": {JSON: {"schema": CandidateSetRequest, "example": {"authors": ["hamilton", "jay", "madison"]}}},
    },
    responses={
        "200": json_response(replies.CandidateSet, "The set, replaced."),
        "201": json_response(replies.CandidateSet, "The set, new."),
    },
)
def put_candidate_set(name: str) -> Response:
    """Create or replace a candidate set."""
    with received():
        name, members = stored_name(name, "name"), list(dict.fromkeys(load_json(CandidateSetRequest)["authors"]))
    if unknown := authors.unknown(workspace(), members):
        raise authors.unusable("unknown_author", unknown[0], "authors")
    is_new = candidate_sets.put(workspace(), name, members)
    return json_reply({"name": name, "authors": members}, 201 if is_new else 200)


@blueprint.route("/<name>")
@gives(replies.CandidateSet, "The set.")
def get_candidate_set(name: str) -> Response:
    """Get a candidate set."""
    name = stored_name(name, "name")
    if (members := candidate_sets.get(workspace(), name)) is None:
        raise _unknown(name)
    return json_reply({"name": name, "authors": members})


@blueprint.route("/<name>", methods=["DELETE"])
@deletes
def delete_candidate_set(name: str) -> Response:
    """Delete a candidate set. Its authors stay."""
    if not candidate_sets.delete(workspace(), stored_name(name, "name")):
        raise _unknown(name)
    return no_content()


def _unknown(name: str) -> Problem:
    return not_found("candidate set", name, "/v1/candidate-sets")
