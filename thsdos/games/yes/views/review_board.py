"""A position of YES as the review shows it."""

from thsdos.engine.review import Verdict
from thsdos.front.review.step_screen import BETTER, PLAYED, has_room_for_note
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import SHAKES, Move, Position, Score, Shake
from thsdos.games.yes.views import modern_sheet
from thsdos.games.yes.views.layout import layout_for
from thsdos.games.yes.views.modern_screen import LIT, PLAIN, paint_dice
from thsdos.pc.screen import Screen
from thsdos.pc.text import counted, wrapped


def paint_verdict(screen: Screen, match: YesMatch, verdict: Verdict | None) -> int:
    places = layout_for(screen, match.position)
    paint_dice(screen, match)
    screen.fill(screen.area.row(places.dice[0].bottom - 1), PLAIN)
    if verdict:
        _paint_choice(screen, match, verdict)
    else:
        modern_sheet.paint(screen, match, match.position.player)
    return places.verdict


def _paint_choice(screen: Screen, match: YesMatch, verdict: Verdict) -> None:
    position, places = match.position, layout_for(screen, match.position)
    played = match.read_move(verdict.played)
    better = match.read_move(verdict.best) if verdict.shows_better else played
    moves = {better: ("►", BETTER), played: ("", PLAYED)}
    spaces = {move: mark for move, mark in moves.items() if isinstance(move, Score)}
    modern_sheet.paint(screen, match, position.player, spaces)
    _label_dice(screen, position, played, better)
    left, (first, *others) = SHAKES - position.shakes, places.lines
    screen.fill(places.advice, PLAIN)
    screen.write(first.x, first.y, f"{counted(left, 'shake') if left else 'No shakes'} left", LIT)
    if not has_room_for_note(screen, verdict):
        for box, line in zip(others, wrapped(verdict.note, first.width), strict=False):
            screen.write(box.x, box.y, line, PLAIN)
        return
    legend = others[len(others) // 2]
    screen.write(legend.x, legend.y, " played ", PLAYED)
    if verdict.shows_better:
        screen.write(legend.x + 10, legend.y, " ► better ", BETTER)


def _label_dice(screen: Screen, position: Position, played: Move, better: Move) -> None:
    kept, to_keep = (
        move.kept if isinstance(move, Shake) else position.dice for move in (played, better)
    )
    for die, box in enumerate(layout_for(screen, position).dice):
        if isinstance(played, Shake) and kept[die]:
            screen.centre(box.row(box.height - 1), " kept ", PLAYED)
        if isinstance(better, Shake) and kept[die] != to_keep[die]:
            label = "► keep" if to_keep[die] else "► shake"
            screen.write(box.x, box.bottom - 1, label.center(box.width), BETTER)
