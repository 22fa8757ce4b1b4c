import io
import re

import pytest
import zstandard

from schemas.kinds import KINDS
from store.connection import ERASURES
from tests.e2e.harness import PRESIDENTS, speeches
from tests.service.local import ANNE, BEN, needs, refusal

MARKER = "quixotic marmalade zebras waltz beneath periwinkle lanterns"
READERS = {"string": "GET {}", "hash": "HVALS {}", "zset": "ZRANGE {} 0 -1", "list": "LRANGE {} 0 -1"}


def everything_in(redis):
    """All values, and whatever the compressed frames inside them hold."""
    found = []
    for key in redis.scan_iter():
        values = redis.execute_command(*READERS[redis.type(key).decode()].format(key.decode()).split())
        for value in values if isinstance(values, list) else [values]:
            frames = (value[match.start() :] for match in re.finditer(re.escape(zstandard.FRAME_HEADER), value))
            found += [value, *(zstandard.ZstdDecompressor().decompressobj().decompress(frame) for frame in frames)]
    return b"\n".join(found)


def test_no_kind_of_job_keeps_a_deleted_texts_words(make_api, redis_url):
    api = make_api(redis_url)
    for name, years in PRESIDENTS.items():
        api.store(name, *(text["text"][:6_000] for text in speeches(*years)))
    secret = speeches(1822, 1822)[0]["text"][:6_000].replace(". ", f". {MARKER}. ")
    [text_id] = api.store("monroe", secret)
    questioned = speeches(1823, 1823)[0]["text"][:6_000]
    body = {"texts": [questioned], "text": questioned, "candidates": list(PRESIDENTS), "author": "monroe"}
    jobs = {}
    for kind in KINDS.values():
        needed = {name: body[name] for name in needs(kind)}
        jobs[kind] = api.run(f"/v1/{kind.name}", needed)
    assert MARKER.encode() in everything_in(api.redis)
    assert api.redis.keys("*:model:*")

    api.http.delete(f"/v1/authors/monroe/texts/{text_id}")
    assert not re.search(b"marmalade zebras|zebras waltz|periwinkle lanterns", everything_in(api.redis))
    assert api.redis.get(ERASURES) == b"1"
    for kind, before in jobs.items():
        assert before["status"] == "succeeded"
        assert api.job(before["id"]) == before | ({"erased": True, "result": None} if kind.quotes else {})


def test_a_result_that_quotes_goes_only_with_a_text_that_it_used(api):
    api.store("anne", f"{ANNE} {MARKER}")
    api.store("ben", BEN)
    api.store("bystander", "Some other words.")
    job = api.run("/v1/shared-phrases", {"texts": [f"So {MARKER}."], "candidates": ["anne", "ben"]})
    api.http.delete("/v1/authors/bystander")
    assert api.job(job["id"]) == job
    api.http.delete("/v1/authors/anne")
    assert api.job(job["id"])["erased"]
    assert refusal(api.http.get(f"/v1/jobs/{job['id']}/report"))[:2] == (410, "result_erased")


def test_a_jobs_copy_of_a_deleted_text_goes_too(api):
    job = api.run("/v1/attributions", api.question() | {"texts": [MARKER, "Another text."]})
    api.store("cat", MARKER)
    api.http.delete("/v1/authors/cat")
    assert [api.http.get(f"/v1/jobs/{job['id']}/texts/{n}").status_code for n in range(2)] == [404, 200]
    assert api.http.get(f"/v1/jobs/{job['id']}/report").status_code == 200
    assert MARKER.encode() not in everything_in(api.redis)


@pytest.mark.parametrize("has_run", [False, True])
def test_deleting_everything_leaves_only_counters(api, has_run):
    question = api.question() | {"texts": [MARKER]}
    for kind in ("attributions", "shared-phrases"):
        api.submit(f"/v1/{kind}", question, headers={"Idempotency-Key": kind})
    if has_run:
        api.work()
    for name in ("jobs", "authors"):
        for item in api.http.get(f"/v1/{name}").json[name]:
            assert api.http.delete(f"/v1/{name}/{item['id']}").status_code == 204
    left = {key.decode().rpartition(":")[2] for key in api.redis.scan_iter()}
    counters = {"format", "erasures", "additions", "deletions", "revision", "served", "totals", "model-bytes"}
    assert left <= {*counters, "workers"}


@pytest.mark.parametrize("deleted_before", [False, True])
def test_a_person_can_be_erased_from_every_job_that_names_them(api, deleted_before):
    question, name = api.question(), "Zerlina"
    bystander = api.run("/v1/attributions", question)
    naming = question | {"candidates": ["anne", name], "metadata": {"about": name}}
    api.store(name, {"title": MARKER, "text": ANNE + BEN})
    api.run("/v1/attributions", naming)
    api.run("/v1/corpora", data={"files": (io.BytesIO(b"%PDF-1.4"), f"{name}_Diary.pdf")}, expect="failed")
    waiting = api.submit("/v1/attributions", naming)
    if deleted_before:
        api.http.delete(f"/v1/authors/{name}")
        api.work()

    assert [api.http.delete(f"/v1/authors/{name}?from_jobs=true").status_code for _ in range(2)] == [204, 404]
    assert not re.search(f"{name}|{MARKER}".encode(), everything_in(api.redis))
    assert [job["erased"] for job in api.http.get("/v1/jobs").json["jobs"]] == [True] * 4 + [False] * 3
    assert api.job(waiting)["status"] == ("failed" if deleted_before else "canceled")
    assert api.job(bystander["id"]) == bystander
