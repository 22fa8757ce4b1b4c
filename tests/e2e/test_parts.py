"""docker-compose.yml as Compose reads it, and its commands run outside containers."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
import redis
import yaml

from cli.launcher.process import Process
from tests.e2e.harness import WORDPRINT, Api, environment, store_presidents, wait_for, winner, wordprint

COMPOSE_FILE = Path(__file__).parents[2] / "docker-compose.yml"
SECRETS = {"WORDPRINT_API_KEYS": "press:a-key", "REDIS_PASSWORD": "a0password"}


@pytest.fixture
def compose_config(tmp_path):
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            version = subprocess.run([*command, "version", "--short"], capture_output=True, text=True)
            if version.returncode == 0 and not version.stdout.startswith("1."):
                break
    else:
        pytest.skip("Docker Compose 2 or later is not installed.")
    # A copy, away from the developer's .env file.
    shutil.copy(COMPOSE_FILE, tmp_path)
    plain = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME")}
    return lambda secrets: subprocess.run(
        [*command, "config", "--format", "json"], cwd=tmp_path, env=plain | secrets, capture_output=True, text=True
    )


def test_compose_publishes_only_the_api_and_checks_every_part(compose_config):
    done = compose_config(SECRETS)
    assert done.returncode == 0, done.stderr
    services = json.loads(done.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["api"]
    assert all("healthcheck" in service for service in services.values())
    assert services["redis"]["volumes"][0]["target"] == "/data"


@pytest.mark.parametrize("missing", SECRETS)
def test_compose_has_no_default_secret(compose_config, missing):
    done = compose_config({name: value for name, value in SECRETS.items() if name != missing})
    assert done.returncode != 0
    assert missing in done.stderr


@pytest.fixture
def start_part(redis_url, tmp_path):
    """Runs a Compose service's command on the tests' Redis, and returns the process and its log."""
    services = yaml.safe_load(COMPOSE_FILE.read_text())["services"]
    settings = environment(WORDPRINT_REDIS_URL=redis_url, **SECRETS)
    with ExitStack() as stack:

        def start(name, log_name, *overrides):
            log = tmp_path / log_name
            log.touch()
            command = [*WORDPRINT, *services[name]["command"], *overrides]
            process = Process(["/bin/sh", "-c", 'exec "$@" >"$0" 2>&1', str(log), *command], settings)
            stack.callback(process.end)
            return process, log

        yield start


def test_two_separate_workers_share_one_queue_and_its_models(start_part, redis_url):
    _, api_log = start_part("api", "api", "--host", "127.0.0.1", "--port", "0")
    api = Api(wait_for(lambda: re.search(r"listens at (\S+)\s", api_log.read_text()), "the API")[1], key="a-key")
    assert api.request("GET", "/readyz").status == 503

    first, _ = start_part("worker", "first", "--workers", "1")
    question = store_presidents(api)
    answer = api.run("/v1/attributions", question)
    assert winner(answer) == "monroe"
    first.ask_to_stop()
    wait_for(lambda: first.exit_code is not None, "the first worker to stop")

    # A worker that fitted a model again would store it again, with a later expiry.
    client = redis.Redis.from_url(redis_url)
    models = client.zrange("wordprint:models", 0, -1, withscores=True)
    assert models
    _, second_log = start_part("worker", "second", "--workers", "1")
    assert api.run("/v1/attributions", question)["result"] == answer["result"]

    _, third_log = start_part("worker", "third", "--workers", "1")

    def both_have_worked():
        with ThreadPoolExecutor(4) as pool:
            jobs = list(pool.map(lambda _: api.run("/v1/attributions", question), range(8)))
        assert all(job["result"] == answer["result"] and job["attempts"] == 1 for job in jobs)
        return all(any(job["id"] in log.read_text() for job in jobs) for log in (second_log, third_log))

    wait_for(both_have_worked, "both workers to take jobs from one batch")
    assert client.zrange("wordprint:models", 0, -1, withscores=True) == models


def test_spawned_processes_run_jobs_as_forked_ones_do(start_service, tmp_path):
    as_on_macos = "import billiard.context as c; c._default_context._default_context = c._concrete_contexts['spawn']"
    (tmp_path / "sitecustomize.py").write_text(as_on_macos)
    service = start_service(PYTHONPATH=os.pathsep.join([str(tmp_path), *sys.path]))
    assert winner(service.run("/v1/attributions", store_presidents(service))) == "monroe"
    assert sum("spawn_main" in " ".join(child.cmdline()) for child in service.processes("worker-child")) >= 2


def test_the_workers_health_check_passes_only_while_it_can_run_jobs(start_part, redis_url):
    [_, _, *arguments] = yaml.safe_load(COMPOSE_FILE.read_text())["services"]["worker"]["healthcheck"]["test"]

    def healthy():
        return wordprint(*arguments, WORDPRINT_REDIS_URL=redis_url).returncode == 0

    assert not healthy()
    start_part("worker", "worker", "--workers", "1")
    wait_for(healthy, "the worker to be healthy")
