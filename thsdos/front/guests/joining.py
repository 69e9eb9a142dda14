"""The page on which a newcomer gives a name."""

from collections.abc import Callable

from thsdos.engine.seats import checked_name
from thsdos.front.guests.lobby import Lobby, Offer, PageView, Picture, page_screen
from thsdos.front.screen.drawing.frames import HEADING, WINDOW
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.session.requests import Input, Request
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Box
from thsdos.pc.text import width, wrapped

_SIGN_ROWS = 7


class JoinPage(PageView):
    asks = "Your name"

    def __init__(self, lobby: Lobby, come_in: Callable[[str, int], None]) -> None:
        super().__init__()
        self._lobby, self._come_in = lobby, come_in
        self._said: list[str] = []

    @property
    def _why_not(self) -> str:
        register, most = self._lobby.register, self._lobby.most_guests
        if not register.door_is_open:
            return "The host has closed the door. Ask them to open it."
        is_full = len(register.guests) >= most
        return f"The game is full: the limit is {most} guests." if is_full else ""

    def picture(self, upright: bool) -> Picture:
        screen, title = page_screen(upright), self._lobby.host.game.title
        sentences = [self._why_not] if self._why_not else self._lobby.greeting()
        if sentences != self._said:
            self._said = sentences
            self.unsaid += [f"{title}.", *sentences]
        lines = [line for words in sentences for line in wrapped(words, screen.width - 2)]
        screen.fill(screen.area, WINDOW)
        paint_sign(screen, Box(0, 1, screen.width, _SIGN_ROWS - 2), title, HEADING)
        for y, line in enumerate(lines, _SIGN_ROWS):
            screen.centre(screen.area.row(y), line, WINDOW)
        offers = [
            Offer(Request("join", choice), label, not self._why_not, label.startswith("Play"))
            for choice, label in self._lobby.choices().items()
        ]
        return Picture(screen, _SIGN_ROWS + len(lines) + 1, offers)

    def enter(self, line: str) -> None:
        self.press(Request("join", next(iter(self._lobby.choices()))), line)

    def press(self, given: Input, text: str = "") -> None:
        if self._why_not:
            raise Refusal(self._why_not)
        if isinstance(given, str) or given.argument not in self._lobby.choices():
            raise Refusal("That is no longer free. Choose again.")
        if not width(name := checked_name(text)):
            raise Refusal("Type your name first.")
        if self._lobby.register.named(name):
            raise Refusal(
                "Another guest has that name. If that was you, ask the host to remove them."
            )
        self._come_in(name, given.argument)
