"""The board that a hall can read, at any size from 80x24 up."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from thsdos.front.screen.drawing.bars import BAR, Button, paint_commands, paint_title
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.session.requests import Request
from thsdos.games.robin import reports, wording
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.patterns import Shape
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.views.tiles import tile
from thsdos.pc.colours import BLACK, BLUE, CYAN, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW, Style
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import shortened, width

_USUAL_CALL_HEIGHT = 10  # any taller, and a call on 80 columns would cost over 1 KB
PREVIOUS_SHOWN = 4
_LEAST_FOR_FIGURES = 4  # rows of a tile
_SIGN_ROWS = 4
_A_ROW = 15  # numbers of the board
PLAIN, BRIGHT, QUIET = Style(WHITE, BLUE), Style(YELLOW, BLUE), Style(LIGHT_CYAN, BLUE)
UNCALLED, CALLED, LATEST = Style(CYAN, BLACK), Style(WHITE, BLACK), Style(YELLOW, BLACK)
LETTER, ALERT = Style(LIGHT_RED, BLACK), Style(BLACK, YELLOW, standout=True)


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


def layout(columns: int, lines: int, blocks: bool, balls: int) -> Layout:
    bars = Box(0, lines - 2, columns, 2)
    notice = Box(0, bars.y - 1, columns)
    rows = balls // _A_ROW
    share = (lines + 2) // 10 if blocks else lines // 8
    tile_height = min(max(2, (lines - 12) // (rows + 1)), share, columns // 24)
    if tile_height > _LEAST_FOR_FIGURES:
        tile_height = tile_height * 5 // rows  # a sixth row must not come out of the call
    gapless = tile_height == 2  # the last row's gap can be the notice's
    grid = Box(0, notice.y - rows * tile_height + gapless, columns, rows * tile_height)
    prize_height = 4 if blocks and grid.y >= 19 else 1
    prize = Box(0, grid.y - max(prize_height, 1 + (lines > 25)), columns, prize_height)
    split = columns * 3 // 5
    top, margin = prize.y - 1, int(prize.y > 18)
    return Layout(
        Box(1, 1 + margin, split - 2, top - max(2 * margin, prize_height > 1)),
        Box(split, 1, columns - split, top),
        prize,
        grid,
        notice,
        bars,
    )


def layout_of(screen: Screen, match: RobinMatch) -> Layout:
    return layout(screen.width, screen.height, screen.blocks, match.position.kind.balls)


def paint_frame(
    screen: Screen, places: Layout, match: RobinMatch, rows: Sequence[Sequence[Button]]
) -> None:
    state, now, columns = match.state, match.position, places.bars.width
    heading = now.heading if now.settings.programme or now.number > 1 else ""
    heading = shortened(heading, columns - 36)
    mark = "REHEARSAL  " if match.is_a_rehearsal else ""
    title = shortened(state.title or "ROBIN", columns - 20 - width(mark + heading))
    paint_title(screen, mark + title, heading)
    screen.fill(places.bars, BAR)
    for y, buttons in enumerate(rows, places.bars.y):
        paint_commands(screen, buttons, y)
    screen.spare = [places.notice, places.bars._replace(y=places.notice.y, height=3)]


def paint_board(screen: Screen, places: Layout, match: RobinMatch, pace: str) -> None:
    screen.fill(Box(0, 1, screen.width, places.prize.y + places.prize.height - 1), PLAIN)
    _paint_call(screen, places.call, match)
    _paint_side(screen, places.side, match, pace)
    paint_sign(screen, places.prize, wording.prize_line(match, places.prize.width), BRIGHT)
    _paint_numbers(screen, places.grid, match)


def _paint_numbers(screen: Screen, grid: Box, match: RobinMatch) -> None:
    kind, called = match.position.kind, match.position.called
    heads, marked, skipped = kind.heads(match.state.letters), set(called), match.skipped
    rows, columns = kind.balls // _A_ROW, _A_ROW + bool(heads)
    across, down = grid.width // columns, grid.height // rows
    left = (grid.width - columns * across + 1) // 2
    for row in range(rows):
        numbers = kind.numbers[_A_ROW * row : _A_ROW * (row + 1)]
        lit = tuple(number for number in numbers if number in marked)
        latest = called[-1] if called and called[-1] in lit else 0
        head, size = heads[row : row + 1], (across, down, screen.blocks)
        y = grid.y + down * row
        screen.stamp(left, y, _strip(head, numbers, lit, latest, row in skipped, *size))
        for place, number in enumerate(numbers if match.state.cage else (), bool(heads)):
            box = Box(left + across * place, y, across, down)
            screen.button(box, Request("ball", str(number)))


@lru_cache(maxsize=20)
def _strip(
    head: str,
    numbers: range,
    lit: tuple[int, ...],
    latest: int,
    skipped: bool,
    across: int,
    down: int,
    blocks: bool,
) -> Screen:
    strip = Screen(size=((_A_ROW + len(head)) * across, down))
    if head:
        strip.stamp(0, 0, tile(head, across, down, LETTER, True, blocks))
    for place, number in enumerate(numbers, len(head)):
        style = LATEST if number == latest else CALLED if number in lit else UNCALLED
        text = "-" if skipped and number not in lit else str(number)
        marks = "[]" if number == latest else "  "
        strip.stamp(
            across * place, 0, tile(text, across, down, style, number in lit, blocks, marks)
        )
    return strip


def _paint_call(screen: Screen, box: Box, match: RobinMatch) -> None:
    now, letters = match.position, match.state.letters
    if not now.called:
        how = "Type the first ball's number." if match.state.cage else "Space calls a number."
        words = now.kind.heads(letters) or "BINGO"
        words = now.label_of(now.number) if match.in_an_evening else words
        paint_sign(screen, box._replace(height=box.height - 2), words, BRIGHT)
        screen.centre(box._replace(y=box.y + box.height - 2), how, PLAIN)
        return
    if saying := wording.traditional_call(match):
        rows = 4 if box.height >= 16 else 1
        box = box._replace(height=box.height - rows)
        paint_sign(screen, box.row(box.height, rows), saying, BRIGHT)
    if screen.width == WIDTH:
        box = box._replace(height=min(box.height, _USUAL_CALL_HEIGHT))
    number, inset = now.called[-1], box.height // 8
    if name := now.kind.letter(number, letters):
        split = box.width * 2 // 7
        paint_sign(screen, Box(box.x, box.y + inset, split, box.height - 2 * inset), name, BRIGHT)
        box = Box(box.x + split, box.y, box.width - split, box.height)
    paint_sign(screen, box, str(number), PLAIN, sized_for="88")


def _paint_side(screen: Screen, box: Box, match: RobinMatch, pace: str) -> None:
    now, letters = match.position, match.state.letters
    shapes = now.pattern.shapes
    size = max(1, min((box.height - 2) // 5, (box.width - 20) // 12))
    picture = diagram(shapes[len(now.called) % len(shapes)], now.kind, letters, size, screen.blocks)
    top = box.y + (box.height - picture.height - 1) // 2
    screen.stamp(box.x, top, picture)
    if len(shapes) > 1:
        screen.centre(Box(box.x, top + picture.height, picture.width), "any of these", QUIET)
    screen.button(Box(box.x, top, picture.width, picture.height), Request("pattern"))

    x, y = box.x + picture.width + 2, box.y + (box.height > 10)
    columns = box.right - x
    for words, style in _facts(match, pace, columns):
        screen.write(x, y, shortened(words, columns), style)
        y += 1
    unused = " ".join(letters[n] for n in now.kind.unused_columns(now.pattern))
    if unused and not match.state.cage and y + 2 < box.bottom:
        screen.write(x, y, f"K to {'put back' if match.state.skip else 'leave out'}", QUIET)
        screen.write(x, y + 1, f"column{'s' if unused[1:] else ''} {unused}", QUIET)
        screen.button(Box(x, y, columns, 2), Request("skip"))
        y += 2
    recent = [now.kind.named(number, letters) for number in now.called[: -PREVIOUS_SHOWN - 2 : -1]]
    y += box.bottom - y > 2
    _paint_recent(screen, Box(x, y, columns - 1, box.bottom - y), recent)


def _facts(match: RobinMatch, pace: str, columns: int) -> list[tuple[str, Style]]:
    now, made = match.position, len(match.position.called)
    facts = [(f"call {made} of {now.kind.balls}", BRIGHT)]
    if now.stage.jackpots and not now.stage_winners:
        jackpot = now.stage.jackpot_at(made)
        facts.append(
            (f"JACKPOT within {jackpot.within}" if jackpot else "jackpot has gone", BRIGHT)
        )
        if jackpot and (lesser := now.stage.prize_at(jackpot.within + 1)):
            facts.append((f"then {lesser}", PLAIN))
    if match.state.one_away and match.all_cards:
        near = reports.one_away(match)
        facts.append((near if len(near) <= columns else f"{near.split()[0]} one away", BRIGHT))
    return [*facts, (pace, QUIET)]


def _paint_recent(screen: Screen, box: Box, recent: list[str]) -> None:
    if not recent:
        return
    screen.write(box.x, box.y, f"now     {recent[0]}", PLAIN)
    if before := recent[1:] if box.height > 1 else []:
        screen.write(box.x, box.y + 1, "before", PLAIN)
    pitch = 5 if box.height >= 12 else 4
    if screen.blocks and (large := min(PREVIOUS_SHOWN, (box.height - 2) // pitch)) >= 2:
        for place, words in enumerate(before[:large]):
            sign = Box(box.x, box.y + pitch - 2 + pitch * place, min(box.width, 24), 4)
            paint_sign(screen, sign, words, PLAIN, sized_for="B 88")
    else:
        for y, words in enumerate(before[: box.height - 1], box.y + 1):
            screen.write(box.x + 8, y, words, PLAIN)


@lru_cache(maxsize=64)
def diagram(shape: Shape, kind: Bingo, letters: str, size: int, blocks: bool) -> Screen:
    """Each square is `size` rows high. A ticket's row is drawn as its five numbers."""
    heads = kind.heads(letters)
    across, on, off = 2 * size + (size > 1), Style(YELLOW, BLACK), Style(GREY, BLACK)
    picture = Screen(
        size=(5 * across + 2 - (size > 1), kind.rows * size + 1 + (size == 1 and not heads))
    )
    for column, name in enumerate(heads):
        picture.write(across * column + size, 0, name, LETTER)
    for row, column in product(range(kind.rows), range(5)):
        box = Box(1 + across * column, 1 + size * row, 2 * size, size)
        if shape >> (kind.columns * row + column) & 1:
            picture.fill(box, on, "█")
            if size > 1 and blocks:
                picture.fill(box._replace(y=box.y + size - 1, height=1), on, "▀")
        elif size > 1:
            picture.fill(box._replace(height=size - 1), PLAIN)
            picture.write(box.x + size - 1, box.y + (size - 2) // 2, "·", PLAIN)
        else:
            picture.write(box.x, box.y, "·", off)
    return picture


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
