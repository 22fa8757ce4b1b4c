"""The page in a real browser, against a real service."""

import shutil
import zipfile

import pypdfium2
from playwright.sync_api import expect

from schemas.kinds import KINDS
from service.web.questions import questions
from tests.e2e.harness import speeches
from tests.web.actions import DISPUTED, alert, analyse, answer, choose, in_chromium, open_with_presidents, text_file

MARKUP = "<img src=x onerror=alert(1)><b id=forged>"


def drop(page, selector, *paths):
    """As from the desktop, which a scripted event cannot imitate for a folder."""
    page.locator(selector).scroll_into_view_if_needed()
    box, browser = page.locator(selector).bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 20, "y": box["y"] + 20, "data": data})


def test_a_zip_of_word_files_becomes_a_report(page, site, papers, tmp_path):
    page.goto(site.url)
    expect(page.get_by_text("Start here")).to_be_visible()
    page.get_by_label("Choose a zip").set_input_files(shutil.make_archive(tmp_path / "all", "zip", papers / "known"))
    expect(page.get_by_role("dialog")).to_contain_text("by 3 authors")
    assert site.request("GET", "/v1/authors").json()["total"] == 0
    answer(page, "Store")
    expect(page.get_by_text("3 of 3 authors ticked")).to_be_visible()
    expect(page.get_by_text("Start here")).to_be_hidden()
    page.locator("#questioned").get_by_label("Choose files").set_input_files(papers / "disputed.docx")
    page.get_by_text("Case details").click()
    page.get_by_label("Case reference").fill("17/4")
    page.get_by_label("Exhibit label of disputed.docx").fill("AB/1")
    report = analyse(page)
    expect(report.locator("header")).to_contain_text("17/4")
    expect(report.get_by_role("cell", name="AB/1")).to_be_visible()
    expect(report.locator("h1")).to_contain_text("monroe")
    expect(report.locator("svg").first).to_be_visible()
    expect(report.get_by_role("cell", name="docx", exact=True)).to_be_visible()

    with page.expect_download() as table:
        report.get_by_role("link", name="ranking.csv").click()
    assert table.value.path().read_text(encoding="utf-8-sig").splitlines()[1].startswith("disputed,1,monroe,")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save").click()
    assert "<svg" in saved.value.path().read_text(encoding="utf-8")
    with page.expect_download() as case:
        page.get_by_role("button", name="Case file").click()
    assert "result.json" in zipfile.ZipFile(case.value.path()).namelist()


@in_chromium
def test_folders_and_files_can_be_dropped(page, site, papers):
    page.goto(site.url)
    drop(page, "#drop-author", papers / "disputed.docx")
    expect(alert(page, "name first")).to_be_visible()
    drop(page, "#drop-corpus", papers / "known")
    answer(page, "Store")
    expect(page.get_by_text("3 of 3 authors ticked")).to_be_visible()
    drop(page, "#text", papers / "disputed.docx")
    expect(page.get_by_role("button", name="Remove disputed.docx")).to_be_visible()
    expect(analyse(page).locator("h1")).to_contain_text("monroe")


def test_every_question_gives_a_report_that_fits_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 700})
    open_with_presidents(page, site)
    page.get_by_label("Questioned text").fill(DISPUTED)
    too_wide = "root => root.scrollWidth > root.clientWidth"
    page.get_by_text("More questions").click()
    for kind, question in questions():
        choose(page, kind.name)
        if kind.inputs.get("author") or kind.claims_authors:
            page.get_by_label(question.person[0]).select_option("monroe")
        assert not page.locator("html").evaluate(too_wide)
        report = analyse(page)
        expect(report.locator("svg").first).to_be_visible()
        assert not report.locator("html").evaluate(too_wide), kind.name
        assert not any(each.evaluate(too_wide) for each in report.locator(".rows").all()), kind.name
        expect(report.get_by_text("Swipe it sideways").filter(visible=True)).to_have_count(
            report.locator(".wide").count()
        )
        page.get_by_role("link", name="Back to the question").click()
    asked = {job["kind"] for job in site.request("GET", "/v1/jobs?status=succeeded").json()["jobs"]}
    assert asked == {*KINDS, "texts"}


def test_html_in_a_name_a_title_and_a_text_stays_text(page, site):
    open_with_presidents(page, site)
    page.get_by_label("Author’s name").fill(MARKUP)
    known = text_file(f"{MARKUP}.txt", speeches(1830, 1830)[0]["text"])
    page.locator("#drop-author").get_by_label("Choose files").set_input_files(known)
    page.locator("summary", has_text=MARKUP).click()
    expect(page.locator("#author-list details li", has_text=MARKUP)).to_be_visible()
    page.get_by_label("Questioned text").fill(f"<script>alert(1)</script></blockquote>{MARKUP} {DISPUTED}")
    page.get_by_label("Title of the pasted text").fill(f"</title>{MARKUP}")
    report = analyse(page)
    expect(report.locator("h1")).to_contain_text(f"</title>{MARKUP}")
    expect(report.locator("blockquote")).to_contain_text("<script>alert(1)</script></blockquote>")
    assert report.locator("#forged, img, script").count() == 0
    page.get_by_role("link", name="Past jobs").click()
    expect(page.get_by_role("link", name=MARKUP)).to_be_visible()
    assert page.locator("#forged").count() == 0


