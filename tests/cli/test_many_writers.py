import json

import pytest

from tests.e2e.harness import speeches
from tests.readers.files import mail, mailbox


@pytest.fixture
def box(tmp_path):
    years = {"w@x.org": (1790, 1793), "j@x.org": (1801, 1804), "m@x.org": (1817, 1820)}
    mails = [mail(sender, speech["text"][:6000]) for sender, span in years.items() for speech in speeches(*span)]
    (tmp_path / "all.mbox").write_bytes(mailbox(*mails))
    return tmp_path / "all.mbox"


def test_a_mailbox_is_known_and_a_bad_file_can_be_skipped(cli, box):
    (folder := box.parent / "asked").mkdir()
    (folder / "a.eml").write_text(mail("anon@x.org", speeches(1823, 1823)[0]["text"][:9000]))
    (folder / "b.txt").touch()
    assert "skip_unreadable" in cli("attribute", box, folder, code=1).stderr
    done = cli("attribute", box, folder, "--skip-unreadable", "--aliases", "m@x.org=Monroe", "--json")
    assert json.loads(done.stdout)["attributions"][0]["ranking"][0]["author"] == "Monroe"
    assert "b.txt" in done.stderr


def test_writer_picks_the_author_and_leaves_the_other_files_alone(cli, box):
    (asked := box.parent / "a.eml").write_text(mail("anon@x.org", speeches(1823, 1823)[0]["text"][:9000]))
    assert "'j@x.org' (4)" in cli("verify", box, asked, code=1).stderr
    result = json.loads(cli("verify", box, asked, "--writer", "m@x.org", "--reference", box, "--json").stdout)
    assert {text["author"] for text in result["provenance"]["texts"]} == {None, "w@x.org", "j@x.org", "m@x.org"}
