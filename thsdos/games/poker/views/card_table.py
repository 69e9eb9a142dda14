"""The card table: the grid with its hands, and the rows above and below it."""

from functools import lru_cache

from thsdos.front.screen.drawing.bars import paint_title, top_rows
from thsdos.front.session.requests import Request
from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import Deal, space_name
from thsdos.games.poker.state import PokerState
from thsdos.games.poker.views import card_art, ending_panel, side_panel
from thsdos.games.poker.views.layout import layout
from thsdos.games.poker.views.side_panel import SHORT_NAMES
from thsdos.pc.colours import BLUE, WHITE, YELLOW, Style
from thsdos.pc.screen import DOUBLE_LINE, SINGLE_LINE, Box, Screen
from thsdos.pc.text import wrapped


def paint(screen: Screen, match: PokerMatch, rival: Deal | None, rival_shown: bool) -> None:
    """`rival` is the computer's go at the same deal, which may be shown in the player's place."""
    own = match.position
    deal = rival if rival and rival_shown else own
    choosing = not own.over and (match.settings.swapping or not own.full)
    screen.fill(screen.area, card_art.felt(screen))
    paint_title(screen, "POKER SOLITAIRE", match.standing or "♠ ♥ ♣ ♦")
    _paint_grid(screen, deal, match.state if choosing else None)
    _paint_hands(screen, deal.hands, POINTS[deal.settings.scoring])
    if deal.over:
        ending_panel.paint(screen, own, rival, rival_shown)
    else:
        side_panel.paint(screen, deal, match.state, "Computer's " if rival_shown else "")
    screen.spare = [Box(19, 0, screen.width - 19), *top_rows(screen)]


def _paint_grid(screen: Screen, deal: Deal, choosing: PokerState | None) -> None:
    lit = card_art.felt(screen)._replace(ink=YELLOW)
    typed_row = choosing.row_typed if choosing else None
    for space, (card, box) in enumerate(zip(deal.grid, layout(screen.area).cards, strict=True)):
        name, looks = space_name(space), (box.width, box.height, screen.palette, screen.blocks)
        pointed = choosing is not None and (
            space == choosing.pointer if typed_row is None else space // 5 == typed_row
        )
        if card is None:
            label = " ".join(name) if space in deal.open_spaces else ""
            picture = _space_picture(label, pointed, *looks)
        else:
            picture = _space_picture(
                card, choosing is not None and space == choosing.picked, *looks
            )
        screen.stamp(box.x, box.y, picture)
        if choosing and deal.settings.swapping:
            screen.write(box.x - 2, box.bottom - 1, name, card_art.felt(screen))
        if pointed and (typed_row is None or deal.settings.swapping):
            screen.write(box.x - 1, box.y + box.height // 2, "►", lit)
            screen.write(box.right, box.y + box.height // 2, "◄", lit)
        if choosing:
            screen.button(box.middle(box.width + 2, box.height), Request("space", space))


@lru_cache(maxsize=256)
def _space_picture(
    held: int | str, marked: bool, width: int, height: int, palette: str, blocks: bool
) -> Screen:
    """A card with its shadow, or an empty space with its label."""
    picture, box = Screen(palette, (width + 1, height), blocks), Box(0, 0, width, height)
    felt = card_art.felt(picture)
    picture.fill(box._replace(width=picture.width), felt)
    if isinstance(held, int):
        card_art.paint_card(picture, box, held, marked)
    else:
        style, lines = (felt._replace(ink=YELLOW), DOUBLE_LINE) if marked else (felt, SINGLE_LINE)
        card_art.paint_place(picture, box, held, style, lines)
    return picture


def _paint_hands(screen: Screen, hands: list[Hand], points: dict[Hand, int]) -> None:
    for hand, plaque in zip(hands, layout(screen.area).plaques, strict=True):
        if hand != Hand.NOTHING:
            screen.stamp(plaque.x, plaque.y, _plaque(hand, points[hand], *plaque[2:]))


@lru_cache(maxsize=64)
def _plaque(hand: Hand, points: int, width: int, height: int) -> Screen:
    """The hand's whole name, if its words and its points can be fitted in."""
    picture, style = Screen(size=(width, height)), Style(WHITE, BLUE, standout=True)
    figure = str(points)
    if len(lines := [*wrapped(hand.value, width), figure]) > height:
        needs_both_words = hand in (Hand.FULL_HOUSE, Hand.STRAIGHT_FLUSH)
        lines = (
            wrapped(f"{hand.value} {figure}", width)
            if needs_both_words
            else [SHORT_NAMES[hand], figure]
        )
    picture.fill(box := Box(0, 0, width, height), style)
    for y, line in enumerate(lines, (height - len(lines) + 1) // 2):
        x = picture.write((box.width - len(line)) // 2, y, line, style)
    picture.write(x - len(figure), y, figure, style._replace(ink=YELLOW))
    return picture
