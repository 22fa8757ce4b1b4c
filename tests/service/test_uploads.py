import io
import zipfile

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
