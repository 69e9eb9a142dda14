"""The dice, the thirteen types and a player's sheet."""

from collections.abc import Sequence
from enum import IntEnum

from thsdos.pc.chance import Chance

GAMES = 6
SHAKES = 3
BONUS = 35
BONUS_FROM = 63
SHAKE_AGAIN = "0"


class Type(IntEnum):
    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    YES = 11
    FREE_SPACE = 12

    @property
    def key(self) -> str:
        return "NWHUIXRKFMLEP"[self]

    @property
    def label(self) -> str:
        if self in TOP:
            return ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX")[self] + "'s"
        return self.name.replace("_", " ")


TOP = list(Type)[:6]

Column = list[int | None]  # one player's game: the points written against each type
Sheet = list[Column]


def shake(chance: Chance, dice: Sequence[int] = (0,) * 5, marks: str = "00000") -> list[int]:
    return [
        chance.below(6) + 1 if mark == SHAKE_AGAIN else die
        for die, mark in zip(dice, marks, strict=True)
    ]


def score(kind: Type, dice: Sequence[int]) -> int:
    if kind in TOP:
        return (kind + 1) * dice.count(kind + 1)
    alike = sorted(map(dice.count, set(dice)))
    faces = "".join(str(face) for face in sorted(set(dice)))
    fits, points = {
        Type.THREE_OF_A_KIND: (alike[-1] >= 3, sum(dice)),
        Type.FOUR_OF_A_KIND: (alike[-1] >= 4, sum(dice)),
        Type.FULL_HOUSE: (alike in ([2, 3], [5]), 25),
        Type.SMALL_STRAIGHT: (any(run in faces for run in ("1234", "2345", "3456")), 30),
        Type.LARGE_STRAIGHT: (faces in ("12345", "23456"), 40),
        Type.YES: (alike == [5], 50),
        Type.FREE_SPACE: (True, sum(dice)),
    }[kind]
    return points if fits else 0


def blank_sheet(games: int) -> Sheet:
    return [[None] * len(Type) for _ in range(games)]


def added(spaces: Sequence[int | None]) -> int:
    return sum(points or 0 for points in spaces)


def top_total(column: Column) -> int:
    points = added(column[: len(TOP)])
    return points + BONUS if points >= BONUS_FROM else points


def game_total(column: Column) -> int:
    return top_total(column) + added(column[len(TOP) :])


def is_full(sheet: Sheet) -> bool:
    return all(None not in column for column in sheet)


def six_totals(totals: Sequence[int]) -> list[int]:
    """A game that was left off the sheet counts as 0."""
    return [*totals, *[0] * (GAMES - len(totals))]
