"""The deal of the day, whose seed is its date. Only the first game to show its cards can count."""

import time
from collections.abc import Collection

from thsdos.engine import preferences

RANKING = "daily"
_SIGHTINGS = "poker-days-seen"  # SEED:TOKEN for each deal, with the game that first showed it
_DAYS_KEPT = 30  # for a clock that is put back, or a flight west


def todays_seed() -> int:
    return int(time.strftime("%Y%m%d"))


def is_a_day(seed: int) -> bool:
    return seed // 10_000 in range(1970, 2200) and 1 <= seed // 100 % 100 <= 12 and seed % 100 < 32


def date_of(seed: int) -> str:
    return f"{seed // 10_000}-{seed // 100 % 100:02}-{seed % 100:02}"


def _days_before(seed: int, days: int) -> int:
    noon = (seed // 10_000, seed // 100 % 100, seed % 100 - days, 12, 0, 0, 0, 0, -1)
    return int(time.strftime("%Y%m%d", time.localtime(time.mktime(noon))))


def _sightings() -> dict[str, str]:
    return dict(word.partition(":")[::2] for word in preferences.recall(_SIGHTINGS, "").split())


def seen_elsewhere(seed: int, token: str) -> bool:
    """Whether a game other than the one with this token has shown the cards."""
    return _sightings().get(str(seed), token) != token


def note_seen(seed: int, token: str) -> None:
    known = _sightings()
    oldest = str(_days_before(todays_seed(), _DAYS_KEPT))
    if str(seed) >= oldest and str(seed) not in known:
        known[str(seed)] = token
        kept = (f"{day}:{first}" for day, first in known.items() if day >= oldest)
        preferences.remember(_SIGHTINGS, " ".join(kept))


def streak(seeds: Collection[int], last: int) -> int:
    """How many days in a row, up to the one with the seed `last`, have theirs among `seeds`."""
    days = 0
    while _days_before(last, days) in seeds:
        days += 1
    return days
