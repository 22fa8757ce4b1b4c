import reports
from tests.library.screening.classes import cohort, essay, handed_in
from tests.reports.samples import as_job, page_of
from wordprint.screening import screen


def test_the_class_comes_first_with_the_most_doubtful_on_top():
    texts = [essay(30, author="new", creator="Quill"), *handed_in(writers={4: 7})]
    texts[1] = essay(0, 100, author="s00", creator="Quill", editing_minutes=3)
    result = screen(texts, cohort())
    finding = " ".join(reports.finding(result))
    assert finding.startswith("Of 12 submissions judged, 1 is unlike")
    for said in (
        "conversation",
        "from s04",
        "0.12 flags on average",
        "too little known text (1)",
        "“Quill” (2 students)",
    ):
        assert said in finding

    page = page_of("screenings", as_job(result), texts)
    rows = [[cell.text_content() for cell in row] for row in page.xpath("(//table)[1]/tbody/tr")]
    assert (rows[0][0], rows[0][2], rows[0][4]) == ("s04", "flagged", "more like s07")
    assert (rows[-1][0], *rows[-1][2:4]) == ("new", "cannot be judged", "–")
    assert result.screenings[5].reasons[0].wording in page.text_content()
    assert reports.tables(result)["documents"][1][:3] == ("s00", "essay 100", "Quill")


def test_portfolios_are_reported_without_their_texts():
    known = cohort(8)
    known[2].texts.append(essay(50, 3))
    result = screen(candidates=known)
    assert "“essay 3” from s02" in result.finding()
    assert "Some reasons" in result.report()
