"""What a sheet, a roll and a choice are worth, for judging a game after it is played."""

from collections.abc import Sequence
from typing import NamedTuple

from thsdos.games.yes.computer.last_turn import SAME_CHANCE, plan_for_win, sheet_total
from thsdos.games.yes.computer.odds import KEEPS, roll_of, ways_to_keep
from thsdos.games.yes.computer.plan import best_outlook, is_solved, plan_for_points, points_to_come
from thsdos.games.yes.computer.turn import Choice, SheetSeen, Turn, frozen, open_spaces
from thsdos.games.yes.rules import SHAKES


class Values:
    """Expected final totals of one sheet, played for points: what is written and what is to come.

    Within a turn, each value is exactly the mean of `best` over the shake that follows it. The
    worth of a space and the next turn's `before_shaking` are two estimates of one thing, which
    agree to 0.01 where the sheet is `exact`.
    """

    def __init__(self, sheet: SheetSeen) -> None:
        self.exact = is_solved(sheet)
        self._base = sheet_total(sheet) + points_to_come(sheet)
        self._plan = plan_for_points(frozen(sheet), best_outlook) if open_spaces(sheet) else None

    def before_shaking(self) -> float:
        return self._base + (float(self._plan.keeps[SHAKES][KEEPS[()]]) if self._plan else 0)

    def worth(self, dice: Sequence[int], shakes_left: int, choice: Choice) -> float:
        assert self._plan, "a full sheet has no turn to play"
        return self._base + self._plan.points(dice, shakes_left, choice)

    def best(self, dice: Sequence[int], shakes_left: int) -> tuple[Choice, float]:
        assert self._plan, "a full sheet has no turn to play"
        if shakes_left:
            points = self._plan.keeps[shakes_left][ways_to_keep(dice)].max()
        else:
            points = self._plan.stops[roll_of(dice)]
        return self._plan.choice(dice, shakes_left), self._base + float(points)


class WinChances(NamedTuple):
    played: float
    best: float
    best_choice: Choice

    @property
    def played_best(self) -> bool:
        return self.played >= self.best - SAME_CHANCE


def win_chances(turn: Turn, played: Choice) -> WinChances | None:
    """None unless this is the sheet's last turn against rivals."""
    plan = plan_for_win(turn)
    if not plan:
        return None
    best = plan.choice(turn.dice, turn.shakes_left)
    return WinChances(
        plan.chance(turn.dice, turn.shakes_left, played),
        plan.chance(turn.dice, turn.shakes_left, best),
        best,
    )


def is_for_the_win(turn: Turn, played: Choice) -> bool:
    """Whether `played` gives the best chance of winning, where playing for points would not."""
    for_points = Values(turn.sheet).best(turn.dice, turn.shakes_left)[0]
    chances, otherwise = win_chances(turn, played), win_chances(turn, for_points)
    return bool(chances and otherwise and chances.played_best and not otherwise.played_best)
