"""Which cards a phone is given."""

from collections.abc import Collection

from thsdos.front.guests.register import Guest, Register
from thsdos.games.robin.actions.common import RobinSession
from thsdos.games.robin.bingo.cards import MOST_HELD, ORIGINAL_CARDS, PLAIN_CARDS
from thsdos.games.robin.guests import printed
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


def deal(host: RobinSession, register: Register, guest: Guest, many: int) -> None:
    """In place of any that they have."""
    match = host.match
    match.note_printed(printed.noted_for(match))
    taken = {card for other in register.guests if other is not guest for card in other.cards}
    taken |= match.printed_cards | {win.card for win in match.position.wins if win.card}
    guest.cards, guest.marks = dealt(many, taken, match.position.kind.cards), ()
    match.deal(guest.cards)
    host.keeper.record()  # before the register, or a kill would let a latecomer in


def dealt(many: int, taken: Collection[int], cards: range = PLAIN_CARDS) -> tuple[int, ...]:
    """From the top down, since hosts print from the bottom up. Six make a strip if one is free."""
    free = [card for card in cards if card not in taken and card not in ORIGINAL_CARDS]
    if len(free) < many:
        raise Refusal(f"Not enough are left: {counted(len(free), 'card')}. Tell the host.")
    if many == MOST_HELD:
        for place in reversed(range(len(free) - many + 1)):
            if free[place] % many == 1 and free[place + many - 1] == free[place] + many - 1:
                return tuple(free[place : place + many])
    return tuple(free[-many:])
