"""Questions in a box over the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from thsdos.front.screen.answers import TAKEN_AS_NO, edited
from thsdos.front.screen.sitting import ScreenSitting, Typing
from thsdos.pc import files, keys
from thsdos.pc.disk import existing_folder
from thsdos.pc.keys import Key
from thsdos.pc.printing.printer import declined
from thsdos.pc.printing.printout import Printout
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    GAME_HEIGHT,
    GREY,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)
from thsdos.pc.text import cells, width, wrapped

Action = Callable[[], None]

WINDOW = Style(WHITE, BLUE)
HEADING = Style(YELLOW, BLUE)
BUTTON = Style(BLACK, GREY, standout=True)
_TEXT_WIDTH = 70
_LONGEST_PATH = 1000


class Choice(NamedTuple):
    key: Key
    label: str
    action: Action


def nothing() -> None:
    """For an answer that only closes the question."""


def paint_window(screen: Screen, title: str, columns: int, rows: int) -> Box:
    """Open a window in the middle of the screen, and return the room inside it."""
    box = Box((WIDTH - columns) // 2 - 3, (GAME_HEIGHT - rows) // 2 - 2, columns + 6, rows + 4)
    screen.frame(box, WINDOW)
    screen.centre(box, f" {title} ", HEADING)
    screen.cursor = None
    screen.buttons.clear()
    return Box(box.x + 3, box.y + 2, columns, rows)


def paint_buttons(screen: Screen, row: Box, buttons: Sequence[tuple[Key, str]]) -> None:
    x = row.x + (row.width - sum(len(label) + 4 for _, label in buttons) + 2) // 2
    for key, label in buttons:
        screen.button(Box(x, row.y, len(label) + 2), key)
        x = screen.write(x, row.y, f" {label} ", BUTTON) + 2


class Dialog:
    """The last line is the question. With no `otherwise`, only a choice closes it."""

    typing = Typing.COMMANDS

    def __init__(
        self,
        sitting: ScreenSitting,
        title: str,
        lines: Sequence[str],
        choices: Sequence[Choice],
        otherwise: Action | None = None,
    ) -> None:
        self._sitting, self._title, self._choices, self._otherwise = (
            sitting,
            title,
            choices,
            otherwise,
        )
        self._lines = [part for line in lines for part in wrapped(line, _TEXT_WIDTH) or [""]]

    def press(self, key: Key) -> None:
        wanted = "y" if key in keys.ACCEPT else key.lower()
        chosen = (choice.action for choice in self._choices if choice.key == wanted)
        if keys.is_typed(key) and (action := next(chosen, self._otherwise)):
            self._sitting.overlays.pop()
            action()

    def paint(self, screen: Screen) -> None:
        buttons = [(choice.key, choice.label) for choice in self._choices]
        columns = max(*map(width, self._lines), sum(len(label) + 4 for _, label in buttons))
        box = paint_window(screen, self._title, columns, len(self._lines) + 2)
        for y, line in enumerate(self._lines, box.y):
            screen.prompt(box.x, y, line + " ", WINDOW)
        paint_buttons(screen, box._replace(y=box.y + box.height - 1), buttons)


def confirm(
    sitting: ScreenSitting, title: str, lines: Sequence[str], yes: Action, no: Action = nothing
) -> None:
    """As in the originals, `+`, `y` or `Y` accepts and any other key refuses."""
    choices = [Choice("y", "Y Yes", yes), Choice("n", "N No", no)]
    otherwise = partial(sitting.status.tell, TAKEN_AS_NO) if no is nothing else no
    sitting.overlays.append(Dialog(sitting, title, lines, choices, otherwise))


def send_to_printer(sitting: ScreenSitting, printout: Printout) -> None:
    printer, send = sitting.printing.printer, partial(sitting.printing.send, printout)
    if printer.would_replace:
        leave = partial(sitting.status.tell, declined(printer))
        confirm(sitting, "Printer", [f"{printer.destination} exists.", "Replace it?"], send, leave)
    else:
        send()


def write_to_disk(sitting: ScreenSitting, name: str, write: Action, aborted: Action) -> None:
    """Call `write`, and keep asking "Abort, Retry?" for as long as it fails."""

    def retry() -> None:
        write_to_disk(sitting, name, write, aborted)

    def choose_folder() -> None:
        sitting.overlays.append(_FolderQuestion(sitting, retry))

    try:
        write()
    except OSError as error:
        sitting.speaker.beep()
        lines = [
            f"Cannot write {name}: {files.cause(error)}.",
            f"The disk is {sitting.disk.described[-120:]}.",
            "Your scores are still here.",
            "",
            "Abort, Retry? (or F for another folder)",
        ]
        choices = [
            Choice("a", "A Abort", aborted),
            Choice("r", "R Retry", retry),
            Choice("f", "F Folder", choose_folder),
        ]
        sitting.overlays.append(Dialog(sitting, "Error writing drive A", lines, choices))


class _FolderQuestion:
    typing = Typing.WORDS

    def __init__(self, sitting: ScreenSitting, retry: Action) -> None:
        self._sitting, self._retry, self._typed = sitting, retry, ""

    def press(self, key: Key) -> None:
        if key not in (keys.ENTER, keys.ESCAPE):
            self._typed = edited(self._typed, key, _LONGEST_PATH, any_blanks=True)
            return
        if key == keys.ENTER and self._typed.strip():
            self._sitting.disk.folder = existing_folder(self._typed.strip())
        self._sitting.overlays.pop()
        self._retry()

    def paint(self, screen: Screen) -> None:
        box = paint_window(screen, "Another folder", _TEXT_WIDTH, 5)
        screen.write(box.x, box.y, "Type the name of a folder to use as the disk.", WINDOW)
        end = "".join(cells(self._typed)[2 - _TEXT_WIDTH :])
        screen.prompt(box.x, box.y + 2, f"> {end}", HEADING)
        buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Back")]
        paint_buttons(screen, box._replace(y=box.y + 4), buttons)
