"""One game of each kind in the engine of Safari, at a phone's width."""

import os
import subprocess
import time
from glob import glob

import pytest

from tests.guests.pages import SHARE, link_on
from tests.support import require, saved_match
from thsdos.games.robin.bingo.kinds import KINDS

pytestmark = [pytest.mark.slow, pytest.mark.posix("WebKitGTK")]
_NAMED = """return Array.from(document.querySelectorAll("button:enabled")).find(
    (one) => new RegExp(arguments[0]).test(one.getAttribute("aria-label") || one.textContent))"""


class WebKit:
    def __init__(self, driver, host):
        self.driver, self.host, self._pressed = driver, host, (None, 0)
        driver.set_window_size(400, 760)
        driver.get(link_on(host))

    @property
    def text(self):
        return self.driver.execute_script("return document.getElementById('page').innerText")

    def expect(self, words):
        self.host.until(lambda: words in self.text)
        return self

    def press(self, name):
        """Never so soon after another tap in that place that it would be a double tap."""
        self.host.until(lambda: self.driver.execute_script(_NAMED, name))
        button, (place, at) = self.driver.execute_script(_NAMED, name), self._pressed
        if abs(button.rect["y"] - (place or 0)) < 60:
            time.sleep(max(0, at + 0.52 - time.monotonic()))
        self._pressed = button.rect["y"], time.monotonic()
        button.click()
        return self

    def join(self, choice):
        self.expect("Your name").driver.find_element("css selector", "#page input").send_keys("Bob")
        self.press(choice).expect("More").host.type("\r")
        return self

    def check(self, name):
        if folder := os.environ.get("THSDOS_SHOTS"):
            self.driver.save_screenshot(f"{folder}/webkit-{name}.png")
        assert self.driver.execute_script("return document.body.scrollWidth <= innerWidth")
        return self


@pytest.fixture
def webkit(tmp_path):
    require("WebKitWebDriver", "Xvfb")
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
    options.add_argument("--automation")
    line = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as display:
        env = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(tmp_path)}
        try:
            service = webdriver.WebKitGTKService(env={"PATH": os.environ["PATH"], **env})
            with webdriver.WebKitGTK(options, service) as driver:
                yield lambda host: WebKit(driver, host)
        finally:
            display.terminate()


def test_run_four(play, webkit):
    guest = webkit(play("four", *SHARE)).join("^Play")
    for theirs, ours in ("14", "24", "14", "24"):
        guest.expect("Player 1").expect("'s turn").host.type(theirs)
        guest.expect("Your turn").press(f"^Column {ours}")
    guest.expect("You win!").check("four")


def test_yes(play, webkit, home):
    guest = webkit(play("yes", *SHARE, "--games", "1", "--seed", "1988")).join("^Play")
    for turn in range(13):
        guest.expect("'s turn").host.type(" \r")
        guest.press("^Shake").expect("2 shakes left").check("yes")
        guest.driver.find_element("css selector", "[role=group] button.free:enabled").click()
        guest.press("^Score").host.until(
            lambda turn=turn: len(saved_match(home).log) > 4 * turn + 3
        )
    assert guest.expect("Next game") and saved_match(home).position.over


def test_bingo(play, webkit):
    guest = webkit(host := play("robin", *SHARE, "--cage")).join("^2 cards")
    for call, ball in enumerate(KINDS[75].card(999)[:5], 1):
        host.type(f"{ball}\r")
        guest.expect(f"Call {call}").press(f"^{ball}$")
    guest.expect("You have a line").check("bingo").press("^BINGO")
    host.expect("BINGO from Bob").type("y")
    guest.expect("You win!")
