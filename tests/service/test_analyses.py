import orjson
import pytest

from schemas.kinds import KINDS
from schemas.replies import job_schema
from tests.e2e.harness import PRESIDENTS, speeches
from tests.service.local import ANNE, BEN, needs, refusal
from wordprint.texts import Author, Text


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_kind_gives_the_librarys_answer_in_the_documented_shape(api, kind):
    known = {name: [text["text"][:9_000] for text in speeches(*years)] for name, years in PRESIDENTS.items()}
    questioned = speeches(1823, 1823)[0]["text"][:9_000]
    for name, texts in known.items():
        api.store(name, *texts)
    authors = [Author(name, [Text(text) for text in texts]) for name, texts in known.items()]
    needed = needs(kind)
    body = {"texts": [questioned], "text": questioned, "candidates": list(known), "author": "monroe"}
    inputs = {"texts": [Text(questioned)], "text": Text(questioned), "candidates": authors, "author": authors[-1]}

    job = api.run(f"/v1/{kind.name}", {name: body[name] for name in needed})
    assert (job["status"], job["error"]) == ("succeeded", None)
    assert job_schema(kind.result)().validate(job) == {}
    expected = orjson.loads(orjson.dumps(kind.run({name: inputs[name] for name in needed})))
    used = [sorted(result["provenance"].pop("texts"), key=str) for result in (job["result"], expected)]
    assert job["result"] == expected
    assert used[0] == used[1]


def test_inline_candidates_answer_as_stored_ones_and_are_not_kept(api):
    question = api.question()
    stored = api.run("/v1/attributions", question)["result"]
    for name in question["candidates"]:
        api.http.delete(f"/v1/authors/{name}")
    inline = [{"author": "anne", "texts": [ANNE]}, {"author": "ben", "texts": [{"text": BEN}]}]
    assert api.run("/v1/attributions", question | {"candidates": inline})["result"] == stored
    assert api.http.get("/v1/authors").json["total"] == 0
    assert api.redis.keys("*:model:*") == api.redis.keys("*:input:*") == []


def test_metadata_comes_back_unchanged(api):
    metadata = {"case": 2**63 - 1, "notes": [None, 0.1, False, "é\u0000"], "": {}}
    body = api.question() | {"metadata": metadata, "texts": [{"text": ANNE, "title": "T", "metadata": 0}]}
    job = api.run("/v1/attributions", body)
    assert (job["metadata"], job["result"]["attributions"][0]["metadata"]) == (metadata, 0)
    text = api.http.get(f"/v1/jobs/{job['id']}/texts/0").json
    empty = {"divisions": [], "pages": [], "author": None, "source": None}
    assert text == {"title": "T", "metadata": 0, "text": ANNE, **empty}
    assert refusal(api.http.get(f"/v1/jobs/{job['id']}/texts/1"))[:2] == (404, "unknown_text")


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"candidates": ["anne", "nobody"]}, "unknown_author", "candidates"),
        ({"candidates": ["anne"]}, "too_few_candidates", "candidates"),
        ({"candidates": ["anne", "anne"]}, "repeated_author", "candidates"),
        ({"candidates": ["anne", {"author": "x", "texts": []}]}, "invalid_field", "candidates[1].texts"),
        ({"candidates": ["anne"] * 10_001}, "too_many", "candidates"),
        ({"candidate_set": "both"}, "invalid_field", "candidate_set"),
        ({"texts": [""]}, "empty_text", "texts[0]"),
        ({"texts": []}, "invalid_field", "texts"),
        ({"texts": [{"txt": "A", "text": "A"}]}, "unknown_field", "texts[0].txt"),
        (
            {"texts": [{"text": "A", "divisions": [{"title": "I", "start": 0, "end": 2}]}]},
            "invalid_field",
            "texts[0].divisions",
        ),
        ({"method": "tea-leaves"}, "invalid_option", "method"),
        ({"methd": "wan"}, "unknown_field", "methd"),
        ({"window": 10**6}, "invalid_option", "window"),
        ({"window": 1.5}, "invalid_field", "window"),
        ({"metadata": 10**30}, "invalid_field", "metadata"),
        ({"metadata": "x" * 70_000}, "too_long", "metadata"),
        ({"metadata": orjson.loads("[" * 40 + "]" * 40)}, "too_deep", "metadata"),
    ],
)
def test_what_can_be_refused_is_never_queued(api, change, code, field):
    assert refusal(api.http.post("/v1/attributions", json=api.question() | change)) == (422, code, field)
    assert api.http.get("/v1/jobs?kind=attributions").json["total"] == 0


@pytest.mark.parametrize(
    ("body", "media_type", "status", "code"),
    [
        (b'{"texts": [', "application/json", 400, "invalid_json"),
        (b'{"texts": ["\\ud800"]}', "application/json", 400, "invalid_json"),
        (b'{"texts": ["\xe9"]}', "application/json", 400, "invalid_json"),
        (b"[]", "application/json", 422, "invalid_field"),
        (b"[" * 100_000 + b"]" * 100_000, "application/json", 422, "too_deep"),
        (b"[" + b"[]," * 1_100_000 + b"0]", "application/json", 413, "body_too_large"),
        (b" " * (5 << 20), "application/json", 413, "body_too_large"),
        (b"{}", "text/plain", 415, "unsupported_media_type"),
        (b"--x\r\nbroken", "multipart/form-data; boundary=x", 422, "missing_field"),
    ],
    ids=range(9),
)
def test_bad_bodies(make_api, body, media_type, status, code):
    reply = make_api(max_body_mb=4).http.post("/v1/attributions", data=body, content_type=media_type)
    assert refusal(reply)[:2] == (status, code)


def test_commas_and_brackets_in_a_text_are_not_values(api):
    assert api.submit("/v1/authors/anne/texts", {"texts": ['"a", [\\' * 300_000]})


def test_a_long_list_of_candidates_is_checked_against_the_store_as_it_is_now(api, monkeypatch):
    monkeypatch.setattr("service.routes.analyses.MOST_CHECKED_SINGLY", 1)
    question = api.question()
    api.run("/v1/attributions", question)
    api.http.delete("/v1/authors/ben")
    assert api.http.post("/v1/attributions", json=question).json["code"] == "unknown_author"
    api.store("ben", BEN)
    assert len(api.run("/v1/attributions", question)["result"]["attributions"][0]["ranking"]) == 2
