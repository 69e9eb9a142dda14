"""What the big board shows in front of its numbers: questions, lists and verdicts."""

from collections.abc import Sequence
from functools import lru_cache

from thsdos.front.screen.bars import Button
from thsdos.front.screen.lettering import paint_sign
from thsdos.front.screen.windows import (
    BUTTON,
    HEADING,
    TEXT_WIDTH,
    WINDOW,
    paint_field,
    paint_window,
    rows_to_spare,
)
from thsdos.games.robin.cards import ALL_CARDS
from thsdos.games.robin.claims import ClaimCheck
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.rules import FREE
from thsdos.games.robin.state import Step
from thsdos.games.robin.views.modern_screen import CALLED, LATEST, LETTER, UNCALLED, diagram
from thsdos.games.robin.views.tiles import small_tile, tile
from thsdos.pc import keys
from thsdos.pc.chance import Chance
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    LIGHT_CYAN,
    LIGHT_GREEN,
    RED,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)
from thsdos.pc.text import padded, shortened, wrapped

LIST_ROWS = 14
_NAME_COLUMNS = 18
_CELLS_A_STAR = 20


def paint_question(screen: Screen, match: RobinMatch) -> None:
    """A field, with buttons for the characters that a mouse may need to type."""
    match match.state.step:
        case Step.CLAIM:
            title, others = "Check a claim", " "
            lines = [
                f"To win: {match.position.pattern.said}.",
                "Type the card's number. For a shop card, type the claimed numbers",
                "instead, with spaces between.",
            ]
        case Step.CARD:
            title, others = "Print a card", ""
            lines = [f"Type its number, from 1 to {ALL_CARDS[-1]}."]
        case _:
            title, others = "The cards in play", "-,"
            lines = ["Type their numbers, such as 1-60,75."]
    pad = [(char, char.strip() or "Space") for char in "1234567890" + others]
    paint_field(screen, title, lines, match.state.entry, [*pad, (keys.BACKSPACE, "<")])


def paint_menu(screen: Screen, title: str, buttons: Sequence[Button]) -> None:
    rows = len(buttons)
    box = paint_window(screen, title, TEXT_WIDTH, rows + rows_to_spare(screen, rows))
    for y, button in zip(box.spread(rows), buttons, strict=True):
        screen.write(box.x, y, f" {button.key_name} ", BUTTON)
        screen.write(box.x + 5, y, shortened(button.label, TEXT_WIDTH - 5), WINDOW)
        button.place(screen, Box(box.x, y, TEXT_WIDTH))


def paint_patterns(screen: Screen, patterns: Sequence[Pattern], chosen: int, letters: str) -> None:
    height, pattern = LIST_ROWS + rows_to_spare(screen, LIST_ROWS + 2), patterns[chosen]
    size = max(1, min((height - 5) // 5, (screen.width - WIDTH) // 11))
    picture = diagram(pattern.shapes[0], letters, size, screen.blocks)
    box = paint_window(screen, "The pattern", 3 * _NAME_COLUMNS + picture.width + 4, height + 2)
    names, first = box.row(0, height), chosen - chosen % (3 * LIST_ROWS)
    for index, listed in list(enumerate(patterns))[first : first + 3 * LIST_ROWS]:
        column, row = divmod(index - first, LIST_ROWS)
        place = Box(box.x + _NAME_COLUMNS * column, names.spread(LIST_ROWS)[row], _NAME_COLUMNS - 1)
        name = padded(shortened(listed.name, place.width - 1), place.width - 1)
        mark, style = (">", BUTTON) if index == chosen else (" ", WINDOW)
        screen.write(place.x, place.y, mark + name, style)
        moves = [keys.HOME, *[keys.DOWN] * index]
        screen.button(place, *([keys.ENTER] if index == chosen else moves))
    side = names.middle(picture.width, picture.height + 1)._replace(x=box.right - picture.width - 1)
    screen.stamp(side.x, side.y, picture)
    if (ways := len(pattern.shapes)) > 1:
        screen.centre(side.row(picture.height), f"{ways} ways", WINDOW)
    more = " Right shows more." if len(patterns) > first + 3 * LIST_ROWS else ""
    screen.write(box.x, box.bottom - 1, f"Choose with the arrows or a first letter.{more}", HEADING)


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
    paper = RED if verdict.wins else BLUE
    plain, bright = Style(WHITE, paper), Style(YELLOW, paper)
    if verdict.wins:
        screen.stamp(stage.x, stage.y, _confetti(stage.width, stage.height))
    else:
        screen.fill(stage, plain)
    margin, down = stage.height // 30, min((stage.height + 4) // 10, stage.width // 24)
    across = max(7, min(stage.width // 16, 3 * down))  # mostly the board's tiles, which are drawn
    top = stage.y + stage.height - 6 * down - margin
    banner = Box(
        2 + 3 * margin, stage.y + margin, stage.width - 4 - 6 * margin, top - 2 * margin - 1
    )
    paint_sign(screen, banner, f"{match.state.letters}!" if verdict.wins else "NOT YET", bright)

    card = Box(stage.width - banner.x - 5 * across - 1, top, 5 * across + 1, 6 * down)
    _paint_card(screen, card, match, verdict, across, down)

    words = Box(banner.x, top, card.x - 2 * banner.x + 1, card.height)
    screen.fill(words, plain)
    prize = match.position.stage.prize if verdict.wins else ""
    said = [(verdict.words, bright), (verdict.timing, plain), (prize and f"Prize: {prize}", bright)]
    rows = [(row, style) for text, style in said for row in wrapped(text, words.width - 2)]
    name = words._replace(height=max(0, words.height - len(rows) - margin))
    if prize and name.height >= 24:
        name = name._replace(height=name.height - 8)
        paint_sign(screen, name._replace(y=name.y + name.height, height=8), prize, bright)
    if name.height >= 4:
        paint_sign(screen, name, f"CARD {verdict.card}" if verdict.card else "CLAIM", plain)
    for y, (row, style) in enumerate(rows, words.y + words.height - len(rows) - margin):
        screen.centre(words._replace(y=y), row, style)


def _paint_card(
    screen: Screen, box: Box, match: RobinMatch, verdict: ClaimCheck, across: int, down: int
) -> None:
    card = Screen(size=(box.width, box.height))
    card.fill(Box(0, 0, box.width, box.height), Style(WHITE, BLACK))
    for column, name in enumerate(match.state.letters if verdict.is_card else ""):
        card.stamp(1 + across * column, 0, tile(name, across, down, LETTER, True, screen.blocks))
    draw = small_tile if screen.palette == "mono" else tile  # stars must stand in for yellow
    for square, number in enumerate(verdict.numbers):
        lit = number == FREE or number in match.position.called
        style, marks = (CALLED, "[]") if lit else (UNCALLED, "  ")
        if square in verdict.winning_squares:
            style, marks = LATEST, "**"
        x, y = 1 + across * (square % 5), down * (square // 5 + verdict.is_card)
        text = "FREE" if number == FREE else str(number)
        card.stamp(x, y, draw(text, across, down, style, lit, screen.blocks, marks))
    screen.stamp(box.x, box.y, card)
