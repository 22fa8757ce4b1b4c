"""What each release stored opens whole: where it lies in Redis, and from an export. record.py makes the folders."""

import base64
import io
import json
from pathlib import Path

import pytest
import zstandard

import reports
from store import large_results
from store.transfer import import_workspace
from tests.service.local import Local

RELEASES = sorted(folder.name for folder in Path(__file__).parent.glob("[0-9]*"))
WRITERS = {"string": "SET", "hash": "HSET", "zset": "ZADD", "list": "RPUSH"}


def recorded(release, name):
    return zstandard.decompress((Path(__file__).parent / release / f"{name}.zst").read_bytes())


def in_place(client, release):
    pipeline = client.pipeline()
    for entry in json.loads(recorded(release, "keys.json")):
        values = [base64.b64decode(value) for value in entry["values"]]
        # ZADD takes each score before its member.
        pipeline.execute_command(WRITERS[entry["type"]], entry["key"], *values[:: -1 if entry["type"] == "zset" else 1])
        if entry["expiry"] > 0:
            pipeline.pexpireat(entry["key"], entry["expiry"])
    pipeline.execute()


def imported(client, release):
    import_workspace(client, "default", io.BytesIO(recorded(release, "export.jsonl")))


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def replies(release):
    return json.loads(recorded(release, "replies.json"))


@pytest.fixture
def open_release(monkeypatch, redis_url, release):
    def opened(how):
        api = Local(monkeypatch, redis_url)
        how(api.redis, release)
        return api

    return opened


def as_far_as(before, now):
    """`now` without the fields that have been added since."""
    if isinstance(before, dict) and isinstance(now, dict):
        return {name: as_far_as(before[name], now[name]) for name in before if name in now}
    if isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        return [as_far_as(*pair) for pair in zip(before, now, strict=True)]
    return now


@pytest.mark.parametrize("how", [in_place, imported])
def test_every_reply_is_as_it_was(open_release, replies, how):
    api = open_release(how)
    assert {path: as_far_as(before, api.http.get(path).json) for path, before in replies.items()} == replies


@pytest.mark.parametrize("large_bytes", [large_results.LARGE_BYTES, 0])
def test_every_result_has_its_report_and_tables(open_release, replies, monkeypatch, large_bytes):
    monkeypatch.setattr(large_results, "LARGE_BYTES", large_bytes)
    api = open_release(in_place)
    jobs = {path: job for path, job in replies.items() if job.get("result")}
    assert len({job["kind"] for job in jobs.values()}) >= 11
    for path, job in jobs.items():
        assert reports.finding(job["kind"], job["result"])
        assert "</html>" in api.http.get(f"{path}/report").text, job["kind"]
        for name, rows in reports.tables(job["kind"], job["result"]).items():
            assert api.http.get(f"{path}/tables/{name}.csv").text == reports.to_csv(rows)


@pytest.mark.parametrize("how", [in_place, imported])
def test_work_goes_on_where_it_stopped(open_release, replies, how):
    api = open_release(how)
    [queued] = [job["id"] for job in replies["/v1/jobs"]["jobs"] if job["status"] == "queued"]
    api.work()
    used = {text["sha256"] for text in api.job(queued)["result"]["provenance"]["texts"] if text["author"]}
    assert used == {path.rpartition("/")[2] for path in replies if "/authors/" in path and "/texts/" in path}
    assert api.get_at_work("/v1/authors/Ansel/profile").json["frequencies"][0]["word"] == "the"


@pytest.mark.parametrize("how", [in_place, imported])
def test_a_deletion_reaches_what_derives_from_the_text(open_release, replies, how):
    api = open_release(how)
    [quoting] = [job["id"] for job in replies["/v1/jobs"]["jobs"] if job["kind"] == "contrasts"]
    for author in replies["/v1/authors"]["authors"]:
        assert api.http.delete(f"/v1/authors/{author['id']}").status_code == 204
    assert api.job(quoting)["erased"]
    assert api.redis.keys("*:model:*") == api.redis.keys("*:text:*") == []
