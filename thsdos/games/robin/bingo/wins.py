"""A good claim, and its share of a prize."""

import re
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
# They say what a sum is for, or that it is money. Any other word makes the prize a thing.
STILL_MONEY = (
    "a an the of in total cash money prize prizes pot pool purse payout jackpot"
    " consolation snowball rollover bonus accumulator progressive guaranteed special star top"
    " grand main first second third 1st 2nd 3rd lesser runner-up to be won winner"
    " shared split"
)
_EACH = re.compile(r"(?i) \(?(?:(?:to |for )?each(?: winner)?|per winner|apiece)\)?\.?$")
_SMALL_COINS = ("p", "¢", "pence", "cent", "cents")


class Ruling(Word):
    AWARDED = "awarded"
    LATE = "late"
    REFUSED = "refused"


@dataclass(frozen=True)
class Win:
    """A claim that has the pattern. It may yet get no prize."""

    card: int | None  # None for a shop card, which is known by its `numbers`
    numbers: tuple[int, ...]
    pattern: str
    prize: str
    call: int  # on which it was complete, counted from 1
    checked: int  # the calls made when it was claimed
    ruling: Ruling = Ruling.AWARDED
    name: str = ""
    sharers: int = 0  # of its prize, itself among them; 0 unless it is awarded
    place: int = 0  # among the game's claims, from 1
    waiting: bool = False  # it is from a phone, and the host has yet to look at it

    def __post_init__(self) -> None:
        require(0 < self.call <= self.checked, self.sharers >= 0)

    @property
    def awarded(self) -> bool:
        return self.ruling is Ruling.AWARDED

    @property
    def share(self) -> "Share | None":
        if not self.sharers:
            return None
        return share_of(_EACH.sub("", self.prize), self.sharers if self.is_shared else 1)

    @property
    def is_shared(self) -> bool:
        return self.sharers > 1 and not _EACH.search(self.prize)


class Share(NamedTuple):
    each: str
    left_over: str = ""


@lru_cache(maxsize=32)
def share_of(prize: str, winners: int) -> Share | None:
    """None unless the prize is money and nothing else: a £10 voucher cannot be cut up."""
    if not (money := re.search(MONEY, prize, re.I)):
        return None
    others = re.findall(r"runner-up|[^\s.,:;!()–—-]+", prize.replace(money[0], " ", 1).lower())
    if not set(others).issubset(STILL_MONEY.split()):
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
