"""The first page of a review: the graph, and each player's costliest moves."""

from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from thsdos.engine.review import Review, Verdict
from thsdos.front.review import commentary
from thsdos.front.screen.drawing.layout import fitting, shared_layout
from thsdos.front.session.requests import Request
from thsdos.pc.colours import BLACK, GREY, LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import shortened, width, wrapped


class Graph(NamedTuple):
    values: Sequence[float]  # measured from the line
    low: float
    high: float
    inks: tuple[int, int]  # above the line, and below it

    def rows_above(self, height: int) -> int:
        """The line goes where it leaves the bars tallest."""
        return min(range(1, height - 1), key=lambda above: self._worth(above, height))

    def row_worth(self, height: int) -> float:
        return self._worth(self.rows_above(height), height) or 1

    def _worth(self, above: int, height: int) -> float:
        return max(self.high / above, -self.low / (height - 1 - above))

    def place_at(self, column: int, width: int) -> int:
        """Which value a column shows. Where it covers several, the last."""
        return ceil((column + 1) * len(self.values) / width) - 1

    def column_of(self, place: int, width: int) -> int:
        return place * width // len(self.values)

    def paint(self, screen: Screen, box: Box) -> None:
        above = self.rows_above(box.height)
        line, worth = box.y + above, self.row_worth(box.height)
        screen.fill(box._replace(y=line, height=1), Style(GREY), "─")
        for column in range(box.width):
            value = self.values[self.place_at(column, box.width)]
            whole, half = divmod(round(2 * abs(value) / worth), 2)
            tip = ("▄" if value > 0 else "▀") if screen.blocks else "." if value > 0 else "'"
            style, step = Style(self.inks[value < 0]), -1 if value > 0 else 1
            for distance, block in enumerate("█" * whole + tip * half, 1):
                screen.write(box.x + column, line + step * distance, block, style)


INKS = (LIGHT_RED, YELLOW, LIGHT_CYAN, LIGHT_GREEN)  # by player; RUN FOUR's checkers come first
TEXT, QUIET = Style(WHITE), Style(GREY)
SCALE_WIDTH, MOST_LISTED = 6, 4
_LEAST_GRAPH = 8  # rows, with its title and a gap on each side


def lettered(review: Review) -> dict[str, Verdict]:
    """The moves that are listed, by the key that goes to each."""
    seats = range(len(review.players))
    listed = [move for seat in seats for move in review.lessons(seat)[:MOST_LISTED]]
    return dict(zip(ascii_uppercase, listed, strict=False))


def _lettered_for(review: Review, seat: int) -> dict[str, Verdict]:
    return {letter: move for letter, move in lettered(review).items() if move.player == seat}


def paint(screen: Screen, review: Review) -> None:
    (_paint_table if shared_layout(screen.area).has_tables else _paint_paragraphs)(screen, review)


def _paint_table(screen: Screen, review: Review) -> None:
    seats = range(len(review.players))
    roomy = len(seats) <= 2
    notes, room, bottom = _notes(review), screen.width - 2, screen.area.height - 1
    blocks = [1 + len(_lettered_for(review, seat)) + roomy for seat in seats]
    top = 3 if roomy else 1
    height = min(bottom - 11, bottom - len(notes) - sum(blocks) - roomy - top)
    if roomy:
        screen.paragraph(Box(1, 1, room, 2), _headline(review, 2 * room - 10), TEXT)
    _paint_graphs(screen, review, Box(1, top, room, height))
    y = top + height + roomy
    for seat, rows in zip(seats, blocks, strict=True):
        _paint_player(screen, review, seat, y)
        y += rows
    for y, note in enumerate(notes, bottom - len(notes)):
        screen.write(1, y, shortened(note, room), QUIET)


def _paint_paragraphs(screen: Screen, review: Review) -> None:
    """The words come first, and the graph has any room that they leave."""
    body = screen.area.row(1, screen.area.height - 2)
    top = screen.paragraph(body, _headline(review, 4 * screen.width - 15), TEXT)
    blocks: list[tuple[str, Style, str]] = []
    most = body.height // 4 // len(review.players)
    for seat, player in enumerate(review.players):
        name = shortened(player.name, 14)
        blocks.append((f"{name}: {commentary.mistakes(review, seat)}", Style(INKS[seat]), ""))
        for letter, move in list(_lettered_for(review, seat).items())[:most]:
            cost = f"{'' if move.exact else '~'}{commentary.cost(move)}"
            what = f"{cost}{'' if review.solved else ' lost'}: {commentary.comparison(move)}"
            blocks.append((f" {letter}  {commentary.moment(move, review)}, {what}", TEXT, letter))
    blocks.append((_notes(review)[-1], QUIET, ""))
    spare = body.bottom - top - sum(len(wrapped(text, body.width)) for text, *_ in blocks)
    if spare >= _LEAST_GRAPH:
        _paint_graphs(screen, review, Box(1, top + 1, body.width - 2, min(spare - 2, 12)))
        top += min(spare, 14)
    for text, style, letter in blocks:
        end = screen.paragraph(Box(0, top, body.width, body.bottom - top), text, style)
        if end > top and (listed := lettered(review).get(letter)):
            screen.write(0, top, f" {letter} ", _badge(listed.player))
            screen.button(Box(0, top, body.width, end - top), _go_to(listed, review))
        top = end


def _notes(review: Review) -> list[str]:
    about = "" if all(move.exact for move in lettered(review).values()) else "~ means about."
    return list(filter(None, [review.remark, about])) or [""]


