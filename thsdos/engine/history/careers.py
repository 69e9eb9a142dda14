"""The history added up: each player's record, and who has beaten whom.

Games between the same players are summed together, a column of scores at a time. Going through
them one by one would take seconds in a long history.
"""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from operator import gt
from typing import NamedTuple

from thsdos.engine.seats import told_apart

RECENT = 10  # games


class Row(NamedTuple):
    """The columns of `games` that `add_up` needs."""

    game: str
    rules: str
    seats: str
    won: int | None
    rounds: str
    losses: str | None


class Player(NamedTuple):
    name: str
    level: str | None  # each of the computer's is a player of its own

    def __str__(self) -> str:
        return f"{self.name} ({self.level})" if self.level else self.name


class Run(NamedTuple):
    """One player's games in one seat, against the same others."""

    order: list[int]  # where each game's entry comes in the history
    scores: list[int]
    wins: bytes  # 1 or 0 for each game; empty where there was nothing to win


@dataclass
class Career:
    player: Player
    runs: list[Run] = field(default_factory=list)
    reviews: list[tuple[int, float, int]] = field(default_factory=list)  # order, loss, games

    @property
    def played(self) -> int:
        return sum(len(run.scores) for run in self.runs)

    @property
    def won(self) -> int | None:
        decided = [run.wins.count(1) for run in self.runs if run.wins]
        return sum(decided) if decided else None

    @property
    def best(self) -> int:
        return max(max(run.scores) for run in self.runs)

    @property
    def total(self) -> int:
        return sum(sum(run.scores) for run in self.runs)

    @property
    def streak(self) -> int:
        """Wins in a row, up to now."""
        last_miss = max(
            (run.order[run.wins.rfind(0)] for run in self.runs if 0 in run.wins), default=-1
        )
        return sum(
            len(run.wins) - max(run.wins.rfind(0) + 1, bisect_left(run.order, last_miss))
            for run in self.runs
            if run.wins
        )

    @property
    def trend(self) -> float | None:
        """The average of the recent games (at most half of them) less that of the rest."""
        played = self.played
        if not (count := min(RECENT, played // 2)):
            return None
        last = [
            game
            for run in self.runs
            for game in zip(run.order[-count:], run.scores[-count:], strict=True)
        ]
        last.sort(key=lambda game: game[0])
        recent = sum(score for _, score in last[-count:])
        return recent / count - (self.total - recent) / (played - count)

    @property
    def losses(self) -> list[float]:
        """For each game reviewed, oldest first. The games of a sheet share its loss."""
        return [loss / games for _, loss, games in sorted(self.reviews) for _ in range(games)]


@dataclass
class Meetings:
    won: int = 0
    lost: int = 0
    tied: int = 0


@dataclass
class RecordBook:
    """Of one game under one set of rules. Players are keyed by their names in small letters."""

    careers: dict[str, Career] = field(default_factory=dict)
    meetings: dict[tuple[str, str], Meetings] = field(default_factory=dict)


def seated(seats: Iterable[tuple[str, str | None]]) -> list[Player]:
    players = [
        Player(name.strip() or ("Computer" if level else f"(Player {number})"), level)
        for number, (name, level) in enumerate(seats, 1)
    ]
    labels = told_apart(list(map(str, players)))
    return [
        Player(player.name + label.removeprefix(str(player)), player.level)
        for player, label in zip(players, labels, strict=True)
    ]


def add_up(rows: Iterable[Row]) -> dict[tuple[str, str], RecordBook]:
    """By game and rules. `rows` come oldest first."""
    tables: dict[tuple[str, str, str, int | None], list[tuple[int, str, str | None]]]
    tables = defaultdict(list)
    for order, (game, rules, seats, won, rounds, losses) in enumerate(rows):
        if rounds:
            tables[game, rules, seats, won].append((order, rounds, losses))
    books: dict[tuple[str, str], RecordBook] = defaultdict(RecordBook)
    for (game, rules, seats, won), played in tables.items():
        _add_table(books[game, rules], seated(json.loads(seats)), won, played)
    return books


def _add_table(
    records: RecordBook,
    players: list[Player],
    won: int | None,
    played: list[tuple[int, str, str | None]],
) -> None:
    size, keys = len(players), [str(player).casefold() for player in players]
    careers = [
        records.careers.get(key) or records.careers.setdefault(key, Career(player))
        for key, player in zip(keys, players, strict=True)
    ]
    order: list[int] = []
    for place, rounds, losses in played:
        games = (rounds.count(",") + 1) // size
        order += [place] * games
        if losses:
            for career, loss in zip(careers, json.loads(losses), strict=False):
                career.reviews.append((place, loss, games))
    scores = json.loads(f"[{','.join([rounds for _, rounds, _ in played])}]")
    columns = [scores[seat::size] for seat in range(size)]
    ahead = {}
    for one, other in combinations(range(size), 2):
        ahead[one, other] = bytes(map(gt, columns[one], columns[other]))
        ahead[other, one] = bytes(map(gt, columns[other], columns[one]))
        if keys[one] != keys[other]:
            first, second = (one, other) if keys[one] < keys[other] else (other, one)
            meetings = records.meetings.setdefault((keys[first], keys[second]), Meetings())
            wins, defeats = ahead[first, second].count(1), ahead[second, first].count(1)
            meetings.won += wins
            meetings.lost += defeats
            meetings.tied += len(order) - wins - defeats
    for seat, career in enumerate(careers):
        beaten = [ahead[seat, other] for other in range(size) if other != seat]
        if not beaten:
            outcomes = b"" if won is None else bytes([won]) * len(order)
        else:
            outcomes = bytes(map(min, *beaten)) if len(beaten) > 1 else beaten[0]
        career.runs.append(Run(order, columns[seat], outcomes))
