"""The page on which a newcomer gives a name, or a guest on a new browser asks to come back."""

from collections.abc import Callable

import htpy as h

from thsdos.engine.seats import checked_name
from thsdos.front.guests.html import button, carried, choices, name_form
from thsdos.front.guests.lobby import Lobby
from thsdos.front.guests.page import PageView
from thsdos.front.guests.register import Guest
from thsdos.front.session.events import Tip
from thsdos.front.session.requests import Request
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import width


def read_name(text: str) -> str:
    if not width(name := checked_name(text)):
        raise Refusal("Type your name first.")
    return name


def asking_to_return(guest: Guest) -> Tip:
    return Tip(f"{guest.name} wants their place on another browser.", "readmit", "gives it.")


class JoinPage(PageView):
    def __init__(self, lobby: Lobby, come_in: Callable[[str, int], None]) -> None:
        super().__init__(lobby.host.game.title)
        self._lobby, self._come_in = lobby, come_in
        self._said: list[str] = []
        self._namesake: Guest | None = None
        self.returning: Guest | None = None  # whom the host has been asked to let back in

    @property
    def _why_not(self) -> str:
        register, most = self._lobby.register, self._lobby.most_guests
        if not register.door_is_open:
            return "The host has closed the door. Ask them to open it."
        is_full = len(register.guests) >= most
        return f"The game is full: the limit is {most} guests." if is_full else ""

    @property
    def _sentences(self) -> list[str]:
        if self.returning:
            return [f"Waiting for the host to let you back in as {self.returning.name}."]
        if self._why_not:
            return [self._why_not, "If you had joined before, give the same name."]
        return self._lobby.greeting()

    def catch_up(self) -> None:
        if self.returning not in self._lobby.register.guests:
            self.returning = None
        if (sentences := self._sentences) != self._said:
            self._said = sentences
            self.unsaid += [f"{self.title}.", *sentences]

    def parts(self) -> dict[str, str]:
        ways = {None: "Come back"} if self._why_not else self._lobby.choices()
        buttons = [button(label, carried("join", way)) for way, label in ways.items()]
        if self._namesake:
            buttons.insert(0, button("That is me", carried("return"), "main"))
        page = h.main(".door")[
            h.h1[self.title],
            h.div[(h.p[sentence] for sentence in self._sentences)],
            h.div[self.notice and h.p(".notice")[self.notice]],
            button("Cancel", carried("cancel"))
            if self.returning
            else name_form(carried("join"), "", choices(buttons, "short")),
        ]
        return {"page": str(page)}

    def enter(self, line: str) -> None:
        self.press(Request("join"), line)

    def press(self, request: Request, text: str) -> None:
        namesake, self._namesake, self.returning = self._namesake, None, None
        if request.action == "return" and namesake:
            self.returning = namesake
            self._lobby.host.emit(asking_to_return(namesake))
        elif request.action == "join":
            self._join(read_name(text), request.argument)

    def _join(self, name: str, choice: int | None) -> None:
        self._namesake = self._lobby.register.named(name)
        if self._namesake:
            raise Refusal("A guest has that name already. If it is not you, choose another.")
        if self._why_not:
            raise Refusal(self._why_not)
        if choice is None and self._lobby.is_a_hall:
            raise Refusal("Now tap how many you want.")
        self._come_in(name, next(iter(self._lobby.choices())) if choice is None else choice)
