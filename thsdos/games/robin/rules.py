"""Calling numbers."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from thsdos.pc.chance import Chance
from thsdos.pc.refusal import Refusal

LETTERS = "ROBIN"
NUMBERS = range(1, 76)
TRIES = 5000
FREE = 0
CENTRE = 12

Card = list[int]  # 25 numbers by rows, with FREE in the centre


def column_of(number: int) -> int:
    return (number - 1) // 15


def numbers_under(column: int) -> range:
    return NUMBERS[15 * column : 15 * column + 15]


def letter(number: int, letters: str = LETTERS) -> str:
    return letters[column_of(number)]


def named(number: int, letters: str) -> str:
    return f"{letter(number, letters)} {number}"


def require_number(number: int) -> None:
    if number not in NUMBERS:
        raise Refusal(f"There is no number {number}: they run from 1 to {NUMBERS[-1]}.")


def next_call(chance: Chance, called: Collection[int]) -> int | None:
    already = set(called)
    for _ in range(TRIES):
        number = chance.below(len(NUMBERS)) + 1
        if number not in already:
            return number
    return None


class Call(NamedTuple):
    number: int
    by_hand: bool = False  # named by the host, not drawn by the generator
    skipping: tuple[int, ...] = ()  # columns that the generator passed over

    def __str__(self) -> str:
        columns = "".join(str(column + 1) for column in self.skipping)
        how = " by hand" if self.by_hand else ""
        return f"{self.number}{how} skipping {columns}" if columns else f"{self.number}{how}"

    @classmethod
    def read(cls, text: str) -> "Call":
        call, _, columns = text.partition(" skipping ")
        number = call.removesuffix(" by hand")
        return cls(int(number), number != call, tuple(int(column) - 1 for column in columns))


@dataclass(frozen=True)
class Calls:
    """The numbers of one game so far."""

    chance: int
    called: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.called) == len(NUMBERS)

    def draw(self, skipping: tuple[int, ...] = ()) -> tuple[Call | None, int]:
        """The next call, if the tries find one, and the generator's state after them."""
        chance = Chance(self.chance)
        skipped = (number for column in skipping for number in numbers_under(column))
        number = next_call(chance, (*self.called, *skipped))
        return None if number is None else Call(number, skipping=skipping), chance.state

    def after(self, call: Call) -> "Calls":
        require_number(call.number)
        if call.number in self.called:
            when = self.called.index(call.number) + 1
            raise Refusal(f"{call.number} has been called already: it was call {when}.")
        drawn, chance = (call, self.chance) if call.by_hand else self.draw(call.skipping)
        if drawn != call:
            raise Refusal(f"{call.number} is not the next number.")
        return Calls(chance, (*self.called, call.number))
