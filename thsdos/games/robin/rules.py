"""Calling numbers, and what counts as a win."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from thsdos.pc.chance import Chance
from thsdos.pc.refusal import Refusal

LETTERS = "ROBIN"
NUMBERS = range(1, 76)
TRIES = 5000
FREE = 0
CENTRE = 12

Card = list[int]  # 25 numbers by rows, with FREE in the centre

_SQUARES = range(25)
PATTERNS: dict[str, dict[str, Collection[int]]] = {
    "line": {
        **{f"row {row + 1}": _SQUARES[5 * row : 5 * row + 5] for row in range(5)},
        **{f"column {letter}": _SQUARES[column::5] for column, letter in enumerate(LETTERS)},
        "the diagonal from top left": _SQUARES[::6],
        "the diagonal from top right": _SQUARES[4:21:4],
    },
    "corners": {"the four corners": (0, 4, 20, 24)},
    "blackout": {"the whole card": _SQUARES},
}


def column_of(number: int) -> int:
    return (number - 1) // 15


def letter(number: int) -> str:
    return LETTERS[column_of(number)]


def next_call(chance: Chance, called: Collection[int]) -> int | None:
    already = set(called)
    for _ in range(TRIES):
        number = chance.below(len(NUMBERS)) + 1
        if number not in already:
            return number
    return None


@dataclass(frozen=True)
class Call:
    number: int
    by_hand: bool = False  # named by the host, not drawn by the generator

    def __str__(self) -> str:
        return f"{self.number}" + " by hand" * self.by_hand


@dataclass(frozen=True)
class Calls:
    """A position."""

    chance: int
    called: tuple[int, ...] = ()
    player = 0

    @property
    def over(self) -> bool:
        return len(self.called) == len(NUMBERS)

    def draw(self) -> tuple[Call | None, int]:
        """The next call, if the tries find one, and the generator's state after them."""
        chance = Chance(self.chance)
        number = next_call(chance, self.called)
        return None if number is None else Call(number), chance.state

    def after(self, call: Call) -> "Calls":
        if call.number not in NUMBERS:
            raise Refusal(f"There is no number {call.number}: they run from 1 to {NUMBERS[-1]}.")
        if call.number in self.called:
            raise Refusal(f"{call.number} has been called already.")
        drawn, chance = (call, self.chance) if call.by_hand else self.draw()
        if drawn != call:
            raise Refusal(f"{call.number} is not the next number.")
        return Calls(chance, (*self.called, call.number))


def winning_patterns(card: Card, called: Collection[int], win: str) -> dict[str, Collection[int]]:
    marked = {FREE, *called}
    return {
        name: squares
        for name, squares in PATTERNS[win].items()
        if all(card[square] in marked for square in squares)
    }


def could_win(numbers: Collection[int], win: str) -> bool:
    """Whether `numbers` could fill a winning pattern on some card, going by their columns."""
    claimed = Counter(map(column_of, set(numbers)))
    return any(
        Counter(square % 5 for square in squares if square != CENTRE) <= claimed
        for squares in PATTERNS[win].values()
    )
