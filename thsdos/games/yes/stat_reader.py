"""Reads `STAT` as people have it: from 1988, from us, or after an editor has been at it."""

import pickle
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from thsdos.games.yes.stat_file import AFTER_DATE, BANNER, SCORES_START, TEXT_LIMITS
from thsdos.games.yes.stat_pairing import Gap, ends_a_record
from thsdos.pc.files import MEGABYTE

PROBLEMS_KEPT = 1000
_SCORES = [
    re.compile(
        # Padded to four places but shorter than that, and with nothing after it: a cut number.
        "".join(rf"Game *{n} *=(?!  \d\d?$|   \d$) *(-?\d{{1,6}}) *(?:; *)?" for n in numbers),
        re.I | re.A,
    )
    for numbers in ((1, 2, 3), (4, 5, 6))
]
_SEPARATORS = re.compile(r"(?:^ ?|  )-(?=  )"), re.compile(r"(?:^| )-(?= )")
_LONG_BANNER = re.compile(rf"/\*.{{{TEXT_LIMITS[0]},}}?\*/")  # too long to be a name
_LONGEST_LINE = 1000
_MOST_SEPARATORS = 30
_INCOMPLETE = "part of an incomplete record"


@dataclass
class Record:
    """What one V saved."""

    line: int
    date: str
    names: tuple[str, str]
    scores: tuple[list[int], list[int]]


@dataclass
class Problems:
    """The lines that were left out."""

    count: int = 0
    _kept: list[tuple[int, str]] = field(default_factory=list)

    def add(self, line: int, reason: str) -> None:
        self.count += 1
        self._kept.append((line, reason))
        if len(self._kept) > 10 * PROBLEMS_KEPT:
            self._kept = self.first()

    def first(self) -> list[tuple[int, str]]:
        return sorted(self._kept)[:PROBLEMS_KEPT]


class _Player(NamedTuple):
    """One player's three lines, and what came between them and the last player's."""

    lines: list[int]
    names_by_date: dict[str, str]
    scores: list[int]
    seat: int | None  # by the trailing spaces, if they look as V left them
    strays: int  # headings and lines of scores that are part of no whole player
    notes: int  # any other lines


def _names_by_date(text: str) -> dict[str, str]:
    """Every way to read a heading: a name or a date may itself hold the separator."""
    if text.endswith(":"):
        for separator in _SEPARATORS:
            cuts = islice(separator.finditer(text), _MOST_SEPARATORS)
            if ways := {text[cut.end() : -1].strip(): text[: cut.start()].strip() for cut in cuts}:
                return ways
    return {}


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that say something, taken apart where `cat` joined two files into one line."""
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if text.endswith((":", "*/")):
            last = _SCORES[1].match(text) or _LONG_BANNER.match(text)
            if last and last.end() < len(text):
                if not BANNER.fullmatch(last[0]):
                    yield number, last[0]
                line = line.lstrip()[last.end() :]
            if BANNER.fullmatch(line.strip()):
                continue
        if text:
            yield number, line


def _players(lines: Iterable[str], problems: Problems) -> Iterator[_Player]:
    """Each whole player, and then an empty one for the end of the file."""
    numbers: list[int] = []
    scores: list[int] = []
    names: dict[str, str] = {}
    heading, strays, notes = "", 0, 0
    paragraph, previous = 1, 0  # line numbers

    def break_off() -> None:
        nonlocal numbers, scores, strays
        for number in numbers:
            problems.add(number, _INCOMPLETE)
        numbers, scores, strays = [], [], strays + len(numbers)

    for number, line in _numbered(lines):
        text = line.strip()
        paragraph, previous = number if number > previous + 1 else paragraph, number
        if len(text) <= _LONGEST_LINE and (ways := _names_by_date(line.rstrip())):
            # Under two headings, the scores could be either player's.
            rivals = numbers == [number - 1] == [paragraph] and ways != names
            break_off()
            numbers, names, heading = [number], ways, line
            if rivals:
                break_off()
        elif not SCORES_START.match(text):
            problems.add(number, "neither a name and date nor a line of scores")
            notes += 1
        elif numbers and (found := _SCORES[len(numbers) - 1].fullmatch(text)):
            numbers.append(number)
            scores += map(int, found.groups())
            if len(numbers) > len(_SCORES):
                ending = heading[heading.rindex(":") :]
                untouched = line.endswith(";  ") and ending in AFTER_DATE
                seat = AFTER_DATE.index(ending) if untouched else None
                yield _Player(numbers, names, scores, seat, strays, notes)
                numbers, scores, strays, notes = [], [], 0, 0
        else:
            problems.add(
                number, "not the three scores that belong here" if numbers else _INCOMPLETE
            )
            break_off()
            strays += 1
    break_off()
    yield _Player([], {}, [], None, strays, notes)


def _gap(before: _Player, player: _Player, by_seat: bool) -> Gap:
    if player.strays:
        return Gap.ONE_PLAYER if 2 <= player.strays <= 4 else Gap.UNCLEAR
    seats = (before.seat, player.seat) if by_seat else (None, None)
    same_day = not before.names_by_date.keys().isdisjoint(player.names_by_date)
    if not same_day or seats[0] == 1 or seats[1] == 0:
        return Gap.UNCLEAR if player.notes > 1 else Gap.MISMATCH
    if seats == (0, 1):
        return Gap.AS_SAVED
    return Gap.NOTES if player.notes > 1 else Gap.MATCH


_NOBODY = _Player([], {}, [], None, 0, 0)


def read_stat(lines: Iterable[str], problems: Problems) -> Iterator[Record]:
    """The records, one at a time. `problems` is complete after the last."""
    gaps: dict[bool, list[Gap]] = {True: [], False: []}
    seats: Counter[int | None] = Counter()
    # The last line can change how the first players pair up, so they all wait, outside memory.
    with SpooledTemporaryFile(8 * MEGABYTE) as waiting:
        players, before, batches = _players(lines, problems), _NOBODY, 0
        while batch := list(islice(players, 200)):
            for player in batch:
                for by_seat, found in gaps.items():
                    found.append(_gap(before, player, by_seat))
                seats[player.seat] += 1
                before = player
            pickle.dump(batch, waiting)
            batches += 1
        waiting.seek(0)

        # An editor that gave every line the same trailing spaces has left no sign of the seats.
        sure = ends_a_record(gaps[2 * min(seats[0], seats[1]) >= max(seats[0], seats[1])])
        players = chain.from_iterable(pickle.load(waiting) for _ in range(batches))
        for (first, second), (ends, starts) in zip(
            pairwise(players), pairwise([*sure, False]), strict=True
        ):
            if starts:
                date = next(date for date in first.names_by_date if date in second.names_by_date)
                names = first.names_by_date[date], second.names_by_date[date]
                yield Record(first.lines[0], date, names, (first.scores, second.scores))
            elif not ends:
                for line in first.lines:
                    problems.add(line, "cannot tell whom this player played")
