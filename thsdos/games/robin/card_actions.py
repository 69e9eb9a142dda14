"""The actions about cards: which are in play, how they stand, and printing them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thsdos.front.actions import IN_LINES, OUR_VIEWS, Action
from thsdos.front.options import ViewName
from thsdos.front.shared_actions import would_replace_a_file
from thsdos.front.sitting import Table
from thsdos.games.robin import reports
from thsdos.games.robin.cards import MOST_HELD, cards_in, listed, only_one_card, read_cards
from thsdos.games.robin.hosting import GAME_KEYS, MORE_KEYS, RobinSitting, on_or_off, switched
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.printing import pages_of_cards
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened


class CardsToPrint(NamedTuple):
    numbers: Sequence[int]
    printout: Printout


def _require_cards(sitting: RobinSitting) -> None:
    if not sitting.match.all_cards:
        raise Refusal("First say which cards are in play, such as: cards 1-60")


def on_phones(match: RobinMatch, cards: Iterable[int]) -> str:
    """A warning, if any of these printed cards has also been dealt to a guest."""
    both = cards_in(match.state.phone_cards).intersection(cards)
    return f"These are on guests' phones too: {shortened(listed(both), 30)}." if both else ""


def _cards(sitting: RobinSitting, cards: list[int] | None) -> str:
    match = sitting.match
    if cards is None:
        _require_cards(sitting)
    elif clash := on_phones(match, cards):
        raise Refusal(clash)
    else:
        match.put_in_play(listed(cards))
    return only_one_card(match.cards) or f"Cards in play: {match.cards or 'not known'}."


def _winners(sitting: RobinSitting, _: str) -> list[str]:
    _require_cards(sitting)
    return reports.winners(sitting.match)


def _away(sitting: RobinSitting, _: str) -> str:
    _require_cards(sitting)
    return f"{reports.one_away(sitting.match)}."


def _show_away(sitting: RobinSitting, word: str) -> None:
    sitting.match.state.one_away = switched(word, sitting.match.state.one_away)


def _players_cards(sitting: RobinSitting, text: str) -> list[int]:
    if not (text := text.removeprefix("#") or sitting.match.state.followed):
        raise Refusal("Give the card's number, such as: card 57")
    if len(cards := sorted(set(read_cards(text)))) > MOST_HELD:
        raise Refusal(f"A player may have {MOST_HELD} cards at most.")
    return cards


def _read_out(sitting: RobinSitting, cards: list[int]) -> list[str]:
    return [line for card in cards for line in reports.card_in_full(sitting.match, card)]


def _needs(sitting: RobinSitting, cards: list[int]) -> list[str]:
    return [reports.card_needs(sitting.match, card) for card in cards]


def _follow(sitting: RobinSitting, text: str) -> list[str]:
    state = sitting.match.state
    if text.lower() == "off":
        state.followed = ""
        return ["No card is followed."]
    state.followed = listed(cards := _players_cards(sitting, text))
    return [f"You will hear when a call is on {state.followed}.", *_needs(sitting, cards)]


def _cards_to_print(sitting: RobinSitting, text: str) -> CardsToPrint:
    if not text:
        raise Refusal("Print what? Type print 12, print 1-60 or print record.")
    state, kind, cards = sitting.match.state, sitting.match.position.kind, read_cards(text)
    return CardsToPrint(cards, pages_of_cards(kind, cards, state.letters, state.title))


def _print(sitting: RobinSitting, cards: CardsToPrint) -> None:
    if clash := on_phones(sitting.match, cards.numbers):
        raise Refusal(f"Not printed. {clash}")
    sitting.match.note_printed(cards.numbers)
    sitting.view.print(cards.printout)


WINNERS: Action[RobinSitting] = Action(
    "winners",
    _winners,
    keys=("W",),
    label="Winners",
    group=GAME_KEYS,
    usage="winners lists the cards that have won.",
    views=OUR_VIEWS,
)
CARDS: Table[RobinMatch] = [
    Action(
        "cards",
        _cards,
        read=lambda _, text: read_cards(text) if text else None,
        keys=("I",),
        label=lambda sitting: f"The cards in play: {sitting.match.cards or 'not known'}",
        group=MORE_KEYS,
        words=("tickets",),
        usage="cards 1-60 says which cards are in play.",
        views=OUR_VIEWS,
    ),
    Action("away", _away, usage="away says how many are one number away.", views=IN_LINES),
    Action(
        "show away",
        _show_away,
        keys=("F",),
        label=lambda sitting: (
            f"Show how many cards are one away: {on_or_off(sitting.match.state.one_away)}"
        ),
        group=MORE_KEYS,
        views=[ViewName.MODERN],
    ),
    Action(
        "card",
        _read_out,
        read=_players_cards,
        words=("ticket",),
        usage="card 57 reads out that card, and what it still needs.",
        views=IN_LINES,
    ),
    Action(
        "needs",
        _needs,
        read=_players_cards,
        usage="needs 57 says only what it needs.",
        views=IN_LINES,
    ),
    Action(
        "follow",
        _follow,
        usage="follow 57, or follow off, tells you whenever a call is on your card.",
        views=IN_LINES,
    ),
    Action(
        "print",
        _print,
        read=_cards_to_print,
        keys=("C",),
        keys_1988=("C",),
        label="Print a card",
        group=MORE_KEYS,
        usage="print 12, or print 1-60, prints those cards.",
        ask_first=would_replace_a_file,
    ),
]
