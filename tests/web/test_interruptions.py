"""The page through a reload, a service that stops, and a change of key."""

from playwright.sync_api import expect

from tests.e2e.harness import store_presidents
from tests.web.actions import DISPUTED, alert, analyse, choose, open_with_presidents, text_file

KEYS = {"desk": "a-long-enough-key-for-the-desk", "hall": "a-long-enough-key-for-the-hall"}


def test_a_reload_keeps_the_text_the_ticks_and_a_running_upload(page, site):
    open_with_presidents(page, site)
    choose(page, "verifications")
    page.get_by_label("Author in question").select_option("monroe")
    page.get_by_role("checkbox", name="jefferson").uncheck()
    page.get_by_label("Questioned text").fill("Half an essay")
    held = site.processes("pool-child")
    for process in held:
        process.suspend()
    try:
        page.get_by_label("Add files for monroe").set_input_files(text_file("new.txt", DISPUTED))
        expect(page.get_by_text("Waiting for its turn")).to_be_visible()
        page.reload()
        expect(page.get_by_role("progressbar", name="Storing")).to_be_visible()
    finally:
        for process in held:
            process.resume()
    expect(page.get_by_text("Stored 1 new text")).to_be_visible()
    expect(page.get_by_label("Questioned text")).to_have_value("Half an essay")
    expect(page.get_by_label("Author in question")).to_have_value("monroe")
    expect(page.get_by_role("checkbox", name="jefferson")).not_to_be_checked()


def test_a_job_outlasts_a_missing_worker_and_a_stopped_service(page, start_service):
    service = start_service("--workers", "1")
    open_with_presidents(page, service)
    page.get_by_label("Questioned text").fill(DISPUTED)
    held = [*service.processes("worker"), *service.processes("pool-child")]
    for process in held:
        process.suspend()
    try:
        report = analyse(page)
        expect(page.get_by_role("heading", name="no worker is running")).to_be_visible()
    finally:
        for process in held:
            process.kill()
    service.stop()
    expect(page.get_by_text("The service is not answering")).to_be_visible()
    service.start()
    expect(report.locator("h1")).to_contain_text("Pasted text")
    expect(page.get_by_text("The service is not answering")).to_be_hidden()


def test_whoever_signs_in_after_a_withdrawn_key_finds_nothing(page, start_service):
    service = start_service("--workers", "1", WORDPRINT_API_KEYS=f"desk:{KEYS['desk']}")
    service.key = KEYS["desk"]
    store_presidents(service)
    page.goto(service.url)
    for key, then in (("wrong", "That key was refused"), (service.key, "3 of 3 authors ticked")):
        expect(page.get_by_label("API key")).to_be_focused()
        page.keyboard.type(f"{key}\n")
        expect(page.get_by_text(then)).to_be_visible()
    page.get_by_label("Questioned text").fill("A private confession")
    page.locator("#questioned").get_by_label("Choose files").set_input_files(text_file("private.txt", "Words."))

    service.stop()
    analyse(page)
    expect(alert(page, "The service did not answer")).to_be_visible()
    service.settings["WORDPRINT_API_KEYS"] = f"hall:{KEYS['hall']}"
    service.start()
    expect(page.get_by_label("API key")).to_be_focused()
    page.keyboard.type(f"{KEYS['hall']}\n")
    expect(page.get_by_text("Start here")).to_be_visible()
    expect(page.get_by_label("Questioned text")).to_have_value("")
    assert not any(
        word in page.content() + page.evaluate("JSON.stringify(sessionStorage)") for word in ("private", "monroe")
    )
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("API key")).to_be_visible()
