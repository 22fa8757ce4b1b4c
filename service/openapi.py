"""The OpenAPI document. `python -m service.openapi` prints openapi.yaml."""

import sys
from typing import Any

import orjson
import yaml
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from flask import Flask
from flask_smorest import Api
from marshmallow import fields

from schemas import replies
from schemas.derive import result_schema
from schemas.fields import StringOrObject
from schemas.kinds import KINDS
from service import glossary, problems
from service.routes import analyses, authors, candidate_sets, cases, jobs, operations
from wordprint.version import VERSION

_INFO = {"description": "Tells who wrote a text, how sure that is, and why."}


def register_routes(app: Flask) -> dict[str, Any]:
    """Adds the API's routes to the app, and returns their description."""
    app.config.update(API_TITLE="Wordprint", API_VERSION=VERSION, OPENAPI_VERSION="3.1.0")
    plugin = MarshmallowPlugin(_SchemaNames())
    api = _Api(app, spec_kwargs={"marshmallow_plugin": plugin, "info": _INFO, "security": [{"key": []}, {}]})
    assert plugin.converter
    plugin.converter.add_attribute_function(_string_or_object)
    api.spec.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    problem = {problems.MEDIA_TYPE: {"schema": result_schema(replies.Problem)}}
    description = "A refusal; see its `code`. Only a request that the HTTP server cannot parse gets HTML."
    api.spec.components.response("Problem", {"description": description, "content": problem | {"text/html": {}}})
    for module in (authors, candidate_sets, analyses, jobs, cases, operations):
        api.register_blueprint(module.blueprint)
    document = orjson.loads(orjson.dumps(api.spec.to_dict(), option=orjson.OPT_NON_STR_KEYS))
    del document["components"]["schemas"]["PaginationMetadata"]
    for rule in app.url_map.iter_rules():
        path = document["paths"][api.flask_plugin.flaskpath2openapi(rule.rule)]
        for method in path.keys() & {method.lower() for method in rule.methods or ()}:
            path[method]["operationId"] = rule.endpoint.rpartition(".")[2]
            successes = {status: reply for status, reply in path[method]["responses"].items() if status[0] == "2"}
            path[method]["responses"] = successes | {"default": {"$ref": "#/components/responses/Problem"}}
    _type_polled_results(document["components"]["schemas"])
    glossary.describe(document)
    return document


def _type_polled_results(schemas: dict[str, Any]) -> None:
    """A job that is fetched by its id can have the result of any POST."""
    results = (*(kind.result for kind in KINDS.values()), replies.AddedTexts)
    shapes = [schemas[f"{result.__name__}Job"]["properties"]["result"]["anyOf"][0] for result in results]
    schemas["Job"]["properties"]["result"] = {"anyOf": [*map(dict, shapes), {"type": "null"}]}


class _Api(Api):
    def _register_responses(self) -> None:
        """Refusals are problem documents, not flask-smorest's own."""


class _SchemaNames:
    """A schema goes by its class's name, after its analysis's where two analyses use one name."""

    def __init__(self) -> None:
        self._owners: dict[str, Any] = {}

    def __call__(self, schema: Any) -> str:
        found: Any = resolve_schema_cls(schema)
        name = found.__name__.removesuffix("Schema")
        if self._owners.setdefault(name, found) is found:
            return name
        return found.__module__.split(".")[1].title().replace("_", "") + name


def _string_or_object(_converter: Any, field: fields.Field, ret: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(field, StringOrObject):
        return {}
    as_object = ret.pop("allOf")[0] if "allOf" in ret else {"$ref": ret.pop("$ref")}
    return {"anyOf": [{"type": "string", "minLength": 1}, as_object]}


def as_yaml() -> str:
    document = register_routes(Flask(__name__, static_folder=None))
    return "# Written by `python -m service.openapi`.\n" + yaml.safe_dump(document, sort_keys=False, width=120)


if __name__ == "__main__":
    sys.stdout.write(as_yaml())
