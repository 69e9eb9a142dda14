"""The games of the day, whose seed is the date. Only each person's first sight of one can count."""

import re
from collections.abc import Collection
from datetime import date, timedelta

from thsdos.engine import preferences
from thsdos.engine.seats import same_person
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

RANKING = "daily"
FIRST_YEAR = 1970
_MOST_SIGHTINGS = 400


def date_of(seed: int) -> date:
    return date(seed // 10_000, seed // 100 % 100, seed % 100)


def _seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def todays_seed() -> int:
    return _seed_of(date.today())


def days_before(seed: int, days: int) -> int:
    return _seed_of(date_of(seed) - timedelta(days))


def is_a_day(seed: int) -> bool:
    try:
        return date_of(seed).year >= FIRST_YEAR
    except (ValueError, OverflowError):
        return False


def day_named(text: str) -> int:
    """The seed of today or of a day before it."""
    today, text = todays_seed(), text.strip().lower()
    if text in ("today", "yesterday"):
        return today if text == "today" else days_before(today, 1)
    parts = re.fullmatch(r"([0-9]{4})(?:[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})|([0-9]{4}))", text)
    seed = (
        int(parts[1]) * 10_000 + int(parts[4] or 100 * int(parts[2]) + int(parts[3]))
        if parts
        else 0
    )
    if not is_a_day(seed):
        example = f"year, month and day, such as {date_of(today)}"
        raise Refusal(f"{shortened(text, 30)!r} is not a date from {FIRST_YEAR} on: give {example}")
    if seed > today:
        raise Refusal(f"{date_of(seed)} has not come yet: today is {date_of(today)}")
    return seed


def streak(seeds: Collection[int], last: int) -> int:
    """How many days in a row, up to the one with the seed `last`, have theirs among `seeds`."""
    days = 0
    while days_before(last, days) in seeds:
        days += 1
    return days


class Sightings:
    """Which game first showed each day to each person, in words of SEED:TOKEN[:NAME]."""

    def __init__(self, game: str) -> None:
        self._preference = f"{game}-days-seen"
        self._words = preferences.recall(self._preference, "").split()

    def first_token(self, seed: int, name: str) -> str | None:
        for word in self._words:
            day, token, who, *_ = f"{word}::".split(":")
            if day == str(seed) and who == _in_a_word(name):
                return token
        return None

    def note(self, seed: int, name: str, token: str) -> None:
        if self.first_token(seed, name) is None:
            words = [*self._words, f"{seed}:{token}:{_in_a_word(name)}".rstrip(":")]
            preferences.remember(self._preference, " ".join(words[-_MOST_SIGHTINGS:]))


def _in_a_word(name: str) -> str:
    return same_person(name).encode().hex()