def test_ticks_and_settings_reach_the_service_and_a_refusal_is_shown(page, site):
    open_with_presidents(page, site)
    analyse(page)
    expect(alert(page, "Paste the questioned text")).to_be_visible()
    page.get_by_label("Questioned text").fill(DISPUTED)
    page.get_by_role("checkbox", name="jefferson").uncheck()
    settings = page.locator("[data-kind=attributions]")
    settings.get_by_label("someone who is not ticked").select_option(label="No, certainly not")
    settings.get_by_text("Expert settings").click()
    settings.locator("[name=method]").select_option("burrows")
    settings.locator("[name=words]").fill("the, of and")
    settings.locator("[name=culling]").fill("700")
    analyse(page)
    expect(alert(page, "culling")).to_be_visible()
    settings.locator("[name=culling]").fill("2,5")
    expect(analyse(page).locator("h1")).to_be_visible()
    provenance = site.ended(page.url.rpartition("/")[2])["result"]["provenance"]
    assert {
        "method": "burrows",
        "words": ["the", "of", "and"],
        "outsider_prior": 0,
        "culling": 2.5,
    }.items() <= provenance["options"].items()
    assert {text["author"] for text in provenance["texts"]} == {None, "madison", "monroe"}


def test_a_file_that_cannot_be_read_is_named(page, site):
    open_with_presidents(page, site)
    broken = {"name": "broken.docx", "mimeType": "application/zip", "buffer": b"PK\x03\x04 cut short"}
    page.locator("#questioned").get_by_label("Choose files").set_input_files(broken)
    analyse(page)
    expect(page.get_by_role("heading", name="The job failed")).to_be_visible()
    expect(alert(page, "broken.docx")).to_be_visible()


def test_a_job_shows_its_progress_and_can_be_canceled(page, site):
    open_with_presidents(page, site)
    page.get_by_label("Questioned text").fill(DISPUTED)
    [busy] = site.processes("pool-child")
    busy.suspend()
    try:
        analyse(page)
        expect(page.get_by_role("progressbar", name="Analysing")).to_be_visible()
        page.get_by_role("button", name="Cancel").click()
        expect(page.get_by_role("heading", name="The job was canceled")).to_be_visible()
    finally:
        busy.resume()


def test_a_batch_has_a_link_to_each_text(page, site):
    open_with_presidents(page, site)
    files = [text_file(f"essay {n}.txt", DISPUTED[n * 2000 :]) for n in range(3)]
    page.locator("#questioned").get_by_label("Choose files").set_input_files(files)
    page.get_by_label("Questioned text").fill(DISPUTED[:3000])
    report = analyse(page)
    expect(report.locator("h1")).to_contain_text("Of 4 texts")
    report.get_by_role("link", name="essay 2").click()
    expect(report.get_by_role("heading", name="essay 2")).to_be_in_viewport()


@in_chromium
def test_the_browsers_own_print_gives_the_whole_report(page, site):
    open_with_presidents(page, site)
    page.get_by_label("Questioned text").fill(f"{DISPUTED} Zanzibar.")
    expect(analyse(page).locator("h1")).to_be_visible()
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert all(words in printed for words in ("Pasted text", "Zanzibar", "SHA-256", "1819-Monroe"))
    assert "Past jobs" not in printed


def test_a_person_chosen_for_one_question_does_not_act_on_another(page, site):
    open_with_presidents(page, site)
    choose(page, "verifications")
    page.get_by_label("Author in question").select_option("monroe")
    page.get_by_text("More questions").click()
    choose(page, "style-tests")
    expect(page.locator("#step-3")).to_have_text("The text in question")
    analyse(page)
    expect(alert(page, "Paste the questioned text")).to_be_visible()
    page.get_by_label("Questioned text").fill(DISPUTED)
    expect(analyse(page).locator("h1")).to_be_visible()
    [tested] = site.ended(page.url.rpartition("/")[2])["result"]["style_tests"]
    assert {each["author"] for each in tested["candidates"]} == {"jefferson", "madison", "monroe"}


def test_a_comma_inside_a_number_does_not_split_it(page, site):
    open_with_presidents(page, site)
    page.get_by_text("More questions").click()
    choose(page, "evaluations")
    page.get_by_label("Lengths of text").fill("1,500, 250,300")
    expect(analyse(page).locator("h1")).to_be_visible()
    assert site.ended(page.url.rpartition("/")[2])["result"]["provenance"]["options"]["lengths"] == [1500, 250, 300]


def test_a_missing_job_is_explained_without_the_api(page, site):
    page.goto(f"{site.url}/#jobs/{'0' * 32}")
    expect(alert(page, "no longer here")).to_be_visible()


def test_the_keyboard_alone_gets_a_report(page, site):
    open_with_presidents(page, site)
    reached = []
    while "text" not in reached:
        page.keyboard.press("Tab")
        reached.append(page.evaluate("(({id, ariaLabel, type}) => id || ariaLabel || type)(document.activeElement)"))
        assert len(reached) < 40
    assert {"radio", "file", "author-name", "monroe", "Add files for monroe"} <= set(reached)
    page.get_by_label("Questioned text").fill(DISPUTED)
    page.keyboard.press("Tab")
    page.keyboard.type("By keyboard\n")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("By keyboard")


def test_unticked_people_are_a_reference_only_on_request(page, site):
    open_with_presidents(page, site)
    choose(page, "shared-phrases")
    page.get_by_role("checkbox", name="jefferson").uncheck()
    page.get_by_label("Questioned text").fill(DISPUTED)
    for wanted in (False, True):
        page.get_by_label("use them to show how writers differ").set_checked(wanted)
        expect(analyse(page).locator("h1")).to_be_visible()
        used = site.ended(page.url.rpartition("/")[2])["result"]["provenance"]["texts"]
        assert any(text["author"] == "jefferson" for text in used) == wanted
        page.get_by_role("link", name="Back to the question").click()
