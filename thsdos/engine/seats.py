"""Who is playing."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from thsdos.pc.refusal import Refusal
from thsdos.pc.text import Word, clean, width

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
    remote: bool = False  # for a guest on another device


def names_of(seats: Sequence[Seat]) -> list[str]:
    """A seat with no name goes by its number, or as the computer."""
    computers = sum(seat.level is not None for seat in seats)
    computer = "Computer" if computers == 1 else "Computer {}"
    return [
        seat.name or (computer if seat.level else "Player {}").format(number)
        for number, seat in enumerate(seats, 1)
    ]


def with_remote(seats: Sequence[Seat], remote: Collection[int]) -> tuple[Seat, ...]:
    """The same seats, of which just these are for guests."""
    return tuple(replace(seat, remote=number in remote) for number, seat in enumerate(seats))


def same_person(name: str) -> str:
    """The history knows players by their names, whatever the capitals."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def require_different_names(seats: Sequence[Seat]) -> None:
    names = list(map(same_person, names_of(seats)))
    for seat, name in enumerate(names):
        if (first := names.index(name)) != seat:
            raise Refusal(f"Players {first + 1} and {seat + 1} have the same name. Change one.")


def told_apart(names: Sequence[str]) -> list[str]:
    """V takes any two names, as it did in 1988. The second Ann at a table is "Ann (2)"."""
    keys = [name.casefold() for name in names]
    if len(set(keys)) == len(keys):
        return list(names)
    ordinals = [keys[: seat + 1].count(key) for seat, key in enumerate(keys)]
    return [f"{name} ({n})" if n > 1 else name for name, n in zip(names, ordinals, strict=True)]


def two_seats(computer: int | None, level: Level) -> tuple[Seat, ...]:
    """`computer` counts from 0."""
    return tuple(Seat(level=level if player == computer else None) for player in (0, 1))


def checked_name(text: str, limit: int = NAME_LIMIT) -> str:
    name = clean(text).strip()
    if width(name) > limit or len(name) > 3 * limit:
        raise Refusal(f"That is too long: the limit here is {limit} characters.")
    return name
