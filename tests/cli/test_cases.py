import json
import zipfile

import pytest

from cli.cases import differences
from schemas import case_file
from tests.service.local import ANNE, BEN


@pytest.fixture
def case(cli, tmp_path, monkeypatch):
    for name, text in {"known/anne/a.txt": ANNE, "known/ben/b.txt": BEN, "note.txt": "She would not own it."}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    labels = ["--case-reference", "17/4", "--examiner", "J. B.", "--exhibit", "note.txt=JB/1"]
    cli("attribute", "known", "note.txt", "--method", "cosine-delta", "--case-file", "case.zip", *labels)
    with zipfile.ZipFile("case.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members, folder=""):
    with zipfile.ZipFile("again.zip", "w") as archive:
        for name, data in members.items():
            archive.writestr(folder + name, data)
    return "again.zip"


def edited(members, name, edit):
    value = json.loads(members[name])
    edit(value)
    return members | {name: json.dumps(value)}


def test_a_case_file_made_here_agrees_and_gives_the_labelled_report(cli, case, tmp_path):
    assert cli("rerun", "case.zip", "--report", "again.html").stdout.startswith("Agrees")
    for report in (case["report.html"].decode(), (tmp_path / "again.html").read_text()):
        assert all(label in report for label in ("Case: 17/4", "Examiner: J. B.", "JB/1"))
    assert cli("rerun", zipped(case, "unpacked/")).stdout.startswith("Agrees")


def test_a_changed_result_or_text_is_found_and_named(cli, case):
    changed = edited(case, "result.json", lambda result: result["attributions"][0].update(verdict="attributed"))
    assert "attributions[0].verdict" in cli("rerun", zipped(changed), code=1).stdout
    name = next(name for name in case if name.startswith("texts/"))
    assert f"Changed: {name}" in cli("rerun", zipped(case | {name: case[name] + b" "}), code=1).stdout


def test_another_version_is_told_and_is_no_disagreement(cli, case):
    older = edited(case, "versions.json", lambda versions: versions.update(wordprint="0.0.1"))
    older = edited(older, "result.json", lambda result: result["provenance"].update(version="0.0.1"))
    assert "made with wordprint 0.0.1" in cli("rerun", zipped(older)).stdout


def test_what_is_no_whole_case_file_is_refused_with_the_cause(cli, case, monkeypatch):
    faults = {
        "no result.json": {name: data for name, data in case.items() if name != "result.json"},
        "request.json is not JSON": case | {"request.json": b"{"},
        "damaged": case | {"request.json": b"[]"},
        "lists nothing as texts": case | {"texts.jsonl": b""},
        "does not know its format": edited(case, "request.json", lambda request: request.update(format=2)),
        "does not take its options": edited(case, "request.json", lambda request: request["options"].update(new=1)),
    }
    for cause, members in faults.items():
        assert cause in cli("rerun", zipped(members), code=1).stderr
    assert "not a whole zip" in cli("rerun", "note.txt", code=1).stderr
    monkeypatch.setattr(case_file, "MOST_UNPACKED_BYTES", 1_000)
    assert "unpacks to more than" in cli("rerun", "case.zip", code=1).stderr


def test_no_evidence_is_written_over(cli, case):
    known = zipped({"anne/a.txt": ANNE})
    assert "is no case file" in cli("attribute", "known", "note.txt", "--case-file", known, code=2).stderr
    cli("attribute", "known", "note.txt", "--method", "cosine-delta", "--case-file", "case.zip")


def test_a_service_gives_the_case_file_of_stored_authors(cli, case, service):
    asked = ["note.txt", "--url", service.url, "--case-file", "served.zip", "--examiner", "J. B."]
    assert "needs stored authors" in cli("attribute", "known", *asked, code=2).stderr
    for name in ("anne", "ben"):
        cli("authors", "add", f"case-{name}", f"known/{name}", "--url", service.url)
    cli("attribute", *asked, "--candidate", "case-anne", "--candidate", "case-ben")
    assert cli("rerun", "served.zip").stdout.startswith("Agrees")
    assert b"Examiner: J. B." in zipfile.Path("served.zip", "report.html").read_bytes()


def test_only_the_last_digits_may_differ():
    recorded = {"a": [0.5, 0.5, 0.4078], "b": [1], "c": None}
    found = differences(recorded, {"a": [0.500001, 0.501, 0.4079], "b": [1, 2]})
    assert [place for place, _, _ in found] == ["a[1]", "b", "c"]
