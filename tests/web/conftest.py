import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.harness import PATIENCE_SECONDS, Service
from tests.e2e.papers import lay_out

PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}


@pytest.fixture(scope="package", params=PROGRAMS)
def browser(request):
    if not (program := next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)):
        pytest.skip(f"{request.param} is not on PATH.")
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    # This channel drives an ordinary Firefox, over WebDriver BiDi, in place of Playwright's patched one.
    channel = "moz-firefox" if request.param == "firefox" else None
    with sync_playwright() as playwright:
        yield playwright[request.param].launch(executable_path=program, channel=channel)


@pytest.fixture(scope="package")
def papers(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("papers"))


@pytest.fixture(scope="package")
def _own_service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("web"), "--workers", "1") as running:
        yield running


@pytest.fixture
def site(_own_service):
    """A service with no authors and no jobs."""
    for name in ("authors", "jobs"):
        for each in _own_service.request("GET", f"/v1/{name}?limit=1000").json()[name]:
            _own_service.request("DELETE", f"/v1/{name}/{quote(each['id'], safe='')}")
    return _own_service


@pytest.fixture
def page(browser):
    """Fails the test if a script throws, the content security policy is broken, or another host is asked."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: "://127.0.0.1:" not in sent.url and faults.append(sent.url))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        yield page
    assert not [fault for fault in faults if not fault.startswith("data:")]
