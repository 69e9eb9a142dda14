"""A window of lines, each with a choice to turn through and perhaps a name to type."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from thsdos.engine.seats import NAME_LIMIT
from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.frames import (
    BUTTON,
    HEADING,
    WINDOW,
    paint_buttons,
    paint_window,
    text_width,
)
from thsdos.front.screen.drawing.layout import shared_layout
from thsdos.front.screen.session import AnyScreenSession, Typing, Window
from thsdos.front.session.requests import Request
from thsdos.pc import keys
from thsdos.pc.colours import BLACK, GREY, WHITE, Style
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import shortened, width, wrapped

COLUMNS = 64


class Row(NamedTuple):
    field: str  # in `values`
    label: str
    choices: Mapping[Any, str]  # each value, with its words
    usual_name: str = ""  # with this it takes a name as well, in `names`


class Form(Window):
    accept = "Enter OK"
    rows_above = 0  # that are left blank, for a subclass to paint

    def __init__(self, session: AnyScreenSession, title: str, values: dict[str, Any]) -> None:
        self.session, self._title, self.values = session, title, values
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
        self.session.windows.remove(self)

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
        elif row.usual_name and key not in (keys.LEFT, keys.RIGHT):
            self.names[row.field] = edited(self.names[row.field], key, NAME_LIMIT)
            self.touched.add(row.field)
        elif key in (keys.LEFT, keys.RIGHT, keys.SPACE):
            place = values.index(self.values[row.field]) + (-1 if key == keys.LEFT else 1)
            self._choose(row, values[place % len(values)])
        elif key in (typed := {str(value): value for value in values}):
            self._choose(row, typed[key])

    def pick(self, request: Request) -> None:
        self.at = request.argument
        if request.action != "form row":
            self.press(keys.RIGHT if request.action == "next choice" else keys.LEFT)

    def paint(self, screen: Screen) -> None:
        self.paint_rows(screen)

    def paint_rows(self, screen: Screen) -> Box:
        """Return the room inside the window."""
        rows, columns = self.rows, text_width(screen, COLUMNS)
        remarks = [line for remark in self.remarks for line in wrapped(remark, columns)]
        pitch = shared_layout(screen.area).form_pitch
        heights = [2 if row.usual_name else pitch for row in rows]  # a choice may go under a name
        first_remark = self.rows_above + sum(heights) + 2 - pitch
        box = paint_window(screen, self._title, columns, first_remark + len(remarks) + 2)
        y = box.y + self.rows_above
        for index, rows_high in enumerate(heights):
            self._paint_row(screen, Box(box.x, y, columns), rows, index)
            y += rows_high
        for line, remark in enumerate(remarks, first_remark):
            screen.centre(box.row(line), remark, WINDOW._replace(ink=GREY))
        buttons = [(keys.ENTER, self.accept), (keys.F1, "F1 Help"), (keys.ESCAPE, "Esc Back")]
        paint_buttons(screen, box, buttons)
        return box

    def _paint_row(self, screen: Screen, box: Box, rows: Sequence[Row], index: int) -> None:
        row, here = rows[index], index == self.at
        mark, style = ("►", HEADING) if here else (" ", WINDOW)
        screen.write(box.x, box.y, mark + row.label, style)
        screen.button(box, Request("form row", index))
        labels = max(len(one.label) for one in rows) + 2 + shared_layout(screen.area).margin
        x, y = box.x + labels, box.y
        if row.usual_name:
            field = Box(x, y, min(NAME_LIMIT + 1, box.right - x))
            self._paint_name(screen, field, row, here)
            x, y = (field.right + 2, y) if field.right < box.right else (x, y + 1)
        usual = [one for one in rows if one.usual_name] or rows  # those that must leave most room
        room = max(len(words) for one in usual for words in one.choices.values())
        choice = row.choices[self.values[row.field]]
        words = f"◄ {shortened(choice, box.right - x - 4):^{room}} ►"
        screen.write(x, y, words, BUTTON if here else WINDOW)
        screen.button(Box(x, y, width(words)), Request("next choice", index))
        screen.button(Box(x - 1, y, 3), Request("previous choice", index))

    def _choose(self, row: Row, value: object) -> None:
        self.values[row.field] = value
        self.touched.add(row.field)

    def _paint_name(self, screen: Screen, field: Box, row: Row, here: bool) -> None:
        name, style = self.names[row.field], Style(WHITE, BLACK, standout=here)
        screen.fill(field, style)
        if not name:
            screen.write(field.x, field.y, row.usual_name, style._replace(ink=GREY))
        write = screen.prompt if here else screen.write
        write(field.x, field.y, shortened(name, field.width), style)
