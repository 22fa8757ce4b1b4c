from concurrent.futures import ThreadPoolExecutor

import pytest

from schemas.kinds import Kind
from store import authors, loader, profiles
from tests.service.local import ANNE
from wordprint import texts
from wordprint.corpus import tokenizer
from worker import runner


def record_calls(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(
        owner, name, lambda *arguments, **named: calls.append(arguments) or original(*arguments, **named)
    )
    return calls


def interrupt_once(monkeypatch, action, after):
    """Does something just before, or just after, the next analysis."""
    pending, original = [action], Kind.run

    def run(*arguments):
        result = original(*arguments) if after else None
        if pending:
            pending.pop()()
        return result or original(*arguments)

    monkeypatch.setattr(Kind, "run", run)


def used(job):
    return {text["sha256"] for text in job["result"]["provenance"]["texts"]}


def test_a_second_question_loads_no_known_text_on_any_worker(api, monkeypatch):
    question = api.question() | {"texts": ["Nothing of this is in any known text, so it is no copy."]}
    first = api.run("/v1/attributions", question)
    loads = record_calls(monkeypatch, loader.Loader, "_fetch")
    assert api.run("/v1/attributions", question)["result"] == first["result"]
    api.runner = runner.Runner(api.settings, "second")
    assert api.run("/v1/attributions", question)["result"] == first["result"]
    assert loads == []


def test_authors_are_listed_again_only_after_a_change_and_no_text_stays_loaded(api, monkeypatch):
    question, listings = api.question(), record_calls(monkeypatch, authors, "list_texts")
    asked = record_calls(monkeypatch, Kind, "run")
    first, second = (api.run("/v1/attributions", question) for _ in range(2))
    assert (len(listings), used(first)) == (1, used(second))
    assert not any({"content", "tokens"} & vars(text).keys() for text in texts.texts_of(asked[0][1]["candidates"]))
    api.store("anne", "One more text.")
    assert used(api.run("/v1/attributions", question)) == used(first) | {texts.Text("One more text.").sha256}


def test_adding_a_text_tokenises_only_that_text(api, monkeypatch):
    question = api.question()
    calls = record_calls(monkeypatch, tokenizer, "_tokenize")
    api.store("anne", ANNE, "One more text.")
    api.run("/v1/attributions", question)
    # The library also tokenises short word lists of its own.
    assert [content for (content,) in calls if content.endswith((".", ". "))] == ["One more text.", *question["texts"]]


def test_a_question_sees_a_text_that_has_no_profile_yet(api):
    question = api.question()
    api.http.post(f"/v1/jobs/{api.submit('/v1/authors/anne/texts', {'texts': ['One more text.']})}/cancel")
    assert texts.Text("One more text.").sha256 in used(api.run("/v1/attributions", question))
    assert api.http.get("/v1/authors/anne").json["words"] == len(ANNE.split()) + 3


def test_stale_profiles_are_rebuilt(api, monkeypatch):
    question = api.question()
    monkeypatch.setattr(profiles, "_VERSIONS", (999, 1))
    assert api.run("/v1/attributions", question)["status"] == "succeeded"
    assert all(profiles.is_current(api.redis.hget(key, "profile")) for key in api.redis.keys("*:text:*"))


def test_concurrent_additions_all_arrive(api):
    def add(number):
        return api.app.test_client().post("/v1/authors/anne/texts", json={"texts": [f"Text {number}.", "Same."]})

    with ThreadPoolExecutor(8) as pool:
        assert {reply.status_code for reply in pool.map(add, range(24))} == {202}
    assert len(api.http.get("/v1/authors/anne").json["texts"]) == 25


@pytest.mark.parametrize(
    ("kind", "after", "keeps_it"),
    [("attributions", False, False), ("attributions", True, True), ("shared-phrases", True, False)],
)
def test_a_job_sees_its_authors_at_one_moment(api, monkeypatch, kind, after, keeps_it):
    question = api.question()
    [old], new = api.store("anne", "A text that will go."), texts.Text("A text that will come.")

    def swap():
        api.http.delete(f"/v1/authors/anne/texts/{old}")
        api.submit("/v1/authors/anne/texts", {"texts": [new.content]})

    interrupt_once(monkeypatch, swap, after)
    job = api.run(f"/v1/{kind}", question)
    assert (old in used(job), new.sha256 in used(job), job["attempts"]) == (keeps_it, not keeps_it, 1)


def test_a_job_whose_author_has_gone_says_so(api):
    job_id = api.submit("/v1/attributions", api.question())
    api.http.delete("/v1/authors/ben")
    api.work()
    error = api.job(job_id)["error"]
    assert (error["code"], error["field"]) == ("unknown_author", "candidates")


def test_a_deleted_text_is_not_brought_back_by_its_job(api):
    job_id = api.submit("/v1/authors/anne/texts", {"texts": [ANNE]})
    api.http.delete("/v1/authors/anne")
    api.work()
    assert api.job(job_id)["status"] == "succeeded"
    assert api.redis.keys("*:text:*") == []


def test_progress_is_shown_and_carries_a_cancel(api, monkeypatch):
    job_id, seen = api.submit("/v1/attributions", api.question()), []

    def run(kind, values, context):
        context.progress(0.5)
        seen.append(api.job(job_id)["progress"])
        api.http.post(f"/v1/jobs/{job_id}/cancel")
        context.progress(0.6)
        seen.append("went on")

    monkeypatch.setattr(runner, "PROGRESS_SECONDS", 0)
    monkeypatch.setattr(Kind, "run", run)
    api.work()
    assert (seen, api.job(job_id)["status"]) == ([0.5], "canceled")
