"""The small screen on which a modern game begins: who is playing, and for how many games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from thsdos.engine import preferences
from thsdos.engine.seats import NAME_LIMIT, Level, Seat, names_of, require_different_names
from thsdos.front.screen.answers import edited
from thsdos.front.screen.dialogs import BUTTON, HEADING, WINDOW, paint_buttons, paint_window
from thsdos.front.screen.sitting import ScreenSitting, Typing
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import BLACK, BLUE, GREY, WHITE, Box, Screen, Style
from thsdos.pc.text import clean, shortened

Option = TypeVar("Option")

_COLUMNS = 62
_FIELD, _CHOICE = 11, 40  # where they start on a row
_CHOICE_WIDTH = 18
_ROW = "ROW "  # with a number, the key that a click on a row types
_PLAYERS, _GAMES = "Players", "Games"


@dataclass
class Answers:
    games: int  # 0 for no limit
    players: int = 2
    seats: tuple[Seat, ...] = ()  # those past `players` are kept for another time


@dataclass(frozen=True)
class Form:
    name: str  # under which the answers are remembered
    players: Sequence[int]
    levels: Sequence[Level]
    games: Sequence[int]  # the usual number first


def _turned(options: Sequence[Option], present: Option, step: int) -> Option:
    return options[(options.index(present) + step) % len(options)]


class SetUp:
    def __init__(
        self, sitting: ScreenSitting, form: Form, start: Callable[[Sequence[Seat], int], None]
    ) -> None:
        self._sitting, self._form, self._start = sitting, form, start
        last = preferences.recall(form.name, Answers(form.games[0]))
        self._games = last.games if last.games in form.games else form.games[0]
        self._players = last.players if last.players in form.players else 2
        self._seats = [
            Seat(
                shortened(clean(seat.name), NAME_LIMIT),
                seat.level if seat.level in form.levels else None,
            )
            for seat in (*last.seats, *[Seat()] * max(form.players))[: max(form.players)]
        ]
        self._at: int | str = 0  # a seat, or the label of another row

    @property
    def _rows(self) -> list[int | str]:
        return [*[_PLAYERS] * (len(self._form.players) > 1), *range(self._players), _GAMES]

    @property
    def typing(self) -> Typing:
        return Typing.WORDS if isinstance(self._at, int) else Typing.COMMANDS

    def press(self, key: Key) -> None:
        if key == keys.ENTER:
            self._finish()
        elif key == keys.ESCAPE:
            self._sitting.quit()
        elif key in (keys.DOWN, keys.TAB, keys.UP, keys.BACK_TAB):
            self._at = _turned(self._rows, self._at, 1 if key in (keys.DOWN, keys.TAB) else -1)
        elif key in (keys.LEFT, keys.RIGHT):
            self._turn(1 if key == keys.RIGHT else -1)
        elif key.startswith(_ROW):
            self._at = self._rows[int(key.removeprefix(_ROW))]
        elif isinstance(self._at, int):
            seat = self._seats[self._at]
            self._seats[self._at] = replace(seat, name=edited(seat.name, key, NAME_LIMIT))
        elif self._at == _PLAYERS and key in map(str, self._form.players):
            self._players = int(key)
        elif self._at == _GAMES and key in map(str, self._form.games):
            self._games = int(key)

    def paint(self, screen: Screen) -> None:
        rows = self._rows
        box = paint_window(screen, self._sitting.game.title, _COLUMNS, 2 * len(rows) + 3)
        for index, row in enumerate(rows):
            y, here, pick = box.y + 2 * index, row == self._at, f"{_ROW}{index}"
            label = f"Player {row + 1}" if isinstance(row, int) else row
            screen.write(box.x, y, f"{'►' if here else ' '}{label}", HEADING if here else WINDOW)
            screen.button(Box(box.x, y, _COLUMNS), pick)
            if isinstance(row, int):
                self._paint_name(screen, Box(box.x + _FIELD, y, NAME_LIMIT + 1), row, here)
            x = box.x + (_CHOICE if isinstance(row, int) else _FIELD)
            text = f"◄ {self._choice(row):^{_CHOICE_WIDTH}} ►"
            screen.write(x, y, text, BUTTON if here else WINDOW)
            screen.button(Box(x, y, len(text)), pick, keys.RIGHT)
            screen.button(Box(x - 1, y, 3), pick, keys.LEFT)
        how = "Type a name. Up and Down pick a line; Left and Right change it."
        screen.centre(box._replace(y=box.y + box.height - 3), how, Style(GREY, BLUE))
        buttons = [(keys.ENTER, "Enter Start"), (keys.F1, "F1 Help"), (keys.ESCAPE, "Esc Quit")]
        paint_buttons(screen, box._replace(y=box.y + box.height - 1), buttons)

    def _paint_name(self, screen: Screen, field: Box, seat: int, here: bool) -> None:
        name, style = self._seats[seat].name, Style(WHITE, BLACK, standout=here)
        screen.fill(field, style)
        if not name:
            usual = names_of(self._seats[: self._players])[seat]
            screen.write(field.x, field.y, usual, style._replace(ink=GREY))
        (screen.prompt if here else screen.write)(field.x, field.y, name, style)

    def _choice(self, row: int | str) -> str:
        if isinstance(row, int):
            level = self._seats[row].level
            return f"Computer: {level}" if level else "A person"
        return str(self._players if row == _PLAYERS else self._games or "No limit")

    def _turn(self, step: int) -> None:
        form = self._form
        if isinstance(self._at, int):
            seat = self._seats[self._at]
            level = _turned([None, *form.levels], seat.level, step)
            self._seats[self._at] = replace(seat, level=level)
        elif self._at == _PLAYERS:
            self._players = _turned(form.players, self._players, step)
        else:
            self._games = _turned(form.games, self._games, step)

    def _finish(self) -> None:
        seats = tuple(replace(seat, name=seat.name.strip()) for seat in self._seats)
        require_different_names(seats[: self._players])
        preferences.remember(self._form.name, Answers(self._games, self._players, seats))
        self._sitting.overlays.pop()
        self._start(seats[: self._players], self._games)
