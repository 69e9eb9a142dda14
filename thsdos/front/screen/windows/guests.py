"""What the host sees of sharing: the link, its QR code, and who has joined."""

from functools import partial

from thsdos.front.guests.party import party_of
from thsdos.front.screen.drawing.bars import (
    Button,
    commands_fit,
    paint_commands,
    paint_title,
    top_rows,
)
from thsdos.front.screen.drawing.frames import BUTTON, HEADING, WINDOW
from thsdos.front.screen.drawing.layout import shared_layout
from thsdos.front.screen.drawing.qr_code import qr_code
from thsdos.front.screen.session import AnyScreenSession, Window
from thsdos.front.screen.windows.dialogs import confirm
from thsdos.front.session.actions import nothing
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Task
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import counted, padded, shortened
from thsdos.pc.web.codes import code_for

_STRIDES = {keys.UP: -1, keys.DOWN: 1, keys.PAGE_UP: -10, keys.PAGE_DOWN: 10}
_ACTIONS = {"A": "address", "D": "door", "C": "invite", "L": "let in"}
_CLOSING = (keys.ENTER, keys.ESCAPE, keys.SPACE, "J", "Q")
_FOR_THE_BOARD = "This screen is then private: the room sees a claim only when you show it."


def _layout(body: Box, link: str, blocks: bool) -> tuple[Screen | None, Box, Box]:
    """The QR code if one fits, its place, and the place of the words beside or under it."""
    if body.width < WIDTH:
        code = qr_code(link, body.width, min(body.height - 2, 20), blocks)
        across, down = (code.width, code.height) if code else (0, 0)
        words = Box(1, body.y + down, body.width - 2, body.height - down)
        return code, body.row(0).middle(across), words
    code = qr_code(link, body.width - 36, body.height - 2, blocks)
    place = body.middle(0, code.height if code else body.height - 2)._replace(x=2)
    left = place.x + (code.width + 2 if code else 0)
    return code, place, Box(left, place.y, body.width - left - 1, place.height)


class GuestsWindow(Window):
    hides_the_game = wants_mouse = True

    def __init__(self, session: AnyScreenSession) -> None:
        self._session, self._party = session, party_of(session)
        self._picked, self._is_for_the_board = 0, False

    def request_for(self, key: Key) -> Request | None:
        guests, returning = self._party.register.guests, self._party.returning
        if key == "!":
            picked = guests and guests[self._place]
            return Request("readmit", picked.name if picked and picked in returning else "")
        action = _ACTIONS.get(key.upper())
        return Request(action) if action and action in self._session.table else None

    def pick(self, request: Request) -> None:
        self._picked = request.argument

    def press(self, key: Key) -> None:
        key, guests = key.upper(), self._party.register.guests
        if key in _CLOSING:
            self._close()
        elif key in _STRIDES:
            self._picked = max(0, self._place + _STRIDES[key])
        elif key == "B" and self._party.board_link:
            self._is_for_the_board = not self._is_for_the_board
        elif key == "R" and guests:
            guest = guests[self._place]
            self._ask(
                [f"Remove {guest.name}?"], partial(self._session.do, Request("remove", guest))
            )
        elif key == "S":
            self._ask(["The links will never work again.", "Stop sharing?"], self._stop)
        elif keys.is_typed(key) or key == keys.F1:
            self._session.status.tell("Enter goes to the game, and J comes back here.")

    @property
    def _place(self) -> int:
        return max(0, min(self._picked, len(self._party.register.guests) - 1))

    def _close(self) -> None:
        self._session.windows.remove(self)

    def _ask(self, lines: list[str], yes: Task) -> None:
        confirm(self._session, self._session.game.title, lines, yes, nothing, None)

    def _stop(self) -> None:
        self._close()
        self._session.do(Request("unshare"))

    def paint(self, screen: Screen) -> None:
        party, area = self._party, screen.area
        link = party.board_link if self._is_for_the_board else party.link
        screen.fill(area, WINDOW)
        remark = "The board" if self._is_for_the_board else "Guests"
        paint_title(screen, self._session.game.title, remark)
        screen.spare = top_rows(screen)
        parts = [link[start : start + area.width] for start in range(0, len(link), area.width)]
        top = area.height - 1 - len(parts) - shared_layout(area).margin
        for y, part in enumerate(parts, top):
            screen.centre(area.row(y), part, HEADING)
        code, place, side = _layout(area.row(1, top - 1), link, screen.half_blocks)
        if code:
            screen.stamp(place.x, place.y, code)
        self._paint_side(screen, side, link, has_code=bool(code))
        is_brief = bool(party.board_link) or not commands_fit(self._buttons(False), area)
        paint_commands(screen, self._buttons(is_brief))

    def _paint_side(self, screen: Screen, box: Box, link: str, has_code: bool) -> None:
        roll, register, y = self._party.roll(), self._party.register, box.y
        code = code_for(link.rpartition("/")[2])
        if box.height > 8:
            where = (
                "On the projector or the television, open"
                if self._is_for_the_board
                else (
                    "Scan this with a phone on this network, or open" if has_code else "Guests open"
                )
            )
            y = screen.paragraph(box, f"{where} {self._party.bare_link} and type:", WINDOW)
            screen.write(box.x, y, f" {code} ", BUTTON)
            advice = "" if has_code else "A larger window shows a QR code."
            if self._party.has_other_addresses:
                advice += " If it does not open, A tries this computer's next address."
            advice = _FOR_THE_BOARD if self._is_for_the_board else advice.strip()
            y = screen.paragraph(box.row(y + 2 - box.y, 3), advice, WINDOW) + 1 if advice else y + 2
        elif box.height > 2:
            screen.write(box.x, y, f"{self._party.bare_link}, code {code}", WINDOW)
            y += 1
        joined = f"{counted(len(roll), 'guest')}." if roll else "Nobody has joined."
        door = "" if register.door_is_open else " The door is closed."
        screen.write(box.x, y, joined + door, HEADING)
        advice = "L lets latecomers into this game." if self._party.lobby.has_latecomers else ""
        if advice := "! lets a guest come back." if self._party.returning else advice:
            y = screen.paragraph(box.row(y + 1 - box.y, 2), advice, HEADING) - 1
        rows = max(1, box.bottom - y - 1)
        first = self._place - self._place % rows
        for number, (guest, place) in enumerate(roll[first : first + rows], first):
            row, is_picked = Box(box.x, y + 1 + number - first, box.width), number == self._place
            name = shortened(guest.name, max(8, row.width - len(place) - 4))
            words = shortened(f"{'►' if is_picked else ' '}{name}: {place}", row.width)
            screen.write(row.x, row.y, padded(words, row.width), BUTTON if is_picked else WINDOW)
            screen.button(row, Request("guest", number))

    def _buttons(self, is_brief: bool) -> list[Button]:
        register = self._party.register
        door = "Close the door" if register.door_is_open else "Open the door"
        door, stop = ("Door", "Stop") if is_brief else (door, "Stop sharing")
        buttons = [Button("R", "Remove")] if register.guests else []
        buttons += [Button("D", door), Button("S", stop)]
        if self._party.board_link:
            buttons[:0] = [
                Button("B", "Guests' link" if self._is_for_the_board else "Board's link"),
                Button("C", "Code off board" if register.invites else "Code on board"),
            ]
        return [*buttons, Button(keys.ENTER, "Play")]
