"""Reads `STAT` as people have it: from 1988, from us, or after an editor has been at it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from thsdos.games.yes.rules import GAMES
from thsdos.games.yes.stat_file import AFTER_DATE

_SCORES = [
    re.compile("".join(rf" *Game +{n} *= *(-?\d{{1,6}}) *;?" for n in numbers) + " *", re.I | re.A)
    for numbers in ((1, 2, 3), (4, 5, 6))
]
_LIKE_SCORES = re.compile(r" *Game\b", re.I)
_SEPARATORS = re.compile(r"(?:^ ?|  )-(?=  )"), re.compile(r"(?:^| )-(?= )")
_BANNER = re.compile(r" */\*.*\*/ *")
_LONGEST_HEADING = 1000


@dataclass
class Record:
    """What one V saved."""

    line: int
    date: str
    names: tuple[str, str]
    scores: tuple[list[int], list[int]]


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    problems: list[tuple[int, str]] = field(default_factory=list)  # line number and reason


@dataclass
class _Half:
    """One player's three lines, or what is left of them."""

    lines: list[int] = field(default_factory=list)
    names_by_date: dict[str, str] = field(default_factory=dict)
    ending: str = ""
    scores: list[int] = field(default_factory=list)
    score_lines: int = 0

    @property
    def whole(self) -> bool:
        return bool(self.names_by_date) and len(self.scores) == GAMES


def _names_by_date(line: str) -> dict[str, str]:
    """Every way to read a heading: a name or a date may itself hold the separator."""
    text = line.rstrip()
    if text.endswith(":") and len(text) <= _LONGEST_HEADING:
        for separator in _SEPARATORS:
            cuts = separator.finditer(text)
            if ways := {text[cut.end() : -1].strip(): text[: cut.start()].strip() for cut in cuts}:
                return ways
    return {}


def _halves(lines: list[str], problems: list[tuple[int, str]]) -> Iterator[_Half]:
    half = _Half()
    for number, line in enumerate(lines, 1):
        if ways := _names_by_date(line):
            if half.lines:
                yield half
            half = _Half([number], ways, ending=line[line.rindex(":") :])
        elif _LIKE_SCORES.match(line):
            if half.score_lines == len(_SCORES):
                yield half
                half = _Half()
            if found := _SCORES[half.score_lines].fullmatch(line):
                half.scores += map(int, found.groups())
                half.lines.append(number)
            else:
                problems.append((number, "not the three scores that belong here"))
            half.score_lines += 1
        elif line.strip() and not _BANNER.fullmatch(line):
            problems.append((number, "neither a name and date nor a line of scores"))
    yield half


def _belong_together(first: _Half, second: _Half, third: _Half) -> bool:
    # Trailing spaces tell the two players apart, where no editor has changed them.
    if (second.ending, third.ending) == AFTER_DATE:
        return False
    dates = first.names_by_date.keys(), second.names_by_date.keys()
    return not all(dates) or not dates[0].isdisjoint(dates[1])


def read_stat(lines: list[str]) -> Reading:
    reading = Reading()

    def leave_out(*halves: _Half) -> None:
        for half in halves:
            reading.problems += [(line, "part of an incomplete record") for line in half.lines]

    first = None
    # A damaged half still takes its seat, so that the records after it pair up rightly.
    for half, following in pairwise(chain(_halves(lines, reading.problems), [_Half()])):
        if first is None or not _belong_together(first, half, following):
            leave_out(*filter(None, [first]))
            first = half
            continue
        if first.whole and half.whole:
            date = next(date for date in first.names_by_date if date in half.names_by_date)
            names = first.names_by_date[date], half.names_by_date[date]
            reading.records.append(Record(first.lines[0], date, names, (first.scores, half.scores)))
        else:
            leave_out(first, half)
        first = None
    leave_out(*filter(None, [first]))
    reading.problems.sort()
    return reading
