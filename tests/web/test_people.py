"""Adding and deleting people and their writing, on the page."""

from playwright.sync_api import expect

from tests.e2e.harness import speeches
from tests.web.actions import DISPUTED, alert, analyse, answer, in_chromium, open_with_presidents, text_file


def stored(site):
    return {each["id"]: each["texts"] for each in site.request("GET", "/v1/authors").json()["authors"]}


def add_for(page, name, text):
    page.get_by_label("Author’s name").fill(name)
    page.locator("#drop-author").get_by_label("Choose files").set_input_files(text_file("new.txt", text))


def test_a_name_that_looks_like_a_stored_one_is_asked_about(page, site):
    open_with_presidents(page, site)
    add_for(page, "Monroe", DISPUTED)
    answer(page, "Add to")
    expect(page.get_by_text("Stored 1 new text")).to_be_visible()
    assert stored(site) == {"jefferson": 5, "madison": 6, "monroe": 6}
    add_for(page, "MADISON", DISPUTED[:5000])
    answer(page, "a second person")
    expect(page.get_by_text("4 of 4 authors ticked")).to_be_visible()
    add_for(page, "a/b", DISPUTED)
    expect(alert(page, "cannot hold a slash")).to_be_visible()


def test_a_row_takes_files_and_a_text_under_two_names_draws_a_remark(page, site):
    open_with_presidents(page, site)
    page.get_by_label("Add files for madison").set_input_files(text_file("twice.txt", DISPUTED))
    expect(page.get_by_text("Stored 1 new text")).to_be_visible()
    expect(page.get_by_text("is stored under")).to_have_count(0)
    page.get_by_label("Add files for monroe").set_input_files(text_file("twice.txt", DISPUTED))
    expect(page.get_by_text("is stored under")).to_contain_text("madison")


def test_a_person_without_texts_is_no_candidate(page, site):
    open_with_presidents(page, site)
    [text] = site.run("/v1/authors/nobody/texts", {"texts": ["A few words."]})["result"]["texts"]
    site.request("DELETE", f"/v1/authors/nobody/texts/{text['id']}")
    # The list shows the change by itself.
    expect(page.locator("summary", has_text="nobody")).to_contain_text("no texts")
    expect(page.get_by_role("checkbox", name="nobody")).to_be_disabled()
    page.get_by_label("Questioned text").fill(DISPUTED)
    expect(analyse(page).locator("h1")).to_contain_text("Pasted text")


@in_chromium
def test_a_folder_with_a_bad_file_can_be_stored_without_it(page, site, tmp_path):
    for name, year in (("anne", 1801), ("bert", 1817)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "essay.txt").write_text(speeches(year, year)[0]["text"])
    (tmp_path / "bert" / "broken.docx").write_bytes(b"PK\x03\x04 cut short")
    page.goto(site.url)
    page.locator("#drop-corpus").get_by_label("Choose a folder").set_input_files(tmp_path)
    expect(page.get_by_role("dialog")).to_contain_text("broken.docx")
    answer(page, "Store the rest")
    expect(page.get_by_text("Stored 2 new texts")).to_be_visible()
    assert stored(site) == {"anne": 1, "bert": 1}


def test_deleting_a_person_can_erase_the_jobs_that_name_them(page, site):
    open_with_presidents(page, site)
    job = site.run("/v1/attributions", {"texts": [DISPUTED], "candidates": ["madison", "monroe"]})
    page.locator("summary", has_text="monroe").click()
    page.get_by_role("button", name="Delete 1817").click()
    answer(page, "Delete")
    expect(page.locator("summary", has_text="monroe")).to_contain_text("4 texts")
    page.get_by_role("button", name="Delete madison").click()
    page.get_by_label("Also erase every past report").check()
    answer(page, "Delete")
    expect(page.get_by_text("2 of 2 authors ticked")).to_be_visible()
    assert b"madison" not in site.request("GET", f"/v1/jobs/{job['id']}").data.lower()

    page.get_by_role("link", name="Past jobs").click()
    expect(page.locator("#job-list li")).to_have_count(1)
    expect(page.locator("#job-list li")).to_contain_text("erased")
    page.get_by_role("button", name="Delete Who wrote this?").click()
    answer(page, "Delete")
    expect(page.get_by_text("Nothing has been asked yet")).to_be_visible()
    page.get_by_label("Also list uploads").check()
    expect(page.locator("#job-list li")).to_have_count(3)
