"""A position of Poker Solitaire as the review shows it."""

from thsdos.engine.review import Verdict
from thsdos.front.review.step_screen import PLAYED
from thsdos.front.screen.drawing.frames import WINDOW
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import DISCARD, Move, Put, Swap
from thsdos.games.poker.views import card_art, ending_panel
from thsdos.games.poker.views.card_table import paint
from thsdos.games.poker.views.layout import layout
from thsdos.pc.colours import BLACK, YELLOW, Style
from thsdos.pc.screen import Screen

VERDICT_ROW = 1
BETTER = Style(BLACK, YELLOW, standout=True)  # green would be lost on the felt


def paint_verdict(screen: Screen, match: PokerMatch, verdict: Verdict | None) -> int:
    """The buttons of the table are rubbed out, since a review does not have their keys."""
    played = match.read_move(verdict.played) if verdict else None
    best = match.read_move(verdict.best) if verdict and verdict.shows_better else None
    if spaces := [place for place in _places(played) + _places(best) if place != DISCARD]:
        match.state.pointer = spaces[0]
    paint(screen, match, None, rival_shown=False)
    if not verdict:
        panel, rows = ending_panel.place(screen), ending_panel.FOOT_ROWS - 1
        screen.fill(panel.row(panel.height - rows, rows), WINDOW)
        return VERDICT_ROW
    *_, side, pack, _ = layout(screen.area)
    screen.fill(side.row(side.height - 1), card_art.felt(screen))
    if match.settings.swapping:
        screen.fill(side.row(1, pack.height - 1), card_art.felt(screen))
    _mark(screen, played, "played", PLAYED)
    _mark(screen, best, "better", BETTER)
    return VERDICT_ROW


def _places(move: Move | None) -> list[int]:
    if isinstance(move, Swap):
        return [move.one, move.other]
    return [move.place] if isinstance(move, Put) else []


def _mark(screen: Screen, move: Move | None, word: str, style: Style) -> None:
    cards, _, side, *_ = layout(screen.area)
    for place in _places(move):
        if place == DISCARD:
            screen.centre(side.row(side.height - 1), f" {word}: discard ", style)
        else:
            card = cards[place]
            screen.write(card.x - 1, card.y + card.height // 2, word.center(card.width + 2), style)
