"""Turns a screen into the fewest bytes that bring the terminal up to date."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from thsdos.pc.capabilities import TRUECOLOUR, Capabilities
from thsdos.pc.colours import BRIGHT, VGA, Style, clear_ink
from thsdos.pc.screen import Cell, Screen
from thsdos.pc.text import width

_ANSI_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)
_XTERM_256 = [*product((0, 95, 135, 175, 215, 255), repeat=3)]
_XTERM_256 += [(grey, grey, grey) for grey in range(8, 248, 10)]
_STAND_INS = str.maketrans("♣♦♥♠┌┐└┘╔╗╚╝─═│║█▄▌►◄·", "CDHS++++++++-=||#  ><.")
_WORTH_A_JUMP = 5  # unchanged cells; fewer are cheaper to write again


class Pen(NamedTuple):
    """SGR parameters."""

    attribute: str
    ink: str
    paper: str


@dataclass
class Run:
    """Cells side by side that one pen can draw."""

    pen: Pen
    y: int
    start: int
    end: int


@cache
def _colour(colour: int, colours: int, base: int) -> str:
    """`base` is 30 for ink and 40 for paper."""
    if colours >= TRUECOLOUR:
        return "{};2;{};{};{}".format(base + 8, *VGA[colour])
    if colours >= 256:
        red, green, blue = VGA[colour]
        distances = [(r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 for r, g, b in _XTERM_256]
        return f"{base + 8};5;{16 + distances.index(min(distances))}"
    return str(base + _ANSI_ORDER[colour % 8] + 60 * (colours >= 16 and colour >= BRIGHT))


@cache
def _pen(style: Style, palette: str, colours: int) -> Pen:
    if palette == "mono":
        return Pen("7" if style.standout else "", "", "")
    ink = clear_ink(style.ink, style.paper) if palette == "clear" else style.ink
    bold = colours < 16 and ink >= BRIGHT
    return Pen("1" if bold else "", _colour(ink, colours, 30), _colour(style.paper, colours, 40))


def _move(x: int, y: int) -> str:
    # The same on every terminal since the VT100, and far quicker than working it out by terminfo.
    return f"\x1b[{y + 1};{x + 1}H"


def _same_paper(one: Pen, other: Pen) -> bool:
    return one.paper == other.paper and one.attribute == other.attribute


def _stand_in(char: str) -> str:
    letter = unicodedata.normalize("NFD", char.translate(_STAND_INS))[0]
    return letter if letter.isascii() else "?" * width(char)


class Display:
    def __init__(self, capabilities: Capabilities) -> None:
        self._capabilities = capabilities
        self._size = self._screen_size = 0, 0
        self.origin = 0, 0
        self.forget()

    def forget(self) -> None:
        """Assume nothing about what the terminal shows."""
        self._shown: list[list[Cell]] | None = None
        self._pen: Pen | None = None
        self._at: tuple[int, int] | None = None
        self._cursor_shown: bool | None = None

    def changes(self, screen: Screen, size: tuple[int, int]) -> str:
        """What to send so that a window of `size` shows `screen` in its centre."""
        self._palette = screen.palette
        self._out: list[str] = []
        columns, lines = size
        screen_size = screen.width, screen.height
        if self._shown is None or (size, screen_size) != (self._size, self._screen_size):
            self._start_afresh(size, screen_size)
        assert self._shown is not None
        runs = []
        for y, (old, new) in enumerate(zip(self._shown[:lines], screen.rows, strict=False)):
            if old != new:
                runs += self._changed_runs(y, old, new[:columns])
        # Moving the cursor takes fewer bytes than changing colour, so each pen is taken up once.
        for run in sorted(runs, key=lambda run: (run.pen.attribute, run.pen.paper, run.pen.ink)):
            self._draw(run, screen.rows[run.y])
        self._shown = screen.rows
        codes = self._capabilities.codes
        if screen.cursor:
            self._go(*screen.cursor)
        if self._cursor_shown != bool(screen.cursor):
            self._cursor_shown = bool(screen.cursor)
            self._out.append(codes.normal_cursor if screen.cursor else codes.hide_cursor)
        return "".join(self._out)

    def _start_afresh(self, size: tuple[int, int], screen_size: tuple[int, int]) -> None:
        self.forget()
        self._size = columns, lines = size
        self._screen_size = across, down = screen_size
        self.origin = left, top = max(0, (columns - across) // 2), max(0, (lines - down) // 2)
        self._out.append(self._capabilities.codes.normal + self._capabilities.codes.clear)
        self._shown = [[("\0", Style())] * across] * down
        # Not every terminal erases in the current colour, so the margins are written out.
        self._take_up(_pen(Style(), self._palette, self._capabilities.colours))
        for y in range(lines):
            beside = top <= y < top + down
            for start, end in ((0, left), (left + across, columns)) if beside else ((0, columns),):
                if start < end:
                    self._out.append(_move(start, y) + " " * (end - start))

    def _changed_runs(self, y: int, old: list[Cell], new: list[Cell]) -> list[Run]:
        palette, colours = self._palette, self._capabilities.colours
        runs: list[Run] = []
        run = None
        for x, ((char, style), (old_char, old_style)) in enumerate(zip(new, old, strict=False)):
            pen = _pen(style, palette, colours)
            if run and pen != run.pen and not (char == " " and _same_paper(pen, run.pen)):
                run = None
            if char == old_char and (
                style == old_style or char == " " and style[1:] == old_style[1:]
            ):
                if run and not char and run.end == x:
                    run.end += 1  # the second half of a wide character
            elif run and x - run.end < _WORTH_A_JUMP:
                run.end = x + 1
            else:
                runs.append(run := Run(pen, y, x, x + 1))
        return runs

    def _draw(self, run: Run, row: list[Cell]) -> None:
        self._go(run.start, run.y)
        if run.pen != self._pen:
            self._take_up(run.pen)
        chars = [char for char, _ in row[run.start : run.end] if char]
        self._out += chars if self._capabilities.unicode else map(_stand_in, chars)
        self._at = (run.end, run.y) if run.end < len(row) else None

    def _take_up(self, pen: Pen) -> None:
        held, self._pen = self._pen, pen
        if held and held.attribute == pen.attribute:
            parameters = [new for new, old in zip(pen, held, strict=True) if new != old]
        else:
            parameters = ["0", *filter(None, pen)]
        self._out.append(f"\x1b[{';'.join(parameters)}m")

    def _go(self, x: int, y: int) -> None:
        if self._at != (x, y):
            self._at = x, y
            self._out.append(_move(self.origin[0] + x, self.origin[1] + y))
