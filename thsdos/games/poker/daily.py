"""The deal of the day, whose seed is its date. Only the first game to show its cards can count."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from thsdos.engine import preferences

RANKING = "daily"
_SIGHTINGS = "poker-days-seen"
_DAYS_KEPT = timedelta(30)  # for a clock that is put back, or a flight west


@dataclass(frozen=True)
class _Sighting:
    seed: int
    token: str  # of the game that first showed the cards


@dataclass(frozen=True)
class _Sightings:
    days: tuple[_Sighting, ...] = ()


def today() -> date:
    return date.today()


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError:
        return None


def _sightings() -> tuple[_Sighting, ...]:
    return preferences.recall(_SIGHTINGS, _Sightings()).days


def seen_elsewhere(seed: int, token: str) -> bool:
    """Whether a game other than the one with this token has shown the cards."""
    return any(seen.seed == seed and seen.token != token for seen in _sightings())


def note_seen(seed: int, token: str) -> None:
    oldest = seed_of(today() - _DAYS_KEPT)
    if day_of(seed) and seed >= oldest:
        known = [seen for seen in _sightings() if seen.seed >= oldest]
        if all(seen.seed != seed for seen in known):
            preferences.remember(_SIGHTINGS, _Sightings((*known, _Sighting(seed, token))))


def streak(seeds: Collection[int], last: date) -> int:
    """How many days in a row, up to `last`, have their seeds among `seeds`."""
    days = 0
    while seed_of(last - timedelta(days)) in seeds:
        days += 1
    return days
