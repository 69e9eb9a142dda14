"""A good claim, and its share of a prize."""

import re
from dataclasses import dataclass

from thsdos.engine.codec import require
from thsdos.games.robin.bingo.money import Share, share_of
from thsdos.pc.text import Word

_EACH = re.compile(r"(?i) \(?(?:(?:to |for )?each(?: winner)?|per winner|apiece)\)?\.?$")


class Ruling(Word):
    AWARDED = "awarded"
    LATE = "late"
    REFUSED = "refused"


@dataclass(frozen=True)
class Win:
    """A claim that has the pattern. It may yet get no prize."""

    card: int | None  # None for a shop card, which is known by its `numbers` or checked by eye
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
    tag: str = ""  # a letter that tells a shop card from the game's others
    coin: int = 1

    def __post_init__(self) -> None:
        require(0 < self.call <= self.checked, self.sharers >= 0, self.coin > 0)

    @property
    def awarded(self) -> bool:
        return self.ruling is Ruling.AWARDED

    @property
    def share(self) -> Share | None:
        if not self.sharers:
            return None
        return share_of(_EACH.sub("", self.prize), self.sharers if self.is_shared else 1, self.coin)

    @property
    def is_shared(self) -> bool:
        return self.sharers > 1 and not _EACH.search(self.prize)
