import json

from tests.library.screening.classes import cohort, handed_in


def test_a_class_is_screened_here_and_against_stored_students(cli, start_service, tmp_path):
    files = {f"known/{author.name}/{text.title}.txt": text for author in cohort() for text in author.texts}
    files |= {f"week 5/{text.author}.txt": text for text in handed_in(writers={3: 60})}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text.content)
    known, week, there = tmp_path / "known", tmp_path / "week 5", ("--url", start_service().url)

    def screened(*arguments):
        return json.loads(cli("screen", *arguments, "--json").stdout)["screenings"]

    assert "from s03" in " ".join(cli("screen", known, week).stdout.split())
    cli("authors", "load", known, *there)
    assert [each["author"] for each in screened(week, *there) if each["flagged"]] == ["s03"]
    assert len(screened(known)) == len(screened(*there)) == 36
    assert "Give KNOWN" in cli("screen", code=2).output
