import hashlib
import io

import orjson
import pytest

from store import known_texts
from store.transfer import export_workspace, import_workspace
from tests.e2e.harness import speeches
from tests.service.local import ANNE, BEN, Local
from wordprint.attribution import Attributions
from wordprint.provenance import Provenance, TextUsed
from wordprint.results import PreparedText
from wordprint.texts import Text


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
    assert expiries == [api.redis.pexpiretime(f"wordprint:w:default:job:{jobs[1]['id']}")] * len(expiries) != []


@pytest.mark.parametrize(("added", "most_share"), [(0, 0.001), (1, 0.2)])
def test_other_notes_or_an_added_text_leave_most_of_the_list_shared(added, most_share):
    known = tuple(TextUsed(f"writer-{number}", None, Text(str(number)).sha256) for number in range(5_000))
    later = known[:700] + (TextUsed("new", None, Text("new").sha256),) * added + known[700:]
    note = PreparedText("writer-1", None, known[1].sha256, (), ())
    _, first = known_texts.set_apart(Attributions((), (), Provenance("", {}, 0, known)))
    result, second = known_texts.set_apart(Attributions((), (note,), Provenance("", {}, 0, later)))
    whole = b"".join(part for _, part in second)
    assert whole == orjson.dumps(known_texts.KnownTextList(later, (note,)))
    assert result.provenance.known_texts.sha256 == hashlib.sha256(whole).hexdigest()
    assert sum(len(part) for _, part in set(second) - set(first)) < most_share * len(whole)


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
