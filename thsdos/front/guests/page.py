"""One browser's page: what it has been sent, and what its taps mean."""

import os
from functools import lru_cache
from itertools import groupby
from typing import Any

from thsdos.front.guests.lobby import PageView, Picture
from thsdos.front.guests.register import Guest
from thsdos.front.session.requests import Input
from thsdos.pc import keys
from thsdos.pc.colours import VGA
from thsdos.pc.keys import Click
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Cell
from thsdos.pc.text import clean
from thsdos.pc.web.connection import Connection, Message

_NAMED_KEYS = {
    *(keys.ENTER, keys.ESCAPE, keys.BACKSPACE, keys.F1, keys.F2, keys.F4, keys.HOME, keys.END),
    *(keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT, keys.PAGE_UP, keys.PAGE_DOWN),
}
_COLOURS = [f"#{bytes(colour).hex()}" for colour in VGA]
_LEAST_WIDE = 600  # pixels


@lru_cache(maxsize=2048)
def _runs(row: tuple[Cell, ...]) -> list[tuple[int, int, str | list[str]]]:
    """Ink, paper and cells. These are a list if JavaScript could not count them in a string."""
    runs: list[tuple[int, int, str | list[str]]] = []
    for style, together in groupby(row, lambda cell: cell[1]):
        cells = [char for char, _ in together]
        is_plain = all(len(char) == 1 and char <= "\uffff" for char in cells)
        runs.append((style.ink, style.paper, "".join(cells) if is_plain else cells))
    return runs


def _name_of(meaning: Input) -> str:
    return meaning if isinstance(meaning, str) else f"{meaning.action} {meaning.argument}"


class Page:
    def __init__(self, connection: Connection, token: str, title: str, view: PageView) -> None:
        self.connection, self.token, self.view = connection, token, view
        self.guest: Guest | None = None
        self._title, self._upright = title, True
        self._picture: Picture | None = None
        self._sent: dict[str, Any] = {}
        self._last_number = 0
        # It begins anywhere, so that no message fits both this connection and an earlier one.
        self._moment_number = int.from_bytes(os.urandom(4), "big")
        self._moment_shown: object = None

    @property
    def _moment(self) -> object:
        return self.view, self._upright, self.view.moment

    def take(self, message: Message) -> None:
        if message.number <= self._last_number:
            return
        self._last_number = message.number
        if message.width:
            self._upright = message.width < max(message.height, _LEAST_WIDE)
        elif message.moment == self._moment_number and self._moment == self._moment_shown:
            self.view.notice = ""
            if self.view.session:
                self.view.session.asked_at = message.received
            try:
                self._act_on(message)
            except Refusal as refusal:
                self.view.tell(str(refusal))

    def _act_on(self, message: Message) -> None:
        text = clean(message.text).strip()
        if not (message.key or message.button) and message.x < 0:
            self.view.enter(text)
        elif given := self._meaning_of(message):
            self.view.press(given, text)

    def _meaning_of(self, message: Message) -> Input | None:
        """Only a keyboard's keys, and the requests behind what this page was shown."""
        assert self._picture
        if message.button:
            offered = (one.meaning for one in self._picture.offers)
            return next((one for one in offered if _name_of(one) == message.button), None)
        if key := keys.plain(message.key):
            is_text = keys.is_text(key) and key.isascii() and key.isprintable()
            return key if is_text or key in _NAMED_KEYS else None
        return self._picture.screen.meaning_of(Click(message.x, message.y))

    def show(self) -> None:
        view, before = self.view, self._picture
        picture = self._picture = view.picture(self._upright)
        if (moment := self._moment) != self._moment_shown:
            self._moment_number, self._moment_shown = self._moment_number + 1, moment
        values = {
            "colours": _COLOURS,
            "title": self._title,
            "size": (picture.screen.width, picture.rows),
            "moment": self._moment_number,
            "buttons": [(_name_of(one.meaning), *one[1:]) for one in picture.offers],
            "asks": view.asks,
            "notice": view.notice,
            "guidance": picture.guidance,
        }
        changed = {name: value for name, value in values.items() if value != self._sent.get(name)}
        old = before.screen.rows if before and "size" not in changed else None
        rows = {
            y: _runs(tuple(row))
            for y, row in enumerate(picture.screen.rows[: picture.rows])
            if not old or row is not old[y] and row != old[y]
        }
        self.connection.send(changed, rows, say=view.unsaid, speak=view.unspoken)
        self._sent, view.unsaid, view.unspoken = values, [], []
