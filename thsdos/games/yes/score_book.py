"""The records of `STAT`, added up by player."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from thsdos.games.yes.stat_file import TEXT_LIMITS
from thsdos.games.yes.stat_reader import Record
from thsdos.pc.text import padded, shortened, width

_NAME_COLUMNS = TEXT_LIMITS[0]


@dataclass
class Career:
    name: str
    scores: list[int] = field(default_factory=list)
    wins: int = 0


def as_json(records: list[Record]) -> list[str]:
    """One array, with a line for each record."""
    lines = []
    for record in records:
        pairs = zip(record.names, record.scores, strict=True)
        players = [{"name": name, "games": scores} for name, scores in pairs]
        lines.append(json.dumps({"line": record.line, "date": record.date, "players": players}))
    return ["[", *(line + "," for line in lines[:-1]), *lines[-1:], "]"]


def score_book(records: list[Record]) -> list[str]:
    careers: dict[str, Career] = {}
    meetings: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for record in records:
        names = [name or f"(Player {seat})" for seat, name in enumerate(record.names, 1)]
        games = [pair for pair in zip(*record.scores, strict=True) if any(pair)]
        if not games:
            continue
        who = [name.casefold() for name in names]
        for seat, name in enumerate(names):
            career = careers.setdefault(who[seat], Career(name))
            career.scores += [pair[seat] for pair in games]
            career.wins += sum(pair[seat] > pair[1 - seat] for pair in games)
        if who[0] > who[1]:
            games = [(second, first) for first, second in games]
        meetings[min(who), max(who)].update((a > b) - (a < b) for a, b in games)
    if not careers:
        return ["No games have been played."]

    column = min(_NAME_COLUMNS, max(12, *(width(career.name) for career in careers.values())))

    def cell(name: str) -> str:
        return padded(shortened(name, column), column)

    lines = [f"{cell('PLAYER')} {'GAMES':>7} {'WINS':>7} {'BEST':>5} {'AVERAGE':>8}"]
    for career in sorted(careers.values(), key=lambda career: (-career.wins, career.name)):
        games_played, best = len(career.scores), max(career.scores)
        average = sum(career.scores) / games_played
        lines.append(
            f"{cell(career.name)} {games_played:7} {career.wins:7} {best:5} {average:8.1f}"
        )
    lines += ["", f"{cell('HEAD TO HEAD')} {cell('AGAINST')} {'WON':>7} {'LOST':>7} {'TIED':>7}"]
    for (one, other), tally in sorted(meetings.items()):
        pair = f"{cell(careers[one].name)} {cell(careers[other].name)}"
        lines.append(f"{pair} {tally[1]:7} {tally[-1]:7} {tally[0]:7}")
    return lines
