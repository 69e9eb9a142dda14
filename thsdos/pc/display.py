"""Turns a screen into the fewest bytes that bring the terminal up to date."""

import unicodedata
from functools import cache
from itertools import product
from typing import NamedTuple

from thsdos.pc.capabilities import TRUECOLOUR, Capabilities
from thsdos.pc.colours import BRIGHT, VGA, Style, clear_ink
from thsdos.pc.screen import HEIGHT, WIDTH, Cell, Screen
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


def _stand_in(char: str) -> str:
    letter = unicodedata.normalize("NFD", char.translate(_STAND_INS))[0]
    return letter if letter.isascii() else "?" * width(char)


class Display:
    def __init__(self, capabilities: Capabilities) -> None:
        self._capabilities = capabilities
        self._move = cache(capabilities.codes.move_yx)
        self._size = 0, 0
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
        if self._shown is None or size != self._size:
            self._start_afresh(size)
        assert self._shown is not None
        for y, (old, new) in enumerate(zip(self._shown[:lines], screen.rows, strict=False)):
            if old != new:
                self._update_row(y, old, new[:columns])
        self._shown = screen.rows
        codes = self._capabilities.codes
        if screen.cursor:
            self._go(*screen.cursor)
        if self._cursor_shown != bool(screen.cursor):
            self._cursor_shown = bool(screen.cursor)
            self._out.append(codes.normal_cursor if screen.cursor else codes.hide_cursor)
        return "".join(self._out)

    def _start_afresh(self, size: tuple[int, int]) -> None:
        self.forget()
        self._size = columns, lines = size
        self.origin = left, top = max(0, (columns - WIDTH) // 2), max(0, (lines - HEIGHT) // 2)
        self._out.append(self._capabilities.codes.normal + self._capabilities.codes.clear)
        self._shown = [[("\0", Style())] * WIDTH] * HEIGHT
        # Not every terminal erases in the current colour, so the margins are written out.
        self._take_up(_pen(Style(), self._palette, self._capabilities.colours))
        for y in range(lines):
            beside = top <= y < top + HEIGHT
            for start, end in ((0, left), (left + WIDTH, columns)) if beside else ((0, columns),):
                if start < end:
                    self._out.append(self._move(y, start) + " " * (end - start))

    def _update_row(self, y: int, old: list[Cell], new: list[Cell]) -> None:
        done = 0
        for x, (char, style) in enumerate(new):
            was, old_style = old[x]
            if char == was and (style == old_style or char == " " and style[1:] == old_style[1:]):
                continue
            near = done and x - done < _WORTH_A_JUMP
            if not (near and all(cell[1] == new[done - 1][1] for cell in new[done:x])):
                self._go(x, y)
                done = x
            for cell in new[done : x + 1]:
                self._draw(*cell)
            done = x + 1 + (x + 1 < len(new) and not new[x + 1][0])
            self._at = (done, y) if done < WIDTH else None

    def _draw(self, char: str, style: Style) -> None:
        pen = _pen(style, self._palette, self._capabilities.colours)
        held = self._pen
        if pen != held:
            same_blank = char == " " and held and held[::2] == pen[::2]
            if not same_blank:
                self._take_up(pen)
        self._out.append(char if self._capabilities.unicode or char.isascii() else _stand_in(char))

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
            self._out.append(self._move(self.origin[1] + y, self.origin[0] + x))
