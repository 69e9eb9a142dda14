"""The right of the table after a deal: the sheet of ten hands, and what to do next."""

from thsdos.front.screen.drawing.bars import Button
from thsdos.front.screen.drawing.frames import HEADING, WINDOW
from thsdos.front.session.shared_actions import NEW, REVIEW
from thsdos.games.poker.actions import REPLAY, RIVAL
from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.rules import DISCARD_COST, Deal
from thsdos.games.poker.views import card_art
from thsdos.games.poker.views.layout import layout
from thsdos.games.poker.views.side_panel import paint_offer, paint_score
from thsdos.games.poker.wording import verdict
from thsdos.pc.colours import GREY
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import counted

_WIDTH = 26
_SHEET_ROWS, _OUTCOME_ROWS, FOOT_ROWS = 11, 3, 6


def place(screen: Screen) -> Box:
    side = layout(screen.area).side
    return side._replace(width=max(_WIDTH, side.width))


def paint(screen: Screen, own: Deal, rival: Deal | None, rival_shown: bool) -> None:
    deal, panel = rival if rival and rival_shown else own, place(screen)
    screen.fill(panel, WINDOW)
    screen.centre(panel, "THE COMPUTER'S GRID" if rival_shown else "GAME OVER", HEADING)
    foot = panel.row(panel.height - FOOT_ROWS, FOOT_ROWS).middle(_WIDTH, FOOT_ROWS)
    room = panel.height - 1 - _OUTCOME_ROWS - FOOT_ROWS
    sheet = panel.row(1, max(_SHEET_ROWS, room - 1 - panel.width // 5))
    _paint_sheet(screen, sheet.middle(_WIDTH - 2, sheet.height), deal)
    whose = "Computer's " if rival_shown else ""
    y = paint_score(screen, sheet.row(sheet.height), room - sheet.height, whose, deal.score)
    outcome = f"You scored {own.score}" + (": a win!" if own.won else "")
    screen.centre(panel._replace(y=y), outcome, HEADING if own.won else WINDOW)
    screen.centre(panel._replace(y=y + 1), verdict(own), WINDOW)
    screen.centre(panel._replace(y=y + 2), f"Seed {own.seed}", WINDOW)
    if not own.settings.swapping:
        _paint_offers(screen, foot, own, deal)
    elif rival_shown:
        _paint_other_grid(screen, foot, "Your own", own)
    elif rival:
        _paint_other_grid(screen, foot, "The computer's", rival)


def _paint_sheet(screen: Screen, box: Box, deal: Deal) -> None:
    rows, points = box.spread(_SHEET_ROWS), POINTS[deal.settings.scoring]
    for line, hand in enumerate(deal.hands):
        entry = f"{'Row' if line < 5 else 'Col'} {line % 5 + 1} {hand.value:15}{points[hand]:3}"
        style = WINDOW._replace(ink=GREY) if hand == Hand.NOTHING else WINDOW
        screen.write(box.x, rows[line], entry, style)
    if many := len(deal.discarded):
        cost = f"{counted(many, 'discard'):21}{-DISCARD_COST * many:3}"
        screen.write(box.x, rows[-1], cost, WINDOW)


def _paint_offers(screen: Screen, foot: Box, own: Deal, shown: Deal) -> None:
    if own.settings.discards:
        screen.centre(foot, f"Discards left: {shown.discards_left}", WINDOW._replace(ink=GREY))
    offers = (
        Button.of(RIVAL, "Computer's try" if shown is own else "Your own grid"),
        Button.of(REVIEW, "Review"),
        Button.of(REPLAY, "Replay these cards"),
        Button.of(NEW, "New game"),
    )
    for down, offer in enumerate(offers, 1):
        paint_offer(screen, foot.row(down).middle(foot.width - 4), offer)


def _paint_other_grid(screen: Screen, foot: Box, whose: str, deal: Deal) -> None:
    screen.centre(foot, f"{whose} grid: {deal.score}", HEADING)
    for y, cards in enumerate(deal.lines[:5], foot.y + 1):
        card_art.paint_names(screen, foot.x + 3, y, cards)
    Button.of(RIVAL, "").place(screen, foot)
