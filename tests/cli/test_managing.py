import json
import socket

from tests.e2e.harness import speeches, store_presidents, wordprint


def test_authors_sets_and_jobs_on_a_service_with_keys(cli, start_service, tmp_path):
    service = start_service(WORDPRINT_API_KEYS="press:a-key")
    assert "WORDPRINT_API_KEY" in cli("authors", "list", "--url", service.url, code=1).stderr

    def remote(*arguments, **options):
        return cli(*arguments, env={"WORDPRINT_URL": service.url, "WORDPRINT_API_KEY": "a-key"}, **options)

    def data(*arguments):
        return json.loads(remote(*arguments, "--json").stdout)

    def ranked(*arguments):
        return [entry["author"] for entry in data("attribute", *arguments)["attributions"][0]["ranking"]]

    assert "No authors" in remote("attribute", "disputed.docx", code=1).stderr
    assert "1817-Monroe-1" in remote("authors", "load", "known").stdout
    assert [author["id"] for author in data("authors", "list")] == ["jefferson", "madison", "monroe"]
    assert ranked("disputed.docx") == ranked("known", "disputed.docx")
    remote("sets", "put", "later", "madison", "monroe")
    assert "madison, monroe" in remote("sets", "list").stdout
    assert ranked("disputed.docx", "--candidate-set", "later") == ["monroe", "madison"]
    assert (
        "nobody"
        in remote("attribute", "disputed.docx", "--candidate", "nobody", "--candidate", "monroe", code=1).stderr
    )
    two = ["--candidate", "madison", "--candidate", "monroe"]
    assert ranked("known", "disputed.docx", *two) == ranked("disputed.docx", *two) == ["monroe", "madison"]
    assert len(data("attribute", "known/monroe", *two)["attributions"]) == 5
    verified = data("verify", "monroe", "disputed.docx", "--reference", "madison", "--reference", "jefferson")
    assert verified["verifications"][0]["log10_likelihood_ratio"] > 0

    [job] = data("jobs", "list", "--kind", "attributions", "--limit", 1)
    assert job["id"] in remote("jobs", "list").stdout
    assert "monroe" in remote("jobs", "show", job["id"], "--wait", "--report", tmp_path / "r.html").stdout
    assert "monroe" in (tmp_path / "r.html").read_text()
    remote("jobs", "delete", job["id"], "--yes")
    remote("jobs", "show", job["id"], code=1)

    name = "O'Brontë a:b*?#%41"
    remote("authors", "add", name, "known/monroe")
    first, *others = data("authors", "show", name)
    remote("authors", "delete", name, input="n\n", code=1)
    remote("authors", "delete", name, "--text", first["id"], input="y\n")
    assert data("authors", "show", name) == others
    remote("authors", "delete", name, "--yes")
    remote("sets", "delete", "later")
    assert (len(data("authors", "list")), data("sets", "list")) == (3, [])


def test_an_absent_service_is_named(cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        assert f"No answer from {url}" in cli("authors", "list", "--url", url, code=1).stderr


def test_export_and_import_move_a_workspace(start_service, tmp_path):
    old, new, file = start_service(), start_service(), tmp_path / "workspace.jsonl"
    question = store_presidents(old)
    job = old.run("/v1/attributions", question)
    assert wordprint("export", file, "--data", old.data).returncode == 0
    exported = file.read_bytes()
    assert file.stat().st_mode & 0o077 == 0
    assert "empty" in wordprint("export", file, "--data", old.data, "--workspace", "mistyped").stderr
    assert "no Wordprint data" in wordprint("export", file, "--data", tmp_path / "mistyped").stderr
    assert file.read_bytes() == exported

    new.stop()
    (tmp_path / "other.txt").write_text(speeches(1801, 1801)[0]["text"])
    assert wordprint("import", tmp_path / "other.txt", "--data", new.data).returncode == 1
    assert wordprint("import", file, "--data", new.data).returncode == 0
    new.start()
    assert new.ended(job["id"])["result"] == job["result"]
    assert new.run("/v1/attributions", question)["result"] == job["result"]
