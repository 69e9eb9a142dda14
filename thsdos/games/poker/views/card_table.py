"""The card table: the grid with its hands, and the rows above and below it."""

from functools import lru_cache

from thsdos.front.screen.bars import paint_title
from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import Deal, space_name
from thsdos.games.poker.state import PokerState
from thsdos.games.poker.views import card_art, ending_panel, side_panel
from thsdos.games.poker.views.side_panel import SHORT_NAMES
from thsdos.pc.screen import (
    BLUE,
    DOUBLE_LINE,
    GAME_AREA,
    SINGLE_LINE,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)

CLICKED = "CLICKED "  # with a space's name, the key that a click on it types
LEFT, CARD_WIDTH, PITCH = 2, 5, 8
# Under a column there are seven places, and a gap before the next.
COLUMN_NAMES = SHORT_NAMES | {
    Hand.STRAIGHT_FLUSH: "S flush",
    Hand.STRAIGHT: "Str'ght",
    Hand.FULL_HOUSE: "F house",
}


def paint(screen: Screen, match: PokerMatch, rival: Deal | None, rival_shown: bool) -> None:
    """`rival` is the computer's go at the same deal, which may be shown in the player's place."""
    own = match.position
    deal = rival if rival and rival_shown else own
    choosing = not own.over and (match.settings.swapping or not own.full)
    screen.fill(GAME_AREA, card_art.felt(screen))
    paint_title(screen, "POKER SOLITAIRE", match.standing or "♠ ♥ ♣ ♦")
    _paint_grid(screen, deal, match.state if choosing else None)
    _paint_hands(screen, deal.hands, POINTS[deal.settings.scoring])
    if deal.over:
        ending_panel.paint(screen, own, rival, rival_shown)
    else:
        side_panel.paint(screen, deal, match.state, "Computer's " if rival_shown else "")
    screen.spare = [Box(19, 0, WIDTH - 19), Box(0, 0, WIDTH), Box(0, 0, WIDTH, 2)]


def _paint_grid(screen: Screen, deal: Deal, choosing: PokerState | None) -> None:
    lit = card_art.felt(screen)._replace(ink=YELLOW)
    typed_row = choosing.row_typed if choosing else None
    for space, card in enumerate(deal.grid):
        x, y, name = LEFT + PITCH * (space % 5), 1 + 4 * (space // 5), space_name(space)
        pointed = choosing is not None and (
            space == choosing.pointer if typed_row is None else space // 5 == typed_row
        )
        if card is None:
            label = " ".join(name) if space in deal.open_spaces else ""
            picture = _space_picture(label, pointed, screen.palette, screen.blocks)
        else:
            picked = choosing is not None and space == choosing.picked
            picture = _space_picture(card, picked, screen.palette, screen.blocks)
        screen.stamp(x, y, picture)
        if choosing and deal.settings.swapping:
            screen.write(x - 2, y + 3, name, card_art.felt(screen))
        if pointed and (typed_row is None or deal.settings.swapping):
            screen.write(x - 1, y + 2, "►", lit)
            screen.write(x + CARD_WIDTH, y + 2, "◄", lit)
        if choosing:
            screen.button(Box(x - 1, y, CARD_WIDTH + 2, 4), CLICKED + name)


@lru_cache(maxsize=256)
def _space_picture(held: int | str, marked: bool, palette: str, blocks: bool) -> Screen:
    """A card with its shadow, or an empty space with its label."""
    picture, box = Screen(palette, (CARD_WIDTH + 1, 4), blocks), Box(0, 0, CARD_WIDTH, 4)
    felt = card_art.felt(picture)
    picture.fill(box._replace(width=picture.width), felt)
    if isinstance(held, int):
        card_art.paint_small(picture, box, held, marked)
    else:
        style, lines = (felt._replace(ink=YELLOW), DOUBLE_LINE) if marked else (felt, SINGLE_LINE)
        card_art.paint_place(picture, box, held, style, lines)
    return picture


def _paint_hands(screen: Screen, hands: list[Hand], points: dict[Hand, int]) -> None:
    for line, hand in enumerate(hands):
        if hand == Hand.NOTHING:
            continue
        if line < 5:
            plaque = Box(LEFT + 5 * PITCH - 1, 2 + 4 * line, 12, 2)
            name = hand.value if len(hand.value) <= plaque.width - 2 else SHORT_NAMES[hand]
        else:
            plaque = Box(LEFT - 1 + PITCH * (line - 5), 21, PITCH - 1, 2)
            name = COLUMN_NAMES[hand]
        style = Style(WHITE, BLUE, standout=True)
        screen.fill(plaque, style)
        screen.centre(plaque, name, style)
        screen.centre(
            plaque._replace(y=plaque.y + 1), str(points[hand]), style._replace(ink=YELLOW)
        )
