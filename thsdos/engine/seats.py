"""Who is playing."""

from collections.abc import Sequence
from dataclasses import dataclass

from thsdos.pc.word import Word

NAME_LIMIT = 26  # columns: what STAT has room for


class Level(Word):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Seat:
    name: str = ""
    level: Level | None = None  # None for a person


def names_of(seats: Sequence[Seat]) -> list[str]:
    """A seat with no name goes by its number, or as the computer."""
    computers = sum(seat.level is not None for seat in seats)
    computer = "Computer" if computers == 1 else "Computer {}"
    return [
        seat.name or (computer if seat.level else "Player {}").format(number)
        for number, seat in enumerate(seats, 1)
    ]


def two_seats(computer: int | None, level: Level) -> tuple[Seat, ...]:
    """`computer` counts from 0."""
    return tuple(Seat(level=level if player == computer else None) for player in (0, 1))
