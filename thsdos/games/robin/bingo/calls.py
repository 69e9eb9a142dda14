"""Calling numbers."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from thsdos.pc.chance import Chance
from thsdos.pc.refusal import Refusal

LETTERS = "ROBIN"
USUAL_BALLS = 75
TRIES = 5000
FREE = 0
CENTRE = 12

Card = list[int]  # numbers by rows, with FREE for a square that has none


def under_letter(column: int) -> range:
    return range(15 * column + 1, 15 * column + 16)


def require_number(number: int, balls: int) -> None:
    if not 1 <= number <= balls:
        raise Refusal(f"There is no number {number}: they run from 1 to {balls}.")


def next_call(chance: Chance, called: Collection[int], balls: int = USUAL_BALLS) -> int | None:
    already = set(called)
    for _ in range(TRIES):
        number = chance.below(balls) + 1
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
    balls: int = USUAL_BALLS

    @property
    def over(self) -> bool:
        return len(self.called) == self.balls

    def draw(self, skipping: tuple[int, ...] = ()) -> tuple[Call | None, int]:
        """The next call, if the tries find one, and the generator's state after them."""
        chance = Chance(self.chance)
        skipped = (number for column in skipping for number in under_letter(column))
        number = next_call(chance, (*self.called, *skipped), self.balls)
        return None if number is None else Call(number, skipping=skipping), chance.state

    def after(self, call: Call) -> "Calls":
        require_number(call.number, self.balls)
        if call.number in self.called:
            when = self.called.index(call.number) + 1
            raise Refusal(f"{call.number} has been called already: it was call {when}.")
        drawn, chance = (call, self.chance) if call.by_hand else self.draw(call.skipping)
        if drawn != call:
            raise Refusal(f"{call.number} is not the next number.")
        return Calls(chance, (*self.called, call.number), self.balls)
