"""The sheet of the modern screen: a block of columns for each player."""

from functools import lru_cache
from itertools import repeat

from thsdos.front.session.requests import Request
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import BONUS, BONUS_FROM, TOP, Column, Score, Sheet, Type, added, scores
from thsdos.games.yes.views.layout import NARROWEST, SUMMED_WIDTH, Rows, layout_for
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    CYAN,
    DARK_GREY,
    GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import Box, Cell, Screen
from thsdos.pc.text import shortened

NAMES = {kind: "YES" if kind == Type.YES else kind.words.capitalize() for kind in Type}
PAPERS = (BLUE, BLACK)
HEADING, SUM = Style(BLACK, CYAN), Style(BLACK, CYAN, standout=True)

Marks = dict[Score, tuple[str, Style]]  # spaces to light up, each with any sign before its points


def paint(screen: Screen, match: YesMatch, shown: int, marks: Marks | None = None) -> None:
    """`marks` take the place of the space that is picked.

    With many players and games, there is room for the games of only the one who is `shown`.
    """
    position, places = match.position, layout_for(screen, match.position)
    top, rows, all_totals = places.sheet.y, places.rows, position.totals
    all_fit = places.all_fit(len(match.seats), position.games)
    blocks = places.blocks(len(match.seats), position.games, shown)
    screen.stamp(0, top, _labels(rows, places.labels))
    for player, (sheet, (x, _, width, _)) in enumerate(zip(position.sheets, blocks, strict=True)):
        if not width:
            whose = shortened(f"{match.names[shown]}'s", places.labels)
            screen.write(0, top + rows.games, whose, HEADING)
            continue
        to_move, paper = player == position.player and not position.over, PAPERS[player % 2]
        in_full = all_fit or player == shown
        dice = position.dice if to_move and position.shakes and in_full else ()
        block = _games(sheet, dice, width, paper, rows) if in_full else _summed(sheet, paper, rows)
        screen.stamp(x, top, block)
        totals = all_totals[player] if in_full else [sum(all_totals[player])]
        first = _cell(0, len(totals), width) if in_full else Box(0, 0, width)
        figures = "".join(_in_cell(str(total), first.width) for total in totals)
        screen.write(x + first.x, top + rows.total, figures, SUM)
        if start := position.head_start(player) * (1 if in_full else position.games):
            starts = _in_cell(f"+{start}", first.width) * len(totals)
            screen.write(x + first.x, top + rows.extra, starts, SUM)
        if dice:
            _paint_choices(screen, match, x, width, _picked(match) if marks is None else marks)
    for player, (box, head) in enumerate(zip(places.names(blocks), blocks, strict=True)):
        _paint_name(screen, box, match, player, sum(all_totals[player]))
        if box != head and position.games == 1:  # the row of the games' numbers is free
            name = shortened(match.names[player], head.width - 1)
            screen.centre(head.row(rows.games), name, HEADING)


def _label(kind: Type, labels: int) -> tuple[int, str]:
    """Its column, and its words."""
    if labels > 3 + len(NAMES[Type.THREE_OF_A_KIND]):
        return 3, NAMES[kind]
    return 2, NAMES[kind].replace("Three of", "3 of").replace("Four of", "4 of")


@lru_cache(maxsize=4)
def _labels(rows: Rows, labels: int) -> Screen:
    picture = _blank_block(labels, BLACK, rows)
    for kind in Type:
        x, words = _label(kind, labels)
        picture.write(x - 2, rows.of(kind), kind.key, Style(YELLOW))
        picture.write(x, rows.of(kind), words, Style(WHITE))
    bonus = f"{BONUS} bonus at {BONUS_FROM}"
    picture.write(min(x, labels - len(bonus) - 1), rows.bonus, bonus, SUM)
    if rows.head_start:
        picture.write(x, rows.extra, "Head start", SUM)
    picture.write(x, rows.total, "Total", SUM)
    return picture


def _paint_name(screen: Screen, box: Box, match: YesMatch, player: int, points: int) -> None:
    position, name = match.position, match.names[player]
    to_move = player == position.player and not position.over
    style = Style(BLACK, WHITE, standout=True) if to_move else HEADING
    total = f": {points}" if box.width > SUMMED_WIDTH else ""
    screen.button(box._replace(height=box.height + 1), Request("look", player))
    screen.fill(box, style)
    words = ("►" if to_move else "") + shortened(name, box.width - len(total) - 2) + total
    screen.centre(box.middle(box.width), words, style)


