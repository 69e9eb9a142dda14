"""The actions about cards: which are in play, how they stand, and printing them."""

from collections.abc import Sequence
from typing import NamedTuple

from thsdos.front.session.actions import Action
from thsdos.front.session.session import Table
from thsdos.front.session.shared_actions import would_replace_a_file
from thsdos.games.robin import reports
from thsdos.games.robin.actions.common import (
    GAME_KEYS,
    MORE_KEYS,
    RobinSession,
    on_or_off,
    switched,
)
from thsdos.games.robin.bingo.cards import MOST_HELD, listed, only_one_card, read_cards
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper.card_pages import pages_of_cards
from thsdos.games.robin.wording import on_phones
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal


class CardsToPrint(NamedTuple):
    numbers: Sequence[int]
    printout: Printout


def _require_cards(session: RobinSession) -> None:
    if not session.match.all_cards:
        raise Refusal("First say which cards are in play, such as: cards 1-60")


def _cards(session: RobinSession, cards: list[int] | None) -> str:
    match = session.match
    if cards is None:
        _require_cards(session)
    elif clash := on_phones(match, cards):
        raise Refusal(clash)
    else:
        match.position.kind.require(cards)
        match.put_in_play(listed(cards))
    return only_one_card(match.cards) or f"Cards in play: {match.cards or 'not known'}."


def _winners(session: RobinSession, _: str) -> list[str]:
    _require_cards(session)
    return reports.winners(session.match)


def _away(session: RobinSession, _: str) -> str:
    _require_cards(session)
    return f"{reports.one_away(session.match)}."


def _show_away(session: RobinSession, word: str) -> None:
    session.match.state.one_away = switched(word, session.match.state.one_away)


def _players_cards(session: RobinSession, text: str) -> list[int]:
    if not (text := text.removeprefix("#") or session.match.state.followed):
        raise Refusal("Give the card's number, such as: card 57")
    if len(cards := sorted(set(read_cards(text)))) > MOST_HELD:
        raise Refusal(f"A player may have {MOST_HELD} cards at most.")
    session.match.position.kind.require(cards)
    return cards


def _read_out(session: RobinSession, cards: list[int]) -> list[str]:
    return [line for card in cards for line in reports.card_in_full(session.match, card)]


def _needs(session: RobinSession, cards: list[int]) -> list[str]:
    return [reports.card_needs(session.match, card) for card in cards]


def _follow(session: RobinSession, text: str) -> list[str]:
    state = session.match.state
    if text.lower() == "off":
        state.followed = ""
        return ["No card is followed."]
    state.followed = listed(cards := _players_cards(session, text))
    return [f"You will hear when a call is on {state.followed}.", *_needs(session, cards)]


def _cards_to_print(session: RobinSession, text: str) -> CardsToPrint:
    if not text:
        raise Refusal("Print what? Type print 12, print 1-60 or print record.")
    state, kind, cards = session.match.state, session.match.position.kind, read_cards(text)
    return CardsToPrint(cards, pages_of_cards([kind], cards, state.letters, state.title))


def _print(session: RobinSession, cards: CardsToPrint) -> Printout:
    if clash := on_phones(session.match, cards.numbers):
        raise Refusal(f"Not printed. {clash}")
    session.match.note_printed(cards.numbers)
    return cards.printout


WINNERS: Action[RobinSession] = Action(
    "winners",
    _winners,
    keys=("W",),
    label="Winners",
    group=GAME_KEYS,
    usage="winners lists the cards that have won.",
)
CARDS: Table[RobinMatch] = [
    Action(
        "cards",
        _cards,
        read=lambda _, text: read_cards(text) if text else None,
        keys=("I",),
        label=lambda session: f"The cards in play: {session.match.cards or 'not known'}",
        group=MORE_KEYS,
        words=("tickets",),
        usage="cards 1-60 says which cards are in play.",
    ),
    Action("away", _away, usage="away says how many are one number away."),
    Action(
        "show away",
        _show_away,
        keys=("F",),
        label=lambda session: (
            f"Show how many cards are one away: {on_or_off(session.match.state.one_away)}"
        ),
        group=MORE_KEYS,
        typed=False,
    ),
    Action(
        "card",
        _read_out,
        read=_players_cards,
        words=("ticket",),
        usage="card 57 reads out that card, and what it still needs.",
    ),
    Action("needs", _needs, read=_players_cards, usage="needs 57 says only what it needs."),
    Action(
        "follow",
        _follow,
        usage="follow 57, or follow off, tells you whenever a call is on your card.",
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
