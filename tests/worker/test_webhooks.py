import threading
import time
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from standardwebhooks import Webhook

from tests.e2e.harness import wait_for
from tests.service.local import Local, refusal
from worker import webhooks

PATH = "/v1/authors/anne/texts"


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.path, dict(self.headers), body))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 204)
        self.send_header("Location", "/elsewhere")
        with suppress(OSError):
            for _ in range(self.server.slow_headers):
                self.flush_headers()
                time.sleep(0.05)
                self.send_header("X-Slow", "1")
            self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.received, server.statuses, server.host = [], [], f"127.0.0.1:{server.server_port}"
        server.slow_headers = 0
        server.request_body = {"texts": ["Words."], "callback_url": f"http://{server.host}/hook", "metadata": 7}
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def api(monkeypatch, receiver):
    monkeypatch.setattr(webhooks, "RETRY_SECONDS", (0, 0))
    return Local(monkeypatch, webhook_hosts=(receiver.host,))


def send_all(api, job, settings=None):
    while webhooks.send_next(api.redis, settings or api.settings):
        pass
    webhook = api.job(job["id"])["webhook"]
    return webhook["status"], webhook["attempts"]


def test_a_real_worker_signs_and_retries_and_follows_no_redirect(start_service, receiver):
    service, receiver.statuses = start_service(WORDPRINT_WEBHOOK_HOSTS=receiver.host), [307]
    job = service.run(PATH, receiver.request_body)
    wait_for(lambda: service.ended(job["id"])["webhook"]["status"] == "delivered", "the webhook")
    verifier = Webhook(service.request("GET", "/v1/webhook-secret").json()["secret"])
    assert [(path, headers["webhook-id"]) for path, headers, _ in receiver.received] == [
        ("/hook", f"msg_{job['id']}")
    ] * 2
    for _, headers, body in receiver.received:
        event = verifier.verify(body, headers)
        assert (event["type"], event["data"]["id"], event["data"]["metadata"]) == ("job.succeeded", job["id"], 7)


@pytest.mark.parametrize(
    ("statuses", "outcome"), [([500, 200], ("delivered", 2)), ([500] * 9, ("failed", 3)), ([410], ("failed", 1))]
)
def test_retries_end(api, receiver, statuses, outcome):
    receiver.statuses = statuses
    assert send_all(api, api.run(PATH, receiver.request_body)) == outcome


def test_the_time_limit_holds_for_a_whole_attempt(api, receiver, monkeypatch):
    monkeypatch.setattr(webhooks, "TIMEOUT_SECONDS", 0.3)
    receiver.slow_headers = 100_000
    assert send_all(api, api.run(PATH, receiver.request_body)) == ("failed", 3)


def test_a_host_struck_off_the_list_gets_nothing(api, receiver):
    job = api.run(PATH, receiver.request_body)
    assert send_all(api, job, replace(api.settings, webhook_hosts=())) == ("failed", 3)
    assert receiver.received == []


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("http://localhost:{port}/", "callback_host_not_allowed"),
        ("http://127.0.0.1:{port}@localhost:{port}/", "invalid_callback_url"),
        ("http://localhost:{port}\\@127.0.0.1:{port}/", "callback_host_not_allowed"),
        ("ftp://127.0.0.1:{port}/", "invalid_callback_url"),
        ("http://[", "invalid_callback_url"),
        ("", "invalid_callback_url"),
    ],
)
def test_only_listed_hosts_are_accepted(api, receiver, url, code):
    body = receiver.request_body | {"callback_url": url.format(port=receiver.server_port)}
    assert refusal(api.http.post(PATH, json=body)) == (422, code, "callback_url")
