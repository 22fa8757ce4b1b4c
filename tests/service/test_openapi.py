import ast
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest
import yaml

from schemas.kinds import KINDS
from schemas.settings import PREFIX, Settings
from service.glossary import covers, glossary, parameters_in
from service.openapi import as_yaml

ROOT = Path(__file__).parents[2]
GLOSSARY = "Edit service/glossary.toml, and run `make openapi`."


def test_openapi_yaml_is_current():
    assert (ROOT / "openapi.yaml").read_text() == as_yaml(), "Run `make openapi`."


@pytest.fixture(scope="module")
def document():
    return yaml.safe_load(as_yaml())


def test_every_field_and_parameter_is_described(document):
    named = [(parameter["name"], parameter) for parameter in parameters_in(document)]
    for name, schema in document["components"]["schemas"].items():
        named += [(f"{name}.{field}", about) for field, about in schema["properties"].items()]
    assert [name for name, about in named if not about.get("description")] == [], GLOSSARY


def test_a_polled_job_can_have_the_result_of_every_kind(document):
    *results, null = document["components"]["schemas"]["Job"]["properties"]["result"]["anyOf"]
    assert len({result["$ref"] for result in results}) > len(KINDS)
    assert null == {"type": "null"}


def warning_codes(source):
    """The strings that a Notice is given for its code: directly, or through a name, a table or a helper of the file."""
    nodes = list(ast.walk(ast.parse(source)))

    def strings(node):
        match node:
            case ast.Constant(str(value)):
                yield value
            case ast.IfExp():
                yield from (*strings(node.body), *strings(node.orelse))
            case ast.Dict():
                yield from (code for key in node.keys for code in strings(key))
            case ast.Call(func=ast.Attribute(attr="items")):
                yield from strings(node.func.value)
            case ast.Name():
                yield from (code for value in values_of(node.id) for code in strings(value))

    def values_of(name):
        for node in nodes:
            match node:
                case ast.Assign([ast.Name(target)]) | ast.AnnAssign(ast.Name(target)) if target == name:
                    yield node.value
                case ast.For(ast.Tuple([ast.Name(key), _])) if key == name:
                    yield node.iter
                case ast.FunctionDef(args=ast.arguments(args=[first, *_])) if first.arg == name:
                    yield from first_arguments(node.name)

    def first_arguments(function):
        calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == function)
        return [call.args[0] for call in calls if call.args]

    # A code that cannot be told from the source is given as it is written, so that it fails the test.
    return [code for given in first_arguments("Notice") for code in list(strings(given)) or [ast.unparse(given)]]


def test_every_warning_code_is_listed(document):
    files = [file for package in ("wordprint", "readers", "worker") for file in (ROOT / package).rglob("*.py")]
    used = {code for file in files for code in warning_codes(file.read_text(encoding="utf-8"))}
    listed = document["components"]["schemas"]["Notice"]["properties"]["code"]["anyOf"][0]["enum"]
    assert "other_language" in used
    # A skipped file's warning has the code of its refusal.
    assert used - set(listed) == {"file.code"}, GLOSSARY


def test_every_setting_is_documented():
    page = (ROOT / "docs" / "settings.md").read_text()
    assert [spec.name for spec in fields(Settings) if f"`{PREFIX}{spec.name.upper()}`" not in page] == []


def test_no_request_gives_a_500_or_an_undocumented_reply(start_service, tmp_path):
    service = start_service()
    for name in ("hamilton", "madison", "jay"):
        service.run(f"/v1/authors/{name}/texts", {"texts": [f"It is the opinion of {name} that the union must last."]})
    checks = "not_a_server_error,content_type_conformance,response_schema_conformance,response_headers_conformance"
    options = f"--checks {checks} --phases examples,fuzzing --seed 1 --max-examples 15 --suppress-health-check all"
    command = [sys.executable, "-m", "schemathesis.cli", "run", ROOT / "openapi.yaml", "--url", service.url]
    run = subprocess.run(
        [*command, *options.split(), "--request-timeout=120"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert '"status":202' in service.log()
    assert "crashed" not in service.log()


def test_the_glossary_describes_nothing_that_is_gone(document):
    schemas, gone = document["components"]["schemas"], []
    for patterns, meanings in glossary()["schemas"].items():
        present = {field for name in schemas if covers(patterns, name) for field in schemas[name]["properties"]}
        gone += [f"{patterns}.{field}" for field in meanings.keys() - present]
    assert gone == [], GLOSSARY
