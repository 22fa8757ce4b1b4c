import dataclasses
import json
import os
import shutil
import subprocess
import sys

import pytest

from cli.inputs import positional
from schemas.kinds import KINDS
from tests.e2e.harness import speeches

EXAMPLES = {"candidates": "known", "author": "known/monroe", "text": "disputed.docx", "texts": "disputed.docx"}
every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def ranking(done):
    [attribution] = json.loads(done.stdout)["attributions"]
    return attribution["ranking"]


@every_kind
def test_every_analysis_answers_here_as_the_service_does(cli, service, kind, tmp_path):
    examples = EXAMPLES | ({"texts": "known"} if kind.claims_authors else {})
    command = [kind.command, *(examples[name] for name in positional(kind))]
    here = json.loads(cli(*command, "--json").stdout)
    there = json.loads(cli(*command, "--json", "--url", service.url).stdout)
    assert here.keys() == there.keys()
    assert here["provenance"] == there["provenance"]

    printed = cli(*command, "--report", tmp_path / "report.html").stdout
    assert "monroe" in printed or not {"candidates", "author"} & set(kind.inputs)
    assert "<svg" in (tmp_path / "report.html").read_text()


@every_kind
def test_every_option_is_a_flag(cli, kind):
    shown = cli(kind.command, "--help").stdout
    assert all(f"--{spec.name.replace('_', '-')}" in shown for spec in dataclasses.fields(kind.options))


def test_help_loads_nothing_heavy():
    imported = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cli", "--help"], capture_output=True, text=True
    )
    assert "attribute" in imported.stdout
    modules = {line.split()[-1] for line in imported.stderr.splitlines()}
    assert not modules & {"numpy", "flask", "celery", "redis", "marshmallow", "rich", "urllib3"}


def test_flags_reach_the_analysis(cli):
    flags = ["--method", "burrows", "--words", "the, of,and,to", "--outsider-prior", 0, "--json"]
    options = json.loads(cli("attribute", "known", "disputed.docx", *flags).stdout)["provenance"]["options"]
    assert (options["method"], options["words"], options["outsider_prior"]) == (
        "burrows",
        ["the", "of", "and", "to"],
        0,
    )


def test_a_word_list_may_be_a_file(cli, tmp_path):
    (tmp_path / "list.txt").write_text("# Taylor's\nbut\nby\nfor\n")
    result = json.loads(cli("compare", "known", "--words", tmp_path / "list.txt", "--json").stdout)
    assert sorted(result["words"]) == ["but", "by", "for"]


def test_a_zip_and_a_folder_of_links_count_as_the_folder(cli, papers, tmp_path):
    expected = ranking(cli("attribute", "known/", "disputed.docx", "--json"))
    assert expected[0]["author"] == "monroe"
    archive = shutil.make_archive(tmp_path / "known", "zip", papers / "known")
    links = tmp_path / "links"
    links.mkdir()
    for author in (papers / "known").iterdir():
        (links / author.name).symlink_to(author)
    (links / "circle").symlink_to(links)
    (links / ".DS_Store").write_bytes(b"\0")
    for known in (archive, links):
        assert ranking(cli("attribute", known, "disputed.docx", "--json")) == expected


def test_standard_input_and_a_choice_of_candidates(cli):
    chosen = ["--candidate", "monroe", "--candidate", "madison"]
    done = cli("attribute", "known", "-", *chosen, "--json", input=speeches(1824, 1824)[0]["text"])
    assert [entry["author"] for entry in ranking(done)] == ["monroe", "madison"]


def test_the_author_in_question_is_left_out_of_the_reference(cli):
    result = json.loads(cli("verify", "known/monroe", "disputed.docx", "--reference", "known", "--json").stdout)
    assert result["verifications"][0]["log10_likelihood_ratio"] > 0
    assert sum(text["author"] == "monroe" for text in result["provenance"]["texts"]) == 5


def test_one_authors_folder_serves_as_known(cli):
    result = json.loads(cli("vocabulary", "known/monroe", "--json").stdout)
    assert {text["author"] for text in result["provenance"]["texts"]} == {"monroe"}


