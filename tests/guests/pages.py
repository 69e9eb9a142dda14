"""A guest's page with no browser: it sends what the real one would, and keeps all that it gets."""

import json
import os
import re
import time
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SHARE = ["--share", "127.0.0.1:0"]
PHONE, DESK = {"width": 390, "height": 844}, {"width": 1920, "height": 1080}


def link_on(program):
    link = re.compile(r"https?://\S+/[\w-]{22}")
    return link.search(program.until(lambda: link.search(program.text)).text)[0]


def socket_to(link, **settings):
    assert urlsplit(link).hostname == "127.0.0.1"
    return connect(link.replace("http", "ws", 1), proxy=None, close_timeout=0.2, **settings)


class Page:
    def __init__(self, host, link, token=None, size=PHONE):
        """`host` is kept running while the page waits."""
        self.host, self.link, self.token = host, link, token or os.urandom(12).hex()
        self.shown, self.rows, self.said, self.spoken = {}, {}, [], []
        self.received, self.farewell, self._number = "", None, 0
        self._size = size
        self.socket = socket_to(link).__enter__()
        self.send(token=self.token, **size).until(lambda: self.shown or self.farewell)

    def send(self, **message):
        self._number += 1
        self._shown_before = "" if "width" in message else self.text
        usual = {"number": self._number, "moment": self.shown.get("moment", 0)}
        self.last_sent = json.dumps(usual | message)
        self.socket.send(self.last_sent)
        return self

    def read(self, seconds=0):
        end = time.monotonic() + seconds  # for all of it, since heartbeats never stop
        try:
            while True:
                self.received += (data := self.socket.recv(max(0, end - time.monotonic())))
                message = json.loads(data)
                self.rows |= message.pop("rows", {})
                self.said += message.pop("say", [])
                self.spoken += message.pop("speak", [])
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
        """Once the game has acted on all that was sent: a change of shape is always answered."""
        columns = self.shown["size"][0]
        there, back = DESK if self._size == PHONE else PHONE, self._size
        self.send(**there).until(lambda: self.shown["size"][0] != columns)
        return self.send(**back).until(lambda: self.shown["size"][0] == columns)

    @property
    def lines(self):
        rows = (self.rows[str(y)] for y in range(self.shown["size"][1]))
        return ["".join("".join(cells) for *_, cells in runs) for runs in rows]

    @property
    def buttons(self):
        return {label: key for key, label, enabled, _ in self.shown["buttons"] if enabled}

    @property
    def text(self):
        if not self.shown:
            return ""
        return "\n".join([*self.lines, self.shown["notice"] or self.shown["guidance"]])

    def press(self, label, text=""):
        def keys():
            return [key for words, key in self.buttons.items() if words.startswith(label)]

        return self.until(keys).send(button=keys()[0], text=text)

    def tap(self, pattern):
        self.until(lambda: any(re.search(pattern, line) for line in self.lines))
        y = next(y for y, line in enumerate(self.lines) if re.search(pattern, line))
        return self.send(x=re.search(pattern, self.lines[y]).start(), y=y)

    def type(self, line):
        return self.read().send(text=line)

    @property
    def _session(self):
        """The host's, where that is in this process."""
        return self.host.loop.session if hasattr(self.host, "loop") else None

    @property
    def _guest(self):
        return next(one for one in self._session.party.register.guests if one.token == self.token)

    def has_the_turn(self):
        if not self._session:
            return self.until(lambda: "Your turn" in self.text)
        return self.until(lambda: not self._session.why_not_move(self._guest.seat)).settled()

    def claim(self):
        """Press BINGO, and wait until the game has the claim."""
        if not self._session:
            return self.press("BINGO").expect("waiting for the host")
        moves = len(self.host.match.log)
        return self.press("BINGO").until(lambda: self.host.match.log[moves:]).settled()

    def is_asked(self):
        return self.until(lambda: any("Yes" in label for label in self.buttons))

    def answer(self, label):
        return self.is_asked().press(label)

    def join(self, name, choice="Play"):
        return self.press(choice, name).until(lambda: not self.shown["asks"])

    def close(self):
        self.socket.close()
