"""That a reader who knows no stylometry, and reads only the first screen, takes each finding rightly."""

import re

import numpy as np
import pytest
from lxml import html

import reports
from reports.charts import bars, grids, maps
from reports.clues import in_words
from reports.summary import short_tables
from reports.wording import isolated
from tests.e2e.harness import speeches
from tests.reports.samples import DISPUTED, job_of, page_of, presidents
from wordprint.texts import Author, Text

GERMAN = "Die Regierung hat dem Volke versprochen, dass alle Gesetze dieses Landes gerecht bleiben werden. " * 30


@pytest.mark.parametrize(
    ("feature", "words"),
    [
        ("upon", "the word “upon”"),
        ("The", "the word “The”, with a capital"),
        ("of the", "the words “of the”"),
        ("don't know", "the words “don't know”"),
        ("नहीं", "the word “नहीं”"),
        ("to → the", "“the” soon after “to”"),
        ("‹e_t›", "the letters “e_t”, where _ is a space"),
        (";", "a semicolon"),
        ("␣[", "an opening square bracket after a space"),
        ("* * * *", "four words in a row, with no punctuation"),
        ("* , * *", "a word, then a comma, then two words"),
        (", X*", "a comma, then a word with a capital"),
        ("*,", "a less common word, then a comma"),
        ("(XX*", "an opening bracket, then a word in capitals"),
        ("of the *(capital)", "“of the”, then a word with a capital"),
    ],
)
def test_a_clue_is_said_in_words(feature, words):
    assert in_words(feature) == words


@pytest.mark.parametrize("kind", ["attributions", "verifications"])
def test_clues_come_with_an_example_and_a_share_of_the_weight(kind):
    texts = [Text(DISPUTED)]
    page = page_of(kind, job_of(kind, texts, presidents()), texts)
    clues = page.xpath("//div[@class='clue']")
    assert clues
    for clue in clues:
        assert not set("*␣→") & set(clue.findtext("p/b"))
        assert re.match(r"[<>]?\d+% of", clue.findtext("p/span"))
        example = clue.find("p[@class='example']")
        assert example.text_content().strip("…") in DISPUTED if example is not None else "no use" in clue.text_content()


@pytest.fixture
def verification():
    return job_of("verifications", [Text(DISPUTED, "A")], presidents()) | {"kind": "verifications"}


@pytest.mark.parametrize(
    ("supports", "ratio", "headline", "then"),
    [
        ("author", 1.8, "gives moderate support for monroe as", "63 times likelier if monroe wrote it than if another"),
        ("author", 0.94, "gives only weak support for monroe as", "scientists call 2 to 10 times “weak support”"),
        ("another_writer", -0.5, "for another writer rather than monroe", "3.2 times likelier if another writer wrote"),
        ("neither", 0.1, "does not tell whether monroe wrote it", ""),
    ],
)
def test_a_ratio_is_told_the_right_way_round_and_with_its_scale(verification, supports, ratio, headline, then):
    verification["result"]["verifications"][0].update(supports=supports, log10_likelihood_ratio=ratio)
    said = reports.finding("verifications", verification["result"])
    assert headline in said[0]
    assert "times" not in said[0]
    assert then in said[1]


def test_a_finding_against_the_author_leads_with_the_clues_against(verification):
    [item] = verification["result"]["verifications"]
    item.update(supports="another_writer", log10_likelihood_ratio=-0.9)
    item["evidence"]["against"] = item["evidence"]["favouring"][:8]
    page = page_of("verifications", verification, [Text(DISPUTED)])
    assert page.findtext(".//div[@class='clues']/h3") == "More like other writers than monroe"
    assert [row[0] for row in short_tables(verification, [DISPUTED])[0].rows] == ["other writers"] * 6 + ["monroe"] * 3


def test_a_table_of_verifications_says_where_each_points(verification):
    [item] = verification["result"]["verifications"]
    verification["result"]["verifications"] = [
        item | {"supports": "author", "log10_likelihood_ratio": 0.32},
        item | {"title": "B", "supports": "another_writer", "log10_likelihood_ratio": -1.5},
    ]
    assert [row[2:] for row in short_tables(verification, [])[0].rows] == [
        ["monroe", "weak support", "2.1 times"],
        ["another writer", "moderate support", "32 times"],
    ]


def test_a_tie_shares_a_rank():
    result = job_of("attributions", [Text(DISPUTED, "A")], presidents())["result"]
    scores = {"anne": 0.5, "bert": 0.5, "carl": 0.1}
    ranking = [{"author": name, "confidence": 0.3, "score": score} for name, score in scores.items()]
    result["attributions"][0].update(verdict="uncertain", ranking=ranking)
    assert [row[1] for row in reports.tables("attributions", result)["ranking"][1:]] == [1, 1, 3]
    assert reports.finding("attributions", result)[0].endswith("equally near to anne and bert.")


