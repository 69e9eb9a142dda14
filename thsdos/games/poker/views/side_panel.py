"""The right of the table during a deal: the pack, the score, the points and the discards."""

from functools import lru_cache

from thsdos.front.screen.drawing.bars import BAR, BAR_KEY, Button
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.session.requests import Request
from thsdos.games.poker.actions import DONE, RULES
from thsdos.games.poker.cards import POINTS, RANKS, Hand
from thsdos.games.poker.rules import DISCARD_COST, Deal, Settings, Variation
from thsdos.games.poker.state import PokerState
from thsdos.games.poker.views import card_art
from thsdos.games.poker.views.layout import layout
from thsdos.pc.colours import BLACK, BLUE, CYAN, GREY, WHITE, YELLOW, Style
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import wrapped

WIDTH = 24  # of its tables
TOTAL = Style(BLACK, YELLOW, standout=True)
SHORT_NAMES = {
    Hand.ROYAL_FLUSH: "Royal",
    Hand.STRAIGHT_FLUSH: "St flush",
    Hand.FOUR: "Four",
    Hand.STRAIGHT: "Straight",
    Hand.FULL_HOUSE: "House",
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


_POINTS_ROWS, _UNSEEN_ROWS, _TRAY_ROWS = 9, 4, 2
_SIGN_ROWS = 5  # the fewest for a score in large type


def paint(screen: Screen, deal: Deal, state: PokerState, whose: str) -> None:
    settings, (*_, side, pack, _) = deal.settings, layout(screen.area)
    if settings.swapping:
        _paint_swapping(screen, side.row(1, pack.height - 1))
    else:
        _paint_pack(screen, deal, state.back)
    tray = side.row(side.height - 1 - _TRAY_ROWS, _TRAY_ROWS)
    unseen = _UNSEEN_ROWS if state.unseen and not settings.swapping else 0
    rest = side._replace(y=pack.bottom + 1, height=tray.y - unseen - pack.bottom - 1)
    top = paint_score(screen, rest, rest.height - _POINTS_ROWS, whose, deal.score)
    points = _points_picture(settings, tuple(deal.hands), side.width, rest.bottom - top)
    screen.stamp(side.x, top, points)
    if unseen:
        _paint_unseen(screen, tray.row(-unseen, unseen), deal)
    _paint_tray(screen, tray, deal)
    rules = "Rules and options" if settings == Settings() else settings.name
    paint_offer(screen, side.row(side.height - 1), Button.of(RULES, rules))


def paint_score(screen: Screen, box: Box, rows: int, whose: str, score: int) -> int:
    """At the top of `box`, in up to so many rows. Return the row after it."""
    screen.fill(box.row(0), TOTAL)
    screen.centre(box, f"{whose}Score: {score}", TOTAL)
    if rows < _SIGN_ROWS or not screen.blocks:
        return box.y + 1
    sign = box.row(1, min(rows - 1, box.width // 5))
    paint_sign(screen, sign, str(score), TOTAL, sized_for="888")
    return sign.bottom


def paint_offer(screen: Screen, box: Box, button: Button) -> None:
    screen.fill(box, BAR)
    x = screen.write(box.x + 1, box.y, button.key_name, BAR_KEY)
    screen.write(x + 1, box.y, button.label, BAR)
    button.place(screen, box)


def _paint_swapping(screen: Screen, box: Box) -> None:
    style, text = Style(WHITE, BLUE), box.middle(WIDTH - 2, len(_HOW_TO_SWAP) + 3)
    screen.fill(box, style)
    for y, line in enumerate(_HOW_TO_SWAP, text.y):
        screen.write(text.x, y, line, style)
    paint_offer(screen, text.row(len(_HOW_TO_SWAP) + 1), Button.of(DONE, "Done: score it"))


def _paint_pack(screen: Screen, deal: Deal, back: int) -> None:
    felt, card, (*_, pack, turned) = card_art.felt(screen), deal.card, layout(screen.area)
    looks = back, pack.width, pack.height, screen.palette, screen.blocks
    screen.stamp(pack.x, pack.y, _large_picture(None, *looks))
    screen.button(pack, Request("turn"))
    screen.button(turned, Request("turn"))
    screen.centre(pack.row(pack.height), f"Pack: {len(deal.unseen)}", felt)
    if card is not None:
        screen.stamp(turned.x, turned.y, _large_picture(card, *looks))
        screen.centre(turned.row(turned.height), "Place it", felt)
        return
    card_art.paint_place(screen, turned, "", felt)
    lines = wrapped("Space accepts the result" if deal.full else "Space turns up a card", 8)
    for down, line in enumerate(lines, (turned.height + 1 - len(lines)) // 2):
        screen.centre(turned.row(down), line, felt)


@lru_cache(maxsize=64)
def _large_picture(
    card: int | None, back: int, width: int, height: int, palette: str, blocks: bool
) -> Screen:
    """None is the back of the pack."""
    picture, box = Screen(palette, (width, height), blocks), Box(0, 0, width, height)
    picture.fill(box, card_art.felt(picture))
    if card is None:
        card_art.paint_back(picture, box, back)
    else:
        card_art.paint_card(picture, box, card)
    return picture


@lru_cache(maxsize=16)
def _points_picture(settings: Settings, hands: tuple[Hand, ...], width: int, height: int) -> Screen:
    points = POINTS[settings.scoring]
    listed = sorted(SHORT_NAMES, key=lambda hand: -points[hand])
    if points[Hand.ROYAL_FLUSH] == points[Hand.STRAIGHT_FLUSH]:
        listed.remove(Hand.ROYAL_FLUSH)
        hands = tuple(Hand.STRAIGHT_FLUSH if hand == Hand.ROYAL_FLUSH else hand for hand in hands)
    entries = [(hand.value, SHORT_NAMES[hand], points[hand], hands.count(hand)) for hand in listed]
    if settings.discards:
        entries.append(("Each discard", "Discard", -DISCARD_COST, 0))
    picture, box = Screen(size=(width, height)), Box(0, 0, width, height)
    picture.fill(box, _PLAIN)
    left, rows = (width - WIDTH) // 2, box.spread(_POINTS_ROWS)
    for place, (name, short, worth, made) in enumerate(entries):
        style = _MADE if made else _PLAIN
        if height < _POINTS_ROWS:
            picture.write(left + place // 5 * 12, place % 5, f" {short:8}{worth:3}", style)
        elif place < len(rows):
            picture.write(
                left, rows[place], f" {name:15}{worth:3}{f'  x{made}' if made else ''}", style
            )
    return picture


def _paint_unseen(screen: Screen, box: Box, deal: Deal) -> None:
    for suit, pip in enumerate(card_art.PIPS):
        cards = range(13 * suit, 13 * suit + 13)
        marks = "".join(RANKS[card % 13] if card in deal.unseen else "·" for card in cards)
        grouped = " ".join(marks[max(start, 0) : start + 3] for start in range(-2, 13, 3))
        line = f" {pip} {grouped} {13 - marks.count('·'):2} "
        screen.write(box.x, box.y + suit, line.center(box.width), card_art.ink(cards[0]))


def _paint_tray(screen: Screen, tray: Box, deal: Deal) -> None:
    plain = Style(BLACK, CYAN)
    screen.fill(tray, plain)
    if deal.settings.variation == Variation.TOUCHING:
        screen.write(tray.x + 1, tray.y, "Each card must touch a", plain)
        screen.write(tray.x + 1, tray.y + 1, "placed one.", plain)
    elif deal.settings.swapping:
        screen.write(tray.x + 1, tray.y, "Swaps cost nothing.", plain)
    else:
        screen.write(tray.x + 1, tray.y, f"Discards left: {deal.discards_left}", plain)
        card_art.paint_names(screen, tray.x + 1, tray.y + 1, deal.discarded)
        screen.button(tray, Request("discard"))
