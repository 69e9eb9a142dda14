"""Reads `STAT` as people have it: from 1988, from us, or after an editor has been at it."""

import pickle
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from tempfile import SpooledTemporaryFile

from thsdos.games.yes.stat_file import AFTER_DATE, BANNER, SCORES_START, SEPARATOR, TEXT_LIMITS
from thsdos.games.yes.stat_pairing import Gap, ends_a_record
from thsdos.pc.files import MEGABYTE

PROBLEMS_KEPT = 1000
# Padded to four places but shorter than that, and with nothing after it: a cut number.
_NOT_CUT = r"(?!  \d\d?$|   \d$)"
_POINTS = r" *(-?\d{1,6})(?:;  | *(?:; *)?)"
_SCORES = [
    re.compile(
        f"Game *{one} *={_POINTS}Game *{two} *={_POINTS}Game *{three} *={_NOT_CUT}{_POINTS}",
        re.I | re.A,
    )
    for one, two, three in ("123", "456")
]
_SEPARATORS = re.compile(r"(?:^ ?|  )-(?=  )"), re.compile(r"(?:^| )-(?= )")
_LONG_BANNER = re.compile(rf"/\*.{{{TEXT_LIMITS[0]},}}?\*/")  # too long to be a name
_LONGEST_LINE = 1000
_MOST_SEPARATORS = 30
_SEATS = {ending: seat for seat, ending in enumerate(AFTER_DATE)}
_INCOMPLETE = "part of an incomplete record"
_MISPLACED = "not the three scores that belong here"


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


# One player's three lines: their numbers, every way to read the heading, and the six scores.
# It is a plain tuple because those are pickled several times as fast.
_Player = tuple[list[int], dict[str, str], list[int]]


def _names_by_date(text: str) -> dict[str, str]:
    """Every way to read a heading: a name or a date may itself hold the separator."""
    if text.endswith(":"):
        name, found, date = text.partition(SEPARATOR)
        if found and " - " not in f" {name}  {date}":
            return {date[:-1].strip(): name.strip()}
        for separator in _SEPARATORS:
            cuts = islice(separator.finditer(text), _MOST_SEPARATORS)
            if ways := {text[cut.end() : -1].strip(): text[: cut.start()].strip() for cut in cuts}:
                return ways
    return {}


def _unjoined(line: str) -> list[str]:
    """What a line says, taken apart where `cat` joined two files into one line."""
    text, parts = line.strip(), [line]
    last = _SCORES[1].match(text) or _LONG_BANNER.match(text)
    if last and last.end() < len(text):
        parts = [last[0], line.lstrip()[last.end() :]]
    return [part for part in parts if not BANNER.fullmatch(part.strip())]


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        if ("*/" in line or ":" in line and "=" in line) and line.rstrip().endswith((":", "*/")):
            yield from ((number, part) for part in _unjoined(line))
        elif line:
            yield number, line


class _Row:
    """The players in the order of the file, and what lies before each."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self.gaps: list[tuple[Gap, Gap]] = []
        self.seats = {0: 0, 1: 0, None: 0}  # how many have the trailing spaces of each

    def players(self, lines: Iterable[str]) -> Iterator[_Player]:
        numbers: list[int] = []
        scores: list[int] = []
        names: dict[str, str] = {}
        names_before, seat_before = names, None
        heading, strays, state = "", 0, 0
        paragraph, previous = 1, 0  # line numbers

        def break_off() -> None:
            nonlocal numbers, scores, strays
            for number in numbers:
                self._problems.add(number, _INCOMPLETE)
            numbers, scores, strays = [], [], strays + len(numbers)

        for number, line in _numbered(lines):
            if not (text := line.strip()):
                continue
            paragraph, previous = number if number > previous + 1 else paragraph, number
            if numbers and (found := _SCORES[len(numbers) - 1].fullmatch(text)):
                numbers.append(number)
                scores += map(int, found.groups())
                if len(numbers) > len(_SCORES):
                    ending = heading[heading.rindex(":") :]
                    seat = _SEATS.get(ending) if line.endswith(";  ") else None
                    same_day = not names_before.keys().isdisjoint(names)
                    self.gaps.append(_gaps(strays, state, same_day, seat_before, seat))
                    self.seats[seat] += 1
                    yield numbers, names, scores
                    names_before, seat_before = names, seat
                    numbers, scores, strays, state = [], [], 0, 0
            elif len(text) <= _LONGEST_LINE and (ways := _names_by_date(line.rstrip())):
                # Under two headings, the scores could be either player's.
                rivals = numbers and numbers == [number - 1] == [paragraph] and ways != names
                if numbers:
                    break_off()
                numbers, names, heading = [number], ways, line
                if rivals:
                    break_off()
            elif SCORES_START.match(text):
                self._problems.add(number, _MISPLACED if numbers else _INCOMPLETE)
                break_off()
                strays += 1
            else:
                self._problems.add(number, "neither a name and date nor a line of scores")
                state += 1
        break_off()
        self.gaps.append(_gaps(strays, state, False, seat_before, None))

    def ends_of_records(self) -> list[bool]:
        # An editor that gave every line the same trailing spaces has left no sign of the seats.
        fewer, more = sorted((self.seats[0], self.seats[1]))
        by_seat = 2 * fewer >= more
        return ends_a_record([gaps[by_seat] for gaps in self.gaps])


@cache
def _gaps(
    strays: int, state: int, same_day: bool, seat_before: int | None, seat: int | None
) -> tuple[Gap, Gap]:
    """If trailing spaces are no guide to the seats, and if they are.

    `strays` are headings and lines of scores that are part of no whole player, and `notes` are
    any other lines.
    """

    def gap(seats: tuple[int | None, int | None]) -> Gap:
        if strays:
            return Gap.ONE_PLAYER if 2 <= strays <= 4 else Gap.UNCLEAR
        if not same_day or seats[0] == 1 or seats[1] == 0:
            return Gap.UNCLEAR if state > 1 else Gap.MISMATCH
        if seats == (0, 1):
            return Gap.AS_SAVED
        return Gap.NOTES if state > 1 else Gap.MATCH

    return gap((None, None)), gap((seat_before, seat))


def read_stat(lines: Iterable[str], problems: Problems) -> Iterator[Record]:
    """The records, one at a time. `problems` is complete after the last."""
    row = _Row(problems)
    # The last line can change how the first players pair up, so they all wait, outside memory.
    with SpooledTemporaryFile(8 * MEGABYTE) as waiting:
        players, batches = row.players(lines), 0
        while batch := list(islice(players, 200)):
            pickle.dump(batch, waiting)
            batches += 1
        waiting.seek(0)

        players = chain.from_iterable(pickle.load(waiting) for _ in range(batches))
        starts = iter([*row.ends_of_records()[1:], False])
        for numbers, names, scores in players:
            if next(starts):
                (_, rivals, rivals_scores), _ = next(players), next(starts)
                date = next(filter(rivals.__contains__, names))
                yield Record(numbers[0], date, (names[date], rivals[date]), (scores, rivals_scores))
            else:
                for line in numbers:
                    problems.add(line, "cannot tell whom this player played")
