"""A prize that is money, and its division."""

import re
from functools import lru_cache
from typing import NamedTuple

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
_SMALL_COINS = ("p", "¢", "pence", "cent", "cents")
_SIGNS = {
    **dict.fromkeys(("gbp", "p", "pence", "pound", "pounds"), "£"),
    **dict.fromkeys(("¢", "cent", "cents", "dollar", "dollars"), "$"),
    **dict.fromkeys(("eur", "euro", "euros"), "€"),
}


class Money(NamedTuple):
    """It is written in the way that it was read."""

    hundredths: int
    sign: str = ""
    unit: str = ""
    point: str = "."

    @classmethod
    def read(cls, prize: str) -> "Money | None":
        """None unless it is money and nothing else: a £10 voucher cannot be cut up."""
        if not (money := re.search(MONEY, prize, re.I)):
            return None
        others = re.findall(r"runner-up|[^\s.,:;!()–—-]+", prize.replace(money[0], " ", 1).lower())
        if not set(others).issubset(STILL_MONEY.split()):
            return None
        point = money["point"] or ("," if "." in money["whole"] else ".")
        form = cls(0, money["sign"] or "", money["unit"] or "", point)
        cents = int((money["cents"] or "").ljust(2, "0")) * form.scale // 100
        return form.of(int(re.sub(r"\D", "", money["whole"])) * form.scale + cents)

    @property
    def scale(self) -> int:
        return 1 if self.unit.strip().lower() in _SMALL_COINS else 100

    @property
    def currency(self) -> str:
        name = (self.sign or self.unit).strip()
        return _SIGNS.get(name.lower(), name.upper())

    def of(self, hundredths: int) -> "Money":
        return self._replace(hundredths=hundredths)

    def __str__(self) -> str:
        whole, part = divmod(self.hundredths, self.scale)
        figures = f"{whole:,}".replace(",", "." if self.point == "," else ",")
        figures += f"{self.point}{part:02}" if part else ""
        return f"{self.sign} {figures}" if self.sign.isalpha() else self.sign + figures + self.unit


class Share(NamedTuple):
    each: str
    left_over: str = ""


@lru_cache(maxsize=32)
def share_of(prize: str, winners: int, coin: int = 1) -> Share | None:
    """A share is rounded down to the coin, unless that would leave nothing."""
    if not (money := Money.read(prize)):
        return None
    each = money.hundredths // winners
    each -= each % coin if winners > 1 and each > coin else 0
    left_over = money.hundredths - each * winners
    return Share(str(money.of(each)), str(money.of(left_over)) if left_over else "")
