"""A position of YES as the review shows it."""

from thsdos.engine.review import Verdict
from thsdos.front.screen.review_step import BETTER, PLAYED, has_room_for_note
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import DICE, SHAKES, Move, Position, Score, Shake
from thsdos.games.yes.views import modern_sheet
from thsdos.games.yes.views.modern_screen import ADVICE, LIT, PLAIN, TRAY, die_box, paint_dice
from thsdos.pc.screen import Screen
from thsdos.pc.text import counted, wrapped

VERDICT_ROW = 1


def paint_verdict(screen: Screen, match: YesMatch, verdict: Verdict | None) -> None:
    position = match.position
    screen.fill(TRAY, PLAIN)
    paint_dice(screen, match)
    screen.fill(TRAY._replace(y=TRAY.y + 4, height=1), PLAIN)
    if not verdict:
        modern_sheet.paint(screen, match)
        return
    played = match.read_move(verdict.played)
    better = match.read_move(verdict.best) if verdict.costly else played
    moves = {better: ("►", BETTER), played: ("", PLAYED)}
    spaces = {move: mark for move, mark in moves.items() if isinstance(move, Score)}
    modern_sheet.paint(screen, match, spaces)
    _label_dice(screen, position, played, better)
    left = SHAKES - position.shakes
    shakes = f"{counted(left, 'shake')} left" if left else "No shakes left"
    screen.write(ADVICE.x, ADVICE.y, shakes, LIT)
    if verdict.note and not has_room_for_note(verdict):
        for y, line in enumerate(wrapped(verdict.note, ADVICE.width)[:3], ADVICE.y + 1):
            screen.write(ADVICE.x, y, line, PLAIN)
        return
    screen.write(ADVICE.x, ADVICE.y + 2, " played ", PLAYED)
    if verdict.costly:
        screen.write(ADVICE.x + 10, ADVICE.y + 2, " ► better ", BETTER)


def _label_dice(screen: Screen, position: Position, played: Move, better: Move) -> None:
    kept, to_keep = (
        move.kept if isinstance(move, Shake) else position.dice for move in (played, better)
    )
    for die in range(DICE):
        box = die_box(die)
        if isinstance(played, Shake) and kept[die]:
            screen.centre(box._replace(y=box.y + 4), " kept ", PLAYED)
        if isinstance(better, Shake) and kept[die] != to_keep[die]:
            label = "► keep" if to_keep[die] else "► shake"
            screen.write(box.x, box.y + 4, label.center(box.width), BETTER)
