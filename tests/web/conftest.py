import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.harness import PATIENCE_SECONDS, Service
from tests.e2e.papers import lay_out


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH.")
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("papers"))


@pytest.fixture(scope="module")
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
        page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "confirm" else faults.append(dialog.message))
        yield page
    assert not [fault for fault in faults if not fault.startswith("data:")]
