import io
import shutil

import pytest

from tests.guests.browser import AXE
from tests.guests.evening import Host
from tests.guests.pages import SHARE, Page
from tests.support import require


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
    if not AXE.exists():
        pytest.skip("npm install")
    from playwright.sync_api import sync_playwright

    quiet = [
        "--no-proxy-server",
        "--host-resolver-rules=MAP hall.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        yield browser
        browser.close()


@pytest.fixture
def evening(as_user, disk, monkeypatch):
    """Starts a shared evening with a cage, or with `resume` takes the last one up again."""
    monkeypatch.setattr("thsdos.pc.terminal.console.is_interactive", lambda: False)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    plan = "Cards: 1-60\nGame 1\nLine: £100\nFull house: £10\nGame 2\nLine: £5"
    (disk / "plan").write_text(plan, "utf-8")
    hosts = []

    def start(resume=False):
        while hosts:
            hosts.pop().close()
        flags = ["--resume"] if resume else ["--programme", "plan", "--cage", *SHARE]
        hosts.append(Host(*flags, "-nosound"))
        return hosts[0]

    yield start
    hosts.pop().close()
