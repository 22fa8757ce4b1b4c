import hashlib
import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from cli.main import main
from schemas.kinds import KINDS
from store import known_texts
from tests.e2e.harness import PRESIDENTS, speeches
from tests.e2e.messages import message
from tests.service.local import ANNE, BEN, refusal


@pytest.fixture
def rerun(tmp_path):
    def run(data):
        (tmp_path / "case.zip").write_bytes(data)
        done = CliRunner().invoke(main, ["rerun", str(tmp_path / "case.zip")], catch_exceptions=False)
        return done.exit_code, done.output.split(":")[0] if done.exit_code == 0 else done.output

    return run


def case_of(api, job, **options):
    return api.http.get(f"/v1/jobs/{job['id']}/case.zip", **options)


def member(reply, name):
    return zipfile.ZipFile(io.BytesIO(reply.data)).read(name)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_kind_of_job_can_be_repeated_from_its_case_file(api, rerun, kind):
    for name, years in PRESIDENTS.items():
        texts = [text["text"][:6_000] for text in speeches(*years)]
        # A Cyrillic letter, of which only a text that is not stored is warned.
        texts[0] = texts[0].replace("people", "p\u0435ople").replace("which", "whi\u0441h")
        api.store(name, *({"text": text, "title": f"{name} {n}", "metadata": n} for n, text in enumerate(texts)))
    for name, years in {"other": (1850, 1852), "another": (1854, 1856)}.items():
        api.store(name, *(text["text"][:6_000] for text in speeches(*years)))
    texts = [{"text": text["text"][:6_000], "author": "monroe", "metadata": [1]} for text in speeches(1823, 1824)]
    body = {"texts": texts, "text": texts[0], "candidates": [*PRESIDENTS][::-1], "author": "monroe"}
    body["reference"] = ["other", "another"]
    job = api.run(f"/v1/{kind.name}", {name: body[name] for name in kind.inputs} | {"leave_out_quotations": 30})
    api.store("monroe", "A text that came after the job.")

    reply = case_of(api, job)
    assert (reply.status_code, reply.mimetype) == (200, "application/zip")
    assert json.loads(member(reply, "result.json")) == job["result"]
    assert member(reply, "report.html") == api.http.get(f"/v1/jobs/{job['id']}/report").data
    assert json.loads(member(reply, "request.json"))["options"]["leave_out_quotations"] == 30
    assert rerun(reply.data) == (0, "Agrees")


def test_a_large_corpus_is_whole_in_the_case_file(api, rerun, monkeypatch):
    monkeypatch.setattr(known_texts, "MOST_IN_A_RESULT", 1)
    monkeypatch.setattr(known_texts, "MOST_NOTES", 1)
    question = api.question()
    for name in question["candidates"]:
        api.store(name, f"See https://example.org/{name} for all that.")
    job = api.run("/v1/attributions", question)
    assert (job["result"]["provenance"]["known_texts"]["prepared"], len(job["result"]["preparation"])) == (2, 1)
    reply = case_of(api, job)
    listed = member(reply, "known-texts.json")
    assert hashlib.sha256(listed).hexdigest() == job["result"]["provenance"]["known_texts"]["sha256"]
    assert rerun(reply.data) == (0, "Agrees")
    assert case_of(api, job).data == reply.data


def test_a_validated_case_of_stored_messages_can_be_repeated(api, rerun):
    for writer in range(3):
        api.store(f"w{writer}", *(message(writer, number, 4) for number in range(15)))
    notes = [message(1, 100 + number, 2) for number in range(5)]
    job = api.run("/v1/attributions", {"texts": notes, "all_authors": True, "together": True, "validation": True})
    assert job["result"]["validation"]["trials"][0]["attribution"]["outsider_named"]["writers"] == 3
    assert b"outsider" in api.http.get(f"/v1/jobs/{job['id']}/tables/validation.csv").data
    assert rerun(case_of(api, job).data) == (0, "Agrees")


