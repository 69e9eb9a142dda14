"""A claim on the big board: the ruling in large letters, and the card for the room to see."""

from functools import lru_cache
from math import ceil

from thsdos.front.screen.drawing.lettering import TALL, paint_sign
from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.bingo.wins import Ruling
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.verdicts import ClaimCheck
from thsdos.games.robin.views.modern_screen import CALLED, LATEST, LETTER, UNCALLED
from thsdos.games.robin.views.tiles import has_room_for_figures, small_tile, tile
from thsdos.pc.chance import Chance
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    DARK_GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import counted, wrapped

_CELLS_A_STAR = 20
_MOST_IN_A_ROW = 9  # of a shop card's numbers
_NO_NUMBER = Style(DARK_GREY, BLACK)
_PAPER = {Ruling.AWARDED: RED, Ruling.LATE: MAGENTA}


@lru_cache(maxsize=2)
def _confetti(width: int, height: int) -> Screen:
    picture, chance = Screen(size=(width, height)), Chance(1988)
    picture.fill(Box(0, 0, width, height), Style(WHITE, RED))
    inks = (YELLOW, WHITE, LIGHT_CYAN, LIGHT_GREEN)
    stars = [(char, Style(ink, RED)) for char in "*+o" for ink in inks]
    for star in stars * (width * height // _CELLS_A_STAR // len(stars)):
        picture.rows[chance.below(height)][chance.below(width)] = star
    return picture


def paint_verdict(screen: Screen, stage: Box, match: RobinMatch, verdict: ClaimCheck) -> None:
    """A card stands beside the words. A ticket, or a row of claimed numbers, lies under them."""
    paper = _PAPER.get(verdict.win.ruling, BLUE) if verdict.win else BLUE
    if paper == RED:
        screen.stamp(stage.x, stage.y, _confetti(stage.width, stage.height))
    else:
        screen.fill(stage, Style(WHITE, paper))
    margin = stage.height // 30
    inside = Box(2 + 2 * margin, stage.y + margin, 0, stage.height - 2 * margin)
    inside = inside._replace(width=stage.width - 2 * inside.x)
    heads = match.position.kind.heads(match.state.letters) if verdict.is_card else ""
    if heads:
        room = inside._replace(width=inside.width // 2)
    else:
        room = inside._replace(height=max(12, inside.height // 2))
    if not verdict.numbers:
        _paint_words(screen, inside, match, verdict, paper)
        return
    card = _card(screen, room, match, verdict, heads)
    if heads:
        place = inside.middle(card.width, card.height)._replace(x=inside.right - card.width)
        words = inside._replace(width=inside.width - card.width - 1)
    else:
        lift = int(card.height < room.height)
        place = inside.middle(card.width)._replace(y=inside.bottom - card.height - lift)
        words = inside._replace(height=place.y - inside.y - lift)
    screen.stamp(place.x, place.y, card)
    _paint_words(screen, words, match, verdict, paper)


def _who(match: RobinMatch, verdict: ClaimCheck) -> str:
    """Where a prize is shared, no one winner is written larger than the others."""
    now, win = match.position, verdict.win
    if win and win.awarded and len(winners := now.stage_winners) > 1:
        return counted(len(winners), "winner")
    return (
        win
        and win.name
        or now.kind.card_named(verdict.card, win.tag if win else "").removeprefix("A ")
    )


def _paint_words(
    screen: Screen, box: Box, match: RobinMatch, verdict: ClaimCheck, paper: int
) -> None:
    plain, bright, win = Style(WHITE, paper), Style(YELLOW, paper), verdict.win
    screen.fill(box, plain)
    prize = f"Prize: {wording.prize_shared(win)}" if win and win.awarded and win.prize else ""
    said = [(verdict.words, bright), (verdict.timing, plain), (prize, bright)]
    rows = [(row, style) for text, style in said for row in wrapped(text, box.width)]
    signs = [
        (verdict.headline(match), bright, 3),
        (_who(match, verdict), plain, 2),
        *([(wording.prize_each(win), bright, 2)] if win and prize else []),
    ]
    height = max(0, box.height - len(rows))
    least = 4 if screen.blocks else TALL  # rows
    while signs[1:] and height * 2 // sum(share for *_, share in signs) < least:
        signs.pop()
    y, shares = box.y, sum(share for *_, share in signs)
    for text, style, share in signs:
        if tall := height * share // shares:
            paint_sign(screen, Box(box.x, y, box.width, tall - (tall > least)), text, style)
        y += tall
    for y, (row, style) in enumerate(rows[: box.height], box.y + height):
        screen.centre(box._replace(y=y), row, style)


def _card(screen: Screen, room: Box, match: RobinMatch, verdict: ClaimCheck, heads: str) -> Screen:
    """No larger than `room`. Its numbers are all drawn large, or else all in plain type."""
    kind, numbers = match.position.kind, verdict.numbers
    rows = kind.rows if verdict.is_card else ceil(len(numbers) / _MOST_IN_A_ROW)
    columns, rows = ceil(len(numbers) / rows), rows + bool(heads)
    down = min(room.height // rows, max(4, room.height // 2))
    across = min((room.width - 1) // columns, 5 * down // 2)
    down = min(down, 2 * across // 3)
    # With no colour, stars beside a number must stand in for its yellow.
    is_large = screen.palette != "mono" and has_room_for_figures(across, down, screen.blocks)
    draw, down = tile if is_large else small_tile, down if is_large else down - down % 2
    card = Screen(size=(columns * across + 1, rows * down))
    card.fill(Box(0, 0, card.width, card.height), Style(WHITE, BLACK))
    for column, name in enumerate(heads):
        card.stamp(1 + across * column, 0, draw(name, across, down, LETTER, True, screen.blocks))
    for square, number in enumerate(numbers):
        text = str(number) if number != FREE else kind.free_square.partition(" ")[0]
        lit = number == FREE or number in match.position.called
        style, marks = (CALLED, "[]") if lit else (UNCALLED, "  ")
        if square in verdict.winning_squares:
            style, marks = LATEST, "**"
        row, column = divmod(square, columns)
        face = draw(text, across, down, style if text else _NO_NUMBER, lit, screen.blocks, marks)
        if text or screen.palette != "mono":
            card.stamp(1 + across * column, down * (row + bool(heads)), face)
    return card
