import base64
import csv
import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import reports
from reports import style
from schemas.kinds import KINDS
from tests.reports.samples import DISPUTED, as_job, every_kind, job_of, page_of, presidents, result_of
from wordprint.texts import Author, Text

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
MARKUP = "<b id=x>&$\\frac{$"
FINDING = "//header/h1/text() | //header/p[not(@class='kind')]/text()"
CHARTS = {
    "attributions": ["Confidence", "Word adjacency network", "More like monroe than madison"],
    "verifications": ["Likelihood ratio", "Word adjacency network", "More like monroe than other writers"],
    "screenings": ["Flags beside chance"],
    "segmentations": ["Who wrote where", "Delta by position and stratum"],
    "clusterings": ["Groups and links"],
    "evaluations": ["Accuracy by length", "Reliability", "Confusion matrix"],
    "comparisons": ["Principal components", "Cluster tree", "Consensus tree"],
    "style-tests": ["monroe: not ruled out"],
    "vocabularies": ["Type–token curves"],
    "shared-phrases": ["Rare phrases at equal size"],
    "contrasts": ["Favoured, by Craig’s Zeta"],
}


@every_kind
def test_a_report_has_the_finding_the_charts_the_tables_and_the_hashes(kind):
    texts = [Text(DISPUTED, "Disputed")]
    job = job_of(kind, texts, presidents(), rolling_delta=True)
    page, result = page_of(kind, job, texts), job["result"]
    assert [each.strip() for each in page.xpath(FINDING)] == reports.finding(kind, result)
    assert set(CHARTS[kind]) <= set(page.xpath("//figure[.//svg]//h3/text() | //div[svg]/h3/text()"))
    assert {text["sha256"] for text in result["provenance"]["texts"]} <= set(page.xpath("//code/text()"))

    assert all(address.startswith(("#", "data:")) for address in page.xpath("//@href | //@src"))
    assert not page.xpath("//@style | //script")
    assert page.xpath("//style/text()") == [style.SHEET]
    assert len(page.xpath("//section/@id")) == len(set(page.xpath("//section/@id")))

    tables = reports.tables(kind, result)
    assert all(len(row) == len(rows[0]) for rows in tables.values() for row in rows)
    links = {link.get("download"): link.get("href").partition(",")[2] for link in page.xpath("//a[@download]")}
    embedded = {name: base64.b64decode(data).decode("utf-8-sig") for name, data in links.items()}
    assert embedded == {f"{name}.csv": reports.to_csv(rows) for name, rows in tables.items() if rows[1:]}


@every_kind
def test_a_result_object_is_reported_as_its_json_is(kind):
    result = result_of(kind, [Text(DISPUTED, "Disputed")], presidents())
    job = as_job(result)
    assert reports.finding(result) == reports.finding(kind, job["result"])
    assert reports.tables(result) == reports.tables(kind, result) == reports.tables(kind, job["result"])
    assert reports.render(result) == reports.render(kind, job)
    assert "erased" not in reports.render(result)


@every_kind
def test_names_in_any_script_stay_text(kind):
    texts = [Text(f"{MARKUP} {DISPUTED}", f"=1+1 {MARKUP}\x00\u202e"), Text(DISPUTED[::-1])]
    job = job_of(kind, texts, presidents([MARKUP, "_曹雪芹", "=שלום\x0b\uffff"], title=f"@{MARKUP}"))
    page = page_of(kind, job, texts[: 1 + ("texts" in KINDS[kind].inputs)])
    assert not page.xpath("//*[@id='x']")
    assert MARKUP in page.text_content()
    assert not set("\x00\u202e") & set(page.text_content())
    if kind in ("attributions", "evaluations", "comparisons", "vocabularies", "shared-phrases"):
        assert {MARKUP, "_曹雪芹"} <= set(page.xpath("//svg//text/text()"))
    for rows in reports.tables(kind, job["result"]).values():
        assert not any(
            cell.startswith(("=", "@")) for row in csv.reader(io.StringIO(reports.to_csv(rows))) for cell in row
        )


@every_kind
@pytest.mark.parametrize(
    ("content", "known_characters"),
    [("", 12_000), ("…", 400), ("One.", 12_000), ("我们的政府是人民的政府。" * 40, 400)],
    ids=["empty", "no words", "one word", "another script"],
)
def test_little_text_still_gets_a_report(kind, content, known_characters):
    authors = [
        Author(each.name, [Text(text.content[:known_characters]) for text in each.texts[:2]]) for each in presidents()
    ]
    job = job_of(kind, [Text(content)], authors[:2])
    assert page_of(kind, job, [Text(content)]).findtext(".//h1") == reports.finding(kind, job["result"])[0]
    assert reports.tables(kind, job["result"])


@pytest.mark.parametrize(
    ("job", "said"),
    [
        ({"status": "running", "progress": 0.4, "result": None}, "40% done"),
        ({"status": "canceled", "result": None}, "canceled"),
        ({"status": "failed", "result": None, "error": {"detail": "a.pdf holds no text."}}, "a.pdf holds no text."),
        ({"status": "succeeded", "result": None, "erased": True}, "erased"),
    ],
)
def test_a_job_without_a_result_says_why(job, said):
    assert said in page_of("attributions", job, []).find(".//header").text_content()


@pytest.mark.parametrize("kind", ["texts", "corpora"])
def test_stored_texts_are_listed_with_what_was_left_out(kind):
    text = {"author": "anne", "title": "A", "format": "docx", "words": 9, "left_out": {"notes": 4}, "duplicate": False}
    text["id"] = "ab12"
    page = page_of(kind, {"status": "succeeded", "result": {"texts": [text, text | {"duplicate": True}]}}, [])
    assert page.findtext(".//h1") == "Stored 1 text by anne."
    assert "notes: 4" in page.xpath("//td/text()")


def test_threads_get_the_same_page():
    job = job_of("attributions", [Text(DISPUTED)], presidents())
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(lambda _: reports.render("attributions", job, [DISPUTED]), range(4)))) == 1


def test_words_and_tables_load_no_plotting_library():
    code = f"import sys, reports; [reports.kinds.module_of(kind) for kind in {list(KINDS)}]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "reports.kinds.contrasts" in loaded
    assert "matplotlib" not in loaded
