"""A position of RUN FOUR as the review shows it."""

from thsdos.engine.review import SolvedVerdict, Verdict
from thsdos.front.screen.review_step import BETTER, PLAYED
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS
from thsdos.games.four.views.layout import layout
from thsdos.games.four.views.modern_screen import OUTCOMES, paint
from thsdos.pc.screen import WHITE, Screen, Style


def paint_verdict(screen: Screen, match: FourMatch, verdict: Verdict | None) -> int:
    places = layout(screen.area)
    paint(screen, match, None, None)
    for column in range(COLUMNS):
        screen.fill(places.head_of(column), Style())
        screen.centre(places.head_of(column), str(column + 1), Style(WHITE))
    if isinstance(verdict, SolvedVerdict):
        _mark_choices(screen, match, verdict)
    return places.message.y


def _mark_choices(screen: Screen, match: FourMatch, verdict: SolvedVerdict) -> None:
    places = layout(screen.area)
    for column, worth in verdict.options.items():
        word, ink = OUTCOMES[round(2 * worth) - 1]
        screen.centre(places.head_of(column - 1).row(-1), word, Style(ink))
        slot = places.slot_of(match.position.after(column).spaces[-1]).row(places.depth // 2)
        if str(column) == verdict.played:
            screen.centre(slot, "played", PLAYED)
        elif verdict.costly and column in verdict.best_moves:
            screen.centre(slot, "better", BETTER)
