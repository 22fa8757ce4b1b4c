import logging
from types import SimpleNamespace

import pytest

from schemas.logs import JsonFormatter
from schemas.settings import Settings, SettingsError
from service import access
from tests.service.local import ANNE, refusal

KEYS = ("red:first-secret", "red:second:secret", "blue:third-secret")
RED, RED_TOO, BLUE = ({"Authorization": f"Bearer {entry.partition(':')[2]}"} for entry in KEYS)


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer first-secre", "Basic first-secret", "Bearer é"])
@pytest.mark.parametrize("path", ["/v1/authors", "/v1/nothing", "/metrics"])
def test_a_bad_key_gets_401(make_api, header, path):
    reply = make_api(api_keys=KEYS).http.get(path, headers={"Authorization": header})
    assert (refusal(reply)[:2], reply.headers["WWW-Authenticate"]) == ((401, "unauthorized"), "Bearer")


def test_health_and_docs_need_no_key(make_api):
    http = make_api(api_keys=KEYS).http
    assert [http.get(path).status_code for path in ("/", "/healthz", "/docs/", "/openapi.json")] == [200] * 4
    assert "http" not in http.get("/docs/").text.replace("http://localhost", "")


def test_a_workspace_sees_only_its_own(make_api):
    api = make_api(api_keys=KEYS)
    question = api.question(headers=RED)
    api.http.put("/v1/candidate-sets/both", json={"authors": ["anne", "ben"]}, headers=RED)
    job = f"/v1/jobs/{api.run('/v1/attributions', question, headers=RED)['id']}"
    text = "/v1/authors/anne/texts/" + api.http.get("/v1/authors/anne", headers=RED).json["texts"][0]["id"]
    owned = ["/v1/authors/anne", text, "/v1/candidate-sets/both", job]
    for path in owned:
        assert api.http.delete(path, headers=BLUE).status_code == 404
    for path in (*owned, "/v1/authors/anne/profile", f"{job}/texts/0", f"{job}/report"):
        assert [api.http.get(path, headers=key).status_code for key in (BLUE, RED_TOO)] == [404, 200]
    assert api.http.post(f"{job}/cancel", headers=BLUE).status_code == 404
    for path in ("authors", "jobs", "candidate-sets"):
        assert api.http.get(f"/v1/{path}", headers=BLUE).json["total"] == 0
    assert refusal(api.http.post("/v1/attributions", json=question, headers=BLUE))[1] == "unknown_author"
    secrets = [api.http.get("/v1/webhook-secret", headers=key).json["secret"] for key in (RED, RED_TOO, BLUE)]
    assert secrets[0] == secrets[1] != secrets[2]
    assert (
        api.run("/v1/authors/anne/texts", {"texts": [ANNE]}, headers=BLUE)["result"]["texts"][0]["duplicate"] is False
    )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "[::1]"}, 200),
        ({"Host": "rebound.example:8000", "Origin": "http://rebound.example:8000"}, 403),
        ({"Host": "localhost.example"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_without_keys_no_other_page_can_drive_it(api, headers, status):
    assert api.http.get("/v1/authors", headers=headers).status_code == status


def test_without_keys_no_other_machine_is_served(api):
    assert api.http.get("/v1/authors", environ_base={"REMOTE_ADDR": "192.0.2.1"}).status_code == 403


def test_each_key_has_its_own_rate(make_api, monkeypatch):
    api, clock = make_api(api_keys=KEYS, requests_per_second=2), SimpleNamespace(monotonic=lambda: 1)
    monkeypatch.setattr(access, "time", clock)
    statuses = [api.http.get("/v1/jobs", headers=key).status_code for key in (RED, RED, RED, BLUE)]
    clock.monotonic = lambda: 2
    assert [*statuses, api.http.get("/v1/jobs", headers=RED).status_code] == [200, 200, 429, 200, 200]


def test_the_log_says_which_key_did_what_and_holds_no_secret(make_api, caplog, monkeypatch):
    api = make_api(api_keys=KEYS)
    caplog.set_level(logging.INFO, "wordprint")
    caplog.handler.setFormatter(JsonFormatter())
    monkeypatch.setattr("store.profiles.encode", lambda tokens: {}[tokens.lexicon])
    job = api.run("/v1/authors/anne/texts", {"texts": ["marmalade"]}, "failed", headers=RED | {"X-Request-ID": "r-1"})
    api.http.get("/v1/first-secret?key=first-secret")
    posted = caplog.records[0].details
    assert (posted["key_id"], posted["request_id"]) == (access.key_id("first-secret"), "r-1")
    assert (posted["workspace"], posted["path"], posted["job_id"]) == ("red", "/v1/authors/anne/texts", job["id"])
    assert job["error"]["code"] == "internal_error"
    assert "KeyError" in caplog.text
    assert "marmalade" not in caplog.text + str(job)
    assert "secret" not in caplog.text + repr(api.settings)


@pytest.mark.parametrize("keys", ["hunter2", "a b:hunter2", "a:", ",", "a:hunter2,b:hunter2"])
def test_a_mistyped_list_of_keys_never_means_no_keys(keys):
    with pytest.raises(SettingsError, match="WORDPRINT_API_KEYS") as caught:
        Settings.from_env({"WORDPRINT_API_KEYS": keys})
    assert "hunter2" not in str(caught.value)