def _headline(review: Review, room: int) -> str:
    """Long names give way to the figures."""
    for limit in range(26, 6, -1):
        names = [shortened(name, limit) for name in commentary.names_in(review)]
        if width(line := commentary.headline(review, names)) <= room:
            break
    return line


def _paint_graphs(screen: Screen, review: Review, box: Box) -> None:
    (_paint_graph if len(review.players) <= 2 else _paint_small_graphs)(screen, review, box)


def _paint_graph(screen: Screen, review: Review, box: Box) -> None:
    """One player's expected score, or the lead of the first of two."""
    course, names = review.course(0), [shortened(n, 14) for n in commentary.names_in(review)]
    if len(names) == 1:
        level, title = course[0], "The expected score, move by move"
        values, inks = [score - level for score in course], (LIGHT_GREEN, LIGHT_RED)
    else:
        what = "Who wins with best play" if review.solved else "The expected lead"
        brief = f"{shortened(names[0], 9)} above, {shortened(names[1], 9)} below"
        title = fitting(box.width, f"{what}: {names[0]} above the line, {names[1]} below", brief)
        values = [one - other for one, other in zip(course, review.course(1), strict=True)]
        level, inks = 0, (INKS[0], INKS[1])
    low, high = (-1, 1) if review.solved else (min(0, *values), max(0, *values))
    graph = Graph(values, low, high, inks)
    height = box.height - 1 - (review.solved and box.height % 2)
    plot = Box(box.x + SCALE_WIDTH, box.y + 1, box.width - SCALE_WIDTH, height)
    screen.write(plot.x, box.y, title, QUIET)
    above, worth = graph.rows_above(height), graph.row_worth(height)
    for row in (0, above, height - 1):
        figure = level + (above - row) * worth
        label = f"{figure if len(names) == 1 else abs(figure):.0f}"
        if review.solved:
            label = "draw" if row == above else "win"
        screen.write(box.x, plot.y + row, label.rjust(SCALE_WIDTH - 1), QUIET)
    _paint_plot(screen, review, graph, plot, lettered(review))


def _paint_small_graphs(screen: Screen, review: Review, box: Box) -> None:
    """Each player's expected score against the start, all to one scale."""
    courses = [review.course(seat) for seat in range(len(review.players))]
    changes = [[score - course[0] for score in course] for course in courses]
    low, high = min(map(min, changes)), max(map(max, changes))
    pitch = (box.width + 2) // len(courses)
    for seat, values in enumerate(changes):
        plot = Box(box.x + pitch * seat, box.y + 1, pitch - 2, box.height - 1)
        change = f" {values[-1]:+.0f}"
        name = shortened(review.players[seat].name, plot.width - len(change))
        screen.write(plot.x, box.y, name + change, Style(INKS[seat]))
        graph = Graph(values, low, high, (INKS[seat],) * 2)
        _paint_plot(screen, review, graph, plot, _lettered_for(review, seat))


def _paint_plot(
    screen: Screen, review: Review, graph: Graph, plot: Box, marked: dict[str, Verdict]
) -> None:
    screen.fill(plot._replace(x=plot.x - 1, width=1), QUIET, "│")
    graph.paint(screen, plot)
    for column in range(plot.width):
        step = max(0, graph.place_at(column, plot.width) - 1)
        screen.button(plot._replace(x=plot.x + column, width=1), Request("go", step))
    free = set(range(plot.width))
    for letter, move in marked.items():
        number = commentary.number_of(move, review)
        wanted = graph.column_of(number, plot.width)
        free.remove(column := min(free, key=lambda other: abs(other - wanted)))
        place = Box(plot.x + column, plot.y + graph.rows_above(plot.height), 1)
        screen.write(place.x, place.y, letter, _badge(move.player))
        screen.button(place, _go_to(move, review))


def _go_to(move: Verdict, review: Review) -> Request:
    return Request("go", commentary.number_of(move, review) - 1)


def _badge(seat: int) -> Style:
    return Style(BLACK, INKS[seat], standout=True)


def _paint_player(screen: Screen, review: Review, seat: int, y: int) -> None:
    account = commentary.mistakes(review, seat)
    name = shortened(review.players[seat].name, screen.width - len(account) - 4)
    screen.write(screen.write(1, y, f"{name}: ", Style(INKS[seat])), y, account, TEXT)
    for row, (letter, move) in enumerate(_lettered_for(review, seat).items(), y + 1):
        x = screen.write(1, row, f" {letter} ", _badge(seat))
        x = screen.write(x, row, f" {commentary.moment(move, review):7}", QUIET)
        cost = commentary.cost(move)
        cost = (cost if move.exact else f"~{cost}").rjust(14 if review.solved else 6)
        x = screen.write(x, row, cost + ("  " if review.solved else " lost: "), TEXT)
        screen.write(x, row, _what_happened(move, screen.width - x), TEXT)
        screen.button(screen.area.row(row), _go_to(move, review))


def _what_happened(move: Verdict, room: int) -> str:
    """As much as there is room for."""
    brief = commentary.comparison(move)
    named = f"{brief} ({move.note.partition(':')[0].lower()})" if move.slip else brief
    seen = f"with {move.seen}, {brief}" if move.seen else brief
    wordings = (f"{seen}. {move.note}" if move.note else seen, seen if move.seen else named, named)
    return fitting(room, *wordings, shortened(brief, room))
