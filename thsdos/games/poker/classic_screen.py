"""The card table."""

from functools import lru_cache

from thsdos.front.screen.status import HELP_NOTICE
from thsdos.games.poker import card_art
from thsdos.games.poker.cards import PACK
from thsdos.games.poker.hands import POINTS, Hand
from thsdos.games.poker.match import PokerMatch, PokerNotes
from thsdos.games.poker.rules import DISCARD_COST, Deal, space_name
from thsdos.pc import keys
from thsdos.pc.colours import (
    BLACK,
    BLUE,
    CYAN,
    GREY,
    LIGHT_CYAN,
    LIGHT_RED,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from thsdos.pc.screen import DOUBLE_LINE, GAME_AREA, WIDTH, Box, Screen
from thsdos.pc.text import wrapped

LEFT, CARD_WIDTH, PITCH = 2, 5, 8
SIDE = Box(54, 1, 24, 22)
PACK_BOX, CARD_BOX = Box(SIDE.x, 1, 11, 8), Box(SIDE.x + 13, 1, 11, 8)
BAR, BAR_KEY = Style(BLACK, GREY, standout=True), Style(RED, GREY, standout=True)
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
# Under a column there are seven places, and a gap before the next.
COLUMN_NAMES = SHORT_NAMES | {
    Hand.STRAIGHT_FLUSH: "S flush",
    Hand.STRAIGHT: "Str'ght",
    Hand.FULL_HOUSE: "F house",
}


def paint(screen: Screen, match: PokerMatch, rival: Deal | None, sound_on: bool) -> None:
    """`rival` is the computer's go at the same deal, shown in place of the player's."""
    deal = rival or match.position
    hands, playing = deal.hands, not match.position.over
    screen.fill(GAME_AREA, _felt(screen))
    _paint_title(screen, match)
    _paint_grid(screen, deal, match.notes if playing and not deal.full else None)
    _paint_hands(screen, hands, POINTS[deal.settings.scoring])
    if playing or rival and not rival.full:
        _paint_pack(screen, deal)
    else:
        _paint_ending(screen, match, rival)
    _paint_scores(screen, deal, hands, "Computer's " if rival else "")
    screen.stamp(0, 23, _commands_picture(sound_on))
    screen.spare = [Box(28, 0, WIDTH - 28), Box(0, 0, WIDTH), Box(0, 0, WIDTH, 2)]


def _felt(screen: Screen) -> Style:
    table = card_art.table_colour(screen)
    return Style(GREY if table == BLACK else BLACK, table)


def _paint_title(screen: Screen, match: PokerMatch) -> None:
    screen.fill(Box(0, 0, WIDTH), Style(WHITE, BLUE))
    x = screen.write(2, 0, "POKER SOLITAIRE ", Style(YELLOW, BLUE))
    for pip, ink in zip("♠♥♣♦", (WHITE, LIGHT_RED) * 2, strict=True):
        x = screen.write(x, 0, f" {pip}", Style(ink, BLUE))
    if match.why_unranked:
        screen.write(29, 0, f"No top ten: {match.why_unranked}", Style(GREY, BLUE))
    x = WIDTH - len(HELP_NOTICE) - 1
    screen.write(x, 0, HELP_NOTICE, Style(LIGHT_CYAN, BLUE))
    screen.button(Box(x, 0, len(HELP_NOTICE)), keys.F1)


def _paint_grid(screen: Screen, deal: Deal, choosing: PokerNotes | None) -> None:
    lit = _felt(screen)._replace(ink=YELLOW)
    typed_row = choosing.row_typed if choosing else None
    for space, card in enumerate(deal.grid):
        x, y, name = LEFT + PITCH * (space % 5), 1 + 4 * (space // 5), space_name(space)
        pointed = choosing is not None and (
            space == choosing.pointer if typed_row is None else space // 5 == typed_row
        )
        held = name if card is None else card
        screen.stamp(x, y, _space_picture(held, pointed, screen.palette, screen.blocks))
        if pointed and typed_row is None:
            screen.write(x - 1, y + 2, "►", lit)
            screen.write(x + CARD_WIDTH, y + 2, "◄", lit)
        if choosing:
            screen.button(Box(x - 1, y, CARD_WIDTH + 2, 4), keys.ESCAPE, *name)


@lru_cache(maxsize=256)
def _space_picture(held: int | str, pointed: bool, palette: str, blocks: bool) -> Screen:
    """A card with its shadow, or an empty space with its name."""
    picture, box = Screen(palette, (CARD_WIDTH + 1, 4), blocks), Box(0, 0, CARD_WIDTH, 4)
    felt = _felt(picture)
    picture.fill(box._replace(width=picture.width), felt)
    if isinstance(held, int):
        card_art.paint_small(picture, box, held)
    elif pointed:
        card_art.paint_place(picture, box, " ".join(held), felt._replace(ink=YELLOW), DOUBLE_LINE)
    else:
        card_art.paint_place(picture, box, " ".join(held), felt)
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


def _paint_pack(screen: Screen, deal: Deal) -> None:
    felt, card = _felt(screen), deal.card
    screen.stamp(PACK_BOX.x, PACK_BOX.y, _large_picture(None, screen.palette, screen.blocks))
    screen.button(PACK_BOX, keys.SPACE)
    screen.button(CARD_BOX, keys.SPACE)
    left = len(PACK) - len(deal.places) - deal.face_up
    screen.centre(PACK_BOX._replace(y=9), f"Pack: {left}", felt)
    if card is not None:
        screen.stamp(CARD_BOX.x, CARD_BOX.y, _large_picture(card, screen.palette, screen.blocks))
        screen.centre(CARD_BOX._replace(y=9), "Place it", felt)
        return
    card_art.paint_place(screen, CARD_BOX, "", felt)
    words = "Space accepts the result" if deal.full else "Space turns up a card"
    for y, line in enumerate(wrapped(words, CARD_BOX.width - 3), 4 - deal.full):
        screen.centre(CARD_BOX._replace(y=y), line, felt)


@lru_cache(maxsize=64)
def _large_picture(card: int | None, palette: str, blocks: bool) -> Screen:
    """None is the back of the pack."""
    box = CARD_BOX._replace(x=0, y=0)
    picture = Screen(palette, (box.width, box.height), blocks)
    picture.fill(box, _felt(picture))
    if card is None:
        card_art.paint_back(picture, box)
    else:
        card_art.paint_large(picture, box, card)
    return picture


def _paint_ending(screen: Screen, match: PokerMatch, rival: Deal | None) -> None:
    box = Box(SIDE.x, 2, SIDE.width, 8)
    plain = Style(WHITE, BLUE)
    screen.frame(box, plain)
    screen.centre(box, " GAME OVER ", Style(YELLOW, BLUE))
    screen.centre(box._replace(y=3), f"You scored {match.position.score}", plain)
    screen.centre(box._replace(y=4), f"Seed {match.position.seed}", plain)
    offers = (("c", "C Your own grid" if rival else "C Computer's try"), ("n", "N New game"))
    for y, (key, label) in zip((6, 8), offers, strict=True):
        button = Box(box.x + 2, y, box.width - 4)
        screen.write(button.x, y, f" {label}".ljust(button.width), BAR)
        screen.button(button, key)


@lru_cache(maxsize=16)
def _points_picture(scoring: str, hands: tuple[Hand, ...]) -> Screen:
    points = POINTS[scoring]
    listed = sorted(SHORT_NAMES, key=lambda hand: -points[hand])
    if points[Hand.ROYAL_FLUSH] == points[Hand.STRAIGHT_FLUSH]:
        listed.remove(Hand.ROYAL_FLUSH)
        hands = tuple(Hand.STRAIGHT_FLUSH if hand == Hand.ROYAL_FLUSH else hand for hand in hands)
    picture, plain = Screen(size=(SIDE.width, 9)), Style(GREY, BLUE)
    picture.fill(Box(0, 0, picture.width, picture.height), plain)
    for y, hand in enumerate(listed):
        made = hands.count(hand)
        line = f" {hand.value:15}{points[hand]:3}{f'  x{made}' if made else ''}"
        picture.write(0, y, line, Style(YELLOW, BLUE) if made else plain)
    if len(listed) < picture.height:
        picture.write(0, len(listed), f" {'Each discard':15}{-DISCARD_COST:3}", plain)
    return picture


def _paint_scores(screen: Screen, deal: Deal, hands: list[Hand], whose: str) -> None:
    total = Style(BLACK, YELLOW, standout=True)
    screen.fill(Box(SIDE.x, 10, SIDE.width), total)
    screen.centre(SIDE._replace(y=10), f"{whose}Score: {deal.score}", total)
    screen.stamp(SIDE.x, 11, _points_picture(deal.settings.scoring, tuple(hands)))

    tray, plain = Box(SIDE.x, 20, SIDE.width, 2), Style(BLACK, CYAN)
    screen.fill(tray, plain)
    screen.write(tray.x + 1, tray.y, f"Discards left: {deal.discards_left}", plain)
    for place, card in enumerate(deal.discarded):
        screen.write(
            tray.x + 1 + 4 * place, tray.y + 1, card_art.short_name(card), card_art.ink(card)
        )
    screen.button(tray, "d")


@lru_cache
def _commands_picture(sound_on: bool) -> Screen:
    commands = (
        (keys.SPACE, "Space", "Turn"),
        ("d", "D", "Discard"),
        ("u", "U", "Undo"),
        (keys.TAB, "Tab", "Hint"),
        ("n", "N", "New"),
        ("t", "T", "Top ten"),
        ("s", "S", "Sound on " if sound_on else "Sound off"),
        ("q", "Q", "Quit"),
    )
    picture, x = Screen(size=(WIDTH, 1)), 1
    picture.fill(Box(0, 0, WIDTH), BAR)
    for key, name, label in commands:
        end = picture.write(picture.write(x, 0, name, BAR_KEY), 0, f" {label}", BAR)
        picture.button(Box(x, 0, end - x), key)
        x = end + 2
    return picture
