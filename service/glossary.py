"""Describes the OpenAPI document's fields from glossary.toml, so that a meaning is written once for all schemas."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import Any

Json = dict[str, Any]


@cache
def glossary() -> Json:
    return tomllib.loads(files("service").joinpath("glossary.toml").read_text(encoding="utf-8"))


def describe(document: Json) -> None:
    """A description that a schema gives itself is kept."""
    schemas = document["components"]["schemas"]
    for name, schema in schemas.items():
        for meanings in (table for patterns, table in glossary()["schemas"].items() if covers(patterns, name)):
            for field in schema["properties"].keys() & meanings.keys():
                schema["properties"][field].setdefault("description", meanings[field])
    for parameter in parameters_in(document):
        if parameter["name"] in glossary()["parameters"]:
            parameter.setdefault("description", glossary()["parameters"][parameter["name"]])
    code, warnings = schemas["Notice"]["properties"]["code"], glossary()["warnings"]
    code["description"] += "\n\n" + "\n".join(f"- `{name}`: {meaning}" for name, meaning in warnings.items())
    # The list is open: a skipped file has the code of its refusal, and a caller may send a file's own warnings.
    code["anyOf"] = [{"enum": list(warnings)}, {"type": "string"}]


def covers(patterns: str, schema: str) -> bool:
    return any(fnmatchcase(schema, pattern) for pattern in patterns.split())


def parameters_in(document: Json) -> list[Json]:
    """A path has parameters of its own, and so has each of its operations."""
    paths = document["paths"].values()
    operations = [part for path in paths for part in path.values() if isinstance(part, dict)]
    return [parameter for holder in (*paths, *operations) for parameter in holder.get("parameters", ())]
