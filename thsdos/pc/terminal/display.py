"""Turns a screen into the fewest bytes that bring the terminal up to date."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import compress, count, groupby, product
from operator import is_not, itemgetter
from typing import NamedTuple

from thsdos.pc.colours import BRIGHT, GREY, VGA, WHITE, Style, clear_ink
from thsdos.pc.screen import Cell, Screen
from thsdos.pc.system.interface import TRUECOLOUR
from thsdos.pc.terminal.capabilities import Capabilities

_ANSI_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)
_XTERM_256 = [*product((0, 95, 135, 175, 215, 255), repeat=3)]
_XTERM_256 += [(grey, grey, grey) for grey in range(8, 248, 10)]
_BLOCKS = frozenset("█▀▄▌▐")
_CHANGED = re.compile(rb"\x01+(?:\x00{1,4}\x01+)*")  # a short gap is cheaper to write than to jump
_PEN, _GLYPH = itemgetter(0), itemgetter(1)


class Pen(NamedTuple):
    """SGR parameters."""

    attribute: str
    ink: str  # empty if any will do
    paper: str


Look = tuple[Pen, str]
Run = tuple[int, int, int]  # row, start and end of cells side by side that one pen can draw


@cache
def _colour(colour: int, colours: int, base: int) -> str:
    """`base` is 30 for ink and 40 for paper."""
    if colours >= TRUECOLOUR:
        return "{};2;{};{};{}".format(base + 8, *VGA[colour])
    if colours >= 256:
        red, green, blue = VGA[colour]
        distances = [(r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 for r, g, b in _XTERM_256]
        return f"{base + 8};5;{16 + distances.index(min(distances))}"
    brighter = 60 if colours >= 16 and colour >= BRIGHT else 0
    return str(base + _ANSI_ORDER[colour % 8] + brighter)


@cache
def _pen(style: Style, palette: str, colours: int) -> Pen:
    if palette == "mono" and not (style.exact and colours >= 8):
        return Pen("7" if style.standout else "", "", "")
    ink = clear_ink(style.ink, style.paper) if palette == "clear" else style.ink
    bold = colours < 16 and ink >= BRIGHT
    return Pen("1" if bold else "", _colour(ink, colours, 30), _colour(style.paper, colours, 40))


def _move(x: int, y: int) -> str:
    # The same on every terminal since the VT100, and far quicker than working it out by terminfo.
    return f"\x1b[{y + 1};{x + 1}H"


class _Looks(dict[Cell, Look]):
    """How each cell is drawn. Cells that look alike share one object."""

    def __init__(self, capabilities: Capabilities, palette: str) -> None:
        self.palette, self._capabilities = palette, capabilities
        self._shared: dict[Look, Look] = {}

    def __missing__(self, cell: Cell) -> Look:
        char, style = cell
        colours, glyph = self._capabilities.colours, self._capabilities.charset.shown(char)
        if colours < 16 and style.ink == WHITE and glyph in _BLOCKS:
            style = style._replace(ink=GREY)  # to match white paper, which cannot be bright here
        pen = _pen(style, self.palette, colours)
        look = (pen._replace(ink="") if glyph == " " else pen), glyph
        self[cell] = look = self._shared.setdefault(look, look)
        return look


def _changed_runs(old: list[Look] | None, new: list[Look]) -> Iterator[tuple[Pen, int, int]]:
    """Python takes a step for each change of pen here, and none for each cell."""
    changed = bytes(map(is_not, old, new)) if old else b"\x01" * len(new)
    for stretch in _CHANGED.finditer(changed):
        start, stop = stretch.span()
        if stop < len(new) and not new[stop][1]:
            stop += 1  # the second half of a wide character
        held, end = new[start][0], start
        for pen, group in groupby(map(_PEN, new[start:stop])):
            if pen[2] != held[2] or pen[0] != held[0] or pen[1] and held[1] and pen[1] != held[1]:
                if changed.find(1, start, end) >= 0:
                    yield held, start, end
                held, start = pen, end
            elif pen[1]:
                held = pen
            end += len(list(group))
        yield held, start, end


class Display:
    def __init__(self, capabilities: Capabilities) -> None:
        self._capabilities = capabilities
        self._looks = _Looks(capabilities, "original")
        self._layout: object = None
        self.origin = 0, 0
        self.forget()

    def forget(self) -> None:
        """Assume nothing about what the terminal shows."""
        self._shown: dict[int, tuple[list[Cell], list[Look]]] = {}
        self._pen: Pen | None = None
        self._at: tuple[int, int] | None = None
        self._cursor_shown: bool | None = None

    def changes(self, screen: Screen, size: tuple[int, int]) -> str:
        """What to send so that a window of `size` shows `screen` in its centre."""
        self._out: list[str] = []
        columns, lines = size
        layout = size, screen.width, screen.height, screen.palette
        if not self._shown or layout != self._layout:
            self._layout = layout
            self._start_afresh(screen, size)
        runs: dict[Pen, list[Run]] = {}
        for y, row in enumerate(screen.rows[:lines]):
            old_row, old = self._shown.get(y, (None, None))
            if row != old_row:
                new = self._looks_of(row[:columns], old_row, old)
                self._shown[y] = row.copy(), new
                for pen, start, end in _changed_runs(old, new):
                    runs.setdefault(pen, []).append((y, start, end))
        # Moving the cursor takes fewer bytes than changing colour, so each pen is taken up once.
        for pen in sorted(runs, key=lambda pen: (pen.attribute, pen.paper, pen.ink)):
            y, start, _ = runs[pen][0]
            self._go(start, y)
            self._take_up(pen)
            for y, start, end in runs[pen]:
                self._draw(self._shown[y][1], y, start, end)
        codes = self._capabilities.codes
        if screen.cursor:
            self._go(*screen.cursor)
        if self._cursor_shown != bool(screen.cursor):
            self._cursor_shown = bool(screen.cursor)
            self._out.append(codes.normal_cursor if screen.cursor else codes.hide_cursor)
        return "".join(self._out)

    def _looks_of(
        self, row: list[Cell], old_row: list[Cell] | None, old: list[Look] | None
    ) -> list[Look]:
        """Looking a cell up is the dearest step, so those that have stayed are passed over."""
        looks = self._looks
        if not (old_row and old):
            return [looks[cell] for cell in row]
        new = old.copy()
        for x in compress(count(), map(is_not, row, old_row)):
            new[x] = looks[row[x]]
        return new

    def _start_afresh(self, screen: Screen, size: tuple[int, int]) -> None:
        self.forget()
        if screen.palette != self._looks.palette:
            self._looks = _Looks(self._capabilities, screen.palette)
        columns, lines = size
        left, top = max(0, (columns - screen.width) // 2), max(0, (lines - screen.height) // 2)
        self.origin = left, top
        self._out.append(self._capabilities.codes.normal + self._capabilities.codes.clear)
        # Not every terminal erases in the current colour, so the margins are written out.
        self._take_up(_pen(Style(), screen.palette, self._capabilities.colours))
        sides, whole = ((0, left), (left + screen.width, columns)), ((0, columns),)
        for y in range(lines):
            for start, end in sides if top <= y < top + screen.height else whole:
                if start < end:
                    self._out.append(_move(start, y) + " " * (end - start))

    def _draw(self, looks: list[Look], y: int, start: int, end: int) -> None:
        self._go(start, y)
        self._out += map(_GLYPH, looks[start:end])
        self._at = (end, y) if end < len(looks) else None

    def _take_up(self, pen: Pen) -> None:
        held = self._pen
        if held and held.attribute == pen.attribute:
            pen = pen if pen.ink else pen._replace(ink=held.ink)
            parameters = [new for new, old in zip(pen, held, strict=True) if new != old]
        else:
            parameters = ["0", *filter(None, pen)]
        self._pen = pen
        if parameters:
            self._out.append(f"\x1b[{';'.join(parameters)}m")

    def _go(self, x: int, y: int) -> None:
        if self._at != (x, y):
            self._at = x, y
            self._out.append(_move(self.origin[0] + x, self.origin[1] + y))
