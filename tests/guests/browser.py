"""A guest in Chromium, who finds things by role and name, and does only what a finger can."""

import os
import re
import time
from pathlib import Path

from tools.driving import ROOT

PHONE, DESK = (360, 640), (1920, 1080)
SIZES = [PHONE, (390, 844), (750, 300), (1024, 768), DESK]
AXE = ROOT / "node_modules/axe-core/axe.min.js"
_LISTENING = """
window.spoken = []; window.buzzes = 0;
speechSynthesis.speak = ({text}) => text && spoken.push(text);
navigator.vibrate = () => ++buzzes;
"""
_DOUBLE_TAP = 0.52  # seconds


class Browser:
    def __init__(self, chromium, host, link, size=PHONE):
        self.host, self.is_a_phone, self.faults, self.fetched = host, size[0] < 1000, [], []
        self.context = chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=self.is_a_phone,
            has_touch=self.is_a_phone,
            device_scale_factor=2 if self.is_a_phone else 1,
        )
        self.page, self._last_tap = self.context.new_page(), (0, 0, 0)
        self.page.add_init_script(_LISTENING)
        self.page.on("pageerror", self.faults.append)
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.goto(link)
        self.until(lambda: not self.alert)

    def until(self, holds):
        try:
            self.host.until(holds)
        except AssertionError as error:
            raise AssertionError(f"{error}\nThe page:\n{self.text}\n{self.alert}") from None
        assert not self.faults
        return self

    def expect(self, words):
        return self.until(lambda: words in self.text)

    @property
    def alert(self):
        return "".join(self.page.get_by_role("alert").all_inner_texts())

    @property
    def text(self):
        shown = self.page.locator("#page, body > main").inner_text()
        return re.sub("[\u2068\u2069]", "", shown)

    @property
    def heard(self):
        return self.page.get_by_role("log").text_content()

    def buttons(self, name, **state):
        start = re.compile(rf"^{re.escape(name)}" + ("$" if name.isdigit() else r"(?!\d)"))
        return self.page.get_by_role("button", name=start, **state)

    def press(self, name, taps=1):
        button = self.buttons(name, disabled=False).first
        self.until(button.count)
        button.scroll_into_view_if_needed()
        box, (last_x, last_y, at) = button.bounding_box(), self._last_tap
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if abs(x - last_x) < 50 and abs(y - last_y) < 20:
            time.sleep(max(0, at + _DOUBLE_TAP - time.monotonic()))
        for tap in range(taps):
            self.host.idle(0.15 * bool(tap))
            (self.page.touchscreen.tap if self.is_a_phone else self.page.mouse.click)(x, y)
        self._last_tap = x, y, time.monotonic()
        return self

    def choose(self, name):
        return self.press("More").press(name)

    def join(self, name, choice="Play"):
        self.page.get_by_label("Your name").fill(name)
        return self.press(choice).until(self.buttons("More").count)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    def check(self, name, sizes=SIZES):
        """Nothing sticks out or names a key. THSDOS_SHOTS is a folder for pictures."""
        usual = self.page.viewport_size
        self.page.evaluate(AXE.read_text("utf-8"))
        for size in sizes:
            self.resize(size)
            if folder := os.environ.get("THSDOS_SHOTS"):
                path = Path(folder, f"{name}-{size[0]}.png")
                self.page.screenshot(path=path, scale="css", animations="disabled")
            assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), size
        self.page.set_viewport_size(usual)
        self.page.evaluate("document.getAnimations().forEach((one) => one.cancel())")
        found = self.page.evaluate("axe.run().then((results) => results.violations)")
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not serious, [node["failureSummary"] for one in serious for node in one["nodes"]]
        assert not re.search(r"\b(Enter|Esc|Space|F[1-4]|Typ(e|ing) [a-z]+[,.])", self.text)
        return self
