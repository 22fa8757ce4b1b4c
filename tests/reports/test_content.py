"""That what a report says is what the result holds."""

import pytest

import reports
from reports.passages import MOST_CHARACTERS, Highlight, passage
from reports.wording import percent
from tests.reports.samples import DISPUTED, job_of, page_of, presidents
from wordprint.texts import Text


@pytest.fixture
def attribution():
    return job_of("attributions", [Text(DISPUTED, "Disputed")], presidents())


@pytest.mark.parametrize(
    ("verdict", "said"),
    [
        ("attributed", "“Disputed” is most likely by anne, with 85% confidence."),
        (
            "uncertain",
            "The author of “Disputed” is uncertain, so no one is named. The nearest candidate is anne (85%).",
        ),
        ("none_of_these", "“Disputed” is probably by none of these candidates (15%)."),
        ("too_short", "“Disputed” is too short to judge: it has 7 words."),
    ],
)
def test_the_headline_follows_the_verdict(attribution, verdict, said):
    ranking, warnings = [{"author": "anne", "confidence": 0.85, "score": 1}], [{"code": "c", "message": "Take care."}]
    attribution["result"]["attributions"][0].update(
        verdict=verdict, ranking=ranking, none_of_these=0.15, words=7, words_judged=7, warnings=warnings
    )
    headline, *rest = reports.finding("attributions", attribution["result"])
    assert headline == said
    assert rest[0] == "Take care."


def test_a_closed_set_is_pointed_out():
    result = job_of("attributions", [Text(DISPUTED)], presidents(), outsider_prior=0)["result"]
    assert any("It was assumed that one of the candidates" in each for each in reports.finding("attributions", result))


def test_a_hand_is_never_named_without_its_confidence():
    result = job_of("segmentations", [Text(DISPUTED)], presidents())["result"]
    parts = [("anne", 100, 0.9), (None, 600, 0.7), ("anne", 300, 0.5)]
    segments = [{"author": author, "words": words, "confidence": confidence} for author, words, confidence in parts]
    said = reports.finding("segmentations", result | {"verdict": "several_hands", "segments": segments})
    assert said[1] == "The words go 60% to none of these (with 70% confidence) and 40% to anne (with 60% confidence)."
    said = reports.finding("segmentations", result | {"verdict": "one_hand", "segments": segments[2:]})
    assert said[0].endswith("nearest to anne, with 50% confidence.")


def test_rounding_never_gives_certainty():
    assert [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", ">99%"]


def test_copied_words_are_marked_by_code_point_unless_the_text_is_erased():
    authors = presidents()
    copied = authors[0].texts[0].content[3000:8000]
    texts = [Text(f"{'😀 ' * 200}{DISPUTED[:6000]} {copied}")]
    job = job_of("attributions", texts, authors)
    page = page_of("attributions", job, texts)
    assert page.find(".//blockquote").text_content() == texts[0].content
    assert copied[50:-50] in "".join(page.xpath("//blockquote/mark[@class='copied']/text()"))
    assert "by jefferson" in page.find(".//header").text_content()
    assert "has been erased" in page_of("attributions", job, [Text("")]).text_content()


def test_a_copy_is_called_a_copy_and_gets_no_clues():
    authors = presidents()
    texts = [Text(authors[0].texts[0].content[:6000], "Copy")]
    page = page_of("attributions", job_of("attributions", texts, authors), texts)
    assert page.findtext(".//h1").startswith("“Copy” is mostly copied")
    assert set(page.xpath("//mark/@class")) == {"copied"}


def test_a_word_that_tells_by_being_scarce_is_not_highlighted(attribution):
    def clue(feature, start, rate_in_winner):
        examples = [{"start": start, "end": start + len(feature)}]
        rates = {"rate_in_text": rate_in_winner, "rate_in_winner": rate_in_winner, "rate_in_runner_up": 3.0}
        return {"kind": "word", "feature": feature, "weight": 1.0, "examples": examples} | rates

    clues = [clue("upon", 0, 0.2), clue("whilst", 5, 9.0)]
    attribution["result"]["attributions"][0]["evidence"].update(favouring=clues, against=[])
    page = page_of("attributions", attribution, [Text("upon whilst")])
    assert page.xpath("//blockquote/mark/text()") == ["whilst"]
    assert page.xpath("//div[@class='clue']//b/text()") == [
        "less use of the word “upon”",
        "more use of the word “whilst”",
    ]


def test_overlapping_highlights_lose_no_text():
    marks = [Highlight(2, 4, "first", ""), Highlight(0, 6, "second", "")]
    pieces = [(piece.text, piece.mark) for piece in passage("", "abcdefg", marks, {}).pieces if piece.text]
    assert pieces == [("ab", "second"), ("cd", "first"), ("ef", "second"), ("g", None)]


def test_a_long_text_is_shown_in_excerpts():
    marks = [Highlight(start, start + 4, "mark", "") for start in range(4_999_995, 0, -5000)]
    pieces = passage("", "word " * 1_000_000, marks, {}).pieces
    assert {piece.text for piece in pieces if piece.mark} == {"word"}
    assert sum(len(piece.text) for piece in pieces) < 1.1 * MOST_CHARACTERS


def test_a_thousand_texts_and_candidates_make_a_small_page_that_says_so(attribution):
    [item] = attribution["result"]["attributions"]
    ranking = [{"author": f"author {n}", "confidence": 0.0009, "score": 0.0} for n in range(1000)]
    attribution["result"]["attributions"] = [item | {"ranking": ranking, "verdict": "uncertain"}] * 1000
    page = reports.render("attributions", attribution | {"id": "j1"}, [DISPUTED] * 1000)
    assert len(page) < 3_000_000
    assert "first 12 of 1,000 texts" in page
    assert "Disputed (1000)" in page
    assert "/v1/jobs/j1/tables/ranking.csv" in page


def test_the_frequency_table_has_a_row_for_each_text():
    result = job_of("comparisons", [Text("the the cat of", "Q")], presidents(), words=("the", "of"))["result"]
    header, *rows = reports.tables("comparisons", result)["frequencies"]
    assert header == ("text", "author", "the", "of")
    assert len(rows) == 10
    assert ("Q", None, 50, 25) in rows


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-x", "'-x"),
        ("@x", "'@x"),
        ("＝1", "'＝1"),
        ("  =1", "'  =1"),
        ("\t=1", "'\t'=1"),
        ("a;=1", "a;'=1"),
        ('a;"=1', '"a;\'""=1"'),
        ("a\n=1", '"a\n\'=1"'),
        ("well-known, a=b", '"well-known, a=b"'),
        (-0.5, "-0.5"),
    ],
)
def test_text_never_becomes_a_formula(cell, written):
    assert reports.to_csv([[cell, None]]) == f"{written},\r\n"


