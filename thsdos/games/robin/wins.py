"""Good claims, the host's rulings on them, and each winner's share."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from thsdos.engine.codec import require
from thsdos.pc.text import Word

MONEY = (
    r"(?:(?P<sign>(?:\b[A-Z]{1,2})?[£$€]|\b(?:GBP|USD|EUR|AUD|CAD|NZD)) ?)?"
    r"(?P<whole>[0-9]{1,3}(?:[,. ][0-9]{3})+|[0-9]{1,9})(?:(?P<point>[.,])(?P<cents>[0-9]{1,2}))?"
    r"(?![0-9])(?(sign)|(?P<unit> ?(?:[£$€¢]|(?:p|pence|cents?|pounds?|dollars?|euros?)\b)))"
)
_SMALL_COINS = ("p", "¢", "pence", "cent", "cents")


class Ruling(Word):
    AWARDED = "awarded"
    LATE = "late"
    REFUSED = "refused"


@dataclass(frozen=True)
class Win:
    """A claim that was checked and found to have the pattern. It may yet get no prize."""

    card: int | None  # None for a shop card, which is known by its `numbers`
    numbers: tuple[int, ...]
    pattern: str
    prize: str
    call: int  # on which it was complete, counted from 1
    checked: int  # the calls made by then
    rulings: tuple[Ruling, ...] = (Ruling.AWARDED,)  # ROBIN's, and then any of the host's
    name: str = ""

    def __post_init__(self) -> None:
        require(0 < self.call <= self.checked, self.rulings)

    def is_of(self, card: int | None, numbers: tuple[int, ...]) -> bool:
        return self.card == card and self.numbers == numbers

    @property
    def ruling(self) -> Ruling:
        return self.rulings[-1]

    @property
    def awarded(self) -> bool:
        return self.rulings[-1] is Ruling.AWARDED


class Share(NamedTuple):
    each: str
    left_over: str = ""


def sharers(wins: Iterable[Win]) -> Counter[tuple[str, str]]:
    """How many were awarded each prize, by pattern and prize."""
    return Counter((win.pattern, win.prize) for win in wins if win.awarded)


@lru_cache(maxsize=32)
def share_of(prize: str, winners: int) -> Share | None:
    """None unless the prize is money and nothing else: a £10 voucher cannot be cut up."""
    money = re.fullmatch(rf"{MONEY}(?: (?:in )?cash| prize)?\.?", prize, re.I)
    if not money:
        return None
    sign, unit = money["sign"] or "", money["unit"] or ""
    scale = 1 if unit.strip().lower() in _SMALL_COINS else 100
    cents = int((money["cents"] or "").ljust(2, "0")) * scale // 100
    total = int(re.sub(r"\D", "", money["whole"])) * scale + cents
    point = money["point"] or ("," if "." in money["whole"] else ".")

    def written(amount: int) -> str:
        whole, part = divmod(amount, scale)
        figures = f"{whole:,}".replace(",", "." if point == "," else ",")
        figures += f"{point}{part:02}" if part else ""
        return f"{sign} {figures}" if sign.isalpha() else f"{sign}{figures}{unit}"

    each, left_over = divmod(total, winners)
    return Share(written(each), written(left_over) if left_over else "")
