"""A guest's page with no browser: it sends what the real one would, and keeps all that it gets."""

import json
import os
import re
import time
from html.parser import HTMLParser
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SHARE = ["--share", "127.0.0.1:0"]
_BLOCKS = ("p", "h1", "h2", "button", "div", "td", "th")


def link_on(program):
    link = re.compile(r"https?://\S+/[\w-]{22}")
    return link.search(program.until(lambda: link.search(program.text)).text)[0]


def socket_to(link, **settings):
    assert urlsplit(link).hostname == "127.0.0.1"
    return connect(link.replace("http", "ws", 1), proxy=None, close_timeout=0.2, **settings)


class _Reader(HTMLParser):
    """The text of a page, and each button's attributes with its `name`."""

    def __init__(self, parts):
        super().__init__()
        self.text, self.buttons, self._start = "", [], 0
        self.feed(self._filled(parts, "page"))

    def _filled(self, parts, name):
        place = r'<\w+ id="([\w-]+)" data-part[^>]*>'
        return re.sub(place, lambda one: one[0] + self._filled(parts, one[1]), parts.get(name, ""))

    def handle_starttag(self, tag, attributes):
        self.text += "\n" * (tag in _BLOCKS)
        if tag == "button":
            self.buttons.append(dict(attributes))
            self._start = len(self.text)

    def handle_endtag(self, tag):
        if tag == "button":
            self.buttons[-1]["name"] = (
                self.buttons[-1].get("aria-label") or self.text[self._start :]
            )

    def handle_data(self, data):
        self.text += re.sub("[\u2068\u2069]", "", data)


class Page:
    def __init__(self, host, link, token=None, load=None):
        """`host` is kept running while the page waits."""
        self.host, self.link, self.token = host, link, token or os.urandom(12).hex()
        self.load = load or os.urandom(4).hex()
        self.shown, self.parts, self.said, self.spoken, self.tunes = {}, {}, [], [], []
        self.received, self.farewell, self._number, self._shown_before = "", None, 0, ""
        self._read = _Reader({})
        self.socket = socket_to(link).__enter__()
        self.socket.send(json.dumps({"token": self.token, "load": self.load}))
        self.until(lambda: self.shown or self.farewell)

    def send(self, **message):
        self._number += 1
        self._shown_before = self.text if message else ""
        self.last_sent = json.dumps({"number": self._number} | message)
        self.socket.send(self.last_sent)
        return self

    def read(self, seconds=0):
        end = time.monotonic() + seconds  # for all of it, since heartbeats never stop
        try:
            while True:
                self.received += (data := self.socket.recv(max(0, end - time.monotonic())))
                message = json.loads(data)
                if "parts" in message:
                    self.parts |= message.pop("parts")
                    self._read = None
                self.said += message.pop("say", [])
                self.spoken += message.pop("speak", [])
                self.tunes += filter(None, [message.pop("tune", None)])
                self.shown |= message
        except TimeoutError:
            pass
        except ConnectionClosed as closed:
            self.farewell = (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else (0, "")
        return self

    def until(self, holds):
        try:
            self.host.until(lambda: self.read() and holds())
        except AssertionError as error:
            raise AssertionError(f"{error}\nThe page:\n{self.text}\n{self.said[-5:]}") from None
        return self

    def expect(self, words):
        stale, self._shown_before = words in self._shown_before, ""
        assert not stale, f"{words!r} was showing before the last tap, so it proves nothing"
        return self.until(lambda: words in self.text)

    def hear(self, words):
        return self.until(lambda: any(words in sentence for sentence in self.said))

    def settled(self):
        """Once the game has acted on all that was sent, and shown what came of it."""
        return self.send().until(lambda: self.shown["seen"] >= self._number)

    @property
    def _reader(self):
        self._read = self._read or _Reader(self.parts)
        return self._read

    @property
    def text(self):
        return self._reader.text

    @property
    def buttons(self):
        """The requests of those that can be pressed, by name."""
        return {one["name"]: one["data-do"] for one in self._reader.buttons if "data-do" in one}

    @property
    def pressed(self):
        return [one["name"] for one in self._reader.buttons if one.get("aria-pressed") == "true"]

    def press(self, label, text=""):
        def requests():
            named = sorted(self.buttons.items(), key=lambda button: button[0] != label)
            return [request for name, request in named if name.startswith(label)]

        self.until(lambda: self.shown["seen"] >= self._number and requests())
        return self.send(button=requests()[0], text=text)

    def choose(self, label, text=""):
        """From under More."""
        return self.press("More").settled().press(label, text)

    def type(self, line):
        return self.read().send(text=line, typed=True)

    def has_the_turn(self):
        return self.settled().until(lambda: self.shown["title"].startswith("Your turn"))

    def claim(self):
        """Press BINGO, and wait until the game has the claim."""
        return self.settled().press("BINGO").settled().expect("waiting for the host")

    def is_asked(self):
        return self.until(lambda: "Yes" in self.buttons)

    def answer(self, label):
        return self.is_asked().press(label)

    @property
    def has_joined(self):
        return "More" in self.buttons

    def join(self, name, choice="Play"):
        return self.press(choice, name).until(lambda: self.has_joined)

    def close(self):
        self.socket.close()
