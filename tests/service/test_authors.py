import io
import unicodedata
from urllib.parse import quote

import pytest

from store import connection, leases
from tests.service.local import ANNE, BEN, refusal


def test_a_text_is_stored_by_the_time_of_the_202(api):
    reply = api.http.post("/v1/authors/anne/texts", json={"texts": [{"title": "One", "text": ANNE, "metadata": [1]}]})
    assert (reply.status_code, reply.headers["Location"]) == (202, f"/v1/jobs/{reply.json['id']}")
    [listed] = api.http.get("/v1/authors/anne").json["texts"]
    assert (listed["title"], listed["metadata"], listed["words"]) == ("One", [1], None)
    assert api.http.get(f"/v1/authors/anne/texts/{listed['id']}").json["text"] == ANNE
    api.work()
    assert api.http.get("/v1/authors/anne").json["words"] == len(ANNE.split())
    assert api.http.get(f"/v1/jobs/{reply.json['id']}/texts/0").json["text"] == ANNE


def test_the_same_text_is_stored_once(api):
    api.store("anne", ANNE)
    added = api.run("/v1/authors/anne/texts", {"texts": [ANNE, BEN, BEN]})["result"]["texts"]
    assert [text["duplicate"] for text in added] == [True, False, True]
    assert len(api.http.get("/v1/authors/anne").json["texts"]) == 2


def test_texts_keep_the_order_of_their_addition(make_api, redis_url):
    api = make_api(redis_url)
    added = api.store("anne", *(f"Text {number}." for number in range(20))) + api.store("anne", "The last.")
    assert [text["id"] for text in api.http.get("/v1/authors/anne").json["texts"]] == added


def test_a_text_outlives_one_of_its_two_authors(api):
    api.store("anne", ANNE)
    [text_id] = api.store("ghost", ANNE)
    assert api.http.delete("/v1/authors/anne").status_code == 204
    assert api.http.get(f"/v1/authors/ghost/texts/{text_id}").json["text"] == ANNE
    assert refusal(api.http.get(f"/v1/authors/anne/texts/{text_id}"))[:2] == (404, "unknown_text")


def test_names_are_plain_names(api):
    names = ["van_Dyke", "O'Brien", "Brontë", "a:b*", "a", "a:b", "[x] y?", "%s {0}", '"\\', "李白"]
    for name in names:
        api.store(quote(name, safe=""), f"Words of {name}.")
    assert [author["id"] for author in api.http.get("/v1/authors").json["authors"]] == sorted(names)
    api.http.delete("/v1/authors/a:b*")
    assert api.http.get("/v1/authors").json["total"] == len(names) - 1
    assert api.http.get("/v1/authors/" + unicodedata.normalize("NFD", "Brontë")).json["id"] == "Brontë"


@pytest.mark.parametrize("name", ["x" * 201, "a%00b", "a%0Ab"])
def test_unfit_names_are_refused(api, name):
    assert refusal(api.http.post(f"/v1/authors/{name}/texts", json={"texts": [ANNE]})) == (
        422,
        "invalid_name",
        "author",
    )


def test_one_empty_text_refuses_the_whole_upload(api):
    reply = api.http.post("/v1/authors/anne/texts", json={"texts": [{"text": ANNE}, {"text": " \n "}]})
    assert refusal(reply) == (422, "empty_text", "texts[1].text")
    assert api.redis.keys() == []


@pytest.mark.parametrize(
    ("path", "name", "cursor"), [("authors", "authors", "id"), ("candidate-sets", "candidate_sets", "name")]
)
def test_lists_are_paged(api, path, name, cursor):
    for letter in "edcba":
        api.store(letter, ANNE)
        api.http.put(f"/v1/candidate-sets/{letter}", json={"authors": [letter]})
    pages, following = [], f"/v1/{path}?limit=2"
    while following:
        page = api.http.get(following).json
        pages.append("".join(item[cursor] for item in page[name]))
        following = page["next"]
    assert (pages, page["total"]) == (["ab", "cd", "e"], 5)


def test_candidate_sets(api):
    question = api.question()
    path, members = "/v1/candidate-sets/both", {"authors": question.pop("candidates")}
    assert refusal(api.http.put(path, json={"authors": ["anne", "nobody"]})) == (422, "unknown_author", "authors")
    assert [api.http.put(path, json=members).status_code for _ in range(2)] == [201, 200]
    assert api.http.get(path).json == {"name": "both", **members}
    by_set = question | {"candidate_set": "both"}
    assert api.run("/v1/attributions", by_set)["result"]["attributions"][0]["ranking"][0]["author"] == "anne"
    # Going on without a candidate would shift the blame to the others.
    api.http.delete("/v1/authors/anne")
    assert refusal(api.http.post("/v1/attributions", json=by_set))[:2] == (422, "unknown_author")
    assert [api.http.delete(path).status_code for _ in range(2)] == [204, 404]


