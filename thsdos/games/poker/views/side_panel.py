"""The right of the table during a deal: the pack, the score, the points and the discards."""

from functools import lru_cache

from thsdos.front.screen.bars import BAR, BAR_KEY, Button
from thsdos.games.poker.actions import DONE, RULES
from thsdos.games.poker.cards import POINTS, RANKS, Hand
from thsdos.games.poker.rules import DISCARD_COST, Deal, Settings, Variation
from thsdos.games.poker.state import PokerState
from thsdos.games.poker.views import card_art
from thsdos.pc import keys
from thsdos.pc.screen import BLACK, BLUE, CYAN, GREY, WHITE, YELLOW, Box, Screen, Style
from thsdos.pc.text import wrapped

SIDE = Box(54, 1, 24, 22)
PACK_BOX, CARD_BOX = Box(SIDE.x, 1, 11, 8), Box(SIDE.x + 13, 1, 11, 8)
TOTAL = Style(BLACK, YELLOW, standout=True)
SHORT_NAMES = {
    Hand.ROYAL_FLUSH: "Royal",
    Hand.STRAIGHT_FLUSH: "St flush",
    Hand.FOUR: "Four",
    Hand.STRAIGHT: "Straight",
    Hand.FULL_HOUSE: "Full hse",
    Hand.THREE: "Three",
    Hand.FLUSH: "Flush",
    Hand.TWO_PAIRS: "2 pairs",
    Hand.PAIR: "Pair",
}
_PLAIN, _MADE = Style(GREY, BLUE), Style(YELLOW, BLUE)
_HOW_TO_SWAP = (
    "Swap any two cards:",
    "pick each with arrows",
    "and Enter, or by its",
    "row and column digits.",
)


def paint(screen: Screen, deal: Deal, state: PokerState, whose: str) -> None:
    settings = deal.settings
    if settings.swapping:
        _paint_swapping(screen)
    else:
        _paint_pack(screen, deal, state.back)
    screen.fill(Box(SIDE.x, 10, SIDE.width), TOTAL)
    screen.centre(SIDE._replace(y=10), f"{whose}Score: {deal.score}", TOTAL)
    with_unseen = state.unseen and not settings.swapping
    screen.stamp(SIDE.x, 11, _points_picture(settings, tuple(deal.hands), with_unseen))
    if with_unseen:
        _paint_unseen(screen, deal)
    _paint_tray(screen, deal)
    rules = "Rules and options" if settings == Settings() else settings.name
    paint_offer(screen, Box(SIDE.x, 22, SIDE.width), Button.of(RULES, rules))


def paint_offer(screen: Screen, box: Box, button: Button) -> None:
    screen.fill(box, BAR)
    x = screen.write(box.x + 1, box.y, button.key_name, BAR_KEY)
    screen.write(x + 1, box.y, button.label, BAR)
    button.place(screen, box)


def _paint_swapping(screen: Screen) -> None:
    box, style = Box(SIDE.x, 2, SIDE.width, 7), Style(WHITE, BLUE)
    screen.fill(box, style)
    for y, line in enumerate(_HOW_TO_SWAP, box.y):
        screen.write(box.x + 1, y, line, style)
    paint_offer(screen, Box(box.x + 1, box.y + 5, box.width - 2), Button.of(DONE, "Done: score it"))


def _paint_pack(screen: Screen, deal: Deal, back: int) -> None:
    felt, card = card_art.felt(screen), deal.card
    screen.stamp(PACK_BOX.x, PACK_BOX.y, _large_picture(None, back, screen.palette, screen.blocks))
    screen.button(PACK_BOX, keys.SPACE)
    screen.button(CARD_BOX, keys.SPACE)
    screen.centre(PACK_BOX._replace(y=9), f"Pack: {len(deal.unseen)}", felt)
    if card is not None:
        picture = _large_picture(card, back, screen.palette, screen.blocks)
        screen.stamp(CARD_BOX.x, CARD_BOX.y, picture)
        screen.centre(CARD_BOX._replace(y=9), "Place it", felt)
        return
    card_art.paint_place(screen, CARD_BOX, "", felt)
    words = "Space accepts the result" if deal.full else "Space turns up a card"
    for y, line in enumerate(wrapped(words, CARD_BOX.width - 3), 4 - deal.full):
        screen.centre(CARD_BOX._replace(y=y), line, felt)


@lru_cache(maxsize=64)
def _large_picture(card: int | None, back: int, palette: str, blocks: bool) -> Screen:
    """None is the back of the pack."""
    box = CARD_BOX._replace(x=0, y=0)
    picture = Screen(palette, (box.width, box.height), blocks)
    picture.fill(box, card_art.felt(picture))
    if card is None:
        card_art.paint_back(picture, box, back)
    else:
        card_art.paint_large(picture, box, card)
    return picture


@lru_cache(maxsize=16)
def _points_picture(settings: Settings, hands: tuple[Hand, ...], compact: bool) -> Screen:
    points = POINTS[settings.scoring]
    listed = sorted(SHORT_NAMES, key=lambda hand: -points[hand])
    if points[Hand.ROYAL_FLUSH] == points[Hand.STRAIGHT_FLUSH]:
        listed.remove(Hand.ROYAL_FLUSH)
        hands = tuple(Hand.STRAIGHT_FLUSH if hand == Hand.ROYAL_FLUSH else hand for hand in hands)
    picture = Screen(size=(SIDE.width, 9))
    picture.fill(Box(0, 0, picture.width, picture.height), _PLAIN)
    for place, hand in enumerate(listed):
        made = hands.count(hand)
        style = _MADE if made else _PLAIN
        if compact:
            entry = f" {SHORT_NAMES[hand]:8}{points[hand]:3}"
            picture.write(place // 5 * 12, place % 5, entry, style)
        else:
            entry = f" {hand.value:15}{points[hand]:3}{f'  x{made}' if made else ''}"
            picture.write(0, place, entry, style)
    if settings.discards and compact:
        picture.write(12, len(listed) - 5, f" {'Discard':8}{-DISCARD_COST:3}", _PLAIN)
    elif settings.discards:
        picture.write(0, len(listed), f" {'Each discard':15}{-DISCARD_COST:3}", _PLAIN)
    return picture


def _paint_unseen(screen: Screen, deal: Deal) -> None:
    for suit, pip in enumerate(card_art.PIPS):
        cards = range(13 * suit, 13 * suit + 13)
        marks = "".join(RANKS[card % 13] if card in deal.unseen else "·" for card in cards)
        grouped = " ".join(marks[max(start, 0) : start + 3] for start in range(-2, 13, 3))
        line = f" {pip} {grouped} {13 - marks.count('·'):2} "
        screen.write(SIDE.x, 16 + suit, line, card_art.ink(cards[0]))


def _paint_tray(screen: Screen, deal: Deal) -> None:
    tray, plain = Box(SIDE.x, 20, SIDE.width, 2), Style(BLACK, CYAN)
    screen.fill(tray, plain)
    if deal.settings.variation == Variation.TOUCHING:
        screen.write(tray.x + 1, tray.y, "Each card must touch a", plain)
        screen.write(tray.x + 1, tray.y + 1, "placed one.", plain)
    elif deal.settings.swapping:
        screen.write(tray.x + 1, tray.y, "Swaps cost nothing.", plain)
    else:
        screen.write(tray.x + 1, tray.y, f"Discards left: {deal.discards_left}", plain)
        card_art.paint_names(screen, tray.x + 1, tray.y + 1, deal.discarded)
        screen.button(tray, "d")
