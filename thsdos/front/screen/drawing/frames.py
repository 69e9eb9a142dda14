"""How a window looks: its frame, its rows of buttons, and a line that is being typed."""

from collections.abc import Sequence

from thsdos.front.screen.drawing.layout import shared_layout
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.pc.colours import BLACK, BLUE, GREY, WHITE, YELLOW, Style
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import cells, shortened, width, wrapped

WINDOW = Style(WHITE, BLUE)
HEADING = Style(YELLOW, BLUE)
BUTTON = Style(BLACK, GREY, standout=True)
TEXT_WIDTH = 70
_LEAST_BANNER = 5  # rows, for letters of seven dots and a gap
_LONGEST_SIGN = 28  # characters
_ROOMY = 100  # columns

Buttons = Sequence[tuple[Key, str]]  # the key of each, and its words


def text_width(screen: Screen, wanted: int = TEXT_WIDTH) -> int:
    return min(wanted, screen.width - 4)


def paint_window(
    screen: Screen, title: str, columns: int, rows: int, area: Box | None = None, sign: str = ""
) -> Box:
    """Open a window in the middle of `area` or of the screen, and return the room inside it.

    Where there is room it has `sign`, or its title, in large letters, and fills any stage.
    """
    area = area or screen.stage or screen.area
    banner = _banner_height(screen, area, rows)
    inside = area.row(banner, area.height - banner).middle(columns, rows)
    margin = 2 + shared_layout(screen.area).margin + banner
    box = Box(inside.x - margin, inside.y - 2 - banner, columns + 2 * margin, rows + 4 + banner)
    box = area if banner and screen.stage else box
    screen.frame(box, WINDOW)
    screen.centre(box, f" {title} ", HEADING)
    if banner:
        place = Box(box.x + 2, box.y + 2, box.width - 4, banner - 1)
        paint_sign(screen, place, sign or title.partition(":")[0], HEADING)
    screen.cursor = None
    screen.buttons.clear()
    return inside


def _banner_height(screen: Screen, area: Box, rows: int) -> int:
    height = min(area.height // (4 if screen.stage else 6), area.height - rows - 4)
    return height if height >= _LEAST_BANNER and area.width >= _ROOMY else 0


def rows_to_spare(screen: Screen, rows: int) -> int:
    """How many more a window of so many rows may take, if it fills a stage."""
    if not screen.stage or not (banner := _banner_height(screen, screen.stage, rows)):
        return 0
    return screen.stage.height - banner - rows - 4


def paint_buttons(screen: Screen, window: Box, buttons: Buttons) -> None:
    """On the last row of the room inside a window."""
    is_tight = _width(buttons) - 2 > window.width
    labels, gap = [label if is_tight else f" {label} " for _, label in buttons], 2 - is_tight
    x = window.x + (window.width - len((" " * gap).join(labels))) // 2
    for (key, _), label in zip(buttons, labels, strict=True):
        screen.button(Box(x, window.bottom - 1, len(label)), key)
        x = screen.write(x, window.bottom - 1, label, BUTTON) + gap


def paint_message(screen: Screen, title: str, lines: Sequence[str], buttons: Buttons) -> None:
    """With buttons, the last line is a question, and the cursor waits after it."""
    room, foot = text_width(screen), 2 if buttons else 0
    rows = [part for line in lines for part in wrapped(line, room) or [""]]
    if len(rows) + foot + 4 > shared_layout(screen.area).tallest_message:
        rows = [shortened(line, room) for line in lines]
    columns = text_width(screen, max(*map(width, rows), _width(buttons), width(title)))
    height = len(rows) + foot
    height += min(height, rows_to_spare(screen, height))
    is_brief = buttons and width(rows[-1]) <= _LONGEST_SIGN and screen.stage
    box = paint_window(screen, title, columns, height, sign=rows[-1] if is_brief else "")
    for y, row in zip(box.row(0, height - foot).spread(len(rows)), rows, strict=True):
        (screen.prompt if buttons else screen.write)(box.x, y, row + " ", WINDOW)
    paint_buttons(screen, box, buttons)


def paint_field(
    screen: Screen, title: str, lines: Sequence[str], typed: str, buttons: Buttons
) -> None:
    room = text_width(screen)
    if room < TEXT_WIDTH:  # which is what the lines were broken for
        lines = wrapped(" ".join(lines), room)
    spare = rows_to_spare(screen, len(lines) + 4)
    box = paint_window(screen, title, room, len(lines) + 4 + spare)
    for y, line in enumerate(lines, box.y):
        screen.write(box.x, y, shortened(line, room), WINDOW)
    screen.prompt(box.x, y + 2, "> " + "".join(cells(typed)[3 - room :]), HEADING)
    if spare >= _LEAST_BANNER:
        paint_sign(screen, Box(2, y + 4, screen.width - 4, spare - 1), typed, WINDOW, "8888")
    paint_buttons(screen, box, buttons)


def _width(buttons: Buttons) -> int:
    return sum(len(label) + 4 for _, label in buttons)
