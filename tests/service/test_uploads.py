import hashlib
import io
import json
import zipfile
from dataclasses import replace

from schemas.kinds import KINDS
from tests.readers.files import mail, mailbox, sample, word
from tests.service.local import ANNE, BEN, refusal


def form(files, **fields):
    uploads = [(io.BytesIO(data), name) for name, data in files.items()]
    return {"data": {"files": uploads, **fields}, "content_type": "multipart/form-data"}


def test_files_are_stored_with_what_was_read(api):
    page = f"<html><body><script>var a;</script><p>{ANNE}</p></body></html>".encode()
    job = api.run("/v1/authors/anne/texts", **form({"one.html": page, "two.txt": BEN.encode("utf-16")}))
    read = [(text["title"], text["format"], text["words"]) for text in job["result"]["texts"]]
    assert read == [("one", "html", len(ANNE.split())), ("two", "txt", len(BEN.split()))]
    assert api.http.get("/v1/authors/anne").json["words"] == len((ANNE + BEN).split())
    assert api.http.get(f"/v1/jobs/{job['id']}/texts/1").json["text"].strip() == BEN.strip()
    assert api.redis.keys("*:input:*") == []


def test_a_corpus_is_stored_in_one_job(api):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("Bronte\u0308/one.txt", ANNE)
        writer.writestr("ben/two.txt", BEN)
    job = api.run("/v1/corpora", **form({"corpus.zip": archive.getvalue(), "cat/three.txt": b"More words."}))
    assert job["status"] == "succeeded"
    assert [author["id"] for author in api.http.get("/v1/authors").json["authors"]] == ["Brontë", "ben", "cat"]


def test_one_bad_file_stores_nothing(api):
    job = api.run("/v1/corpora", expect="failed", **form({"anne/one.txt": ANNE.encode(), "ben/empty.txt": b""}))
    assert (job["status"], job["error"]["field"]) == ("failed", "files")
    assert "empty.txt" in job["error"]["detail"]
    assert api.http.get("/v1/authors").json["total"] == 0


def test_a_form_asks_what_json_asks(api):
    question = api.question() | {"texts": [{"title": "letter", "text": ANNE.strip()}], "method": "wan", "window": 5}
    fields = {"candidates": ["anne", "ben"], "method": "wan", "window": "5", "language": "", "metadata": '{"a": 1}'}
    job = api.run("/v1/attributions", **form({"letter.txt": ANNE.strip().encode("utf-8-sig")}, **fields))
    assert job["result"]["attributions"] == api.run("/v1/attributions", question)["result"]["attributions"]
    assert job["metadata"] == {"a": 1}
    row = {"title": "letter", "format": "txt", "words": len(ANNE.split()), "left_out": {}}
    assert job["read"] == [row | {"warnings": [], "skipped": False}]
    assert api.http.get(f"/v1/jobs/{job['id']}/texts/0").json["text"].strip() == ANNE.strip()


def test_bad_forms_are_refused(api):
    letter, candidates = {"letter.txt": ANNE.encode()}, api.question()["candidates"]

    def post(path, files=letter, **fields):
        return refusal(api.http.post(f"/v1/{path}", **form(files, **fields)))[1:]

    assert post("attributions", candidates=candidates, window="wide") == ("invalid_field", "window")
    assert post("attributions", candidates=candidates, method=["wan", "eder"]) == ("invalid_field", "method")
    assert post("attributions", {}, candidates=candidates) == ("missing_field", "texts")
    assert post("attributions", {}, file=(io.BytesIO(b"A"), "a.txt")) == ("unknown_field", "file")
    assert post("contrasts", candidates=candidates) == ("unknown_field", "files")
    assert post("segmentations", letter | {"b.txt": b"B"}) == ("too_many", "files")
    assert post("corpora", {}) == ("missing_field", "files")
    assert post("corpora", leave_out_quotations="0") == ("invalid_option", "leave_out_quotations")


