"""What the big board shows in front of its numbers: questions, lists and the interval."""

import re
from collections.abc import Sequence

from thsdos.front.screen.drawing.bars import Button
from thsdos.front.screen.drawing.frames import (
    BUTTON,
    HEADING,
    TEXT_WIDTH,
    WINDOW,
    paint_field,
    paint_window,
    rows_to_spare,
)
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.games.robin import wording
from thsdos.games.robin.bingo.cards import ALL_CARDS
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.state import Step
from thsdos.games.robin.views.modern_screen import BRIGHT, PLAIN, diagram
from thsdos.pc import keys
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import padded, shortened

LIST_ROWS = 14
_NAME_COLUMNS = 18
_SIGN_ROWS = 4


def paint_question(screen: Screen, match: RobinMatch) -> None:
    """A field, with buttons for the characters that a mouse may need to type."""
    noun = match.position.kind.noun
    match match.state.step:
        case Step.CLAIM:
            title, others = "Check a claim", " "
            lines = [
                f"To win: {match.position.pattern.said}.",
                f"Type the {noun}'s number. For a shop {noun}, type the claimed numbers",
                "instead, with spaces between.",
            ]
        case Step.CARD:
            title, others = f"Print a {noun}", ""
            lines = [f"Type its number, from 1 to {ALL_CARDS[-1]}."]
        case _:
            title, others = f"The {noun}s in play", "-,"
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


def paint_patterns(
    screen: Screen, patterns: Sequence[Pattern], chosen: int, match: RobinMatch
) -> None:
    height, pattern = LIST_ROWS + rows_to_spare(screen, LIST_ROWS + 2), patterns[chosen]
    size = max(1, min((height - 5) // 5, (screen.width - WIDTH) // 11))
    picture = diagram(
        pattern.shapes[0], match.position.kind, match.state.letters, size, screen.blocks
    )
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
        screen.centre(side.row(picture.height), f"1 of {ways}", WINDOW)
    more = " Right shows more." if len(patterns) > first + 3 * LIST_ROWS else ""
    screen.write(box.x, box.bottom - 1, f"Choose with the arrows or a first letter.{more}", HEADING)


def paint_interval(screen: Screen, stage: Box, match: RobinMatch) -> None:
    now, inside = match.position, stage.middle(stage.width - 4, stage.height - 2)
    screen.fill(stage, PLAIN)
    paint_sign(screen, banner := inside.row(0, inside.height // 3), "INTERVAL", BRIGHT)
    remark = re.sub(r"(?i)^interval\b[ :,.–—-]*", "", match.state.interval)
    screen.centre(inside.row(banner.height + 1), remark, PLAIN)
    if not (coming := wording.still_to_come(now)):
        return
    (number, game), *later = coming
    lines = [(f"Next: {wording.game_named(now, number, game)}", PLAIN)]
    lines += [(str(stage), BRIGHT) for stage in game.stages]
    rest = inside.row(banner.height + 3, inside.height - banner.height - 4)
    pitch = _SIGN_ROWS + 1 if rest.height > len(lines) * (_SIGN_ROWS + 1) else 0
    pitch = pitch or (2 if rest.height >= 2 * len(lines) else 1)
    for place, (line, style) in enumerate(lines[: rest.height]):
        paint_sign(screen, rest.row(pitch * place, max(1, pitch - 1)), line, style)
    if later:
        then = shortened(f"Then {wording.planned(now, *later[0])}", inside.width)
        screen.centre(inside.row(inside.height - 1), then, PLAIN)
