"""Cards, drawn with characters. Each stands half a row taller than its whole rows."""

from collections.abc import Sequence

from thsdos.front.screen.drawing.lettering import paint_sign, paint_symbol
from thsdos.games.poker.cards import rank, rank_label, suit
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    LIGHT_BLUE,
    LIGHT_CYAN,
    MAGENTA,
    PINK,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import SINGLE_LINE, Box, Screen

PIPS = "♣♦♥♠"
_SMALL, _WITH_PIPS = 5, 7  # the columns of the smallest card, and the rows that ten pips need
_FACE = Style(BLACK, WHITE, standout=True)
_INKS = (BLACK, RED, RED, BLACK)
# The paper, two shapes that alternate, their stand-ins where there are no blocks, and their inks.
_BACKS = (
    (BLUE, "·♦", "·x", (LIGHT_BLUE, LIGHT_CYAN)),
    (RED, "♥ ", "o ", (WHITE, WHITE)),
    (BLACK, "/\\", "/\\", (YELLOW, YELLOW)),
    (MAGENTA, "░▒", ":%", (PINK, PINK)),
    (CYAN, "♣~", "*~", (BLACK, WHITE)),
)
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


def felt(screen: Screen) -> Style:
    keeper = table_colour(screen)
    return Style(GREY if keeper == BLACK else BLACK, keeper)


def _paint_blank(screen: Screen, box: Box, face: Style = _FACE) -> Box:
    """Return the whole rows, below the half one."""
    if screen.blocks:
        screen.fill(box._replace(height=1), Style(face.paper, table_colour(screen)), "▄")
    body = box._replace(y=box.y + 1, height=box.height - 1)
    screen.fill(body, face)
    return body


def _is_court(card: int) -> bool:
    return rank(card) >= len(_PIP_PLACES)


def short_name(card: int) -> str:
    return rank_label(card) + PIPS[suit(card)]


def ink(card: int) -> Style:
    return Style(_INKS[suit(card)], WHITE, standout=True)


def paint_names(screen: Screen, x: int, y: int, cards: Sequence[int]) -> None:
    """A row of cards, four cells to each."""
    for place, card in enumerate(cards):
        screen.write(x + 4 * place, y, short_name(card).rjust(3), ink(card))


def paint_card(screen: Screen, box: Box, card: int, picked: bool = False) -> None:
    """One that is picked for a swap is tinted, and loses its reverse video."""
    style = ink(card)._replace(paper=LIGHT_CYAN, standout=False) if picked else ink(card)
    body = _paint_blank(screen, box, style._replace(ink=BLACK))
    if screen.blocks and table_colour(screen) == GREEN:
        screen.fill(body._replace(x=body.right, width=1), Style(DARK_GREY, GREEN), "▌")
    if box.width == _SMALL:
        _paint_small(screen, body, card, style)
    elif body.height == _WITH_PIPS and box.width <= 2 * _SMALL + 1:
        _paint_pips(screen, body, card, style)
    else:
        _paint_jumbo(screen, body, card, style)


def _paint_small(screen: Screen, body: Box, card: int, style: Style) -> None:
    label, pip = rank_label(card), PIPS[suit(card)]
    screen.write(body.x, body.y, label + pip, style)
    if _is_court(card):
        screen.write(body.x + 1, body.y + 1, f" {pip} ", style._replace(paper=YELLOW))
    else:
        screen.write(body.x + 2, body.y + 1, pip, style)
    screen.write(body.x + body.width - len(label) - 1, body.y + 2, pip + label, style)


def _paint_corners(screen: Screen, body: Box, card: int, style: Style) -> None:
    label, pip, inset = rank_label(card), PIPS[suit(card)], int(body.height >= _WITH_PIPS)
    screen.write(body.x + inset, body.y, label + pip, style)
    screen.write(body.right - inset - len(label) - 1, body.bottom - 1, pip + label, style)


def _paint_jumbo(screen: Screen, body: Box, card: int, style: Style) -> None:
    """The rank in large type, and beside it the suit if there is room."""
    inside = body.middle(body.width - 2, max(4, body.height - 2))
    if not screen.blocks or body.height < _WITH_PIPS:
        inside = inside._replace(y=body.y + 1)
        paint_sign(screen, inside, rank_label(card), style, sized_for="8")
    else:
        half = inside._replace(width=(inside.width + 1) // 2)
        paint_sign(screen, half, rank_label(card), style, sized_for="8")
        paint_symbol(screen, half._replace(x=half.right), PIPS[suit(card)], style)
    _paint_corners(screen, body, card, style)


def _paint_pips(screen: Screen, body: Box, card: int, style: Style) -> None:
    label, pip, middle = rank_label(card), PIPS[suit(card)], body.x + body.width // 2
    _paint_corners(screen, body, card, style)
    if not _is_court(card):
        for y, places in enumerate(_PIP_PLACES[rank(card)].split(), body.y + 1):
            screen.write(middle - 2, y, " ".join(places).replace("x", pip).replace(".", " "), style)
    else:
        court = Style(style.ink, YELLOW, standout=True)
        screen.frame(Box(middle - 3, body.y + 1, 7, 5), court)
        for y, line in enumerate((f"{pip}  ", f" {label} ", f"  {pip}"), body.y + 2):
            screen.write(middle - 1, y, line, court)


def paint_back(screen: Screen, box: Box, back: int) -> None:
    body = _paint_blank(screen, box)
    paper, shapes, plain_shapes, inks = _BACKS[back - 1]
    styles = (Style(ink, paper) for ink in inks)
    pattern = (
        tuple(zip(shapes if screen.blocks else plain_shapes, styles, strict=True)) * body.width
    )
    for row in range(body.height):
        screen.put(body.x + 1, body.y + row, pattern[row % 2 :][: body.width - 2])
    if screen.blocks:
        foot = Box(body.x + 1, body.y + body.height - 1, body.width - 2)
        screen.fill(foot, Style(WHITE, paper), "▄")


def paint_place(
    screen: Screen, box: Box, label: str, style: Style, lines: str = SINGLE_LINE
) -> None:
    """The outline of where a card may go."""
    body = box._replace(y=box.y + 1, height=box.height - 1)
    screen.frame(body, style, lines)
    screen.centre(body._replace(y=body.y + body.height // 2), label, style)
