"""The dice, the thirteen types and a player's sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache, lru_cache
from itertools import chain
from typing import TypeVar

from thsdos.pc.chance import Chance, fixed_by
from thsdos.pc.refusal import Refusal

GAMES = 6
SHAKES = 3
BONUS = 35
BONUS_FROM = 63
DICE = 5
MOST_PLAYERS = 4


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

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


TOP = list(Type)[:6]
PAR = (2, 5, 8, 12, 16, 19, 22, 15, 23, 30, 33, 17, 22)  # a usual score, by type

Column = tuple[int | None, ...]  # one player's game: the points written against each type
Sheet = tuple[Column, ...]
Item = TypeVar("Item")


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


def scores(dice: tuple[int, ...]) -> list[int]:
    """By type."""
    return _scores_of_roll(tuple(sorted(dice)))


@cache
def _scores_of_roll(roll: tuple[int, ...]) -> list[int]:
    return [score(kind, roll) for kind in Type]


def blank_sheet(games: int) -> Sheet:
    return ((None,) * len(Type),) * games


def added(spaces: Sequence[int | None]) -> int:
    return sum(filter(None, spaces))


def top_total(column: Sequence[int | None]) -> int:
    points = added(column[: len(TOP)])
    return points + BONUS if points >= BONUS_FROM else points


def game_total(column: Sequence[int | None]) -> int:
    return top_total(column) + added(column[len(TOP) :])


@lru_cache(maxsize=16)
def game_totals(sheet: Sheet) -> tuple[int, ...]:
    return tuple(map(game_total, sheet))


def is_full(sheet: Sequence[Sequence[int | None]]) -> bool:
    return all(None not in column for column in sheet)


def six_totals(totals: Sequence[int]) -> list[int]:
    """A game that was left off the sheet counts as 0."""
    return [*totals, *[0] * (GAMES - len(totals))]


@dataclass(frozen=True)
class Shake:
    kept: tuple[int, ...] = (0,) * DICE  # the face of each die that is kept, and 0 for the rest

    def __str__(self) -> str:
        return (
            "keep " + " ".join(str(face or "-") for face in self.kept)
            if any(self.kept)
            else "shake"
        )

    @classmethod
    def keeping(cls, dice: Sequence[int], held: Sequence[bool]) -> "Shake":
        return cls(tuple(die if keep else 0 for die, keep in zip(dice, held, strict=True)))


@dataclass(frozen=True)
class Score:
    game: int
    kind: Type

    def __str__(self) -> str:
        return f"score {self.kind.words} {self.game + 1}"


Move = Shake | Score


@dataclass(frozen=True)
class Position:
    chance: int
    sheets: tuple[Sheet, ...]
    player: int = 0
    dice: tuple[int, ...] = ()  # they lie where they fell until the next turn's first shake
    shakes: int = 0  # in this turn
    daily: bool = False  # then `chance` is the day, and stays as it is
    head_starts: tuple[int, ...] = ()  # by player, in each game; empty for none

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.player]

    @property
    def games(self) -> int:
        return len(self.sheet)

    @property
    def over(self) -> bool:
        return is_full(self.sheet)

    @property
    def turn(self) -> int:
        """The player's, counted from 1."""
        return 1 + sum(len(column) - column.count(None) for column in self.sheet)

    @property
    def scored(self) -> list[list[int]]:
        """By player, then by game."""
        return [list(game_totals(sheet)) for sheet in self.sheets]

    def head_start(self, player: int) -> int:
        return self.head_starts[player] if self.head_starts else 0

    @property
    def totals(self) -> list[list[int]]:
        """The same, with any head start."""
        by_player = enumerate(self.scored)
        return [[total + self.head_start(player) for total in row] for player, row in by_player]

    @property
    def finished_games(self) -> list[int]:
        games = enumerate(zip(*self.sheets, strict=True))
        return [game for game, columns in games if None not in chain(*columns)]

    @property
    def half_played_games(self) -> list[int]:
        whole = len(self.sheets) * len(Type)
        return [game for game in range(self.games) if 0 < self.spaces_used(game) < whole]

    def spaces_used(self, game: int) -> int:
        return sum(len(Type) - sheet[game].count(None) for sheet in self.sheets)

    def after(self, move: Move) -> "Position":
        if self.over:
            raise Refusal("The sheet is full.")
        if not self.shakes and move != Shake():
            raise Refusal("Shake the dice first.")
        return self._shaken(move.kept) if isinstance(move, Shake) else self._scored(move)

    def _shaken(self, kept: tuple[int, ...]) -> "Position":
        if self.shakes == SHAKES:
            raise Refusal("No shakes are left: choose a space to score in.")
        if len(kept) != DICE or any(
            face not in (0, *self.dice[n : n + 1]) for n, face in enumerate(kept)
        ):
            raise Refusal("Only the dice that are showing can be kept.")
        if all(kept):
            raise Refusal("All five dice are kept: choose a space to score in.")
        chance = Chance(self.chance)
        shake = "yes", self.chance, self.turn, self.shakes + 1
        dice = tuple(
            face or 1 + (fixed_by(6, *shake, die) if self.daily else chance.below(6))
            for die, face in enumerate(kept, 1)
        )
        return replace(self, chance=chance.state, dice=dice, shakes=self.shakes + 1)

    def _scored(self, move: Score) -> "Position":
        if move.game not in range(self.games):
            raise Refusal(f"There is no game {move.game + 1}: this sheet has {self.games}.")
        column = self.sheet[move.game]
        if column[move.kind] is not None:
            where = f" in game {move.game + 1}" if self.games > 1 else ""
            raise Refusal(f"The space for {move.kind.words}{where} is already used.")
        column = _with(column, move.kind, score(move.kind, self.dice))
        sheets = _with(self.sheets, self.player, _with(self.sheet, move.game, column))
        return replace(self, sheets=sheets, player=(self.player + 1) % len(sheets), shakes=0)


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
