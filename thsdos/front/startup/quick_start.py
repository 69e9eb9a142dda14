"""Who plays the computer, and at what level. It is asked once, and then remembered."""

from collections.abc import Sequence
from dataclasses import dataclass

from thsdos.engine import preferences
from thsdos.engine.seats import Seat


@dataclass
class _Last:
    seats: tuple[Seat, ...] = ()


def remembered(game: str) -> tuple[Seat, Seat] | None:
    """The person, and the computer."""
    match preferences.recall(f"{game}-against-computer", _Last()).seats:
        case (person, computer) if computer.level and not person.level:
            return person, computer
    return None


def remember(game: str, seats: Sequence[Seat]) -> None:
    """If they are one person and the computer."""
    ordered = sorted(seats, key=lambda seat: bool(seat.level))
    if [bool(seat.level) for seat in ordered] == [False, True] and not ordered[0].remote:
        preferences.remember(f"{game}-against-computer", _Last(tuple(ordered)))
