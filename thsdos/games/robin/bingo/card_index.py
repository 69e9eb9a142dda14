"""All the cards in play at once. A set of them is one integer, with a bit for each card."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.bingo.cards import read_cards
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.patterns import Pattern, Shape, squares_of


class Room:
    def __init__(self, kind: Bingo, numbers: Iterable[int]) -> None:
        self._squares = kind.rows * kind.columns
        self._everyone = 0
        self._cards = {number: kind.card(number) for number in numbers}
        self._ways: dict[Pattern, dict[Shape, int]] = {}
        self._holders: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for number, card in self._cards.items():
            self._everyone |= (bit := 1 << number)
            for square, ball in enumerate(card):
                self._holders[ball][square] |= bit

    def one_away(self, pattern: Pattern, called: Iterable[int]) -> int:
        """How many cards need one number more."""
        return self.won_and_near(pattern, called)[1].bit_count()

    def won_and_near(self, pattern: Pattern, called: Iterable[int]) -> tuple[int, int]:
        marked = [0] * self._squares
        for ball in (FREE, *called):
            for square, cards in self._holders[ball].items():
                marked[square] |= cards
        unmarked = [self._everyone ^ cards for cards in marked]
        won = near = 0
        for shape, players in self._ways_to_win(pattern).items():
            none_missing, one_missing = players, 0
            for square in squares_of(shape):
                one_missing = one_missing & marked[square] | none_missing & unmarked[square]
                none_missing &= marked[square]
            won, near = won | none_missing, near | one_missing
        return won, near & ~won

    def _ways_to_win(self, pattern: Pattern) -> dict[Shape, int]:
        """Each shape, and the cards on which it wins."""
        if not pattern.depends_on_the_card:
            return dict.fromkeys(pattern.shapes, self._everyone)
        if pattern not in self._ways:
            ways = self._ways[pattern] = defaultdict[Shape, int](int)
            for number, card in self._cards.items():
                for shape in pattern.shapes_on(card):
                    ways[shape] |= 1 << number
        return self._ways[pattern]


def first_of(cards: int, most: int) -> list[int]:
    first: list[int] = []
    while cards and len(first) < most:
        first.append((cards & -cards).bit_length() - 1)
        cards &= cards - 1
    return first


@lru_cache(maxsize=2)
def room_of(kind: Bingo, cards: str) -> Room:
    return Room(kind, read_cards(cards))
