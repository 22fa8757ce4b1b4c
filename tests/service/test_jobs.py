import re
import threading

import pytest

import reports
from schemas.kinds import KINDS
from service import state
from store import broker
from tests.e2e.harness import PRESIDENTS, speeches
from tests.service.local import ANNE, needs, refusal

PATH, BODY = "/v1/authors/anne/texts", {"texts": [ANNE]}


def test_a_waiting_post_gets_the_ended_job(make_api, redis_url):
    api, replied = make_api(redis_url), threading.Event()

    def work():
        while not replied.wait(0.02):
            api.work()

    worker = threading.Thread(target=work)
    worker.start()
    reply = api.http.post(PATH, json=BODY, headers={"Prefer": "respond-async, wait=60"})
    replied.set()
    worker.join()
    assert (reply.status_code, reply.json["status"], reply.json["progress"]) == (200, "succeeded", 1)


def test_a_wait_ends_with_its_time(make_api, redis_url):
    reply = make_api(redis_url).http.post(PATH, json=BODY, headers={"Prefer": "wait=1"})
    assert (reply.status_code, reply.json["status"]) == (202, "queued")


def test_waits_cannot_take_every_thread(make_api, monkeypatch):
    monkeypatch.setattr(state, "WAITING_THREADS", 0)
    monkeypatch.setattr("store.jobs.wait", None)
    assert make_api().http.post(PATH, json=BODY, headers={"Prefer": "wait=60"}).status_code == 202


def test_an_idempotency_key_returns_the_first_job(api):
    question, key = api.question(), {"Idempotency-Key": "once"}
    first = api.submit("/v1/attributions", question, headers=key)
    assert api.submit("/v1/attributions", dict(reversed(question.items())), headers=key) == first
    api.work()
    api.http.delete("/v1/authors/anne")
    again = api.http.post("/v1/attributions", json=question, headers=key)
    assert (again.status_code, again.json["id"]) == (200, first)
    changed = api.http.post(PATH, json=BODY, headers=key)
    assert refusal(changed) == (422, "idempotency_key_reused", "Idempotency-Key")
    api.http.delete(f"/v1/jobs/{first}")
    assert api.submit(PATH, BODY, headers=key) != first


def test_a_canceled_job_never_runs(api):
    job_id = api.submit("/v1/attributions", api.question())
    assert [api.http.post(f"/v1/jobs/{job_id}/cancel").json["status"] for _ in range(2)] == ["canceled"] * 2
    assert not api.runner.run_next_job()
    assert refusal(api.http.post(f"/v1/jobs/{api.run(PATH, BODY)['id']}/cancel"))[:2] == (409, "job_ended")


def test_jobs_are_listed_newest_first_by_kind_and_status(api):
    question = api.question()
    queued = [api.submit("/v1/attributions", question) for _ in range(3)]
    first = api.http.get("/v1/jobs?status=queued&limit=2").json
    second = api.http.get(first["next"]).json
    assert [job["id"] for job in first["jobs"] + second["jobs"]] == queued[::-1]
    assert (first["total"], second["next"]) == (3, None)
    assert [job["status"] for job in api.http.get("/v1/jobs?kind=texts").json["jobs"]] == ["succeeded"] * 2
    assert refusal(api.http.get("/v1/jobs?status=done")) == (422, "invalid_field", "status")
    assert refusal(api.http.get("/v1/jobs?page=2")) == (422, "unknown_field", "page")


def test_a_full_queue_refuses_and_stores_nothing(make_api):
    api = make_api(max_queued_jobs=1)
    api.submit(PATH, BODY)
    reply = api.http.post("/v1/authors/ben/texts", json=BODY)
    assert (refusal(reply)[:2], reply.headers["Retry-After"]) == ((429, "queue_full"), "5")
    assert api.http.get("/v1/authors/ben").status_code == 404


def test_an_outage_gives_503_and_passes(api):
    api.server.connected = False
    for reply in (api.http.post(PATH, json=BODY), api.http.get("/v1/jobs/1"), api.http.get("/readyz")):
        assert (refusal(reply)[:2], reply.headers["Retry-After"]) == ((503, "storage_unavailable"), "2")
    assert api.http.get("/healthz").status_code == 200
    assert "wordprint_redis_up 0" in api.http.get("/metrics").text
    api.server.connected = True
    assert refusal(api.http.get("/readyz"))[:2] == (503, "no_worker")
    assert api.run(PATH, BODY)["status"] == "succeeded"
    assert 'wordprint_jobs_ended_total{kind="texts",status="succeeded"} 1' in api.http.get("/metrics").text


