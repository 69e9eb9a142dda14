"""What a player's phone shows: the call, the pattern and the prize, over their cards."""

from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import cycle
from typing import NamedTuple

from thsdos.front.guests.lobby import page_screen
from thsdos.front.screen.drawing.bars import paint_title
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.session.requests import Request
from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import FREE, LETTERS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.patterns import Shape
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.views.modern_screen import BRIGHT, LETTER, PLAIN, QUIET, diagram, prize_line
from thsdos.games.robin.views.tiles import tile
from thsdos.pc.colours import BLACK, DARK_GREY, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW, Style
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import shortened

_HEAD_ROWS = 10
_SQUARES = (8, 4), (8, 3), (4, 3), (4, 2)  # the largest that lets all the cards fit is used
_ROOM = {True: 34, False: 13}  # rows for the cards, by whether the phone is upright
_PAPERS = WHITE, LIGHT_CYAN, YELLOW  # so that no card runs into its neighbour
_MARKED, _NO_NUMBER = Style(WHITE, RED), Style(BLACK, DARK_GREY)


class _Layout(NamedTuple):
    kind: Bingo
    size: tuple[int, int]  # of the screen, which is as tall as the cards need
    square: tuple[int, int]
    cards: tuple[Box, ...]

    def square_at(self, card: Box, square: int) -> Box:
        (row, column), (across, down) = divmod(square, self.kind.columns), self.square
        return Box(
            card.x + across * column, card.bottom - down * (self.kind.rows - row), across, down
        )


@cache
def _layout(kind: Bingo, many: int, upright: bool) -> _Layout:
    usual = page_screen(upright)
    for square in _SQUARES:
        across, down = (
            kind.columns * square[0],
            kind.rows * square[1] + 1 + bool(kind.heads(LETTERS)),
        )
        abreast = min(many, usual.width // across)
        if abreast and (rows := -(-many // abreast) * down) <= _ROOM[upright]:
            break
    pitch, places = usual.width // abreast, (divmod(n, abreast) for n in range(many))
    left = (pitch - across) // 2
    cards = (Box(left + pitch * x, _HEAD_ROWS + down * y, across, down) for y, x in places)
    return _Layout(kind, (usual.width, _HEAD_ROWS + rows), square, tuple(cards))


class PhoneScreen:
    """Hundreds are painted for each call, so the cards are kept, and only their marks change."""

    def __init__(self, name: str, cards: Sequence[int]) -> None:
        self._name, self._cards = name, cards
        self._blank_for: object = None
        self._marks: set[int] = set()
        self._screen = Screen()
        self._squares: dict[int, list[tuple[Box, int]]] = {}  # by number, each with its paper

    def painted(self, match: RobinMatch, marks: set[int], upright: bool) -> Screen:
        """A row that changes is a new list, since the page compares it with the last."""
        now, state = match.position, match.state
        places = _layout(now.kind, len(self._cards), upright)
        if self._blank_for != (places, state.letters):
            self._blank_for = places, state.letters
            self._start_afresh(places, state.letters)
        screen = self._screen = copy(self._screen)
        rows = screen.rows = screen.rows.copy()
        rows[0] = rows[0].copy()
        title = now.heading if match.in_an_evening else state.title or "ROBIN"
        title = "REHEARSAL" if match.is_a_rehearsal else title
        paint_title(screen, shortened(self._name, 14), title)
        rows[1:_HEAD_ROWS] = _head_of(match, screen.width).rows
        for number in marks ^ self._marks:
            for box, paper in self._squares.get(number, ()):
                rows[box.y : box.bottom] = map(list, rows[box.y : box.bottom])
                style = _MARKED if number in marks else Style(BLACK, paper)
                screen.stamp(box.x, box.y, _square(str(number), style, box.width, box.height))
        self._marks = marks
        return screen

    def _start_afresh(self, places: _Layout, letters: str) -> None:
        screen, kind = Screen(size=places.size), places.kind
        screen.is_page = True
        self._screen, self._marks, self._squares = screen, set(), {}
        for card, place, paper in zip(self._cards, places.cards, cycle(_PAPERS), strict=False):
            screen.centre(place, kind.card_named(card), Style(paper))
            for column, letter in enumerate(kind.heads(letters)):
                screen.centre(places.square_at(place, column).row(-1), letter, LETTER)
            for square, number in enumerate(kind.card(card)):
                box = places.square_at(place, square)
                if number == FREE:
                    text, style = kind.free_square[:4], _MARKED if kind.free_square else _NO_NUMBER
                else:
                    text, style = str(number), Style(BLACK, paper)
                    screen.button(box, Request("mark", str(number)))
                    self._squares.setdefault(number, []).append((box, paper))
                screen.stamp(box.x, box.y, _square(text, style, box.width, box.height))


def _head_of(match: RobinMatch, columns: int) -> Screen:
    now, letters = match.position, match.state.letters
    recent = [now.kind.named(number, letters) for number in now.called[:-5:-1]]
    call = "Break" if match.state.interval else recent[0] if recent else "Ready"
    facts = f"Call {len(now.called)}" + (f", after {', '.join(recent[1:])}" if recent[1:] else "")
    if recent and (saying := wording.traditional_call(match)):
        facts = f"Call {len(now.called)}: {saying}"
    prize = match.state.interval or prize_line(match, 2 * columns - 8)
    shapes = now.pattern.shapes
    shape, is_one_of_many = shapes[len(now.called) % len(shapes)], len(shapes) > 1
    return _head(
        columns, call, facts if recent else "", prize, now.kind, letters, shape, is_one_of_many
    )


@lru_cache(maxsize=2)
def _head(
    columns: int,
    call: str,
    facts: str,
    prize: str,
    kind: Bingo,
    letters: str,
    shape: Shape,
    is_one_of_many: bool,
) -> Screen:
    head, pattern = Screen(size=(columns, _HEAD_ROWS - 1)), diagram(shape, kind, letters, 1, True)
    head.fill(Box(0, 0, columns, head.height), PLAIN)
    room = columns - pattern.width - 1
    sign, (letter, _, number) = Box(1, 0, room - 1, 5).middle(24, 5), call.rpartition(" ")
    if letter:  # in a colour of its own, as O looks like a nought
        paint_sign(head, sign._replace(width=8), letter, BRIGHT)
        sign = sign._replace(x=sign.x + 8, width=16)
    paint_sign(head, sign, number, PLAIN, sized_for="88")
    head.paragraph(Box(1, 5, room - 1, 2), facts, QUIET)
    head.stamp(room, 0, pattern)
    if is_one_of_many:
        head.write(room, pattern.height, "any of these", QUIET)
    head.paragraph(Box(1, 7, columns - 2, 2), prize, BRIGHT)
    return head


@lru_cache(maxsize=1000)
def _square(text: str, style: Style, across: int, down: int) -> Screen:
    if down > 3 and style == _MARKED:
        style = Style(BLACK, LIGHT_RED)  # large figures are cut out of it, so they are black
    edge, inside = Style(style.paper), across - 2
    if down > 3 and text.isdigit():
        return tile(text, across, down, edge, True, True)
    square = Screen(size=(across, down))
    for y in range(down - 1):
        square.write(0, y, f"▐{'█' * inside}▌", edge)
    square.write(0, down - 1, f"▝{'▀' * inside}▘", edge)
    square.centre(Box(1, (down - 1) // 2, inside), text if len(text) <= inside else "**", style)
    return square
