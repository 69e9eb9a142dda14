"""A position of RUN FOUR as the review shows it."""

from thsdos.engine.review import SolvedVerdict, Verdict
from thsdos.front.screen.review_step import BETTER, PLAYED
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS
from thsdos.games.four.views.modern_screen import MESSAGE, OUTCOMES, head_of, paint, slot_of
from thsdos.pc.screen import (
    WHITE,
    Screen,
    Style,
)

VERDICT_ROW = MESSAGE.y


def paint_verdict(screen: Screen, match: FourMatch, verdict: Verdict | None) -> None:
    paint(screen, match, None, None)
    for column in range(COLUMNS):
        screen.fill(head_of(column), Style())
        screen.centre(head_of(column), str(column + 1), Style(WHITE))
    if not isinstance(verdict, SolvedVerdict):
        return
    for column, worth in verdict.options.items():
        word, ink = OUTCOMES[round(2 * worth) - 1]
        screen.centre(head_of(column - 1)._replace(y=1), word, Style(ink))
        slot = slot_of(match.position.after(column).spaces[-1])
        if str(column) == verdict.played:
            screen.centre(slot, "played", PLAYED)
        elif verdict.costly and column in verdict.best_moves:
            screen.centre(slot, "better", BETTER)
