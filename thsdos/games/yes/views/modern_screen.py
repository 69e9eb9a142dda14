"""The modern YES screen: the dice and what to do next above, and the sheet below."""

from functools import lru_cache
from itertools import product

from thsdos.front.screen.drawing.bars import Button, paint_title
from thsdos.front.screen.drawing.bitmaps import disc, drawn, overlaid
from thsdos.front.screen.drawing.layout import fitting
from thsdos.front.session.requests import Request
from thsdos.front.session.shared_actions import NEW, REVIEW, UNDO
from thsdos.games.yes.actions import SAVE
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import DICE, SHAKES, Type, score
from thsdos.games.yes.views import modern_sheet
from thsdos.games.yes.views.layout import ADVICE_ROWS, ADVICE_WIDTH, layout_for
from thsdos.games.yes.wording import shakes_left, verdict
from thsdos.pc import keys
from thsdos.pc.colours import BLACK, GREY, RED, WHITE, YELLOW, Style
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import counted, shortened, wrapped_within

PLAIN, LIT = Style(WHITE, RED), Style(YELLOW, RED)
KEY, ALERT = Style(BLACK, GREY, standout=True), Style(BLACK, YELLOW, standout=True)
KEY_WIDTH = 7
ZERO = "ZERO"
PIPS = ("... .o. ...", "o.. ... ..o", "o.. .o. ..o", "o.o ... o.o", "o.o .o. o.o", "o.o o.o o.o")


def paint(screen: Screen, match: YesMatch, shown: int) -> None:
    position = match.position
    turns = len(Type) * position.games
    turn = position.turn
    stage = "The sheet is full" if position.over else f"Turn {turn} of {turns}"
    paint_dice(screen, match)  # first, since a short window may put the title over their top edge
    paint_title(screen, "YES", f"{stage}   {match.daily_standing}")
    _paint_advice(screen, match)
    modern_sheet.paint(screen, match, shown)
    screen.spare = list(layout_for(screen, match.position).spare)


def paint_dice(screen: Screen, match: YesMatch) -> None:
    position, held, places = match.position, match.held, layout_for(screen, match.position)
    screen.fill(places.tray, PLAIN)
    for die, (face, box) in enumerate(zip(position.dice or [0] * DICE, places.dice, strict=True)):
        screen.stamp(box.x, box.y, _die(face, box.width, box.height - 1, screen.blocks))
        if 0 < position.shakes < SHAKES:
            how = fitting(box.width, f"{die + 1} to hold", f"key {die + 1}")
            label, style = (f"{die + 1} HELD", ALERT) if held[die] else (how, PLAIN)
            screen.write(box.x, box.bottom - 1, label.center(box.width), style)
        screen.button(box, Request("hold die", die) if position.shakes else Request("shake"))


@lru_cache(maxsize=32)
def _die(face: int, width: int, height: int, blocks: bool) -> Screen:
    picture, style = Screen(size=(width, height)), Style(BLACK, WHITE, standout=True)
    body, places = Box(0, 1, width, height - 1), PIPS[face - 1].split() if face else []
    is_small = body.height == 3
    picture.fill(Box(0, 0, width), PLAIN, "▄" if blocks and is_small else " ")
    picture.fill(body, style)
    if is_small:
        for y, pips in enumerate(places):
            picture.centre(body.row(y), " ".join(pips).replace("o", "●").replace(".", " "), style)
        return picture
    fine = 1 + blocks
    across, down = fine * body.width, fine * body.height
    bitmap = ["." * across] * down
    (pip_width, lefts), (pip_height, tops) = _pips(across), _pips(down)
    for top, pips in zip(tops, places, strict=False):
        for left in (left for left, pip in zip(lefts, pips, strict=True) if pip == "o"):
            bitmap = overlaid(bitmap, disc(pip_width, pip_height), left, top)
    picture.stamp(body.x, body.y, drawn(bitmap, style, blocks))
    for corner, (y, x) in zip("▟▙▜▛", product((1, height - 1), (0, width - 1)), strict=True):
        picture.write(x, y, corner if blocks else " ", PLAIN)
    return picture


def _pips(side: int) -> tuple[int, list[int]]:
    """Along a side of so many pixels: the size of a pip, and where each of three begins."""
    size = max(1, round(side / 5.2))
    size -= (side - size) % 2 if size > 4 else 0  # so that the middle one is in the middle
    middle = (side - size) // 2
    edge = min(max(1, (side - 3 * size + 2) // 4), middle - size - 1)  # so that no two touch
    return size, [edge, middle, side - size - edge]


def _paint_advice(screen: Screen, match: YesMatch) -> None:
    places = layout_for(screen, match.position)
    if places.advice.height < ADVICE_ROWS:
        lines = _one_row_of_advice(match, places.advice.width)
    else:
        lines = _ending(match) if match.position.over else _advice(match)
    screen.fill(places.advice, PLAIN)
    for box, line in zip(places.lines, lines, strict=False):
        if isinstance(line, str):
            screen.write(box.x, box.y, line, LIT)
            continue
        x = screen.write(box.x, box.y, line.key_name.center(KEY_WIDTH), KEY)
        screen.write(x + 1, box.y, line.label, ALERT if ZERO in line.label else PLAIN)
        line.place(screen, box)


def _one_row_of_advice(match: YesMatch, columns: int) -> list[Button | str]:
    position = match.position
    if position.over:
        return [shortened(_verdict(match), columns)]
    if match.computers_level or not position.shakes:
        left = f"'s turn: {shakes_left(position)}" if position.shakes else " to shake"
        return [shortened(match.names[position.player], columns - len(left)) + left]
    shake = Button(keys.SPACE, f"{SHAKES - position.shakes} left")
    return [shake, Button(keys.ENTER, f"Score {score(match.picked.kind, position.dice) or ZERO}")]


def _advice(match: YesMatch) -> list[Button | str]:
    position = match.position
    whose = f"{shortened(match.names[position.player], ADVICE_WIDTH - 8)}'s turn"
    left = SHAKES - position.shakes
    if match.computers_level:
        skip = Button(keys.SPACE, "Skip ahead")
        return [whose, skip, f"{counted(left, 'shake')} left", *_undo(match)]
    shake = Button(keys.SPACE, f"Shake ({left} left)") if left else "No shakes left"
    if not position.shakes:
        return [whose, shake, "", *_undo(match)]
    picked = match.picked
    scoring = Button(keys.ENTER, f"Score {score(picked.kind, position.dice) or ZERO} in")
    game = f", G{picked.game + 1}" if position.games > 1 else ""
    return [whose, shake, scoring, " " * (KEY_WIDTH + 1) + modern_sheet.NAMES[picked.kind] + game]


def _undo(match: YesMatch) -> list[Button]:
    return [Button.of(UNDO, "Take back the score")] if match.can_undo else []


def _verdict(match: YesMatch) -> str:
    names = [shortened(name, 12) for name in match.names]
    return verdict(names, [sum(by_game) for by_game in match.position.totals])


def _ending(match: YesMatch) -> list[Button | str]:
    lines: list[Button | str] = [*wrapped_within(_verdict(match), ADVICE_WIDTH, 2)]
    if match.fits_stat and not match.state.in_stat:
        lines.append(Button.of(SAVE, "Save to STAT"))
    lines += Button.of(NEW, "New sheet"), *_undo(match), Button.of(REVIEW, "Review the play")
    return lines
