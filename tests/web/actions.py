"""What a user does on the page."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import speeches, store_presidents

DISPUTED = speeches(1823, 1823)[0]["text"][:12_000]
# Choosing a folder, dropping from the desktop and printing to a file need Chromium's own protocol.
in_chromium = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


def open_with_presidents(page, site):
    store_presidents(site)
    page.goto(site.url)
    expect(page.get_by_text("3 of 3 authors ticked")).to_be_visible()


def choose(page, kind):
    page.locator(f"[name=kind][value={kind}]").check()


def analyse(page):
    page.get_by_role("button", name="Analyse").click()
    return page.frame_locator("iframe")


def answer(page, button):
    page.get_by_role("dialog").get_by_role("button", name=button).click()


def alert(page, words):
    return page.get_by_role("alert").filter(has_text=words)


def text_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
