import hashlib
import io
import json

import pytest

from store import known_texts
from store.transfer import export_workspace, import_workspace
from tests.e2e.harness import speeches
from tests.service.local import ANNE, BEN, Local
from wordprint.attribution import Attributions
from wordprint.provenance import Provenance, TextUsed
from wordprint.results import PreparedText


@pytest.fixture
def asked(monkeypatch, redis_url):
    """Two jobs over a corpus that counts as large."""
    monkeypatch.setattr(known_texts, "MOST_IN_A_RESULT", 2)
    api = Local(monkeypatch, redis_url)
    question = api.question() | {"candidates": ["anne", "ben", "cat"], "top_k": 1, "evidence": False}
    api.store("cat", {"title": "Both", "text": ANNE + BEN})
    return api, [api.run("/v1/attributions", question) for _ in range(2)]


def test_jobs_share_one_list_that_identifies_every_text(asked):
    api, jobs = asked
    provenance = jobs[0]["result"]["provenance"]
    listing = api.http.get(f"/v1/jobs/{jobs[1]['id']}/known-texts")
    assert [text["author"] for text in provenance["texts"]] == [None]
    assert provenance["known_texts"]["sha256"] == hashlib.sha256(listing.data).hexdigest()
    assert sorted(text["author"] for text in listing.json["texts"]) == ["anne", "ben", "cat"]
    expiries = [api.redis.pexpiretime(part) for part in api.redis.keys("*default:known-texts:*")]
    assert expiries == [api.redis.pexpiretime(f"wordprint:w:default:job:{jobs[1]['id']}")] * 2


def test_other_notes_on_the_same_texts_do_not_store_the_texts_again():
    known = tuple(TextUsed(f"writer-{number}", None, f"{number:064}") for number in range(200))
    notes = [(PreparedText(text.author, None, text.sha256, (), ()),) for text in known[:2]]
    results = [Attributions((), own, Provenance("", {}, 0, known)) for own in notes]
    first, second = (known_texts.set_apart(result)[1] for result in results)
    assert sum(len(part) for sha256, part in second.items() if sha256 not in first) < 300
    assert [note["author"] for note in json.loads(b"".join(second.values()))["preparation"]] == ["writer-1"]


def test_the_list_moves_with_an_export_and_goes_with_its_last_job(asked):
    api, jobs = asked
    export_workspace(api.redis, "default", out := io.BytesIO())
    api.redis.flushall()
    import_workspace(api.redis, "default", io.BytesIO(out.getvalue()))
    for job in jobs:
        assert len(api.http.get(f"/v1/jobs/{job['id']}/known-texts").json["texts"]) == 3
        api.http.delete(f"/v1/jobs/{job['id']}")
    assert api.redis.keys("*known-texts:*") == []


def test_a_person_who_is_named_only_in_the_list_is_erased_from_it(asked):
    api, jobs = asked
    api.http.delete("/v1/authors/ben?from_jobs=true")
    assert [api.job(job["id"])["erased"] for job in jobs] == [True, True]
    assert api.redis.keys("*known-texts:*") == []


def test_a_result_keeps_few_notes_on_known_texts_and_its_report_all(monkeypatch):
    monkeypatch.setattr(known_texts, "MOST_IN_A_RESULT", 2)
    monkeypatch.setattr(known_texts, "MOST_NOTES", 1)
    api, cover = Local(monkeypatch), speeches(1801, 1801)[0]["text"][:600]
    for year, name in enumerate("abcd", 1830):
        api.store(name, cover + speeches(year, year)[0]["text"][5_000:9_000])
    job = api.run("/v1/attributions", {"texts": [BEN[:100]], "all_authors": True})
    path, result = f"/v1/jobs/{job['id']}", job["result"]
    assert (len(result["preparation"]), result["provenance"]["known_texts"]["prepared"]) == (1, 4)
    assert len(api.http.get(f"{path}/known-texts").json["preparation"]) == 4
    assert api.http.get(f"{path}/report").text.count("passages that recur in other texts") >= 4