def _cell(game: int, games: int, width: int) -> Box:
    """Where a game stands in a block of `width`."""
    pitch = max(NARROWEST, min(width // games - 1, 12))
    return Box((width - pitch * games) // 2 + pitch * game, 0, pitch)


def _in_cell(text: str, pitch: int) -> str:
    return text.rjust(min(pitch, (pitch + 3) // 2)).ljust(pitch)


def _blank_block(width: int, paper: int, rows: Rows) -> Screen:
    picture = Screen(size=(width, rows.height))
    picture.fill(Box(0, 0, width, rows.height), SUM)
    picture.fill(Box(0, 0, width, rows.games + 1), HEADING)
    for kind in Type:
        box = Box(0, rows.top_of(kind), width, rows.pitch)
        picture.fill(box, Style(GREY, paper))
        if rows.pitch > 1 and kind not in (TOP[-1], Type.FREE_SPACE):
            # A space's text stands midway between the lines, whether its rows are odd or even.
            picture.fill(box.row(rows.pitch - 1), Style(DARK_GREY, paper), "─_"[rows.pitch % 2])
    return picture


@lru_cache(maxsize=16)
def _games(sheet: Sheet, dice: tuple[int, ...], width: int, paper: int, rows: Rows) -> Screen:
    """A free space shows what `dice` would add, if there are any."""
    picture, first = _blank_block(width, paper, rows), _cell(0, len(sheet), width)
    pitch, offers = first.width, scores(dice) if dice else [None] * len(Type)
    for y, spaces, offer in zip(map(rows.of, Type), zip(*sheet, strict=True), offers, strict=True):
        picture.put(first.x, y, _spaces(spaces, offer, pitch, paper))
    for game, column in enumerate(sheet):
        x, number = first.x + pitch * game, f"G{game + 1}" if len(sheet) > 1 else ""
        picture.write(x, rows.games, _in_cell(number, pitch), HEADING)
        picture.write(x, rows.bonus, _bonus(column, pitch), SUM)
    return picture


@lru_cache(maxsize=64)
def _bonus(column: Column, pitch: int) -> str:
    points = added(column[: len(TOP)])
    towards = f"{points}/{BONUS_FROM}" if pitch > 6 else str(points)
    bonus = f"+{BONUS}" if points >= BONUS_FROM else towards
    return _in_cell(bonus, pitch)


@lru_cache(maxsize=512)
def _spaces(spaces: Column, offer: int | None, pitch: int, paper: int) -> list[Cell]:
    free = "." if offer is None else f"+{offer}", LIGHT_GREEN if offer else GREY
    cells: list[Cell] = []
    for points in spaces:
        text, ink = free if points is None else (str(points), WHITE)
        cells += zip(_in_cell(text, pitch), repeat(Style(ink, paper)))
    return cells


@lru_cache(maxsize=8)
def _summed(sheet: Sheet, paper: int, rows: Rows) -> Screen:
    picture, cell = _blank_block(SUMMED_WIDTH, paper, rows), Box(0, 0, SUMMED_WIDTH)
    picture.centre(cell.row(rows.games), "all games", HEADING)
    for kind in Type:
        spaces = [column[kind] for column in sheet]
        text = "." if set(spaces) == {None} else str(added(spaces))
        picture.write(0, rows.of(kind), _in_cell(text, cell.width), Style(LIGHT_CYAN, paper))
    bonuses = BONUS * sum(added(column[: len(TOP)]) >= BONUS_FROM for column in sheet)
    picture.write(0, rows.bonus, _in_cell(f"+{bonuses}", cell.width), SUM)
    return picture


@lru_cache(maxsize=64)
def _buttons(column: Column, game: int | None, cell: Box, rows: Rows) -> list[tuple[Box, Request]]:
    """With no game, for the labels."""
    picks = {kind: Request("pick", kind if game is None else Score(game, kind)) for kind in Type}
    free = (kind for kind in Type if column[kind] is None)
    return [(cell.row(rows.top_of(kind), rows.pitch), picks[kind]) for kind in free]


def _picked(match: YesMatch) -> Marks:
    picked = match.picked
    points = scores(match.position.dice)[picked.kind]
    style = Style(BLACK, YELLOW, standout=True) if points else Style(WHITE, RED, standout=True)
    return {picked: ("", style)}


def _paint_choices(screen: Screen, match: YesMatch, left: int, width: int, marks: Marks) -> None:
    position, places = match.position, layout_for(screen, match.position)
    labels, place, rows = places.labels, places.sheet, places.rows
    screen.buttons += _buttons((None,) * len(Type), None, Box(0, place.y, labels), rows)
    for game, column in enumerate(position.sheet):
        x, _, pitch, _ = _cell(game, position.games, width)
        screen.buttons += _buttons(column, game, Box(left + x, place.y, pitch), rows)
    for space, (sign, style) in marks.items():
        cell, points = _cell(space.game, position.games, width), scores(position.dice)[space.kind]
        y = place.y + rows.of(space.kind)
        screen.write(left + cell.x, y, _in_cell(f"{sign}+{points}", cell.width), style)
        box = Box(left + cell.x, place.y + rows.top_of(space.kind), cell.width, rows.pitch)
        screen.button(box, Request("score", space))
        x, words = _label(space.kind, labels)
        screen.write(x, y, words, style)
