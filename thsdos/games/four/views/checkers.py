"""The empty board and its checkers, at any size."""

from functools import lru_cache

from thsdos.front.screen.drawing.bitmaps import disc, drawn
from thsdos.games.four.rules import COLUMNS, SPACES
from thsdos.games.four.views.layout import SMALL, Layout
from thsdos.pc.colours import BLACK, BLUE, GREY, LIGHT_RED, WHITE, YELLOW, Style
from thsdos.pc.screen import SINGLE_LINE, Box, Screen

COLOURS = (LIGHT_RED, YELLOW)
LETTERS = "XO"
IN_A_FOUR, LAST = "**", "[]"
_SHAPES = "██", "◄►"  # a square and a diamond


def face(player: int) -> Style:
    return Style(BLACK, COLOURS[player], standout=True)


def _has_shapes(palette: str, blocks: bool) -> bool:
    return blocks and palette != "mono"


def emblem(player: int, screen: Screen) -> str:
    """Two cells that tell a player's checkers by more than their colour."""
    return _SHAPES[player] if _has_shapes(screen.palette, screen.blocks) else LETTERS[player] * 2


def _large_shape(player: int, rows: int, style: Style) -> Screen:
    across, down = 4 * rows, 2 * rows

    def pixel(x: int, y: int) -> str:
        reach = abs((2 * x + 1) / across - 1), abs((2 * y + 1) / down - 1)
        return "#" if (sum(reach) <= 1.05 if player else max(reach) < 0.85) else "."

    bitmap = ["".join(pixel(x, y) for x in range(across)) for y in range(down)]
    return drawn(bitmap, style, blocks=True)


def _disc(depth: int, style: Style, hole: float = 0) -> Screen:
    """A pixel short at the top, which parts it from the one above."""
    return drawn(["." * 4 * depth, *disc(4 * depth, 2 * depth - 1, hole)], style, blocks=True)


def _narrow_disc(label: str, style: Style, paper: int, blocks: bool) -> Screen:
    picture = Screen(size=(len(label), SMALL))
    for y, rim in ((0, "▗▄▄▖"), (2, "▝▀▀▘")):
        picture.write(0, y, rim if blocks else " " * len(label), Style(style.paper, paper))
    picture.write(0, 1, label, style)
    return picture


@lru_cache(maxsize=4)
def empty_board(places: Layout, palette: str, blocks: bool) -> Screen:
    board, frame = places.board, Style(GREY, BLUE)
    picture = Screen(palette, (board.width, board.height))
    picture.fill(Box(0, 0, board.width, board.height), frame)
    if palette == "mono":  # with no blue to draw the frame in
        for column in range(COLUMNS + 1):
            x = places.slot(column, 0).x - board.x - (places.gap if column else 1)
            picture.fill(Box(x, 0, 1, board.height - 1), frame, "│")
        picture.fill(Box(0, board.height - 1, board.width), frame, "─")
    is_round = blocks and palette != "mono"
    for slot in map(places.slot_of, SPACES):
        hole = slot._replace(x=slot.x - board.x, y=slot.y - board.y)
        if is_round and places.depth > SMALL:
            picture.stamp(hole.x, hole.y, _disc(places.depth, Style(BLACK, BLUE)))
        elif places.across < 2 * places.depth:
            picture.stamp(hole.x, hole.y, _narrow_disc(" ·· ", Style(GREY), BLUE, is_round))
        else:
            picture.fill(hole, Style())
            picture.centre(hole.row(hole.height // 2), "··", Style(GREY))
    return picture


@lru_cache(maxsize=32)
def checker(
    player: int, marks: str, places: Layout, paper: int, palette: str, blocks: bool
) -> Screen:
    """`marks` stand either side of its emblem, for the last move or for a four."""
    depth, style = places.depth, face(player)
    box, has_shape = Box(0, 0, places.across, depth), _has_shapes(palette, blocks)
    picture, middle = Screen(palette, (box.width, depth), blocks), box.row(depth // 2)
    sides = "»«" if has_shape and marks == LAST else marks
    label = f"{sides[0]}{emblem(player, picture)}{sides[1]}"
    hollow = palette == "mono" and player == 1  # so that the two sides differ at a glance
    lettering = Style() if hollow else style
    if box.width < 2 * depth:
        return _narrow_disc(label, lettering, paper, blocks and not hollow)
    if blocks and depth > SMALL:
        picture.stamp(0, 0, _disc(depth, Style(style.paper, paper), 0.75 if hollow else 0))
    elif hollow:
        picture.frame(box, Style(), SINGLE_LINE)
    elif blocks:
        picture.write(1, 0, "▄▄▄▄", Style(style.paper))
        picture.write(0, 2, "▀    ▀", Style(style.paper))
        picture.fill(Box(1, 2, box.width - 2), style)
        picture.fill(middle, style)
    else:
        picture.fill(box.row(1, depth - 1), style)
    if marks == IN_A_FOUR and depth >= 2 * SMALL:
        picture.fill(middle.middle(6, 3), lettering, "*")
    if has_shape and marks != IN_A_FOUR and depth >= 2 * SMALL:
        shape = _large_shape(player, (depth - 1) // 2, lettering)
        place = box.middle(shape.width, shape.height)
        picture.stamp(place.x, (depth - shape.height + 1) // 2, shape)
        if marks == LAST:
            picture.centre(middle, "██", Style(WHITE))
    else:
        picture.centre(middle, f"*{label}*" if marks == IN_A_FOUR else label, lettering)
    return picture
