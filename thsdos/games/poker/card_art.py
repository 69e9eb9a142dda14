"""Cards, drawn with characters. Each stands half a row taller than its whole rows."""

from thsdos.games.poker.cards import rank, rank_label, suit
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    DARK_GREY,
    GREEN,
    LIGHT_BLUE,
    LIGHT_CYAN,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import SINGLE_LINE, Box, Screen

PIPS = "♣♦♥♠"
_INKS = (BLACK, RED, RED, BLACK)
# Ace to ten on a large card: five rows of three places.
_PIP_PLACES = (
    "... ... .x. ... ...",
    ".x. ... ... ... .x.",
    ".x. ... .x. ... .x.",
    "x.x ... ... ... x.x",
    "x.x ... .x. ... x.x",
    "x.x ... x.x ... x.x",
    "x.x .x. x.x ... x.x",
    "x.x .x. x.x .x. x.x",
    "x.x x.x .x. x.x x.x",
    "x.x xxx ... xxx x.x",
)


def table_colour(screen: Screen) -> int:
    """Nothing light has enough contrast on green."""
    return GREEN if screen.palette == "original" else BLACK


def _paint_blank(screen: Screen, box: Box) -> Box:
    """Return the whole rows, below the half one."""
    if screen.blocks:
        screen.fill(box._replace(height=1), Style(WHITE, table_colour(screen)), "▄")
    body = box._replace(y=box.y + 1, height=box.height - 1)
    screen.fill(body, Style(BLACK, WHITE, standout=True))
    return body


def _is_court(card: int) -> bool:
    return rank(card) >= len(_PIP_PLACES)


def short_name(card: int) -> str:
    return rank_label(card) + PIPS[suit(card)]


def ink(card: int) -> Style:
    return Style(_INKS[suit(card)], WHITE, standout=True)


def paint_small(screen: Screen, box: Box, card: int) -> None:
    body = _paint_blank(screen, box)
    if screen.blocks and table_colour(screen) == GREEN:
        screen.fill(body._replace(x=body.x + body.width, width=1), Style(DARK_GREY, GREEN), "▌")
    label, pip, style = rank_label(card), PIPS[suit(card)], ink(card)
    screen.write(body.x, body.y, label + pip, style)
    if _is_court(card):
        screen.write(body.x + 1, body.y + 1, f" {pip} ", style._replace(paper=YELLOW))
    else:
        screen.write(body.x + 2, body.y + 1, pip, style)
    screen.write(body.x + body.width - len(label) - 1, body.y + 2, pip + label, style)


def paint_large(screen: Screen, box: Box, card: int) -> None:
    body = _paint_blank(screen, box)
    label, pip, style = rank_label(card), PIPS[suit(card)], ink(card)
    right, bottom, middle = body.x + body.width, body.y + body.height - 1, body.x + body.width // 2
    screen.write(body.x + 1, body.y, label + pip, style)
    screen.write(right - 2 - len(label), bottom, pip + label, style)
    if not _is_court(card):
        for y, places in enumerate(_PIP_PLACES[rank(card)].split(), body.y + 1):
            screen.write(middle - 2, y, " ".join(places).replace("x", pip).replace(".", " "), style)
    else:
        court = Style(style.ink, YELLOW, standout=True)
        screen.frame(Box(middle - 3, body.y + 1, 7, 5), court)
        for y, line in enumerate((f"{pip}  ", f" {label} ", f"  {pip}"), body.y + 2):
            screen.write(middle - 1, y, line, court)


def paint_back(screen: Screen, box: Box) -> None:
    body = _paint_blank(screen, box)
    pattern = (
        ("·", Style(LIGHT_BLUE, BLUE)),
        ("♦" if screen.blocks else "x", Style(LIGHT_CYAN, BLUE)),
    ) * body.width
    for row in range(body.height):
        screen.put(body.x + 1, body.y + row, pattern[row % 2 :][: body.width - 2])
    if screen.blocks:
        foot = Box(body.x + 1, body.y + body.height - 1, body.width - 2)
        screen.fill(foot, Style(WHITE, BLUE), "▄")


def paint_place(
    screen: Screen, box: Box, label: str, style: Style, lines: str = SINGLE_LINE
) -> None:
    """The outline of where a card may go."""
    body = box._replace(y=box.y + 1, height=box.height - 1)
    screen.frame(body, style, lines)
    screen.centre(body._replace(y=body.y + body.height // 2), label, style)
