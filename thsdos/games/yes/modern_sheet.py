"""The sheet of the modern screen: a block of columns for each player."""

from functools import lru_cache

from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import (
    BONUS,
    BONUS_FROM,
    TOP,
    Column,
    Sheet,
    Type,
    added,
    game_total,
    score,
)
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    CYAN,
    GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import shortened

PICK = "PICK "  # with a game and a type, the key that a click on a space types
NAMES = {kind: "YES" if kind == Type.YES else kind.words.capitalize() for kind in Type}
TOP_ROW, LABELS_WIDTH, HEIGHT = 6, 20, 17
BONUS_ROW, TOTAL_ROW = 2 + len(TOP), HEIGHT - 1  # counted from the top of the sheet
NARROWEST, SUMMED_WIDTH = 4, 11
PAPERS = (BLUE, BLACK)
HEADING, SUM = Style(BLACK, CYAN), Style(BLACK, CYAN, standout=True)


def _row(kind: Type) -> int:
    return 2 + kind + (kind not in TOP)


def paint(screen: Screen, match: YesMatch) -> None:
    position, players = match.position, len(match.seats)
    screen.stamp(0, TOP_ROW, _labels())
    room = WIDTH - LABELS_WIDTH
    # With many players and games there is room for the games of only one of them.
    all_fit = room // players >= NARROWEST * position.games
    x = LABELS_WIDTH
    for player, sheet in enumerate(position.sheets):
        to_move, paper = player == position.player and not position.over, PAPERS[player % 2]
        in_full = all_fit or player == position.player
        others = SUMMED_WIDTH * (players - 1)
        width = room // players if all_fit else room - others if in_full else SUMMED_WIDTH
        dice = position.dice if to_move and position.shakes else ()
        screen.stamp(
            x, TOP_ROW, _games(sheet, dice, width, paper) if in_full else _summed(sheet, paper)
        )
        _paint_name(screen, Box(x, TOP_ROW, width), match.names[player], sheet, to_move)
        if dice:
            _paint_choices(screen, match, x, width)
        x += width


@lru_cache
def _labels() -> Screen:
    picture = Screen(size=(LABELS_WIDTH, HEIGHT))
    picture.fill(Box(0, 0, LABELS_WIDTH, 2), HEADING)
    for kind in Type:
        picture.write(1, _row(kind), kind.key, Style(YELLOW))
        picture.write(3, _row(kind), NAMES[kind], Style(WHITE))
    for y, label in ((BONUS_ROW, f"{BONUS_FROM} here adds {BONUS}"), (TOTAL_ROW, "Total")):
        picture.write(0, y, f"   {label}".ljust(LABELS_WIDTH), SUM)
    return picture


def _paint_name(screen: Screen, box: Box, name: str, sheet: Sheet, to_move: bool) -> None:
    style = Style(BLACK, YELLOW, standout=True) if to_move else HEADING
    total = f": {sum(map(game_total, sheet))}" * (box.width > SUMMED_WIDTH)
    screen.fill(box, style)
    screen.centre(box, "►" * to_move + shortened(name, box.width - len(total) - 2) + total, style)


def _cell(game: int, games: int, width: int) -> Box:
    """In a block of `width`: the four places of a game's numbers, with any margin around them."""
    pitch = min(width // games, 12)
    return Box((width - pitch * games) // 2 + pitch * game, 0, pitch)


def _in_cell(text: str, cell: Box) -> str:
    return text.rjust(min(cell.width, (cell.width + 3) // 2)).ljust(cell.width)


def _blank_block(width: int, paper: int) -> Screen:
    picture = Screen(size=(width, HEIGHT))
    picture.fill(Box(0, 0, width, HEIGHT), Style(GREY, paper))
    for y, style in ((1, HEADING), (BONUS_ROW, SUM), (TOTAL_ROW, SUM)):
        picture.fill(Box(0, y, width), style)
    return picture


def _towards_bonus(column: Column, roomy: bool) -> str:
    points = added(column[: len(TOP)])
    return (
        f"+{BONUS}" if points >= BONUS_FROM else f"{points}/{BONUS_FROM}" if roomy else str(points)
    )


@lru_cache(maxsize=16)
def _games(sheet: Sheet, dice: tuple[int, ...], width: int, paper: int) -> Screen:
    """A free space shows what `dice` would add, if there are any."""
    picture = _blank_block(width, paper)
    cells = [_cell(game, len(sheet), width) for game in range(len(sheet))]
    written, gain, nothing = (Style(ink, paper) for ink in (WHITE, LIGHT_GREEN, GREY))
    for kind in Type:
        points = score(kind, dice) if dice else 0
        free = (f"+{points}", gain if points else nothing) if dice else (".", nothing)
        for cell, column in zip(cells, sheet, strict=True):
            text, style = free if column[kind] is None else (str(column[kind]), written)
            picture.write(cell.x, _row(kind), _in_cell(text, cell), style)
    for game, (cell, column) in enumerate(zip(cells, sheet, strict=True), 1):
        picture.write(cell.x, 1, _in_cell(f"G{game}" * (len(sheet) > 1), cell), HEADING)
        picture.write(
            cell.x, BONUS_ROW, _in_cell(_towards_bonus(column, cell.width > 6), cell), SUM
        )
        picture.write(cell.x, TOTAL_ROW, _in_cell(str(game_total(column)), cell), SUM)
    return picture


@lru_cache(maxsize=8)
def _summed(sheet: Sheet, paper: int) -> Screen:
    picture, cell = _blank_block(SUMMED_WIDTH, paper), Box(0, 0, SUMMED_WIDTH)
    picture.centre(cell._replace(y=1), "all games", HEADING)
    for kind in Type:
        spaces = [column[kind] for column in sheet]
        text = "." if set(spaces) == {None} else str(added(spaces))
        picture.write(0, _row(kind), _in_cell(text, cell), Style(LIGHT_CYAN, paper))
    bonuses = BONUS * sum(added(column[: len(TOP)]) >= BONUS_FROM for column in sheet)
    picture.write(0, BONUS_ROW, _in_cell(f"+{bonuses}", cell), SUM)
    picture.write(0, TOTAL_ROW, _in_cell(str(sum(map(game_total, sheet))), cell), SUM)
    return picture


def _paint_choices(screen: Screen, match: YesMatch, left: int, width: int) -> None:
    position, picked = match.position, match.picked
    for kind in Type:
        screen.button(Box(0, TOP_ROW + _row(kind), LABELS_WIDTH), kind.key)
    for game, column in enumerate(position.sheet):
        cell = _cell(game, position.games, width)
        for kind in Type:
            if column[kind] is None:
                box = Box(left + cell.x, TOP_ROW + _row(kind), cell.width)
                screen.button(box, f"{PICK}{game} {kind:d}")
    cell, points = _cell(picked.game, position.games, width), score(picked.kind, position.dice)
    style = Style(BLACK, YELLOW, standout=True) if points else Style(WHITE, RED, standout=True)
    y = TOP_ROW + _row(picked.kind)
    screen.write(left + cell.x, y, _in_cell(f"+{points}", cell), style)
    screen.write(3, y, NAMES[picked.kind], style)
