"""A sleeping child stands in for a pool process that is stuck in a long call."""

import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from store import broker, leases
from tests.e2e.harness import wait_for
from worker import supervisor
from worker.runner import holder_name


@pytest.fixture
def child():
    with subprocess.Popen([sys.executable, "-c", "import time; held = b'x' * 30_000_000; time.sleep(600)"]) as process:
        yield process
        process.kill()


@pytest.fixture
def job_id(api, child):
    api.submit("/v1/authors/anne/texts", {"texts": ["Words."]})
    return leases.claim(api.redis, holder_name("w", child.pid)).id


def supervise(api, until, **settings):
    app = broker.celery_app(api.settings.redis_url)
    watcher = supervisor.Supervisor(replace(api.settings, **settings), "w", app, concurrency=2)
    wait_for(lambda: watcher.tick() or until(), "the supervisor to act")


def test_a_silent_but_live_process_keeps_its_job(api, child, job_id, monkeypatch):
    monkeypatch.setattr(supervisor, "SETTLE_SECONDS", 0)
    api.redis.zadd("wordprint:leases", {holder_name("w", child.pid): 0})
    supervise(api, lambda: api.http.get("/readyz").status_code == 200)
    assert (api.job(job_id)["status"], child.poll()) == ("running", None)


def test_a_dead_processs_job_is_queued_and_announced_again(api, child, job_id):
    api.redis.delete("wordprint:wakeups")
    child.kill()
    supervise(api, lambda: api.job(job_id)["status"] == "queued")
    assert api.redis.llen("wordprint:wakeups") == 1


@pytest.mark.parametrize(
    ("limit", "code"), [({"job_seconds": 1}, "time_limit"), ({"job_memory_mb": 20}, "memory_limit")]
)
def test_a_job_over_a_limit_is_killed_and_fails(api, child, job_id, limit, code):
    supervise(api, child.poll, **limit)
    assert api.job(job_id)["error"]["code"] == code


def test_a_process_that_ignores_a_cancel_is_killed(api, child, job_id, monkeypatch):
    monkeypatch.setattr(supervisor, "CANCEL_SECONDS", 0.1)
    api.http.post(f"/v1/jobs/{job_id}/cancel")
    supervise(api, lambda: not leases.census(api.redis).running)
    assert (api.job(job_id)["status"], child.wait()) == ("canceled", -9)


def test_a_job_is_not_charged_with_what_its_process_held_before(api, child):
    wait_for(lambda: psutil.Process(child.pid).memory_info().rss > 30_000_000, "the child to grow")
    job_id = api.submit("/v1/authors/anne/texts", {"texts": ["Words."]})
    leases.claim(api.redis, holder_name("w", child.pid), memory=30_000_000)
    supervise(api, lambda: True, job_memory_mb=20)
    assert (api.job(job_id)["status"], child.poll()) == ("running", None)


def test_a_worker_is_ready_only_while_its_pool_takes_jobs(api, monkeypatch):
    monkeypatch.setattr(leases, "PRESENCE_SECONDS", 1)
    monkeypatch.setattr(supervisor, "RENEW_SECONDS", 0)
    supervise(api, lambda: True)
    assert (api.http.get("/readyz").status_code, api.redis.llen("wordprint:wakeups")) == (503, 1)
    leases.claim(api.redis, "w:1")
    assert leases.live_workers(api.redis) == ["w"]
    api.submit("/v1/authors/anne/texts", {"texts": ["Words."]})
    supervise(api, lambda: api.http.get("/readyz").status_code == 503)