def test_one_writer_under_two_names_is_said_to_be_so_and_no_text_is_blamed():
    texts = [Text(each["text"][:12_000], each["title"]) for each in speeches(1817, 1824)]
    authors = [Author("anne", texts[::2]), Author("bert", texts[1::2]), presidents()[0]]
    result = job_of("evaluations", [Text("")], authors)["result"]
    suspect = {"author": "anne", "title": "T", "words": 9, "resembles": "bert", "confidence": 0.95}
    result["possibly_mislabelled"] = [suspect, suspect | {"resembles": "jefferson", "title": "U"}]
    said = reports.finding("evaluations", result)
    assert said[0] == "By these texts, anne and bert cannot be told apart."
    assert [row[1] for row in reports.tables("evaluations", result)["possibly-mislabelled"][1:]] == ["U"]
    assert "“T”" not in " ".join(said)


def test_authors_who_differ_are_not_said_to_be_alike():
    result = job_of("evaluations", [Text("")], presidents())["result"]
    assert "told apart" not in " ".join(reports.finding("evaluations", result))


@pytest.mark.parametrize("kind", ["attributions", "verifications", "segmentations"])
@pytest.mark.parametrize(("content", "why"), [(DISPUTED[:90], "too short"), (GERMAN, "another language")], ids=range(2))
def test_a_text_that_cannot_be_judged_gets_the_reason_and_no_figures(kind, content, why):
    job = job_of(kind, [Text(content)], presidents()) | {"kind": kind}
    page = page_of(kind, job, [Text(content)])
    assert why in page.findtext(".//h1")
    assert not page.xpath("//svg | //mark[@class='favouring' or @class='against']")
    assert "%" not in page.find(".//header").text_content()
    assert {each.title for each in short_tables(job, [content])} <= {"Set aside"}


def test_measures_that_disagree_are_named():
    result = job_of("comparisons", [Text(DISPUTED)], presidents())["result"]
    nearest = {"cosine-delta": "anne", "wan": "anne", "eder": "bert"}
    result["between_authors"]["neighbours"] = [{"label": "Q", "nearest": nearest, "measures_agree": False}]
    assert reports.tables("comparisons", result)["nearest-authors"][1] == ("Q", "anne", "2 of 3", "bert (1)")


def test_the_count_in_whole_canons_is_not_set_beside_that_at_equal_size():
    texts = [Text(DISPUTED)]
    page = page_of("shared-phrases", job_of("shared-phrases", texts, presidents()), texts)
    assert "at equal size" in page.xpath("//th/text()")
    assert not page.xpath("//th[contains(., 'whole canon')]")


def test_a_table_that_shows_only_the_strongest_rows_says_how_many_there_are():
    job = job_of("contrasts", [Text("")], presidents())
    own = job["result"]["contrasts"][0]
    total = len(own["favoured_by_ratio"] + own["avoided_by_ratio"])
    assert f"the CSV has all {total}." in page_of("contrasts", job, []).text_content()


@pytest.mark.parametrize(
    ("kind", "options", "listed", "left_out"),
    [
        ("attributions", {}, {"method", "topic_blind"}, {"discount", "last_rank", "culling", "choose_nodes"}),
        ("attributions", {"method": "burrows", "window": 5}, {"last_rank"}, {"discount", "window"}),
        ("attributions", {"method": "wan"}, {"discount"}, {"last_rank"}),
        ("segmentations", {}, {"method"}, {"strata", "stratum_size"}),
        ("comparisons", {}, {"nodes", "culling"}, set()),
    ],
)
def test_only_settings_that_were_used_are_listed(kind, options, listed, left_out):
    page = page_of(kind, job_of(kind, [Text(DISPUTED)], presidents(), **options), [])
    names = {each.rstrip(": ") for each in page.xpath("//ul[@class='settings']//code/text()")}
    assert listed <= names
    assert not left_out & names


def test_each_right_to_left_name_is_isolated():
    said = isolated("Against דוד כהן, طه حسين (85%) favours “של, את” and “of”.")
    assert re.findall("\u2068(.*?)\u2069", said) == ["דוד כהן", "طه حسين", "של, את"]
    job = job_of("contrasts", [Text("")], presidents(["אבג", "דהו", "זחט"])[:2])
    assert page_of("contrasts", job, []).findtext(".//h1").startswith("Against \u2068דהו\u2069, \u2068אבג\u2069 ")


@pytest.mark.parametrize("name", ["Фёдор Михайлович Достоевский", "Салтыков-Щедрин Михаил Евграфович"])
def test_a_long_name_keeps_every_word_in_a_chart(name):
    leaves = [(f"{name}: Преступление и наказание, часть {part}", "#000", "o") for part in range(2)]
    for svg in (
        bars.bars([bars.Bar(name, 1, "1")]),
        bars.legend([(name, "#000")]),
        grids.confusion([name, "Толстой"], np.eye(2, dtype=int)),
        maps.tree(leaves, [{"children": [0, 1], "height": 1, "support": None}]),
    ):
        assert set(name.split()) <= set(re.split(r"[\s:]", " ".join(html.fromstring(svg).xpath("//text/text()"))))