def test_the_profile_has_frequencies_and_a_network(api):
    api.store("anne", "The cat of the house. The end of it.")
    profile = api.http.get("/v1/authors/anne/profile?top_words=1&nodes=2").json
    assert profile["frequencies"] == [{"word": "the", "count": 3, "per_1000": pytest.approx(3000 / 9)}]
    # From "the": "of" twice at two words' distance, and "the" once at three.
    to_the = 0.75**2 / (0.75**2 + 2 * 0.75)
    assert profile["wan"]["words"] == ["the", "of"]
    assert profile["wan"]["matrix"] == [pytest.approx([to_the, 1 - to_the]), [1, 0]]
    assert profile["wan"]["limit_probabilities"][0] == pytest.approx(1 / (2 - to_the))
    assert refusal(api.http.get("/v1/authors/anne/profile?nodes=1")) == (422, "invalid_option", "nodes")
    assert refusal(api.http.get("/v1/authors/nobody/profile"))[0] == 404


def test_all_authors_are_those_with_texts_who_are_not_named_elsewhere(api):
    question = {"texts": api.question()["texts"], "all_authors": True}
    api.http.delete(f"/v1/authors/silent/texts/{api.store('silent', 'Gone.')[0]}")
    ranking = api.run("/v1/attributions", question)["result"]["attributions"][0]["ranking"]
    assert [place["author"] for place in ranking] == ["anne", "ben"]
    used = api.run("/v1/verifications", question | {"author": "anne"})["result"]["provenance"]["texts"]
    assert sorted(text["author"] or "" for text in used) == ["", "anne", "ben"]
    both = api.http.post("/v1/attributions", json=question | {"candidates": ["anne", "ben"]})
    assert refusal(both) == (422, "invalid_field", "candidates")


def test_no_script_carries_bulky_metadata(make_api, redis_url, monkeypatch):
    api, notes = make_api(redis_url), "x" * 50_000
    api.store("anne", *({"text": f"Text {number}.", "metadata": notes} for number in range(5)), "A plain one.")
    replies, run = [], connection.run
    monkeypatch.setattr(connection, "run", lambda *given, **named: replies.append(run(*given, **named)) or replies[-1])
    assert api.http.get("/v1/authors?limit=1").json["authors"] == [{"id": "anne", "texts": 6, "words": 13}]
    assert [text["metadata"] for text in api.http.get("/v1/authors/anne").json["texts"]] == [notes] * 5 + [None]
    assert 0 < len(repr(replies)) < 2_000


def test_a_text_keeps_its_pages_and_source(api):
    source = {"name": "a.pdf", "sha256": "0" * 64, "properties": {"author": "A"}, "warnings": []}
    given = {"text": ANNE, "pages": [{"title": "1", "start": 0, "end": 9}], "source": source}
    [text_id] = api.store("anne", given | {"author": "someone else"})
    assert api.http.get(f"/v1/authors/anne/texts/{text_id}").json.items() >= given.items()


@pytest.mark.parametrize(
    ("limit", "value"), [("store.profiles._VERSIONS", (999, 1)), ("service.routes.authors.PROFILE_WORDS", 10)]
)
def test_a_worker_makes_a_profile_that_needs_tokenising_or_much_memory(make_api, redis_url, monkeypatch, limit, value):
    api, path = make_api(redis_url), "/v1/authors/anne/profile"
    api.store("anne", ANNE)
    before = api.http.get(path).json
    monkeypatch.setattr(limit, value)
    with monkeypatch.context() as impatient:
        impatient.setattr("service.routes.authors.PROFILE_WAIT_SECONDS", 0)
        impatient.setattr("store.loader.tokenize", None)
        assert [refusal(api.http.get(path))[:2] for _ in range(2)] == [(503, "profile_pending")] * 2
    assert leases.census(api.redis).queued == 1
    assert api.get_at_work(path).json == before
    assert api.http.get("/v1/jobs").json["total"] == 1


@pytest.mark.parametrize(("letter", "most"), [("a", 400), ("я", 400), ("書", 100)])
def test_a_texts_limit_allows_for_its_script(api, monkeypatch, letter, most):
    monkeypatch.setattr("schemas.limits.TEXT_CHARACTERS", 400)
    assert api.store("anne", letter * most)
    too_long = letter * (most + 1)
    assert refusal(api.http.post("/v1/authors/a/texts", json={"texts": [too_long]})) == (422, "too_long", "texts[0]")
    upload = {"files": (io.BytesIO(too_long.encode("utf-8-sig")), "a.txt")}
    assert api.run("/v1/authors/a/texts", data=upload, expect="failed")["error"]["code"] == "too_long"
