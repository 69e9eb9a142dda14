"""A window of lines, each with a choice to turn through and perhaps a name to type."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from thsdos.engine.seats import NAME_LIMIT
from thsdos.front.screen.answers import edited
from thsdos.front.screen.sitting import AnyScreenSitting, Overlay, Typing
from thsdos.front.screen.windows import BUTTON, HEADING, WINDOW, paint_buttons, paint_window
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import BLACK, GREY, WHITE, Box, Screen, Style
from thsdos.pc.text import width

COLUMNS = 64
_ROW = "ROW "  # with a number, the key that a click on a row types


class Row(NamedTuple):
    field: str  # in `values`
    label: str
    choices: Mapping[Any, str]  # each value, with its words
    usual_name: str = ""  # with this it takes a name as well, in `names`


class Form(Overlay):
    accept = "Enter OK"
    rows_above = 0  # that are left blank, for a subclass to paint

    def __init__(self, sitting: AnyScreenSitting, title: str, values: dict[str, Any]) -> None:
        self.sitting, self._title, self.values = sitting, title, values
        self.names: dict[str, str] = {}
        self.touched: set[str] = set()
        self.at = 0

    @property
    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    @property
    @abstractmethod
    def remarks(self) -> Sequence[str]:
        """To go under the rows."""

    @abstractmethod
    def finish(self) -> None:
        """Act on the answers, and `close` unless they are refused."""

    def close(self) -> None:
        self.sitting.overlays.remove(self)

    @property
    def typing(self) -> Typing:
        return Typing.WORDS if self.rows[self.at].usual_name else Typing.COMMANDS

    def press(self, key: Key) -> None:
        row = self.rows[self.at]
        values = list(row.choices)
        if key == keys.ENTER:
            self.finish()
        elif key == keys.ESCAPE:
            self.close()
        elif key in (keys.DOWN, keys.TAB, keys.UP, keys.BACK_TAB):
            self.at = (self.at + (1 if key in (keys.DOWN, keys.TAB) else -1)) % len(self.rows)
        elif key.startswith(_ROW):
            self.at = int(key.removeprefix(_ROW))
        elif row.usual_name and key not in (keys.LEFT, keys.RIGHT):
            self.names[row.field] = edited(self.names[row.field], key, NAME_LIMIT)
            self.touched.add(row.field)
        elif key in (keys.LEFT, keys.RIGHT, keys.SPACE):
            place = values.index(self.values[row.field]) + (-1 if key == keys.LEFT else 1)
            self._choose(row, values[place % len(values)])
        elif key in (typed := {str(value): value for value in values}):
            self._choose(row, typed[key])

    def paint(self, screen: Screen) -> None:
        self.paint_rows(screen)

    def paint_rows(self, screen: Screen) -> Box:
        """Return the room inside the window."""
        rows, remarks = self.rows, self.remarks
        height = self.rows_above + 2 * len(rows) + len(remarks) + 2
        box = paint_window(screen, self._title, COLUMNS, height)
        top = box.y + self.rows_above
        indent = max(len(row.label) for row in rows) + 3
        usual = [row for row in rows if row.usual_name] or rows  # those that must leave most room
        room = max(len(words) for row in usual for words in row.choices.values())
        for index, row in enumerate(rows):
            y, here, pick = top + 2 * index, index == self.at, f"{_ROW}{index}"
            screen.write(
                box.x, y, f"{'►' if here else ' '}{row.label}", HEADING if here else WINDOW
            )
            screen.button(Box(box.x, y, COLUMNS), pick)
            x = box.x + indent
            if row.usual_name:
                self._paint_name(screen, Box(x, y, NAME_LIMIT + 1), row, here)
                x += NAME_LIMIT + 3
            words = f"◄ {row.choices[self.values[row.field]]:^{room}} ►"
            screen.write(x, y, words, BUTTON if here else WINDOW)
            screen.button(Box(x, y, width(words)), pick, keys.RIGHT)
            screen.button(Box(x - 1, y, 3), pick, keys.LEFT)
        for y, remark in enumerate(remarks, top + 2 * len(rows)):
            screen.centre(box._replace(y=y), remark, WINDOW._replace(ink=GREY))
        buttons = [(keys.ENTER, self.accept), (keys.F1, "F1 Help"), (keys.ESCAPE, "Esc Back")]
        paint_buttons(screen, box, buttons)
        return box

    def _choose(self, row: Row, value: object) -> None:
        self.values[row.field] = value
        self.touched.add(row.field)

    def _paint_name(self, screen: Screen, field: Box, row: Row, here: bool) -> None:
        name, style = self.names[row.field], Style(WHITE, BLACK, standout=here)
        screen.fill(field, style)
        if not name:
            screen.write(field.x, field.y, row.usual_name, style._replace(ink=GREY))
        (screen.prompt if here else screen.write)(field.x, field.y, name, style)