def test_files_of_one_name_are_told_apart_and_a_hidden_one_that_is_asked_for_is_read(cli, papers, tmp_path):
    files = [tmp_path / folder / "essay.docx" for folder in ("alice", ".bob")]
    for file in files:
        file.parent.mkdir()
        shutil.copy(papers / "disputed.docx", file)
    first, second = json.loads(cli("attribute", "known", *files, "--json").stdout)["attributions"]
    assert "alice" in first["title"]
    assert "bob" in second["title"]


def test_what_was_left_out_of_a_file_is_said(cli, tmp_path):
    (tmp_path / "quoting.txt").write_text(f"He said “{'word ' * 49}word.” " + speeches(1823, 1823)[0]["text"])
    done = cli("attribute", "known", tmp_path / "quoting.txt", "--leave-out-quotations", 50)
    assert "quotations" in done.stdout.partition("Left out of the files")[2]


def test_names_and_titles_cannot_act_on_the_terminal(cli, papers, tmp_path):
    name = "[bold red]x[link=y] \x1b]0;title\x07\x1b[2J\x9b\u202e"
    shutil.copytree(papers / "known", tmp_path / "known")
    (tmp_path / "known" / "monroe").rename(tmp_path / "known" / name)
    questioned = shutil.copy(papers / "disputed.docx", tmp_path / f"{name}.docx")
    table = (
        cli("attribute", tmp_path / "known", questioned, color=True)
        .output.replace("\x1b[1m", "")
        .replace("\x1b[0m", "")
    )
    assert "[bold red]x[link=y] \\x1b]0;title" in table
    as_json = cli("attribute", tmp_path / "known", questioned, "--json", color=True).output
    error = cli("attribute", tmp_path / "known", questioned, "--candidate", "nobody", code=1, color=True).output
    assert not set(table + as_json + error) & set("\x1b\x07\x9b\u202e")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS allows only UTF-8 file names.")
def test_a_file_name_that_is_not_utf_8(cli, papers, tmp_path):
    questioned = shutil.copy(papers / "disputed.docx", tmp_path / os.fsdecode(b"caf\xe9.docx"))
    assert ranking(cli("attribute", "known", questioned, "--json"))[0]["author"] == "monroe"


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("attribute", 2, "Give KNOWN"),
        ("attribute known", 2, "Give the questioned text"),
        ("attribute disputed.docx known", 2, "KNOWN comes first"),
        ("attribute known missing.docx", 1, "missing.docx: No such file"),
        ("attribute missing disputed.docx", 1, "missing: No such file"),
        ("attribute known disputed.docx --candidate monroe", 1, "at least 2"),
        ("attribute known disputed.docx --candidate nobody", 1, "jefferson, madison, monroe"),
        ("attribute known disputed.docx --candidate-set a", 2, "needs --url"),
        ("attribute known disputed.docx --method guess", 2, "burrows"),
        ("attribute known disputed.docx --outsider-prior 7", 1, "at most"),
        ("attribute known disputed.docx --outsider-prior nan", 1, "at least"),
        ("attribute known disputed.docx --report disputed.docx", 2, "must end in .html"),
        ("attribute known disputed.docx --report missing/r.html", 2, "no folder"),
        ("attribute known disputed.docx --url localhost:1", 2, "http://"),
        ("attribute known disputed.docx --words missing.txt", 1, "missing.txt: No such file"),
        ("compare known --stylo-table disputed.docx", 2, "no such table"),
        ("compare-table disputed.docx", 1, "Cannot read 'disputed.docx'"),
        ("evaluate known disputed.docx", 2, "one argument too many"),
        ("segment known known/monroe", 2, "holds 5 texts"),
        ("verify", 2, "Give the questioned text"),
        ("verify missing disputed.docx", 1, "missing: No such file"),
    ],
)
def test_a_mistake_gets_a_message_and_no_result(cli, command, code, message):
    done = cli(*command.split(), code=code)
    assert message in done.stderr
    assert done.stdout == ""
