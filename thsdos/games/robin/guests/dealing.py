"""Which cards a phone is given."""

from collections.abc import Collection

from thsdos.games.robin.bingo.cards import ALL_CARDS, MOST_HELD, ORIGINAL_CARDS
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


def dealt(many: int, taken: Collection[int]) -> tuple[int, ...]:
    """From the top down, since hosts print from the bottom up. Six make a strip if one is free."""
    free = [card for card in ALL_CARDS if card not in taken and card not in ORIGINAL_CARDS]
    if len(free) < many:
        raise Refusal(f"Not enough are left: {counted(len(free), 'card')}. Tell the host.")
    if many == MOST_HELD:
        for place in reversed(range(len(free) - many + 1)):
            if free[place] % many == 1 and free[place + many - 1] == free[place] + many - 1:
                return tuple(free[place : place + many])
    return tuple(free[-many:])
