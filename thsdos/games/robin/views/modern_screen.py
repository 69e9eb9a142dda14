"""The board that a hall can read, at any size from 80x24 up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from thsdos.front.screen.bars import BAR, CLICKED_ON, Button, paint_commands, paint_title
from thsdos.front.screen.lettering import paint_sign
from thsdos.games.robin import reports
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.patterns import SQUARES, Shape
from thsdos.games.robin.rules import NUMBERS, letter, named, numbers_under
from thsdos.games.robin.views.tiles import tile
from thsdos.games.robin.wording import unused_letters
from thsdos.pc import keys
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    CYAN,
    GREY,
    LIGHT_CYAN,
    LIGHT_RED,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)
from thsdos.pc.text import shortened, width

_USUAL_CALL_HEIGHT = 10  # any taller, and a call on 80 columns would cost over 1 KB
PREVIOUS_SHOWN = 4
PLAIN, BRIGHT, QUIET = Style(WHITE, BLUE), Style(YELLOW, BLUE), Style(LIGHT_CYAN, BLUE)
UNCALLED, CALLED, LATEST = Style(CYAN, BLACK), Style(WHITE, BLACK), Style(YELLOW, BLACK)
LETTER = Style(LIGHT_RED, BLACK)


class Layout(NamedTuple):
    call: Box
    side: Box  # the pattern, and how the game stands
    prize: Box
    grid: Box
    notice: Box
    bars: Box

    @property
    def stage(self) -> Box:
        """All between the title and the notice."""
        return Box(0, 1, self.bars.width, self.notice.y - 1)


def layout(columns: int, lines: int, blocks: bool) -> Layout:
    bars = Box(0, lines - 2, columns, 2)
    notice = Box(0, bars.y - 1, columns)
    share = (lines + 2) // 10 if blocks else lines // 8
    tile_height = min((lines - 12) // 6, share, columns // 24)
    gapless = tile_height == 2  # the last row's gap can be the notice's
    grid = Box(0, notice.y - 5 * tile_height + gapless, columns, 5 * tile_height)
    prize_height = 4 if blocks and lines >= 52 else 1
    prize = Box(0, grid.y - prize_height - (lines > 25), columns, prize_height)
    split = columns * 3 // 5
    top, margin = prize.y - 1, int(prize.y > 18)
    return Layout(
        Box(1, 1 + margin, split - 2, top - 2 * margin),
        Box(split, 1, columns - split, top),
        prize,
        grid,
        notice,
        bars,
    )


def paint_frame(
    screen: Screen, places: Layout, match: RobinMatch, rows: Sequence[Sequence[Button]]
) -> None:
    state, now, columns = match.state, match.position, places.bars.width
    heading = now.heading if now.settings.programme or now.number > 1 else ""
    heading = shortened(heading, columns - 36)
    paint_title(screen, shortened(state.title or "ROBIN", columns - 20 - width(heading)), heading)
    screen.fill(places.bars, BAR)
    for y, buttons in enumerate(rows, places.bars.y):
        paint_commands(screen, buttons, y)
    screen.spare = [places.notice, places.bars._replace(y=places.notice.y, height=3)]


def paint_board(screen: Screen, places: Layout, match: RobinMatch, pace: str) -> None:
    state, called = match.state, match.position.called
    screen.fill(Box(0, 1, screen.width, places.prize.y + places.prize.height - 1), PLAIN)
    _paint_call(screen, places.call, match)
    _paint_side(screen, places.side, match, pace)
    paint_sign(screen, places.prize, str(match.position.stage), BRIGHT)
    grid, marked, skipped = places.grid, set(called), match.skipped
    across, down = grid.width // 16, grid.height // 5
    for column, name in enumerate(state.letters):
        lit = tuple(number for number in numbers_under(column) if number in marked)
        latest = called[-1] if called and called[-1] in lit else 0
        strip = _strip(column, name, lit, latest, column in skipped, across, down, screen.blocks)
        screen.stamp((grid.width - strip.width + 1) // 2, grid.y + down * column, strip)
    if state.cage:
        left = (grid.width - 16 * across + 1) // 2 + across
        for number in NUMBERS:
            row, place = divmod(number - 1, 15)
            box = Box(left + across * place, grid.y + down * row, across, down)
            screen.button(box, keys.ESCAPE, *str(number), keys.ENTER)


@lru_cache(maxsize=20)
def _strip(
    column: int,
    name: str,
    lit: tuple[int, ...],
    latest: int,
    skipped: bool,
    across: int,
    down: int,
    blocks: bool,
) -> Screen:
    strip = Screen(size=(16 * across, down))
    strip.stamp(0, 0, tile(name, across, down, LETTER, True, blocks))
    for place, number in enumerate(numbers_under(column), 1):
        style = LATEST if number == latest else CALLED if number in lit else UNCALLED
        text = "-" if skipped and number not in lit else str(number)
        marks = "[]" if number == latest else "  "
        strip.stamp(
            across * place, 0, tile(text, across, down, style, number in lit, blocks, marks)
        )
    return strip


def _paint_call(screen: Screen, box: Box, match: RobinMatch) -> None:
    if not match.position.called:
        how = "Type the first ball's number." if match.state.cage else "Space calls a number."
        words = f"GAME {match.position.number}" if match.in_an_evening else match.state.letters
        paint_sign(screen, box._replace(height=box.height - 2), words, BRIGHT)
        screen.centre(box._replace(y=box.y + box.height - 2), how, PLAIN)
        return
    if screen.width == WIDTH:
        box = box._replace(height=min(box.height, _USUAL_CALL_HEIGHT))
    number, split = match.position.called[-1], box.width * 2 // 7
    inset = box.height // 8
    name = letter(number, match.state.letters)
    paint_sign(screen, Box(box.x, box.y + inset, split, box.height - 2 * inset), name, BRIGHT)
    digits = Box(box.x + split, box.y, box.width - split, box.height)
    paint_sign(screen, digits, str(number), PLAIN, sized_for="88")


def _paint_side(screen: Screen, box: Box, match: RobinMatch, pace: str) -> None:
    state, called, shapes = match.state, match.position.called, match.position.pattern.shapes
    size = max(1, min((box.height - 2) // 5, (box.width - 20) // 12))
    picture = diagram(shapes[len(called) % len(shapes)], state.letters, size, screen.blocks)
    top = box.y + (box.height - picture.height - 1) // 2
    screen.stamp(box.x, top, picture)
    under = Box(box.x, top + picture.height, picture.width)
    if len(shapes) > 1:
        screen.centre(under, f"{len(shapes)} ways", QUIET)
    screen.button(Box(box.x, top, picture.width, picture.height), CLICKED_ON + "pattern")

    x = box.x + picture.width + 2
    columns = box.x + box.width - x
    facts = [(f"call {len(called)} of {len(NUMBERS)}", BRIGHT)]
    facts += [(reports.one_away(match), BRIGHT)] if state.one_away and state.cards else []
    facts.append((pace, QUIET))
    if (unused := unused_letters(match)) and not state.cage:
        facts.append((f"K {'calls' if state.skip else 'skips'} {unused}", QUIET))
    recent = [named(number, state.letters) for number in called[::-1][: PREVIOUS_SHOWN + 1]]
    y = box.y + (box.height > 10)
    for words, style in facts:
        screen.write(x, y, words, style)
        if words.startswith("K "):
            screen.button(Box(x, y, len(words)), CLICKED_ON + "skip")
        y += 1
    _paint_recent(screen, Box(x, y + 1, columns - 1, box.y + box.height - y - 1), recent)


def _paint_recent(screen: Screen, box: Box, recent: list[str]) -> None:
    if not recent:
        return
    screen.write(box.x, box.y, f"now     {recent[0]}", PLAIN)
    if before := recent[1:]:
        screen.write(box.x, box.y + 1, "before", PLAIN)
    if screen.blocks and (large := min(PREVIOUS_SHOWN, (box.height - 2) // 5)) >= 2:
        for place, words in enumerate(before[:large]):
            sign = Box(box.x, box.y + 3 + 5 * place, min(box.width, 24), 4)
            paint_sign(screen, sign, words, PLAIN, sized_for="B 88")
    else:
        for y, words in enumerate(before[: box.height - 1], box.y + 1):
            screen.write(box.x + 8, y, words, PLAIN)


@lru_cache(maxsize=64)
def diagram(shape: Shape, letters: str, size: int, blocks: bool) -> Screen:
    """Each square is `size` rows high."""
    across, on, off = 2 * size + (size > 1), Style(YELLOW, BLACK), Style(GREY, BLACK)
    picture = Screen(size=(5 * across + 2 - (size > 1), 5 * size + 1))
    for column, name in enumerate(letters):
        picture.write(across * column + size, 0, name, LETTER)
    for square in SQUARES:
        box = Box(1 + across * (square % 5), 1 + size * (square // 5), 2 * size, size)
        if shape >> square & 1:
            picture.fill(box, on, "█")
            if size > 1 and blocks:
                picture.fill(box._replace(y=box.y + size - 1, height=1), on, "▀")
        elif size > 1:
            picture.fill(box._replace(height=size - 1), PLAIN)
            picture.write(box.x + size - 1, box.y + (size - 2) // 2, "·", PLAIN)
        else:
            picture.write(box.x, box.y, "·", off)
    return picture
