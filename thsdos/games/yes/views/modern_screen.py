"""The modern YES screen: the dice and what to do next above, and the sheet below."""

from functools import lru_cache

from thsdos.front.screen.bars import Button, paint_title
from thsdos.front.shared_actions import NEW, REVIEW, UNDO
from thsdos.games.yes.actions import SAVE
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import DICE, SHAKES, Type, score
from thsdos.games.yes.views import modern_sheet
from thsdos.games.yes.wording import verdict
from thsdos.pc import keys
from thsdos.pc.screen import BLACK, GREY, RED, WHITE, WIDTH, YELLOW, Box, Screen, Style
from thsdos.pc.text import counted, shortened, wrapped

TRAY = Box(0, 1, WIDTH, 5)
ADVICE = Box(52, 2, 28, 4)
DIE_WIDTH, PITCH = 9, 10
PLAIN, LIT = Style(WHITE, RED), Style(YELLOW, RED)
KEY, ALERT = Style(BLACK, GREY, standout=True), Style(BLACK, YELLOW, standout=True)
KEY_WIDTH = 7
ZERO = "ZERO"
PIPS = ("... .o. ...", "o.. ... ..o", "o.. .o. ..o", "o.o ... o.o", "o.o .o. o.o", "o.o o.o o.o")


def paint(screen: Screen, match: YesMatch) -> None:
    position = match.position
    turns = len(Type) * position.games
    turn = turns + 1 - sum(column.count(None) for column in position.sheet)
    paint_title(screen, "YES", "The sheet is full" if position.over else f"Turn {turn} of {turns}")
    screen.fill(TRAY, PLAIN)
    paint_dice(screen, match)
    _paint_advice(screen, match)
    modern_sheet.paint(screen, match)
    screen.spare = [Box(0, 0, WIDTH), Box(0, 0, WIDTH, 2)]


def die_box(die: int) -> Box:
    return Box(1 + PITCH * die, TRAY.y, DIE_WIDTH, TRAY.height)


def paint_dice(screen: Screen, match: YesMatch) -> None:
    position, held = match.position, match.held
    for die, face in enumerate(position.dice or [0] * DICE):
        box = die_box(die)
        screen.stamp(box.x, box.y, _die(face, screen.blocks))
        if 0 < position.shakes < SHAKES:
            label, style = (f"{die + 1} HELD", ALERT) if held[die] else (f"{die + 1}", PLAIN)
            screen.write(box.x, box.y + 4, label.center(DIE_WIDTH), style)
        screen.button(box, str(die + 1) if position.shakes else keys.SPACE)


@lru_cache
def _die(face: int, blocks: bool) -> Screen:
    picture, style = Screen(size=(DIE_WIDTH, 4)), Style(BLACK, WHITE, standout=True)
    picture.fill(Box(0, 0, DIE_WIDTH), PLAIN, "▄" if blocks else " ")
    picture.fill(Box(0, 1, DIE_WIDTH, 3), style)
    for y, pips in enumerate(PIPS[face - 1].split() if face else (), 1):
        picture.write(2, y, " ".join(pips).replace("o", "●").replace(".", " "), style)
    return picture


def _paint_advice(screen: Screen, match: YesMatch) -> None:
    lines = _ending(match) if match.position.over else _advice(match)
    for y, line in enumerate(lines[: ADVICE.height], ADVICE.y):
        if isinstance(line, str):
            screen.write(ADVICE.x, y, line, LIT)
            continue
        screen.write(ADVICE.x, y, line.key_name.center(KEY_WIDTH), KEY)
        style = ALERT if ZERO in line.label else PLAIN
        screen.write(ADVICE.x + KEY_WIDTH + 1, y, line.label, style)
        line.place(screen, ADVICE._replace(y=y, height=1))


def _advice(match: YesMatch) -> list[Button | str]:
    position = match.position
    whose = f"{shortened(match.names[position.player], ADVICE.width - 8)}'s turn"
    left = SHAKES - position.shakes
    if match.computers_level:
        skip = Button(keys.SPACE, "Skip ahead")
        return [whose, skip, f"{counted(left, 'shake')} left", *_undo(match)]
    shake = Button(keys.SPACE, f"Shake ({left} left)") if left else "No shakes left"
    if not position.shakes:
        return [whose, shake, "", *_undo(match)]
    picked = match.picked
    scoring = Button(keys.ENTER, f"Score {score(picked.kind, position.dice) or ZERO} in")
    where = modern_sheet.NAMES[picked.kind] + (
        f", G{picked.game + 1}" if position.games > 1 else ""
    )
    return [whose, shake, scoring, " " * (KEY_WIDTH + 1) + where]


def _undo(match: YesMatch) -> list[Button]:
    return [Button.of(UNDO, "Take back the score")] if match.can_undo else []


def _ending(match: YesMatch) -> list[Button | str]:
    names = [shortened(name, 12) for name in match.names]
    words = verdict(names, [sum(by_game) for by_game in match.position.totals])
    first, *rest = wrapped(words, ADVICE.width)
    lines: list[Button | str] = [first]
    if rest:
        lines.append(shortened(" ".join(rest), ADVICE.width))
    if match.fits_stat and not match.state.in_stat:
        lines.append(Button.of(SAVE, "Save to STAT"))
    return [
        *lines,
        Button.of(NEW, "New sheet"),
        *_undo(match),
        Button.of(REVIEW, "Review the play"),
    ]
