"""One POST for each row of the table of kinds."""

from collections import Counter
from functools import partial
from typing import Any

from flask import Response
from flask_smorest import Blueprint

from schemas import limits
from schemas.kinds import AUTHOR_INPUTS, KINDS, Kind, options_from
from schemas.requests import authors_input, request_schema
from service.access import workspace
from service.bodies import FORM, JSON, Files
from service.describing import starts_job
from service.submitting import start_job
from store import authors, candidate_sets, jobs
from wordprint.errors import InputError

blueprint = Blueprint("analyses", __name__, url_prefix="/v1", description="Each starts a job.")

# More authors are looked up in the list of all, which this process keeps, and not one by one in Redis.
MOST_CHECKED_SINGLY = 500

_EXAMPLE_TEXT = {"title": "No. 49", "text": "As the people are the only legitimate fountain of power, ..."}
_EXAMPLES = {
    "texts": [_EXAMPLE_TEXT],
    "text": _EXAMPLE_TEXT,
    "author": "madison",
    "candidates": ["hamilton", "madison"],
}


def _add_route(kind: Kind) -> None:
    def view() -> Response:
        return start_job(request_schema(kind), partial(_prepare, kind))

    example = {name: _EXAMPLES[name] for name, required in kind.inputs.items() if required}
    media_types = (JSON, FORM) if kind.inputs.keys() & {"texts", "text"} else (JSON,)
    described = starts_job(request_schema(kind), kind.result, example, media_types, summary=kind.summary)
    blueprint.route(f"/{kind.name}", methods=["POST"], endpoint=f"start_{kind.name}".replace("-", "_"))(described(view))


def _prepare(kind: Kind, values: dict[str, Any], files: Files) -> jobs.Submission:
    options = options_from(kind.options, values)
    texts = [values.pop("text")] if "text" in values else values.pop("texts", [])
    if "text" in kind.inputs and len(texts) + len(files) > 1:
        raise InputError(f"{kind.name} takes one text or one file; send one.", code="too_many", field="files")
    if values.pop("all_authors", False):
        _take_all_authors(kind, values)
    _resolve_candidates(kind, values)
    if kind.claims_authors and values.get("candidates"):
        values["candidates"] = _with_texts(values["candidates"], {text.get("author") for text in texts})
    if hasattr(options, "top_k"):
        _limit_rankings(len(texts) + len(files), len(values.get("candidates", ())), options.top_k)
    stored: dict[str, str] = {}
    for field in AUTHOR_INPUTS:
        entries = _entries(values, field)
        for name, count in Counter(map(_name, entries)).items():
            if count > 1:
                message = f"{field} names {name!r} {count} times; name each author once."
                raise InputError(message, code="repeated_author", field=field)
        stored |= {entry: field for entry in entries if isinstance(entry, str)}
    lends_authors = any(isinstance(entry, dict) for field in AUTHOR_INPUTS for entry in _entries(values, field))
    usable = authors.with_texts(workspace()) if len(stored) > MOST_CHECKED_SINGLY else ()
    doubtful = {name: stored[name] for name in stored if name not in usable}
    return jobs.Submission(kind.name, values | {"stored_authors": list(stored)}, texts, files, doubtful, lends_authors)


def _entries(values: dict[str, Any], field: str) -> list[Any]:
    given = values.get(field, [])
    return given if isinstance(given, list) else [given]


def _name(entry: str | dict[str, Any]) -> str:
    return entry if isinstance(entry, str) else entry["author"]


def _take_all_authors(kind: Kind, values: dict[str, Any]) -> None:
    group = str(authors_input(kind))
    for field in values.keys() & {group, "candidate_set"}:
        raise InputError(f"Both all_authors and {field} are given; give one.", code="invalid_field", field=field)
    named = {_name(entry) for field in AUTHOR_INPUTS for entry in _entries(values, field)}
    values[group] = [name for name in authors.with_texts(workspace()) if name not in named]
    if len(values[group]) > limits.AUTHORS:
        message = f"{len(values[group]):,} authors are stored; name at most {limits.AUTHORS:,} in {group}."
        raise InputError(message, code="too_many", field="all_authors")


def _with_texts(candidates: list[Any], claimed: set[str | None]) -> list[Any]:
    """One who has no texts yet must not fail a class's job. An unknown name that no text claims is still refused."""
    lacking = {entry for entry in candidates if isinstance(entry, str)}.difference(authors.with_texts(workspace()))
    lacking -= set(authors.unknown(workspace(), list(lacking)) if lacking else ()) - claimed
    return [entry for entry in candidates if _name(entry) not in lacking]


def _limit_rankings(texts: int, candidates: int, top_k: int | None) -> None:
    if texts * min(candidates, top_k or candidates) > limits.RANKING_ENTRIES:
        message = (
            f"Ranking {candidates:,} candidates for each of {texts:,} texts makes too large a result; "
            f"set top_k to {limits.RANKING_ENTRIES // texts:,} or less, or send fewer texts."
        )
        raise InputError(message, code="too_large", field="top_k")


def _resolve_candidates(kind: Kind, values: dict[str, Any]) -> None:
    field = "candidates"
    if "candidate_set" in values:
        field, name = "candidate_set", values.pop("candidate_set")
        if "candidates" in values:
            raise InputError(
                "Both candidates and candidate_set are given; give one.", code="invalid_field", field=field
            )
        values["candidates"] = candidate_sets.get(workspace(), name)
        if values["candidates"] is None:
            message = f"There is no candidate set {name!r}; see GET /v1/candidate-sets."
            raise InputError(message, code="unknown_candidate_set", field=field)
    count = len(values.get("candidates", ()))
    if count < kind.min_candidates and (count or kind.inputs.get("candidates")):
        message = f"{field} names {count} author(s); give at least {kind.min_candidates}."
        raise InputError(message, code="too_few_candidates", field=field)


for _kind in KINDS.values():
    _add_route(_kind)
