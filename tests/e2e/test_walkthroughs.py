"""Runs the examples in the docs, as they are written."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from tests.e2e.harness import environment, speeches
from tests.e2e.papers import lay_out

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(), re.MULTILINE | re.DOTALL))


def follow(page, folder, **settings):
    """Runs the page's shell blocks, then its Python blocks as one program, and returns what they print."""
    shell = blocks(page, "sh")
    if "curl " in shell and not shutil.which("curl"):
        pytest.skip("curl is not installed.")
    settings = environment(PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}", no_proxy="*", **settings)
    printed = ""
    for command in (["sh", "-ec", shell], [sys.executable, "-c", blocks(page, "python")]):
        done = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr
        printed += done.stdout
    return printed


@pytest.fixture
def access(start_service, tmp_path):
    lay_out(tmp_path)
    service = start_service(WORDPRINT_API_KEYS="docs:a-key", WORDPRINT_WEBHOOK_HOSTS="127.0.0.1")
    return {"WORDPRINT_URL": service.url, "WORDPRINT_API_KEY": "a-key"}


def test_command_line(access, tmp_path):
    assert re.search(r"attributions +succeeded", follow("cli.md", tmp_path, **access))
    assert "monroe" in (tmp_path / "report.html").read_text()


def test_script(access, tmp_path):
    printed = follow("walkthrough-script.md", tmp_path, **access)
    assert '"kind":"attributions"' in printed
    assert "first is monroe" in printed
    assert "monroe" in (tmp_path / "result.json").read_text()


def test_python(access, tmp_path):
    printed = follow("python.md", tmp_path, **access)
    assert len(re.findall(r"^\w+ monroe$", printed, re.MULTILINE)) == 2
    assert "unknown_author candidates" in printed
    assert "<svg" in (tmp_path / "report.html").read_text()


def test_scholar_from_stylo(tmp_path):
    printed = follow("stylo.md", lay_out(tmp_path))
    assert "frequent character 3-grams" in printed
    assert "known samples" in printed
    assert '"monroe_1817-Monroe-1"' in (tmp_path / "table_with_frequencies.txt").read_text()


def test_editorial_system(access, tmp_path):
    assert re.search(r"MS-0412: \w+; first is monroe", follow("walkthrough-webhooks.md", tmp_path, **access))
    assert "monroe" in (tmp_path / "MS-0412.html").read_text()


def test_scholar_with_a_play(tmp_path):
    """No play can be shipped, so two presidents stand in for the playwrights, and their speeches for the scenes."""
    for playwright, years in {"shakespeare": (1801, 1806), "fletcher": (1817, 1822)}.items():
        (tmp_path / "known" / playwright).mkdir(parents=True)
        for speech in speeches(*years):
            (tmp_path / "known" / playwright / f"{speech['title']}.txt").write_text(speech["text"])
    scenes = "".join(
        f'<div type="scene" n="{number}"><head>Scene {number}</head>'
        f"<sp><speaker>KING</speaker><p>{escape(speech['text'])}</p></sp></div>"
        for number, speech in enumerate(speeches(1807, 1808) + speeches(1823, 1824), 1)
    )
    tei = (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><div type="act" n="1">{scenes}</div></body></text></TEI>'
    )
    (tmp_path / "henry-viii.xml").write_text(tei)

    printed = follow("walkthrough-play.md", tmp_path)
    assert re.findall(r"Scene \d: (\w+) at", printed) == ["shakespeare", "shakespeare", "fletcher", "fletcher"]
    assert "<svg" in (tmp_path / "scenes.html").read_text()
