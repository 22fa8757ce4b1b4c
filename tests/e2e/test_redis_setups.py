"""A real worker and API on Redis servers that are full, restricted, demoted or oddly addressed."""

import socket
import socketserver
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from select import select

import pytest
import redis

from cli.launcher.data_folder import DataFolder
from cli.launcher.private_redis import LAUNCHER_KEY, running_redis
from store import leases
from store.connection import connect
from store.preflight import RIGHTS
from tests.e2e.harness import store_presidents, wait_for, winner, wordprint

PATH, BODY = "/v1/authors/anne/texts", {"texts": ["Some words."]}


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.socket(socket.AF_UNIX) as behind, suppress(OSError):
            behind.connect(self.server.target)
            while data := (source := select([self.request, behind], [], [])[0][0]).recv(1 << 16):
                (self.request if source is behind else behind).sendall(data)


@pytest.fixture
def new_redis(tmp_path_factory):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(running_redis(DataFolder(tmp_path_factory.mktemp("redis"))))


@pytest.fixture
def address():
    """A TCP port whose new connections go to the socket at `target`, as a managed Redis's address does."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads, server.host = True, f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def as_user(url, *rights):
    redis.from_url(url).execute_command("ACL", "SETUSER", "wp", "reset", "on", ">secret", *rights)
    return url.replace("://", "://wp:secret@")


def test_a_full_redis_starts_runs_its_queue_and_can_be_emptied(start_service):
    service = start_service()
    question = store_presidents(service)
    service.processes("worker")[0].suspend()
    queued = service.request("POST", "/v1/attributions", question).json()["id"]
    with redis.from_url(service.redis_url) as client:
        client.delete("wordprint:wakeups")
        client.set("ballast", b"x" * (12 << 20))
    service.kill("worker")
    service.launcher.kill()

    service.settings["WORDPRINT_REDIS_MEMORY_MB"] = "8"
    service.start()
    assert service.request("POST", PATH, BODY).json()["code"] == "storage_full"
    assert winner(service.ended(queued)) == "monroe"
    assert service.request("GET", "/v1/jobs").json()["total"] == 4
    assert service.request("DELETE", "/v1/authors/monroe?from_jobs=true").status == 204
    redis.from_url(service.redis_url).delete("ballast")
    assert service.run(PATH, BODY)["status"] == "succeeded"


def test_the_documented_rights_are_enough(new_redis, start_service, tmp_path):
    assert RIGHTS in (Path(__file__).parents[2] / "docs" / "running.md").read_text()
    own = as_user(url := new_redis(), *RIGHTS.split())
    service = start_service(WORDPRINT_REDIS_URL=own)
    job = service.run("/v1/attributions", store_presidents(service))
    assert winner(job) == "monroe"
    for path in ("/metrics", "/v1/webhook-secret", "/v1/authors/monroe/profile", f"/v1/jobs/{job['id']}/report"):
        assert service.request("GET", path).status == 200
    for command in ("export", "import"):
        assert wordprint(command, tmp_path / "export", WORDPRINT_REDIS_URL=own).returncode == 0
    assert service.request("DELETE", "/v1/authors/monroe?from_jobs=true").status == 204
    # redis-py offers its name and version, and does not mind a refusal.
    assert [entry for entry in redis.from_url(url).acl_log() if not entry["object"].startswith("client|")] == []


@pytest.mark.parametrize("withheld", ["resetchannels", "resetkeys", "-@write", "-@scripting", "-time"])
def test_missing_rights_are_named_at_the_start(new_redis, withheld):
    done = wordprint("worker", WORDPRINT_REDIS_URL=as_user(new_redis(), *RIGHTS.split(), withheld))
    assert (done.returncode, RIGHTS in done.stderr) == (1, True), done.stderr


def test_a_urls_options_hold_for_celery_too_and_its_own_variables_do_not(new_redis, address, start_service, tmp_path):
    url = new_redis()
    address.target = url.removeprefix("unix://")
    stray = f"redis+socket://{tmp_path}/none.sock"
    service = start_service(
        WORDPRINT_REDIS_URL=f"redis://{address.host}?db=2&socket_timeout=5&protocol=3",
        CELERY_BROKER_URL=stray,
        CELERY_RESULT_BACKEND=stray,
        CELERY_CONFIG_MODULE="absent",
    )
    assert service.run(PATH, BODY)["status"] == "succeeded"
    assert redis.from_url(url).keys() == [LAUNCHER_KEY.encode()]
    assert "db2" in redis.from_url(url).info("keyspace")


def test_an_unknown_option_is_named(redis_url):
    done = wordprint("worker", WORDPRINT_REDIS_URL=f"{redis_url}?colour=red")
    assert (done.returncode, "colour" in done.stderr) == (1, True)


def test_work_follows_a_failover(new_redis, address, start_service):
    old, new = new_redis(), new_redis()
    address.target = old.removeprefix("unix://")
    service = start_service(WORDPRINT_REDIS_URL=f"redis://{address.host}")
    assert service.run(PATH, BODY)["status"] == "succeeded"
    # It replicates from a port of this test's own that never answers.
    with socket.create_server(("127.0.0.1", 0)) as silent:
        redis.from_url(old).replicaof(*silent.getsockname())
        assert service.request("GET", "/readyz").status == 503
        address.target = new.removeprefix("unix://")
        assert service.run(PATH, BODY)["status"] == "succeeded"
        wait_for(lambda: service.request("GET", "/readyz").status == 200, "the worker to be ready")
    assert redis.from_url(new).exists("wordprint:w:default:author:anne")
    assert "starting it again" not in service.log()


def test_a_pool_process_outwaits_a_long_script(new_redis):
    url = new_redis()
    hog = redis.from_url(url)
    hog.config_set("busy-reply-threshold", 10)
    patient, impatient = connect(url, patient=True), connect(url)

    def is_busy():
        try:
            return not impatient.ping()
        except redis.ConnectionError:
            return True

    with ThreadPoolExecutor(2) as pool:
        pool.submit(hog.eval, "while true do end", 0)
        wait_for(is_busy, "Redis to be busy")
        claim = pool.submit(leases.claim, patient, "w:1")
        time.sleep(0.2)
        redis.from_url(url, protocol=2).script_kill()
        assert claim.result() is None
