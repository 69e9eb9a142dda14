"""A sheet's last turn, played for the win. Players who tie for the lead share the win equally."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.computer.odds import CHANCES, CHOICES, KEEPS, ROLLS, SCORES, kept, roll_of
from thsdos.games.yes.computer.plan import Plan, first_best
from thsdos.games.yes.computer.turn import (
    Choice,
    FrozenSheet,
    SheetSeen,
    Space,
    Turn,
    frozen,
    open_spaces,
)
from thsdos.games.yes.rules import SHAKES, Type, game_total, score

SAME_CHANCE = 1e-12
KEEPS_ALL = CHOICES[:, 0]  # by roll


def sheet_total(sheet: SheetSeen) -> int:
    return sum(game_total(list(column)) for column in sheet)


def total_after(sheet: SheetSeen, space: Space, points: int) -> int:
    columns = [list(column) for column in sheet]
    columns[space.game][space.kind] = points
    return sheet_total(columns)


class Finish:
    """The totals that a sheet with one space open can end on."""

    def __init__(self, sheet: SheetSeen) -> None:
        (space,) = open_spaces(sheet)
        scores, self._which = np.unique(SCORES[:, space.kind], return_inverse=True)
        self.totals = [total_after(sheet, space, int(points)) for points in scores]
        self.spaces = np.full((len(ROLLS), len(sheet), len(Type)), -np.inf)
        self.spaces[:, space.game, space.kind] = self.by_roll(float)

    def by_roll(self, worth: Callable[[int], float]) -> Array:
        return np.asarray(np.array([worth(total) for total in self.totals])[self._which])


class WinningPlan(Plan):
    """Plays for the best chance of winning, and among equal chances for points."""

    def __init__(self, spaces: Array, wins: Array) -> None:
        self.spaces, self.stops, self.wins = spaces, spaces.max(axis=(1, 2)), wins
        self.keeps, self.keep_wins = {}, {}
        self._held: dict[int, Array] = {}  # by shakes left, the keep chosen for each roll
        points, chances = self.stops, wins
        for left in range(1, SHAKES):
            self.keeps[left], self.keep_wins[left] = CHANCES @ points, CHANCES @ chances
            # To keep all is to stop, which gives up the later shakes too.
            self.keeps[left][KEEPS_ALL], self.keep_wins[left][KEEPS_ALL] = self.stops, wins
            held = CHOICES[np.arange(len(ROLLS)), first_best(self.ranking(CHOICES, left))]
            self._held[left] = held
            points, chances = self.keeps[left][held], self.keep_wins[left][held]

    def ranking(self, ways: Array, shakes_left: int) -> Array:
        chances = self.keep_wins[shakes_left][ways]
        is_best = chances >= chances.max(-1, keepdims=True) - SAME_CHANCE
        return np.where(is_best, self.keeps[shakes_left][ways], -np.inf)

    def chance(self, dice: Sequence[int], shakes_left: int, choice: Choice) -> float:
        if isinstance(choice, Space):
            return float(self.wins[roll_of(dice)])
        return float(self.keep_wins[shakes_left][KEEPS[kept(dice, choice)]])

    def expected(self, outcomes: Array) -> float:
        """The mean of `outcomes`, which is by final roll, over a whole turn by this plan."""
        values = outcomes
        for held in self._held.values():
            values = np.where(held == KEEPS_ALL, outcomes, (CHANCES @ values)[held])
        return float(CHANCES[KEEPS[()]] @ values)


class Race:
    """The last turns still to be played, in order, each of them for its own player's win."""

    def __init__(self, sheets: Sequence[SheetSeen]) -> None:
        self._finishes = [Finish(sheet) for sheet in sheets]
        self._leaders_share = cache(self._share)

    def plan(self, player: int, lead: int, leaders: int) -> WinningPlan:
        """For a player who comes after `leaders` others have finished on `lead`."""

        def share(total: int) -> float:
            if total < lead:
                return 0
            return self._leaders_share(player + 1, total, leaders + 1 if total == lead else 1)

        finish = self._finishes[player]
        return WinningPlan(finish.spaces, finish.by_roll(share))

    def _share(self, player: int, lead: int, leaders: int) -> float:
        """Each leader's chance, with `player` and those after still to play."""
        if player == len(self._finishes):
            return 1 / leaders

        def share(total: int) -> float:
            if total > lead:
                return 0
            return self._leaders_share(player + 1, lead, leaders + (total == lead))

        shares = self._finishes[player].by_roll(share)
        if shares.min() == shares.max():
            return float(shares[0])
        return self.plan(player, lead, leaders).expected(shares)


def can_tie(turn: Turn) -> bool:
    """Whether this sheet, on its last turn, can still end level with a rival's."""
    totals = Finish(turn.sheet).totals
    if not turn.shakes_left:
        (space,) = open_spaces(turn.sheet)
        totals = [total_after(turn.sheet, space, score(space.kind, turn.dice))]
    return any(
        total in totals
        for rival in turn.rivals
        for total in (Finish(rival).totals if open_spaces(rival) else [sheet_total(rival)])
    )


def plan_for_win(turn: Turn) -> WinningPlan | None:
    """None unless this is the sheet's last turn, and there is someone to beat."""
    if not turn.rivals or len(open_spaces(turn.sheet)) != 1:
        return None
    if any(len(open_spaces(rival)) > 1 for rival in turn.rivals):
        return None
    return _plan(frozen(turn.sheet), tuple(map(frozen, turn.rivals)))


@lru_cache(maxsize=4)
def _plan(sheet: FrozenSheet, rivals: tuple[FrozenSheet, ...]) -> WinningPlan:
    finished = [sheet_total(rival) for rival in rivals if not open_spaces(rival)]
    lead = max(finished, default=-1)
    return Race([sheet, *filter(open_spaces, rivals)]).plan(0, lead, finished.count(lead))