def test_uploads_keep_their_hashes_and_labels_but_are_not_kept(api, rerun):
    files = {name: b"\xff\xfe" + text.encode("utf-16-le") for name, text in {"a.txt": ANNE, "q.txt": BEN[9:]}.items()}
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    api.run("/v1/authors/anne/texts", data={"files": (io.BytesIO(files["a.txt"]), "a.txt")})
    api.store("ben", {"text": BEN, "title": "Diary"})
    exhibits = {"q.txt": "JB/1", hashes["a.txt"]: "JB/2", "Diary": "JB/3"}
    case = json.dumps({"reference": "R v <Doe>", "examiner": "J. B.", "exhibits": exhibits})
    form = {"files": (io.BytesIO(files["q.txt"]), "q.txt"), "candidates": ["anne", "ben"], "case": case}
    job = api.run("/v1/attributions", data=form)

    provenance = job["result"]["provenance"]
    assert {text["file_sha256"] for text in provenance["texts"]} == {*hashes.values(), None}
    assert [(each["label"], each["sha256"]) for each in provenance["case"]["exhibits"]] == [
        ("JB/1", hashes["q.txt"]),
        ("JB/2", hashes["a.txt"]),
        ("JB/3", hashlib.sha256(BEN.encode()).hexdigest()),
    ]
    reply = case_of(api, job)
    report = member(reply, "report.html").decode()
    assert all(part in report for part in ("Case: R v &lt;Doe&gt;", "Examiner: J. B.", "JB/3", *hashes.values()))
    assert api.redis.keys("*:input:*") == []
    assert rerun(reply.data) == (0, "Agrees")


def test_an_exhibit_that_names_nothing_or_several_things_is_refused(api):
    texts = [{"text": text, "title": "note"} for text in ("She would not.", "He would.")]
    for name in ("note", "letter"):
        body = api.question() | {"texts": texts, "case": {"exhibits": {name: "JB/1"}}}
        assert api.run("/v1/attributions", body, expect="failed")["error"]["code"] == "unknown_exhibit"
    reply = api.http.post("/v1/attributions", json=api.question() | {"case": {"judge": "X"}})
    assert refusal(reply) == (422, "unknown_field", "case.judge")


@pytest.mark.parametrize("erased", ["ben", "owner of the questioned text"])
def test_a_case_whose_text_was_erased_is_refused(api, erased):
    question = api.question()
    job = api.run("/v1/attributions", question)
    api.store("owner of the questioned text", *question["texts"])
    # Someone else's copy does not bring it back.
    api.store("cat", BEN)
    assert case_of(api, job).status_code == 200
    api.http.delete(f"/v1/authors/{erased}")
    assert refusal(case_of(api, job))[:2] == (410, "text_erased")


def test_an_author_given_for_one_job_is_gone_with_it(api):
    job = api.run("/v1/attributions", api.question() | {"candidates": ["anne", {"author": "cat", "texts": [BEN]}]})
    reply = case_of(api, job)
    assert refusal(reply)[:2] == (410, "text_erased")
    assert "'cat' were given for this job alone" in reply.json["detail"]


def test_only_a_finished_analysis_of_ones_own_has_a_case_file(make_api):
    api = make_api(api_keys=(f"one:{'a' * 24}", f"two:{'b' * 24}"))
    own, other = ({"Authorization": f"Bearer {letter * 24}"} for letter in "ab")
    question = api.question(headers=own)
    stored = api.http.get("/v1/jobs", headers=own).json["jobs"][0]
    assert refusal(case_of(api, stored, headers=own))[:2] == (409, "no_case_file")
    job = {"id": api.submit("/v1/attributions", question, headers=own)}
    assert refusal(case_of(api, job, headers=own))[:2] == (409, "no_result")
    api.work()
    assert [case_of(api, job, headers=headers).status_code for headers in (own, other)] == [200, 404]
