"""How a window looks: its frame, its rows of buttons, and a line that is being typed."""

from collections.abc import Sequence

from thsdos.pc.keys import Key
from thsdos.pc.screen import BLACK, BLUE, GREY, HEIGHT, WHITE, YELLOW, Box, Screen, Style
from thsdos.pc.text import cells, shortened, width, wrapped

WINDOW = Style(WHITE, BLUE)
HEADING = Style(YELLOW, BLUE)
BUTTON = Style(BLACK, GREY, standout=True)
TEXT_WIDTH = 70

Buttons = Sequence[tuple[Key, str]]  # what a click on each types, and its words


def paint_window(
    screen: Screen, title: str, columns: int, rows: int, area: Box | None = None
) -> Box:
    """Open a window in the middle of `area` or of the screen, and return the room inside it."""
    area = area or Box(0, 0, screen.width, screen.height - (screen.height >= HEIGHT))
    left, top = area.x + (area.width - columns) // 2, area.y + (area.height - rows) // 2
    box = Box(left - 3, top - 2, columns + 6, rows + 4)
    screen.frame(box, WINDOW)
    screen.centre(box, f" {title} ", HEADING)
    screen.cursor = None
    screen.buttons.clear()
    return Box(left, top, columns, rows)


def paint_buttons(screen: Screen, window: Box, buttons: Buttons) -> None:
    """On the last row of the room inside a window."""
    x, y = window.x + (window.width - _width(buttons) + 2) // 2, window.y + window.height - 1
    for key, label in buttons:
        screen.button(Box(x, y, len(label) + 2), key)
        x = screen.write(x, y, f" {label} ", BUTTON) + 2


def paint_message(
    screen: Screen, title: str, lines: Sequence[str], buttons: Buttons, area: Box | None = None
) -> None:
    """With buttons, the last line is a question, and the cursor waits after it."""
    rows = [part for line in lines for part in wrapped(line, TEXT_WIDTH) or [""]]
    columns = max(*map(width, rows), _width(buttons), width(title))
    box = paint_window(screen, title, columns, len(rows) + (2 if buttons else 0), area)
    for y, row in enumerate(rows, box.y):
        (screen.prompt if buttons else screen.write)(box.x, y, row + " ", WINDOW)
    paint_buttons(screen, box, buttons)


def paint_field(
    screen: Screen,
    title: str,
    lines: Sequence[str],
    typed: str,
    buttons: Buttons,
    area: Box | None = None,
) -> None:
    box = paint_window(screen, title, TEXT_WIDTH, len(lines) + 4, area)
    for y, line in enumerate(lines, box.y):
        screen.write(box.x, y, shortened(line, TEXT_WIDTH), WINDOW)
    screen.prompt(box.x, y + 2, "> " + "".join(cells(typed)[3 - TEXT_WIDTH :]), HEADING)
    paint_buttons(screen, box, buttons)


def _width(buttons: Buttons) -> int:
    return sum(len(label) + 4 for _, label in buttons)
