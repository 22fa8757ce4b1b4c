"""Screening a class, on the page."""

import shutil

from playwright.sync_api import expect

from tests.e2e.harness import speeches
from tests.web.actions import DISPUTED, alert, analyse, choose, open_with_presidents


def claimed_authors(page, site):
    expect(analyse(page).locator("h1")).to_be_visible()
    return [each["author"] for each in site.ended(page.url.rpartition("/")[2])["result"]["screenings"]]


def test_submissions_claim_their_authors_by_folder_or_by_choice(page, site, tmp_path):
    for name, year in (("madison", 1815), ("monroe", 1822)):
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "essay.txt").write_text(speeches(year, year)[0]["text"][:6000])
    open_with_presidents(page, site)
    choose(page, "screenings")
    download = shutil.make_archive(tmp_path / "class", "zip", tmp_path / "class")
    page.locator("#questioned").get_by_label("Choose files").set_input_files(download)
    assert sorted(claimed_authors(page, site)) == ["madison", "monroe"]

    page.get_by_role("link", name="Back to the question").click()
    page.get_by_role("button", name="Remove class.zip").click()
    page.get_by_label("Questioned text").fill(DISPUTED)
    analyse(page)
    expect(alert(page, "Choose who handed in")).to_be_visible()
    page.get_by_label("Handed in by").select_option("monroe")
    assert claimed_authors(page, site) == ["monroe"]