def test_a_dry_run_lists_and_stores_nothing(api):
    files = dict([sample("class-with-bad-files.zip")])
    listed = api.run("/v1/corpora", **form(files, dry_run="true"))["result"]
    assert ([text["author"] for text in listed["texts"]], len(listed["skipped"])) == (["one", "two"], 3)
    assert not listed["stored"]
    assert api.redis.keys("*:text:*") == api.redis.keys("*:author*") == []

    refused = api.run("/v1/corpora", expect="failed", **form(files))["error"]["detail"]
    assert all(file["file"] in refused for file in listed["skipped"])
    assert api.run("/v1/corpora", **form(files, skip_unreadable="true"))["result"] == listed | {"stored": True}
    assert api.http.get("/v1/authors").json["total"] == 2


def test_one_author_s_texts_from_a_mailbox(api):
    box = {"a.mbox": mailbox(mail("a@x.org", ANNE), mail("b@x.org", BEN), mail("a@y.org", ":)"))}
    error = api.run("/v1/authors/anne/texts", expect="failed", **form(box))["error"]
    assert (error["code"], error["field"]) == ("several_writers", "writer")
    api.run("/v1/authors/anne/texts", **form(box, writer="Ann", aliases=["a@x.org=Ann", "a@y.org=Ann"]))
    assert [text["words"] for text in api.http.get("/v1/authors/anne").json["texts"]] == [len(ANNE.split()), 0]


def test_hidden_text_and_skipped_files_reach_the_result(api):
    files = dict(map(sample, ["white-text.docx", "lookalikes.txt", "essay.gdoc"]))
    job = api.run("/v1/attributions", **form(files, candidates=api.question()["candidates"], skip_unreadable="true"))
    hidden, swapped = ({each["code"] for each in answer["warnings"]} for answer in job["result"]["attributions"])
    assert ("hidden_text" in hidden, "look_alike_letters" in swapped) == (True, True)
    assert [(row["skipped"], [each["code"] for each in row["warnings"]]) for row in job["read"]] == [
        (False, ["hidden_text"]),
        (False, ["look_alike_letters"]),
        (True, ["unsupported_format"]),
    ]
    assert "essay.gdoc" in api.http.get(f"/v1/jobs/{job['id']}/report").text


def test_what_a_file_says_of_itself_is_erased_with_its_text(api):
    data = word([f"{ANNE} The end."], lambda document: setattr(document.core_properties, "author", "Ghost Writer"))
    candidates = api.question()["candidates"]
    stored = api.run("/v1/authors/cat/texts", **form({"a.docx": data}))
    asked = api.run("/v1/attributions", **form({"a.docx": data}, candidates=candidates))
    paths = ["/v1/authors/cat", *(f"/v1/jobs/{job['id']}/texts/0" for job in (stored, asked))]
    assert all("Ghost Writer" in api.http.get(path).text for path in paths)
    assert hashlib.sha256(data).hexdigest() in json.dumps(asked["result"]["provenance"])

    api.http.delete("/v1/authors/cat")
    paths += [f"/v1/jobs/{job['id']}{part}" for job in (stored, asked) for part in ("", "/report")]
    assert not any("Ghost Writer" in api.http.get(path).text for path in paths)


def test_questioned_files_claim_their_authors_where_the_analysis_asks(api, monkeypatch):
    candidates = api.question()["candidates"]
    monkeypatch.setitem(KINDS, "attributions", replace(KINDS["attributions"], claims_authors=True))
    files = {"Essays/anne.txt": b"She would not.", "Essays/cat.txt": b"We must conclude."}
    job = api.run("/v1/attributions", **form(files, candidates=candidates))
    assert [api.http.get(f"/v1/jobs/{job['id']}/texts/{n}").json["author"] for n in (0, 1)] == ["anne", "cat"]


def test_the_claimed_authors_who_are_stored_are_the_default_candidates(api, monkeypatch):
    api.question()
    monkeypatch.setitem(KINDS["vocabularies"].inputs, "candidates", False)
    monkeypatch.setitem(KINDS, "vocabularies", replace(KINDS["vocabularies"], claims_authors=True))
    files = {f"{name}_{n}_assignsubmission_file/a.txt": BEN[n:].encode() for n, name in enumerate(["anne", "cat"], 1)}
    provenance = json.dumps(api.run("/v1/vocabularies", **form(files))["result"]["provenance"])
    assert ('"anne"' in provenance, '"ben"' in provenance) == (True, False)
