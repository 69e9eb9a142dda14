"""The top ten, and the question that puts a name in it."""

from collections.abc import Callable

from thsdos.front.screen.dialogs import BUTTON, HEADING, WINDOW, paint_buttons, paint_window
from thsdos.front.screen.services import Typing
from thsdos.games.poker import top_ten
from thsdos.games.poker.top_ten import NAME_LIMIT, PLACES, Entry
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import GAME_AREA, Box, Screen

_NEW = " ◄ new"


class TopTenWindow:
    typing = Typing.COMMANDS

    def __init__(
        self, entries: list[Entry], new: Entry | None, close: Callable[[], object]
    ) -> None:
        self._entries, self._new, self._close = entries, new, close

    def press(self, key: Key) -> None:
        if keys.is_typed(key):
            self._close()

    def paint(self, screen: Screen) -> None:
        box = paint_window(screen, "TOP TEN", len(top_ten.HEADING + _NEW), PLACES + 3)
        screen.write(box.x, box.y, top_ten.HEADING, HEADING)
        for place in range(1, PLACES + 1):
            screen.write(box.x, box.y + place, f"{place:2}", WINDOW)
        for place, entry in enumerate(self._entries, 1):
            is_new = entry is self._new
            line = top_ten.row(place, entry) + _NEW * is_new
            screen.write(box.x, box.y + place, line, BUTTON if is_new else WINDOW)
        paint_buttons(screen, box._replace(y=box.y + box.height - 1), [(keys.ENTER, "Enter OK")])
        screen.button(GAME_AREA, keys.ENTER)


def paint_name_question(screen: Screen, score: int, name: str) -> None:
    box = paint_window(screen, "TOP TEN", NAME_LIMIT + 14, 5)
    screen.centre(box, f"{score} points makes the top ten!", HEADING)
    x = screen.write(box.x + 1, box.y + 2, "Your name: ", WINDOW)
    screen.fill(Box(x, box.y + 2, NAME_LIMIT + 1), BUTTON)
    screen.prompt(x, box.y + 2, name, BUTTON)
    buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Leave it out")]
    paint_buttons(screen, box._replace(y=box.y + 4), buttons)
