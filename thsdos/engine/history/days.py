"""The results of the daily games, and who has played."""

import json
import re
from collections import defaultdict
from typing import NamedTuple

from thsdos.engine import daily
from thsdos.engine.history.store import History
from thsdos.engine.match import Entry
from thsdos.engine.seats import Seat, names_of, same_person
from thsdos.pc.text import counted

[UNNAMED] = names_of([Seat()])


class DailyResult(NamedTuple):
    """The try that counted. Its streak leaves out the days that were played late."""

    entry: Entry
    streak: int

    @property
    def player(self) -> str:
        return self.entry.players[0]

    @property
    def late(self) -> bool:
        return bool(self.entry.details.get("late"))

    @property
    def score(self) -> int:
        return int(self.entry.details.get("tries", self.entry.scores[0]))

    @property
    def rules(self) -> str:
        """Empty for those that everyone meets."""
        return "" if "tries" in self.entry.details else self.entry.rules

    @property
    def words(self) -> str:
        if "tries" in self.entry.details:
            return f"solved in {tries(self.score)}"
        return counted(self.score, "point") + (", a win" if self.entry.won else "")

    def line(self, title: str) -> str:
        """To paste to a friend. It gives nothing away."""
        rules = f" ({self.rules})" if self.rules else ""
        who = "" if self.player == UNNAMED else f"{self.player}, "
        end = "late" if self.late else f"streak {self.streak}"
        return f"{title} daily {daily.date_of(self.entry.seed)}{rules}: {who}{self.words}, {end}"


def tries(many: int) -> str:
    return "1 try" if many == 1 else f"{many} tries"


class Days:
    """Of one game."""

    def __init__(self, history: History, game: str) -> None:
        self._firsts: dict[str, dict[int, Entry]] = defaultdict(dict)
        for entry in history.ranked(game, daily.RANKING):
            self._firsts[same_person(entry.players[0])].setdefault(entry.seed, entry)

    def result(self, name: str, seed: int) -> DailyResult | None:
        entry = self._firsts.get(same_person(name), {}).get(seed)
        return DailyResult(entry, self._streak(name, seed)) if entry else None

    def results(self, seed: int) -> list[DailyResult]:
        return list(filter(None, (self.result(name, seed) for name in self._firsts)))

    def streaks_at_stake(self, seed: int) -> dict[str, int]:
        """Of those who played the day before, and have yet to play this one."""
        eve = self.results(daily.days_before(seed, 1))
        return {
            one.player: one.streak
            for one in eve
            if one.streak and not self.result(one.player, seed)
        }

    def _streak(self, name: str, last: int) -> int:
        days = self._firsts[same_person(name)]
        return daily.streak({seed for seed in days if not days[seed].details.get("late")}, last)


def people(history: History, most: int) -> list[str]:
    """The latest to give a name in a game of skill. They keep the order in which they came."""
    names: dict[str, str] = {}
    came: dict[str, tuple[int, int]] = {}
    for seats, game in history.latest_seats():
        for seat, (name, level) in enumerate(json.loads(seats)):
            if not (level or re.fullmatch(r"(Player \d)?", name.strip())):
                names.setdefault(who := same_person(name), name.strip())
                came[who] = min(came.get(who, (game, seat)), (game, seat))
    return [names[who] for who in sorted(list(names)[:most], key=came.__getitem__)]
