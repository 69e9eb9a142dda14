"""Cards, drawn with characters. Each stands half a row taller than its whole rows."""

from collections.abc import Sequence

from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.games.poker.cards import rank, rank_label, suit
from thsdos.games.poker.views.pictures import paint_picture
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
_SMALL = 5  # the columns of the smallest card
_TALL, _JUMBO = 7, 9  # rows: for five of pips, and for a rank and a suit in large type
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
# Ace to ten, in five rows and in three.
_PIP_PLACES = (
    ("... ... .x. ... ...", "....... ...x... ......."),
    (".x. ... ... ... .x.", "...x... ....... ...x..."),
    (".x. ... .x. ... .x.", "...x... ...x... ...x..."),
    ("x.x ... ... ... x.x", ".x...x. ....... .x...x."),
    ("x.x ... .x. ... x.x", ".x...x. ...x... .x...x."),
    ("x.x ... x.x ... x.x", ".x...x. .x...x. .x...x."),
    ("x.x .x. x.x ... x.x", ".x...x. .x.x.x. .x...x."),
    ("x.x .x. x.x .x. x.x", ".x.x.x. ..x.x.. .x.x.x."),
    ("x.x x.x .x. x.x x.x", ".x.x.x. .x.x.x. .x.x.x."),
    ("x.x xxx ... xxx x.x", ".x.x.x. x.x.x.x .x.x.x."),
)
_HATS = {"J": "_/)", "Q": ".^.", "K": "\\|/"}  # where there are no pictures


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
    label, pip, inset = rank_label(card), PIPS[suit(card)], int(body.height >= _TALL)
    has_pictures = screen.blocks and screen.palette != "mono"
    inside = body.middle(body.width - 2 * inset, body.height - 2)
    screen.write(body.right - inset - len(label) - 1, body.bottom - 1, pip + label, style)
    if _is_court(card) and has_pictures:
        _paint_court(screen, body.row(1, 2) if box.width == _SMALL else inside, card, style)
    elif _is_court(card):
        for y, line in enumerate([_HATS[label], f"({pip})", "/_\\"][: inside.height]):
            screen.centre(inside.middle(3, min(3, inside.height)).row(y), line, style)
    elif box.width == _SMALL:
        screen.write(body.x + 2, body.y + 1, pip, style)
    elif has_pictures and body.height >= (_JUMBO if rank(card) else _TALL):
        _paint_jumbo(screen, inside, card, style)
    else:
        _paint_pips(screen, inside, card, style)
    screen.write(body.x + inset, body.y, label + pip, style)


def _paint_court(screen: Screen, box: Box, card: int, style: Style) -> None:
    paint_picture(screen, box, rank_label(card), RED if style.ink == RED else BLUE, CYAN)


def _paint_jumbo(screen: Screen, box: Box, card: int, style: Style) -> None:
    """An ace is only its suit."""
    if rank(card):
        left = box._replace(width=max(5, box.width - 10))
        paint_sign(screen, left, rank_label(card), style, sized_for="8")
        box = box._replace(x=left.right, width=box.width - left.width)
    paint_picture(screen, box, PIPS[suit(card)], style.ink, style.paper)


def _paint_pips(screen: Screen, box: Box, card: int, style: Style) -> None:
    tall, squat = _PIP_PLACES[rank(card)]
    rows = [" ".join(row) for row in tall.split()] if box.height >= _TALL - 2 else squat.split()
    for y, row in enumerate(rows):
        line = row.replace("x", PIPS[suit(card)]).replace(".", " ")
        screen.centre(box.middle(len(line), len(rows)).row(y), line, style)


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
