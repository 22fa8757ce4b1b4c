import hashlib

from tests.e2e.messages import lay_out_case
from tests.e2e.test_walkthroughs import follow


def test_forensic_linguist(tmp_path):
    printed = follow("walkthrough-forensic.md", lay_out_case(tmp_path))
    assert "birch@depot.example" in printed.splitlines()[0]
    assert "wrongly named for an outsider’s text in" in printed
    assert "Agrees" in printed
    exhibit = hashlib.sha256((tmp_path / "suspects" / "birch.mbox").read_bytes()).hexdigest()
    report = (tmp_path / "attribution.html").read_text()
    assert all(part in report for part in ("Case: 17/2041", "DU/12", exhibit))
    assert "Tippett plot" in (tmp_path / "ratio.html").read_text()
