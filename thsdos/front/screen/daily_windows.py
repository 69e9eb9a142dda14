"""The windows of a daily game: who is playing it, and what came of it."""

from collections.abc import Callable

from thsdos.engine.seats import NAME_LIMIT
from thsdos.front import daily
from thsdos.front.screen.answers import edited
from thsdos.front.screen.bars import paint_title, top_rows
from thsdos.front.screen.dialogs import Choice, Dialog
from thsdos.front.screen.sitting import AnyScreenSitting, Overlay, Typing
from thsdos.front.screen.windows import (
    BUTTON,
    HEADING,
    WINDOW,
    paint_buttons,
    paint_window,
    text_width,
)
from thsdos.front.view import nothing
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen

_PICK = "PICK "  # with a number, the key that a click on a name types
_HELP = (
    "Everyone gets the same game today, and each person's first try counts.",
    "Give a name to have a streak of your own. With none, you are Player 1.",
    "The command thsdos today shows everyone's results.",
)


class WhoIsPlaying(Overlay):
    hides_the_game = wants_mouse = True  # nobody is to see the game before it is theirs

    def __init__(self, sitting: AnyScreenSitting, chosen: Callable[[str], None]) -> None:
        self._sitting, self._chosen, self._typed = sitting, chosen, ""
        self._known = {str(n): name for n, name in enumerate(daily.names_known(sitting), 1)}

    @property
    def typing(self) -> Typing:
        return Typing.WORDS

    def press(self, key: Key) -> None:
        picked = self._known.get(key.removeprefix(_PICK))
        if key == keys.ESCAPE:
            self._sitting.quit()
        elif key == keys.F1:
            _tell(self._sitting, list(_HELP))
        elif key == keys.ENTER or picked and (key.startswith(_PICK) or not self._typed):
            self._sitting.overlays.remove(self)
            self._chosen(picked or self._typed.strip())
        else:
            self._typed = edited(self._typed, key, NAME_LIMIT)

    def paint(self, screen: Screen) -> None:
        screen.fill(screen.area, WINDOW)
        paint_title(screen, self._sitting.game.title, "The daily game")
        screen.spare, listed = top_rows(screen), len(self._known) + bool(self._known)
        columns = text_width(screen, 2 * NAME_LIMIT)
        box = paint_window(screen, "DAILY", columns, listed + 5 + screen.is_narrow)
        screen.paragraph(box.row(0, 2), daily.WHO, HEADING)
        for y, (number, name) in enumerate(self._known.items(), box.y + 2):
            screen.write(screen.write(box.x, y, f" {number} ", BUTTON) + 1, y, name, WINDOW)
            screen.button(Box(box.x, y, box.width), _PICK + number)
        y = box.y + 2 + listed
        x = screen.write(box.x, y, "Or a new name: " if listed else "Your name: ", WINDOW)
        x, y = (box.x, y + 1) if screen.is_narrow else (x, y)
        screen.fill(Box(x, y, NAME_LIMIT + 1), BUTTON)
        screen.prompt(x, y, self._typed, BUTTON)
        play = "Enter Play" if self._typed else "Enter Play with no name"
        paint_buttons(screen, box, [(keys.ENTER, play), (keys.ESCAPE, "Esc Quit")])


def show_result(sitting: AnyScreenSitting) -> None:
    if lines := daily.result_lines(sitting):
        *words, sitting.parting_words = lines
        _tell(sitting, [*words, "", lines[-1], "", "It is printed again when you quit."])


def _tell(sitting: AnyScreenSitting, lines: list[str]) -> None:
    choices = [Choice(keys.ENTER, "Enter OK", nothing)]
    sitting.overlays.append(Dialog(sitting, "DAILY", lines, choices, nothing))
