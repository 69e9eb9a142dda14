import shutil

import pytest

from tests.guests.pages import Page
from tests.support import require


@pytest.fixture(autouse=True)
def _no_address_but_loopback(monkeypatch):
    monkeypatch.setattr("thsdos.pc.web.address.own_hosts", lambda: ["127.0.0.1"])
    monkeypatch.setattr("thsdos.front.guests.party.USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def _taps_as_fast_as_a_test_makes_them(monkeypatch):
    monkeypatch.setattr("thsdos.pc.web.server.MOST_AT_ONCE", 10**6)


@pytest.fixture
def visit():
    pages = []

    def opened(*arguments, **settings):
        pages.append(Page(*arguments, **settings))
        return pages[-1]

    yield opened
    for page in pages:
        page.close()


@pytest.fixture
def chromium():
    require("chromium")
    from playwright.sync_api import sync_playwright

    quiet = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        yield browser
        browser.close()