@pytest.mark.parametrize("kind", ["attributions", "verifications"])
def test_what_was_set_aside_is_said_counted_and_struck_out(kind):
    references = "\n".join(
        f"Smith, J. ({1990 + n}). A history of rivers. Journal of Water, {n}(2), 11-29." for n in range(20)
    )
    texts = [Text(f"{DISPUTED[200:5000]}\n\nReferences\n\n{references}", "Essay")]
    page = page_of(kind, job_of(kind, texts, presidents()), texts)
    assert "Not counted as the writer’s own" in page.find(".//header").text_content()
    assert "A history of rivers" in "".join(page.xpath("//blockquote/mark[@class='aside']/text()"))
    assert page.xpath("//tr[td='Essay'][td='reference lists']")


def test_a_dry_run_says_that_nothing_was_stored_and_what_is_amiss():
    text = {"author": "anne", "id": "ab", "title": "A", "duplicate": False}
    skipped = [{"file": "b.pdf", "code": "no_text", "detail": "It is a scan."}]
    said = reports.finding("corpora", {"stored": False, "texts": [text, text | {"author": "bert"}], "skipped": skipped})
    assert said[0] == "Found 2 texts by anne and bert. This was a dry run, so nothing was stored."
    assert "“b.pdf”" in said[1]
    assert "is under anne and bert" in said[2]


@pytest.mark.parametrize("kind", ["attributions", "verifications"])
def test_texts_judged_together_are_each_marked_in_their_own_words(kind):
    texts = [Text(DISPUTED[start : start + 1500], f"Note {start}") for start in (0, 3000, 6000)]
    job = job_of(kind, texts, presidents(), together=True)
    [item], page = job["result"][kind], page_of(kind, job, texts)
    spans = [span for side in ("favouring", "against") for clue in item["evidence"][side] for span in clue["examples"]]
    meant = {texts[span["text"]].content[span["start"] : span["end"]] for span in spans}
    examples = page.xpath("//p[@class='example']/mark/text()")
    assert examples
    assert set(examples) <= meant
    assert all(f"— {text.title} —" in page.find(".//blockquote").text_content() for text in texts)


def test_a_verification_of_a_copy_is_called_a_copy():
    authors = presidents()
    result = job_of("verifications", [Text(authors[-1].texts[0].content[:6000], "Copy")], authors)["result"]
    assert reports.finding("verifications", result)[0].startswith("“Copy” is mostly copied")
