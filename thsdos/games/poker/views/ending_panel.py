"""The right of the table after a deal: the sheet of ten hands, and what to do next."""

from thsdos.front.screen.bars import Button
from thsdos.front.screen.windows import HEADING, WINDOW
from thsdos.front.shared_actions import NEW, REVIEW
from thsdos.games.poker.actions import REPLAY, RIVAL
from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.rules import DISCARD_COST, Deal
from thsdos.games.poker.views import card_art
from thsdos.games.poker.views.side_panel import SIDE, TOTAL, paint_offer
from thsdos.games.poker.wording import verdict
from thsdos.pc.screen import GREY, Box, Screen
from thsdos.pc.text import counted

_PANEL = SIDE._replace(width=26)
_FOOT = 17  # the first row below the sheet


def paint(screen: Screen, own: Deal, rival: Deal | None, rival_shown: bool) -> None:
    deal = rival if rival and rival_shown else own
    screen.fill(_PANEL, WINDOW)
    screen.centre(_PANEL, "THE COMPUTER'S GRID" if rival_shown else "GAME OVER", HEADING)
    _paint_sheet(screen, deal)
    whose = "Computer's " if rival_shown else ""
    screen.fill(Box(_PANEL.x, 13, _PANEL.width), TOTAL)
    screen.centre(_PANEL._replace(y=13), f"{whose}Score: {deal.score}", TOTAL)
    outcome = f"You scored {own.score}" + (": a win!" if own.won else "")
    screen.centre(_PANEL._replace(y=14), outcome, HEADING if own.won else WINDOW)
    screen.centre(_PANEL._replace(y=15), verdict(own), WINDOW)
    screen.centre(_PANEL._replace(y=16), f"Seed {own.seed}", WINDOW)
    if not own.settings.swapping:
        _paint_offers(screen, own, deal)
    elif rival_shown:
        _paint_other_grid(screen, "Your own", own)
    elif rival:
        _paint_other_grid(screen, "The computer's", rival)


def _paint_sheet(screen: Screen, deal: Deal) -> None:
    x, points = _PANEL.x + 1, POINTS[deal.settings.scoring]
    for line, hand in enumerate(deal.hands):
        entry = f"{'Row' if line < 5 else 'Col'} {line % 5 + 1} {hand.value:15}{points[hand]:3}"
        style = WINDOW._replace(ink=GREY) if hand == Hand.NOTHING else WINDOW
        screen.write(x, 2 + line, entry, style)
    if many := len(deal.discarded):
        screen.write(x, 12, f"{counted(many, 'discard'):21}{-DISCARD_COST * many:3}", WINDOW)


def _paint_offers(screen: Screen, own: Deal, shown: Deal) -> None:
    if own.settings.discards:
        left = f"Discards left: {shown.discards_left}"
        screen.centre(_PANEL._replace(y=_FOOT), left, WINDOW._replace(ink=GREY))
    offers = (
        Button.of(RIVAL, "Computer's try" if shown is own else "Your own grid"),
        Button.of(REVIEW, "Review"),
        Button.of(REPLAY, "Replay these cards"),
        Button.of(NEW, "New game"),
    )
    for y, offer in enumerate(offers, _FOOT + 1):
        paint_offer(screen, Box(_PANEL.x + 2, y, _PANEL.width - 4), offer)


def _paint_other_grid(screen: Screen, whose: str, deal: Deal) -> None:
    screen.centre(_PANEL._replace(y=_FOOT), f"{whose} grid: {deal.score}", HEADING)
    for y, cards in enumerate(deal.lines[:5], _FOOT + 1):
        card_art.paint_names(screen, _PANEL.x + 3, y, cards)
    Button.of(RIVAL, "").place(screen, Box(_PANEL.x, _FOOT, _PANEL.width, 6))
