"""The top tens, the question that puts a name in one, and the result of a daily deal."""

from thsdos.front.screen.dialogs import (
    BUTTON,
    HEADING,
    WINDOW,
    Choice,
    Dialog,
    nothing,
    paint_buttons,
    paint_window,
)
from thsdos.front.screen.services import Dos, Typing
from thsdos.games.poker import top_ten
from thsdos.games.poker.records import LISTS, DailyResult, Records
from thsdos.games.poker.top_ten import NAME_LIMIT, PLACES
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import GAME_AREA, Box, Screen
from thsdos.pc.text import counted

_NEW = " ◄ new"


class TopTenWindow:
    typing = Typing.COMMANDS

    def __init__(self, dos: Dos, records: Records, new_seed: int | None = None) -> None:
        self._dos, self._records, self._new_seed = dos, records, new_seed
        self._rules = records.own_list
        self._entries = records.top_ten(self._rules)

    def press(self, key: Key) -> None:
        if key in (keys.LEFT, keys.RIGHT):
            step = 1 if key == keys.RIGHT else -1
            self._rules = LISTS[(LISTS.index(self._rules) + step) % len(LISTS)]
            self._entries = self._records.top_ten(self._rules)
        elif keys.is_typed(key):
            self._dos.overlays.pop()

    def paint(self, screen: Screen) -> None:
        title = f"TOP TEN: {self._rules.name}"
        box = paint_window(screen, title, len(top_ten.HEADING + _NEW), PLACES + 3)
        screen.write(box.x, box.y, top_ten.HEADING, HEADING)
        for place in range(1, PLACES + 1):
            screen.write(box.x, box.y + place, f"{place:2}", WINDOW)
        for place, entry in enumerate(self._entries, 1):
            is_new = entry.seed == self._new_seed
            line = top_ten.row(place, entry) + _NEW * is_new
            screen.write(box.x, box.y + place, line, BUTTON if is_new else WINDOW)
        screen.button(GAME_AREA, keys.ENTER)
        buttons = [
            (keys.LEFT, "◄ Last list"),
            (keys.ENTER, "Enter OK"),
            (keys.RIGHT, "Next list ►"),
        ]
        paint_buttons(screen, box._replace(y=box.y + box.height - 1), buttons)


def paint_name_question(screen: Screen, score: int, name: str) -> None:
    """Over the grid, so that the sheet of hands can still be read."""
    frame = Box(6, 7, NAME_LIMIT + 20, 9)
    screen.frame(frame, WINDOW)
    screen.centre(frame, " TOP TEN ", HEADING)
    screen.buttons.clear()
    box = Box(frame.x + 3, frame.y + 2, frame.width - 6)
    screen.centre(box, f"{score} points makes the top ten!", HEADING)
    x = screen.write(box.x + 1, box.y + 2, "Your name: ", WINDOW)
    screen.fill(Box(x, box.y + 2, NAME_LIMIT + 1), BUTTON)
    screen.prompt(x, box.y + 2, name, BUTTON)
    buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Leave it out")]
    paint_buttons(screen, box._replace(y=box.y + 4), buttons)


def show_daily(dos: Dos, result: DailyResult, earlier: bool) -> None:
    which = "Your first" if earlier else "This"
    lines = [
        f"{which} try counts: {counted(result.streak, 'day')} in a row.",
        "Paste this line to a friend. It is printed again when you quit.",
        "",
        result.line,
    ]
    choices = [Choice(keys.ENTER, "Enter OK", nothing)]
    dos.overlays.append(Dialog(dos, "DAILY DEAL", lines, choices, nothing))
