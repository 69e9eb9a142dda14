"""The modern RUN FOUR screen: the board, and the players beside it."""

from thsdos.front.screen.drawing.bars import paint_title, top_rows
from thsdos.front.screen.drawing.layout import fitting
from thsdos.front.session.requests import Request
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, Board, column_of
from thsdos.games.four.views.checkers import (
    COLOURS,
    IN_A_FOUR,
    LAST,
    checker,
    emblem,
    empty_board,
    face,
)
from thsdos.games.four.views.layout import layout
from thsdos.games.four.wording import task, warning
from thsdos.pc.colours import BLACK, BLUE, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, Style
from thsdos.pc.screen import SINGLE_LINE, Box, Screen
from thsdos.pc.text import counted, shortened, wrapped, wrapped_within

_ALERT = Style(BLACK, WHITE, standout=True)
OUTCOMES = {1: ("win", LIGHT_GREEN), 0: ("draw", WHITE), -1: ("loss", LIGHT_RED)}


def paint(
    screen: Screen, match: FourMatch, falling_at: int | None, outcomes: dict[int, int] | None
) -> None:
    """`falling_at` is the row of the last checker, if it has yet to land."""
    board, series = match.position, match.settings.series
    of_games = f" of {series.games}" if series.games else ""
    game = "Practice" if match.settings.aside else f"Game {len(series.winners) + 1}{of_games}"
    paint_title(screen, "RUN FOUR", match.daily_standing or game)
    _paint_heads(screen, match, outcomes)
    _paint_board(screen, board, falling_at)
    places = layout(screen.area)
    for player in (0, 1):
        _paint_player(screen, match, player)
    if places.draws and (draws := match.series.winners.count(None)):
        screen.centre(places.draws, counted(draws, "draw"), Style(GREY))
    _paint_message(screen, *_message(match))
    message_must_show = match.settings.puzzle or match.settings.warned is not None
    screen.spare = top_rows(screen) if message_must_show else list(places.spare)
    if match.settings.warned == board.player:
        for slot in map(places.slot_of, board.threats(1 - board.player)):
            screen.centre(slot.row(places.depth // 2), " !! ", _ALERT)


def _paint_message(screen: Screen, words: str, style: Style) -> None:
    """One that is too long for its place goes over the title."""
    lines, box = wrapped(words, screen.width - 2), layout(screen.area).message
    box = box if len(lines) <= box.height else screen.area.row(0, len(lines))
    screen.fill(box, Style())
    for y, line in enumerate(lines):
        screen.centre(box.row(y), f" {line} " if style == _ALERT else line, style)


def _paint_heads(screen: Screen, match: FourMatch, outcomes: dict[int, int] | None) -> None:
    places = layout(screen.area)
    choosing = not (match.position.over or match.computers_level or match.try_failed)
    for column in range(COLUMNS):
        head = places.head_of(column)
        if choosing and column + 1 == match.state.pointer:
            screen.fill(head, lit := face(match.position.player))
            screen.centre(head, fitting(head.width, f"▼ {column + 1}  ▼", f"▼ {column + 1}"), lit)
        else:
            screen.centre(head, str(column + 1), Style(WHITE))
        if outcomes is not None and choosing and (column in outcomes or not outcomes):
            word, ink = OUTCOMES[outcomes[column]] if outcomes else ("...", GREY)
            screen.centre(head.row(-1), word, Style(ink))
        left, across = head.x - places.gap // 2, head.width + places.gap
        whole = Box(left, head.y - 1, across, places.board.height + 2)
        screen.button(whole, Request("drop", column + 1))


def _paint_board(screen: Screen, board: Board, falling_at: int | None) -> None:
    places, colours = layout(screen.area), (screen.palette, screen.blocks)
    screen.stamp(places.board.x, places.board.y, empty_board(places, *colours))
    for space, player in board.owners.items():
        slot, is_last = places.slot_of(space), space == board.spaces[-1]
        if is_last and falling_at is not None:
            slot = places.slot(column_of(space), falling_at).row(places.depth // 2)
            screen.write(slot.x, slot.y, emblem(player, screen).center(slot.width), face(player))
            continue
        in_a_four = space in board.four and falling_at is None
        marks = IN_A_FOUR if in_a_four else LAST if is_last else "  "
        screen.stamp(slot.x, slot.y, checker(player, marks, places, BLUE, *colours))


def _paint_player(screen: Screen, match: FourMatch, player: int) -> None:
    places, name, level = layout(screen.area), match.names[player], match.seats[player].level
    panel, standing, ink = places.panels[player], _standing(match, player), Style(COLOURS[player])
    wins = "" if match.settings.puzzle else f": {match.series.wins[player]}"
    if panel.frame.height == 1:
        words = f" {emblem(player, screen)} {shortened(name, panel.frame.width - 9)}{wins} "
        screen.centre(panel.frame, words, face(player) if standing else ink)
        return
    screen.frame(panel.frame, Style(GREY), SINGLE_LINE)
    picture = checker(player, "  ", places, BLACK, screen.palette, screen.blocks)
    screen.stamp(panel.checker.x, panel.checker.y, picture)
    lines = wrapped_within(name + (f" ({level})" if level else ""), panel.name.width, 2)
    for down, line in enumerate(lines):
        screen.centre(panel.name.row(down), line, ink)
    screen.centre(panel.wins, wins and f"Wins{wins}", Style(WHITE))
    screen.centre(panel.frame, standing, face(player))


def _standing(match: FourMatch, player: int) -> str:
    board = match.position
    if player != (board.winner if board.over else None if match.try_failed else board.player):
        return ""
    return " WINNER " if board.over else " TO MOVE "


def _message(match: FourMatch) -> tuple[str, Style]:
    board, names = match.position, [shortened(name, 16) for name in match.names]
    if match.try_failed:
        return f"{task(match)} Enter tries again.", _ALERT
    if match.settings.puzzle and not (board.over or match.computers_level):
        return task(match), Style(WHITE)
    if words := warning(match):
        return words, _ALERT
    if not board.over:
        doing = "is thinking" if match.computers_level else "to move"
        return f"{names[board.player]} {doing}.", Style(WHITE)
    words = "A draw." if board.winner is None else f"{names[board.winner]} wins!"
    series = match.series
    if series.over and series.games > 1:
        return f"{words} {series.outcome(names)}", _ALERT
    return f"{words} N for the next game.", _ALERT