def test_a_full_redis_refuses_work_but_lets_jobs_end_and_data_go(make_api, redis_url):
    api = make_api(redis_url)
    question = api.question()
    to_run, to_cancel = (api.submit("/v1/attributions", question) for _ in range(2))
    api.redis.config_set("maxmemory", 1)
    try:
        reply = api.http.post("/v1/authors/cat/texts", json=BODY)
        assert (refusal(reply)[:2], reply.headers["Retry-After"]) == ((503, "storage_full"), "10")
        assert api.http.post(f"/v1/jobs/{to_cancel}/cancel").status_code == 200
        assert api.job(to_run, {"Prefer": "wait=1"})["status"] == "queued"
        assert broker.wake(broker.celery_app(redis_url))
        api.work()
        assert api.job(to_run)["status"] == "succeeded"
        assert [author["id"] for author in api.http.get("/v1/authors").json["authors"]] == ["anne", "ben"]
        assert api.http.get("/v1/jobs").json["total"] == 4
        assert api.http.delete(f"/v1/jobs/{to_run}").status_code == 204
        assert api.http.delete("/v1/authors/anne").status_code == 204
    finally:
        api.redis.config_set("maxmemory", 0)
    assert api.run(PATH, BODY)["status"] == "succeeded"


def test_newer_data_is_refused(api):
    api.redis.set("wordprint:format", 2)
    reply = api.http.post(PATH, json=BODY)
    assert refusal(reply)[:2] == (503, "newer_format")
    assert "format 2," in reply.json["detail"]


def test_a_report_and_its_tables_come_once_the_job_has_succeeded(api):
    job_id = api.submit("/v1/attributions", api.question() | {"texts": [{"title": "<b>Letter", "text": ANNE}]})
    path = f"/v1/jobs/{job_id}"
    assert refusal(api.http.get(f"{path}/report"))[:2] == (409, "no_result")
    api.work()
    page = api.http.get(f"{path}/report")
    assert (page.mimetype, "&lt;b&gt;Letter" in page.text) == ("text/html", True)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    name, rows = reports.tables("attributions", api.job(job_id)["result"]).popitem()
    assert api.http.get(f"{path}/tables/{name}.csv").text == reports.to_csv(rows)
    assert name in api.http.get(f"{path}/tables/other.csv").json["detail"]
    assert "Stored texts" in api.http.get(f"/v1/jobs/{api.run(PATH, BODY)['id']}/report").text


def test_jobs_of_several_kinds_are_listed_together(api):
    question = api.question()
    ids = [api.submit(f"/v1/{kind}", question) for kind in ("attributions", "vocabularies", "shared-phrases")]
    first = api.http.get("/v1/jobs?kind=attributions&kind=shared-phrases&limit=1").json
    assert [job["id"] for job in first["jobs"] + api.http.get(first["next"]).json["jobs"]] == ids[::-2]


def test_links_keep_a_proxys_prefix(api):
    api.question()
    proxy = {"X-Forwarded-Prefix": "/tools/wp"}
    reply = api.http.post(PATH, json=BODY, headers=proxy)
    assert reply.headers["Location"] == f"/tools/wp/v1/jobs/{reply.json['id']}"
    assert api.http.get("/v1/authors?limit=1", headers=proxy).json["next"] == "/tools/wp/v1/authors?limit=1&after=anne"
    assert api.http.get("/openapi.json", headers=proxy).json["servers"] == [{"url": "/tools/wp"}]
    assert api.http.get("/docs", headers=proxy).headers["Location"] == "docs/"
    assert not re.search('(href=|src=|"url": )"/', api.http.get("/docs/", headers=proxy).text)


def test_a_result_too_large_to_serve_is_refused_at_once(api):
    candidates = [{"author": str(number), "texts": ["A text."]} for number in range(500)]
    body = {"texts": ["A text."] * 10_000, "candidates": candidates}
    reply = api.http.post("/v1/attributions", json=body)
    assert (refusal(reply), "top_k to 200 " in reply.json["detail"]) == ((422, "too_large", "top_k"), True)
    assert api.submit("/v1/attributions", body | {"top_k": 200})


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_large_result_is_served_as_a_small_one_is(api, monkeypatch, kind):
    for name, years in PRESIDENTS.items():
        api.store(name, *(text["text"][:3_000] for text in speeches(*years)))
    texts = [{"text": text["text"][:3_000], "author": "monroe"} for text in speeches(1822, 1824)]
    body = {"texts": texts, "text": texts[0], "candidates": list(PRESIDENTS), "author": "monroe"}
    job = api.run(f"/v1/{kind.name}", {name: body[name] for name in needs(kind)})
    parts = ["", "/report", *(f"/tables/{name}.csv" for name in reports.tables(kind.name, job["result"]))]

    def served():
        replies = [api.http.get(f"/v1/jobs/{job['id']}{part}") for part in parts]
        assert all(reply.status_code == 200 and reply.content_length == len(reply.data) for reply in replies)
        return [reply.data for reply in replies]

    small = served()
    for limit in ("store.large_results.LARGE_BYTES", "store.jobs._SMALL_RESULT_BYTES", "service.replies.SMALL_BYTES"):
        monkeypatch.setattr(limit, 100)
    assert served() == small
