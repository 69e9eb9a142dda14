"""The modern RUN FOUR screen: the board, and the players beside it."""

from functools import lru_cache

from thsdos.front.screen.bars import paint_title
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, ROWS, SPACES, Board, column_of
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    GREY,
    LIGHT_GREEN,
    LIGHT_RED,
    SINGLE_LINE,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)
from thsdos.pc.text import counted, shortened, wrapped

SLOT, PITCH, DEPTH = 6, 8, 3  # a slot's width, the step from one to the next, and its height
BOARD = Box(1, 3, COLUMNS * PITCH + 2, ROWS * DEPTH + 1)
SIDE = Box(61, 3, 18, 19)
MESSAGE = Box(0, 22, WIDTH)
COLOURS = (LIGHT_RED, YELLOW)
LETTERS = "XO"
OUTCOMES = {1: ("win", LIGHT_GREEN), 0: ("draw", WHITE), -1: ("loss", LIGHT_RED)}


def paint(
    screen: Screen, match: FourMatch, falling_at: int | None, outcomes: dict[int, int] | None
) -> None:
    """`falling_at` is the row of the last checker, if it has yet to land."""
    board, series = match.position, match.settings.series
    of_games = f" of {series.games}" if series.games else ""
    game = "Practice" if match.settings.aside else f"Game {len(series.winners) + 1}{of_games}"
    paint_title(screen, "RUN FOUR", game)
    _paint_heads(screen, match, outcomes)
    _paint_board(screen, board, falling_at)
    for player in (0, 1):
        _paint_player(screen, match, player)
    if draws := match.series.winners.count(None):
        screen.centre(SIDE._replace(y=SIDE.y + 18), counted(draws, "draw"), Style(GREY))
    screen.centre(MESSAGE._replace(width=BOARD.width + 2), *_message(match))
    screen.spare = [MESSAGE, Box(0, MESSAGE.y - 1, WIDTH, 2)]


def _slot(column: int) -> int:
    return BOARD.x + 2 + PITCH * column


def head_of(column: int) -> Box:
    return Box(_slot(column), 2, SLOT)


def slot_of(space: int) -> Box:
    """Its middle row."""
    return Box(_slot(column_of(space)), _top_of((space - 1) // COLUMNS) + 1, SLOT)


def _top_of(row: int) -> int:
    return BOARD.y + DEPTH * (ROWS - 1 - row)


def _paint_heads(screen: Screen, match: FourMatch, outcomes: dict[int, int] | None) -> None:
    choosing = not (match.position.over or match.computers_level)
    for column in range(COLUMNS):
        head = head_of(column)
        if choosing and column + 1 == match.state.pointer:
            lit = Style(BLACK, COLOURS[match.position.player], standout=True)
            screen.write(head.x, head.y, f"▼ {column + 1}  ▼", lit)
        else:
            screen.centre(head, str(column + 1), Style(WHITE))
        if outcomes is not None and choosing and (column in outcomes or not outcomes):
            word, ink = OUTCOMES[outcomes[column]] if outcomes else ("...", GREY)
            screen.centre(head._replace(y=1), word, Style(ink))
        screen.button(Box(head.x - 1, 1, PITCH, BOARD.height + 2), str(column + 1))


def _paint_board(screen: Screen, board: Board, falling_at: int | None) -> None:
    screen.stamp(BOARD.x, BOARD.y, _empty_board(screen.palette))
    for space, player in board.owners.items():
        x, is_last = _slot(column_of(space)), space == board.spaces[-1]
        if is_last and falling_at is not None:
            screen.write(
                x, _top_of(falling_at) + 1, (LETTERS[player] * 2).center(SLOT), _face(player)
            )
            continue
        marks = "**" if space in board.four and falling_at is None else "[]" if is_last else "  "
        picture = _checker(player, marks, screen.palette, screen.blocks)
        screen.stamp(x, _top_of((space - 1) // COLUMNS), picture)


@lru_cache
def _empty_board(palette: str) -> Screen:
    picture, frame = Screen(palette, (BOARD.width, BOARD.height)), Style(GREY, BLUE)
    # With no colour there is no blue to draw the frame in.
    post, base = (" │", "─") if palette == "mono" else ("  ", " ")
    for y in range(BOARD.height - 1):
        for column in range(COLUMNS + 1):
            picture.write(PITCH * column, y, post[::-1] if column else post, frame)
    picture.fill(Box(0, BOARD.height - 1, BOARD.width), frame, base)
    for space in SPACES:
        x, y = _slot(column_of(space)) - BOARD.x, _top_of((space - 1) // COLUMNS) - BOARD.y
        picture.write(x + 2, y + 1, "··", Style(GREY))
    return picture


def _face(player: int) -> Style:
    return Style(BLACK, COLOURS[player], standout=True)


@lru_cache(maxsize=32)
def _checker(player: int, marks: str, palette: str, blocks: bool) -> Screen:
    """`marks` stand either side of its letters: brackets for the last move, stars for a four."""
    picture, face = Screen(palette, (SLOT, DEPTH)), _face(player)
    middle = f"{marks[0]}{LETTERS[player] * 2}{marks[1]}"
    if marks == "**":
        middle = f"*{middle}*"
    if palette == "mono" and player:  # hollow, so that the two sides differ at a glance
        picture.frame(Box(0, 0, SLOT, DEPTH), Style(), SINGLE_LINE)
        picture.centre(Box(0, 1, SLOT), middle, Style())
        return picture
    if blocks:
        picture.write(1, 0, "▄▄▄▄", Style(face.paper))
        picture.write(0, 2, "▀    ▀", Style(face.paper))
        picture.fill(Box(1, 2, SLOT - 2), face)
    else:
        picture.fill(Box(0, 2, SLOT), face)
    picture.write(0, 1, middle.center(SLOT), face)
    return picture


def _paint_player(screen: Screen, match: FourMatch, player: int) -> None:
    box, level = SIDE._replace(y=SIDE.y + 9 * player, height=9), match.seats[player].level
    board = match.position
    screen.frame(box, Style(GREY), SINGLE_LINE)
    screen.stamp(box.x + 6, box.y + 1, _checker(player, "  ", screen.palette, screen.blocks))
    inside = box.width - 2
    lines = wrapped(match.names[player] + (f" ({level})" if level else ""), inside)
    lines[1:] = [shortened(" ".join(lines[1:]), inside)]
    for y, line in enumerate(lines, box.y + 4):
        screen.centre(box._replace(y=y), line, Style(COLOURS[player]))
    screen.centre(box._replace(y=box.y + 7), f"Wins: {match.series.wins[player]}", Style(WHITE))
    if player == (board.winner if board.over else board.player):
        screen.centre(box, " WINNER " if board.over else " TO MOVE ", _face(player))


def _message(match: FourMatch) -> tuple[str, Style]:
    board, names = match.position, [shortened(name, 16) for name in match.names]
    if not board.over:
        doing = "is thinking" if match.computers_level else "to move"
        return f"{names[board.player]} {doing}.", Style(WHITE)
    words = "A draw." if board.winner is None else f"{names[board.winner]} wins!"
    series = match.series
    then = series.outcome(names) if series.over and series.games > 1 else "N for the next game."
    return f" {words} {then} ", Style(BLACK, WHITE, standout=True)
