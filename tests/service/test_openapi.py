import subprocess
import sys
from dataclasses import fields
from pathlib import Path

from schemas.settings import PREFIX, Settings
from service.openapi import as_yaml

ROOT = Path(__file__).parents[2]


def test_openapi_yaml_is_current():
    assert (ROOT / "openapi.yaml").read_text() == as_yaml(), "Run `make openapi`."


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
