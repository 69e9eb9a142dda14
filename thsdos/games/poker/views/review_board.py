"""A position of Poker Solitaire as the review shows it."""

from thsdos.engine.review import Verdict
from thsdos.front.screen.review_step import PLAYED
from thsdos.front.screen.windows import WINDOW
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import DISCARD, Move, Put, Swap
from thsdos.games.poker.views import card_art
from thsdos.games.poker.views.card_table import CARD_WIDTH, LEFT, PITCH, paint
from thsdos.games.poker.views.side_panel import SIDE
from thsdos.pc.screen import (
    BLACK,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)

VERDICT_ROW = 1
BETTER = Style(BLACK, YELLOW, standout=True)  # green would be lost on the felt
_OFFER = Box(SIDE.x, 22, SIDE.width)  # this and the next name keys that a review does not have
_OFFERS_AT_THE_END = Box(SIDE.x, 18, WIDTH - SIDE.x, 5)


def paint_verdict(screen: Screen, match: PokerMatch, verdict: Verdict | None) -> None:
    played = match.read_move(verdict.played) if verdict else None
    best = match.read_move(verdict.best) if verdict and verdict.costly else None
    if spaces := [place for place in _places(played) + _places(best) if place != DISCARD]:
        match.state.pointer = spaces[0]
    paint(screen, match, None, rival_shown=False)
    if not verdict:
        screen.fill(_OFFERS_AT_THE_END, WINDOW)
        return
    screen.fill(_OFFER, card_art.felt(screen))
    if match.settings.swapping:
        screen.fill(Box(SIDE.x, 2, SIDE.width, 7), card_art.felt(screen))
    _mark(screen, played, "played", PLAYED)
    _mark(screen, best, "better", BETTER)


def _places(move: Move | None) -> list[int]:
    if isinstance(move, Swap):
        return [move.one, move.other]
    return [move.place] if isinstance(move, Put) else []


def _mark(screen: Screen, move: Move | None, word: str, style: Style) -> None:
    for place in _places(move):
        if place == DISCARD:
            screen.centre(_OFFER, f" {word}: discard ", style)
        else:
            row, column = divmod(place, 5)
            box = Box(LEFT - 1 + PITCH * column, 3 + 4 * row, CARD_WIDTH + 2)
            screen.write(box.x, box.y, word.center(box.width), style)
