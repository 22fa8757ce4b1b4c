"""Installed outside the checkout, with no development package and no Redis beforehand, it does the main job."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.e2e.harness import Service, store_presidents, winner

ROOT = Path(__file__).parents[2]


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", *arguments, "--quiet"], check=True)


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_serve_does_the_main_job(tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    programs = tmp_path / "env" / "bin"
    if source == "wheel":
        pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        pip(programs / "python", "install", "--no-compile", *tmp_path.glob("*.whl"))
    else:
        pip(programs / "python", "install", "--no-compile", f"git+{ROOT.as_uri()}")

    bare = {"PATH": str(programs), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with Service(tmp_path, command=[programs / "wordprint"], **bare) as service:
        job = service.run("/v1/attributions", store_presidents(service))
        assert winner(job) == "monroe"
        for path in ("/", "/docs/", "/openapi.json", f"/v1/jobs/{job['id']}/report"):
            assert service.request("GET", path).status == 200, path
