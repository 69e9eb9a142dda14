"""The modern RUN FOUR screen in a review: what each column leads to, and which was played."""

from thsdos.engine.review import SolvedVerdict, Verdict
from thsdos.front.screen.review_step import BETTER, PLAYED
from thsdos.games.four import modern_screen
from thsdos.games.four.match import FourMatch
from thsdos.games.four.modern_screen import OUTCOMES, head_of, slot_of
from thsdos.games.four.rules import COLUMNS
from thsdos.pc.colours import WHITE, Style
from thsdos.pc.screen import Screen

VERDICT_ROW = modern_screen.MESSAGE.y


def paint(screen: Screen, match: FourMatch, verdict: Verdict | None) -> None:
    modern_screen.paint(screen, match, None, None)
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
