import signal
import socket
import stat

import pytest
import redis

from tests.e2e.harness import Service, is_alive, speeches, store_presidents, wait_for, winner, wordprint


def refusal(*arguments, **settings):
    done = wordprint("serve", "--port", 0, *arguments, **settings)
    assert done.returncode == 1, done.stderr
    return done.stderr


def test_answers_from_authors_stored_before_a_restart_in_an_awkward_folder(tmp_path):
    folder = tmp_path / ("Brontë's 100% #1? " + "long " * 30 + "folder")
    folder.mkdir()
    for name in ("service", "worker", "cli", "store", "reports", "readers", "schemas", "wordprint"):
        (folder / f"{name}.py").write_text("raise SystemExit('the user’s own module was imported')")
    with Service(folder) as service:
        question = store_presidents(service)
        before = service.run("/v1/attributions", question)
        service.stop()
        service.start()
        assert winner(before) == "monroe"
        assert service.run("/v1/attributions", question)["result"] == before["result"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_launcher(start_service, stop):
    service = start_service()
    processes = service.processes()
    service.launcher.send_signal(stop)
    assert service.launcher.wait() == (-stop if stop == signal.SIGKILL else 0)
    wait_for(lambda: not any(map(is_alive, processes)), "every part to end")
    assert "Traceback" not in service.log()


def test_starts_again_at_once_after_the_launcher_is_killed(start_service):
    service = start_service()
    service.run("/v1/authors/kept/texts", {"texts": speeches(1801, 1801)})
    service.launcher.kill()
    service.start()
    assert service.request("GET", "/v1/authors/kept").status == 200


def test_redis_is_private_and_durable(service):
    with redis.Redis.from_url(service.redis_url, decode_responses=True) as client:
        wanted = {"port": "0", "appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
        assert client.config_get(*wanted) == wanted
    assert stat.S_IMODE((service.data / "redis").stat().st_mode) == 0o700


def test_a_folder_in_use_is_refused(service):
    assert "Another Wordprint is using" in refusal("--data", service.data)
    assert service.request("GET", "/readyz").status == 200


def test_a_busy_port_is_refused_before_anything_starts(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "--port" in refusal("--port", busy.getsockname()[1], "--data", tmp_path / "data")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("command", ["serve", "api"])
def test_only_loopback_without_keys(command, redis_url):
    done = wordprint(command, "--host", "0.0.0.0", "--port", 0, WORDPRINT_REDIS_URL=redis_url)
    assert done.returncode == 1
    assert "WORDPRINT_API_KEYS" in done.stderr


def test_a_bad_key_setting_is_refused_without_showing_it(tmp_path):
    message = refusal("--data", tmp_path, WORDPRINT_API_KEYS="secret-with-no-workspace")
    assert "workspace:key" in message
    assert "secret-with" not in message


def test_an_absent_redis_is_named(tmp_path):
    assert "WORDPRINT_REDIS_URL" in refusal(WORDPRINT_REDIS_URL=f"unix://{tmp_path}/none.sock")


def test_uses_an_existing_redis(start_service, redis_url):
    service = start_service(WORDPRINT_REDIS_URL=redis_url)
    assert service.run("/v1/authors/a/texts", {"texts": speeches(1801, 1801)})["status"] == "succeeded"
    assert not service.data.exists()


def test_newer_data_is_refused(redis_url):
    redis.Redis.from_url(redis_url).set("wordprint:format", 999)
    assert "upgrade Wordprint" in refusal(WORDPRINT_REDIS_URL=redis_url)


def test_the_demo_prints_an_attribution_and_keeps_serving(start_service):
    service = start_service("--demo")
    wait_for(lambda: "Still serving" in service.log() or "Error" in service.log(), "the demo")
    [listed] = service.request("GET", "/v1/jobs?kind=attributions").json()["jobs"]
    assert winner(service.ended(listed["id"])) == "monroe"
    assert "monroe" in service.log().partition("what it found:")[2]
    assert '"event"' not in service.log()


def test_serves_under_a_script_name(start_service):
    service = start_service(SCRIPT_NAME="/wp")
    reply = service.request("POST", "/wp/v1/authors/a/texts", {"texts": ["Words."]})
    assert service.request("GET", reply.headers["Location"]).status == 200
