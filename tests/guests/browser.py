"""A guest in Chromium, who does only what a finger or a mouse can."""

import os
import re
from pathlib import Path

from tests.guests.pages import PHONE

_LINES = """() => Array.from({length: shown.size[1]},
    (_, y) => shown.rows[y].map(([, , cells]) => [...cells].join("")).join(""))"""
_HEAR = "window.spoken = []; speechSynthesis.speak = ({text}) => text && spoken.push(text)"


class Browser:
    def __init__(self, chromium, host, link, size=PHONE):
        self.host, self.is_a_phone, self.faults, self.fetched = host, size == PHONE, [], []
        self.context = chromium.new_context(
            viewport=size,
            is_mobile=self.is_a_phone,
            has_touch=self.is_a_phone,
            device_scale_factor=2 if self.is_a_phone else 1,
        )
        self.page = self.context.new_page()
        self.page.add_init_script(_HEAR)
        self.page.on("pageerror", self.faults.append)
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.goto(link)
        self.until(lambda: not self.cut_off)

    def until(self, holds):
        try:
            self.host.until(holds)
        except AssertionError as error:
            raise AssertionError(f"{error}\nThe page:\n{self.text}\n{self.cut_off}") from None
        assert not self.faults
        return self

    def expect(self, words):
        return self.until(lambda: words in self.text)

    @property
    def cut_off(self):
        return "".join(self.page.get_by_role("alert").all_inner_texts())

    @property
    def lines(self):
        return self.page.evaluate(_LINES)

    @property
    def text(self):
        return "\n".join([*self.lines, self.page.text_content("#notice")])

    @property
    def heard(self):
        return self.page.get_by_role("log").text_content()

    def _hit(self, x, y):
        (self.page.touchscreen.tap if self.is_a_phone else self.page.mouse.click)(x, y)
        return self

    def press(self, label):
        button = self.page.get_by_role("button", name=label, disabled=False).first
        self.until(button.count)
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= self.page.viewport_size["width"]
        return self._hit(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap(self, pattern, below=0, down=0):
        """On the first cell that matches from row `below` on, or so many rows `down` from it."""
        self.until(lambda: any(re.search(pattern, line) for line in self.lines[below:]))
        lines, box = self.lines, self.page.locator("canvas").bounding_box()
        y = next(y for y, line in enumerate(lines) if y >= below and re.search(pattern, line))
        x = re.search(pattern, lines[y]).start()
        return self._hit(
            box["x"] + box["width"] * (x + 0.5) / len(lines[0]),
            box["y"] + box["height"] * (y + down + 0.5) / len(lines),
        )

    def join(self, name, choice="Play"):
        self.page.get_by_label("Your name").fill(name)
        return self.press(choice).until(lambda: not self.page.get_by_label("Your name").count())

    def snap(self, name):
        """Keeps a picture in the folder that THSDOS_SHOTS names, if any."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if folder := os.environ.get("THSDOS_SHOTS"):
            width = self.page.viewport_size["width"]
            self.page.screenshot(path=Path(folder, f"{name}-{width}.png"), scale="css")
        return self
