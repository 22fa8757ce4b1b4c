"""Runs the walk-through of a plagiarism system on a course's downloads."""

import re
import zipfile

from tests.e2e.test_walkthroughs import follow
from tests.library.screening.classes import cohort, handed_in
from tests.service.test_screenings import word_file


def download(file, essays):
    file.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(file, "w") as archive:
        for number, (student, text) in enumerate(essays, 1041):
            archive.writestr(f"Student {student}_{number}_assignsubmission_file/essay.docx", word_file(text, student))


def test_plagiarism_system(start_service, tmp_path):
    for week in range(3):
        download(tmp_path / "earlier" / f"week {week}.zip", [(each.name, each.texts[week]) for each in cohort(11)])
    download(tmp_path / "submissions.zip", [(text.author, text) for text in handed_in(writers={3: 60})])
    service = start_service(WORDPRINT_API_KEYS="docs:a-key")

    printed = follow("walkthrough-plagiarism.md", tmp_path, WORDPRINT_URL=service.url, WORDPRINT_API_KEY="a-key")
    assert re.findall(r"^Student (\w+) .* flagged$", printed, re.MULTILINE) == ["s03"]
    assert re.search(r"^Student s11 .* too_little_known$", printed, re.MULTILINE)
    assert "would give 0.11 flags" in printed
    assert "Student s03" in (tmp_path / "class.html").read_text()
