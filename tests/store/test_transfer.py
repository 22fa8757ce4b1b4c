import io

import pytest

from store.transfer import export_workspace, import_workspace
from tests.service.local import Local
from wordprint.errors import InputError


@pytest.fixture
def exported(monkeypatch, redis_url):
    api = Local(monkeypatch, redis_url)
    question = api.question()
    api.store(
        "Brontë",
        {"text": "A play.", "title": "T", "metadata": {"a": 1}, "divisions": [{"title": "I", "start": 0, "end": 2}]},
    )
    api.http.delete(f"/v1/authors/silent/texts/{api.store('silent', 'Gone.')[0]}")
    api.http.put("/v1/candidate-sets/both", json={"authors": question["candidates"]})
    api.http.get("/v1/webhook-secret")
    api.run("/v1/shared-phrases", question)
    api.submit("/v1/attributions", question)
    out = io.BytesIO()
    assert export_workspace(api.redis, "default", out) == {"authors": 4, "texts": 3, "candidate_sets": 1, "jobs": 6}
    return api, out.getvalue()


def visible(api):
    paths = ["authors", "jobs", "candidate-sets", "webhook-secret"]
    for name in ("authors", "jobs"):
        paths += [f"{name}/{item['id']}" for item in api.http.get(f"/v1/{name}").json[name]]
    paths += [f"{path}/texts/0" for path in paths if path.startswith("jobs/")]
    replies = {path: api.http.get(f"/v1/{path}") for path in paths}
    return {path: reply.json if reply.status_code == 200 else reply.status_code for path, reply in replies.items()}


def test_a_workspace_moves_whole(exported):
    api, data = exported
    before = visible(api)
    api.redis.flushall()
    for _ in range(2):
        import_workspace(api.redis, "default", io.BytesIO(data))
    assert visible(api) == before
    api.work()
    api.http.delete("/v1/authors/anne")
    jobs = [api.job(job["id"]) for job in before["jobs"]["jobs"][:2]]
    assert [(job["status"], job["erased"]) for job in jobs] == [("succeeded", False), ("succeeded", True)]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "not a whole"),
        (lambda data: b"PK\x03\x04", "not a whole"),
        (lambda data: data[: data.rindex(b'{"type":"end"')], "not a whole"),
        (lambda data: data.replace(b"truth", b"trout"), "not a whole"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "upgrade Wordprint"),
    ],
)
def test_a_bad_file_imports_nothing(exported, spoil, message):
    api, data = exported
    with pytest.raises(InputError, match=message):
        import_workspace(api.redis, "blue", io.BytesIO(spoil(data)))
    assert api.redis.keys("*:blue:*") == []
