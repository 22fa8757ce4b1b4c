"""The page in a real browser, against a real service."""

from playwright.sync_api import expect

from schemas.kinds import KINDS
from tests.e2e.harness import speeches, store_presidents

MARKUP = "<img src=x onerror=alert(1)><b id=forged>"
DISPUTED = speeches(1823, 1823)[0]["text"][:12_000]


def analyse(page):
    page.get_by_role("button", name="Analyse").click()
    return page.frame_locator("iframe")


def drop(page, selector, *paths):
    """As from the desktop, which a scripted event cannot imitate for a folder."""
    page.locator(selector).scroll_into_view_if_needed()
    box, browser = page.locator(selector).bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 20, "y": box["y"] + 20, "data": data})


def open_with_presidents(page, site):
    store_presidents(site)
    page.goto(site.url)
    expect(page.get_by_text("3 of 3 authors ticked")).to_be_visible()


def test_a_folder_of_word_files_becomes_a_report(page, site, papers):
    page.goto(site.url)
    expect(page.get_by_text("Start here")).to_be_visible()
    page.get_by_label("Choose a folder").set_input_files(papers / "known")
    expect(page.get_by_text("3 of 3 authors ticked")).to_be_visible()
    expect(page.get_by_text("Start here")).to_be_hidden()
    page.locator("#questioned").get_by_label("Choose files").set_input_files(papers / "disputed.docx")
    report = analyse(page)
    expect(report.locator("h1")).to_contain_text("monroe")
    expect(report.locator("svg").first).to_be_visible()
    expect(report.get_by_role("cell", name="docx", exact=True)).to_be_visible()

    with page.expect_download() as table:
        report.get_by_role("link", name="ranking.csv").click()
    assert table.value.path().read_text(encoding="utf-8-sig").splitlines()[1].startswith("disputed,1,monroe,")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save").click()
    assert "<svg" in saved.value.path().read_text(encoding="utf-8")


def test_folders_and_files_can_be_dropped(page, site, papers):
    page.goto(site.url)
    drop(page, "#drop-author", papers / "disputed.docx")
    expect(page.get_by_role("alert").filter(has_text="name first")).to_be_visible()
    drop(page, "#drop-corpus", papers / "known")
    expect(page.get_by_text("3 of 3 authors ticked")).to_be_visible()
    drop(page, "#text", papers / "disputed.docx")
    expect(page.get_by_role("button", name="Remove disputed.docx")).to_be_visible()
    expect(analyse(page).locator("h1")).to_contain_text("monroe")


def test_every_question_gives_a_report_that_fits_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 700})
    open_with_presidents(page, site)
    page.get_by_label("Questioned text").fill(DISPUTED)
    too_wide = "root => root.scrollWidth > root.clientWidth"
    for kind in KINDS.values():
        page.get_by_label(kind.summary.rstrip(".")).check()
        if kind.inputs.get("author"):
            page.get_by_label("Author in question").select_option("monroe")
        assert not page.locator("html").evaluate(too_wide)
        report = analyse(page)
        expect(report.locator("svg").first).to_be_visible()
        assert not report.locator("html").evaluate(too_wide), kind.name
        page.get_by_role("link", name="Back to the question").click()
    asked = {job["kind"] for job in site.request("GET", "/v1/jobs?status=succeeded").json()["jobs"]}
    assert asked == {*KINDS, "texts"}


def test_html_in_a_name_a_title_and_a_text_stays_text(page, site):
    open_with_presidents(page, site)
    page.get_by_label("Author’s name").fill(MARKUP)
    known = {"name": f"{MARKUP}.txt", "mimeType": "text/plain", "buffer": speeches(1830, 1830)[0]["text"].encode()}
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
    expect(page.get_by_role("alert").filter(has_text="Paste the questioned text")).to_be_visible()
    page.get_by_label("Questioned text").fill(DISPUTED)
    page.get_by_role("checkbox", name="jefferson").uncheck()
    page.get_by_text("Settings", exact=True).click()
    settings = page.locator("[data-kind=attributions]")
    settings.locator("[name=method]").select_option("burrows")
    settings.locator("[name=punctuation]").select_option("false")
    settings.locator("[name=words]").fill("the, of and")
    settings.locator("[name=outsider_prior]").fill("7")
    analyse(page)
    expect(page.get_by_role("alert").filter(has_text="outsider_prior")).to_be_visible()
    settings.locator("[name=outsider_prior]").fill("0")
    expect(analyse(page).locator("h1")).to_be_visible()
    provenance = site.ended(page.url.rpartition("/")[2])["result"]["provenance"]
    assert {
        "method": "burrows",
        "words": ["the", "of", "and"],
        "outsider_prior": 0,
        "punctuation": False,
    }.items() <= provenance["options"].items()
    assert {text["author"] for text in provenance["texts"]} == {None, "madison", "monroe"}


def test_a_file_that_cannot_be_read_is_named(page, site):
    open_with_presidents(page, site)
    broken = {"name": "broken.docx", "mimeType": "application/zip", "buffer": b"PK\x03\x04 cut short"}
    page.locator("#questioned").get_by_label("Choose files").set_input_files(broken)
    analyse(page)
    expect(page.get_by_role("heading", name="The job failed")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="broken.docx")).to_be_visible()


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
    files = [
        {"name": f"essay {n}.txt", "mimeType": "text/plain", "buffer": DISPUTED[n * 2000 :].encode()} for n in range(3)
    ]
    page.locator("#questioned").get_by_label("Choose files").set_input_files(files)
    page.get_by_label("Questioned text").fill(DISPUTED[:3000])
    report = analyse(page)
    expect(report.locator("h1")).to_contain_text("Of 4 texts")
    report.get_by_role("link", name="essay 2").click()
    expect(report.get_by_role("heading", name="essay 2")).to_be_in_viewport()


def test_texts_authors_and_jobs_can_be_deleted(page, site):
    open_with_presidents(page, site)
    page.locator("summary", has_text="monroe").click()
    page.get_by_role("button", name="Delete 1817").click()
    expect(page.locator("summary", has_text="monroe")).to_contain_text("4 texts")
    page.get_by_role("button", name="Delete madison").click()
    expect(page.get_by_text("2 of 2 authors ticked")).to_be_visible()
    page.get_by_role("link", name="Past jobs").click()
    for left in (3, 2, 1):
        expect(page.locator("#job-list li")).to_have_count(left)
        page.get_by_role("button", name="Delete Stored texts").first.click()
    expect(page.get_by_text("Nothing has been asked yet")).to_be_visible()
    assert site.request("GET", "/v1/jobs").json()["total"] == 0


def test_a_key_is_asked_for_and_the_keyboard_alone_gets_a_report(page, start_service):
    service = start_service("--workers", "1", WORDPRINT_API_KEYS="desk:a-long-enough-key-for-the-desk")
    service.key = "a-long-enough-key-for-the-desk"
    store_presidents(service)
    page.goto(service.url)
    for key, then in (("wrong", "That key was refused"), (service.key, "3 of 3 authors ticked")):
        expect(page.get_by_label("API key")).to_be_focused()
        page.keyboard.type(f"{key}\n")
        expect(page.get_by_text(then)).to_be_visible()
    reached = []
    while "text" not in reached:
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.id || document.activeElement.type"))
        assert len(reached) < 40
    assert {"file", "author-name", "checkbox", "radio"} <= set(reached)
    page.keyboard.insert_text(DISPUTED)
    page.keyboard.press("Tab")
    page.keyboard.type("By keyboard\n")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("By keyboard")
    page.get_by_role("button", name="Forget key").click()
    expect(page.get_by_label("API key")).to_be_visible()
