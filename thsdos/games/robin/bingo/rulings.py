"""One game's good claims, and who gets each prize.

No ruling is stored. The earliest claim that was made in time wins, and claims on one call share,
so the order in which the host checks them changes nothing. Only the host's own word is kept.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from thsdos.engine.codec import require
from thsdos.engine.frozen_map import FrozenMap
from thsdos.games.robin.bingo.wins import Ruling, Win

Places = int  # a set of claims, with a bit for each


@dataclass(frozen=True)
class _Word:
    """The host's, on one claim."""

    ruling: Ruling
    calls: int  # made when it was given
    earlier: "_Word | None" = field(compare=False, repr=False)


class _Rank(NamedTuple):
    """Claims that stand or fall together."""

    pattern: str
    prize: str
    call: int  # on which they take the prize, if it has not gone before
    by_the_host: bool


class _Claim(NamedTuple):
    win: Win  # ruled on as if nobody else had claimed
    from_a_phone: bool
    twin: int  # the place of an earlier shop card with the same numbers, or 0
    word: _Word | None = None

    @property
    def rank(self) -> _Rank | None:
        win, word = self.win, self.word
        if not (word.ruling == Ruling.AWARDED if word else win.awarded):
            return None
        call = word.calls if word and not win.awarded else win.checked
        return _Rank(win.pattern, win.prize, call, bool(word))


@dataclass(frozen=True)
class Wins:
    """Some of a game's claims. To count them or to take the first few costs little."""

    _rulings: "Rulings"
    places: Places

    def __len__(self) -> int:
        return self.places.bit_count()

    def __iter__(self) -> Iterator[Win]:
        places = self.places
        while places:
            yield self._rulings.at((places & -places).bit_length() - 1)
            places &= places - 1

    @property
    def first(self) -> Win:
        return next(iter(self))

    def without(self, win: Win) -> "Wins":
        return Wins(self._rulings, self.places & ~(1 << win.place))


@dataclass(frozen=True)
class Rulings:
    count: int = 0  # with those that were taken back, whose places stay empty
    _claims: FrozenMap[int, _Claim] = field(default_factory=FrozenMap)
    _places: FrozenMap[tuple[str, int | tuple[int, ...]], int] = field(default_factory=FrozenMap)
    _ranks: dict[_Rank, Places] = field(default_factory=dict)
    _on_record: Places = 0
    _waiting: Places = 0
    _shop_cards: int = 0

    @property
    def all(self) -> Wins:
        return Wins(self, self._on_record)

    @property
    def waiting(self) -> Wins:
        return Wins(self, self._waiting)

    def winners(self, pattern: str) -> Wins:
        ranks = self._winning_ranks.items()
        return Wins(self, sum(places for rank, places in ranks if rank.pattern == pattern))

    def find(self, pattern: str, card: int | None, numbers: tuple[int, ...] = ()) -> Win | None:
        """Of shop cards with the same numbers, the latest."""
        place = self._places.get((pattern, card or numbers))
        return self.at(place) if place else None

    def at(self, place: int) -> Win:
        claim, ranks = self._claim_at(place), self._winning_ranks
        win, word = claim.win, claim.word
        if claim.rank not in ranks:
            return replace(win, ruling=word.ruling if word else Ruling.LATE)
        same = (ranks[rank] for rank in ranks if rank[:2] == (win.pattern, win.prize))
        return replace(win, ruling=Ruling.AWARDED, sharers=sum(same).bit_count())

    def is_overruled(self, place: int) -> bool:
        return self._claim_at(place).word is not None

    def with_claim(self, win: Win) -> "Rulings":
        """A card has one claim to a prize, the first that it made. Shop cards may be alike."""
        key = win.pattern, win.card or win.numbers
        known = self._places.get(key) or 0
        if known and win.card:
            old = self._claims[known]
            first = min(old.win, win, key=lambda one: one.checked)
            waits = old.win.waiting and win.waiting
            merged = replace(first, place=known, waiting=waits, name=old.win.name or win.name)
            from_a_phone = old.from_a_phone or win.waiting
            return self._with(known, old._replace(win=merged, from_a_phone=from_a_phone))
        place, (times, letter) = self.count + 1, divmod(self._shop_cards, 26)
        win = replace(win, place=place, tag="" if win.card else chr(65 + letter) * (times + 1))
        longer = replace(
            self,
            count=place,
            _places=self._places.set(key, place),
            _shop_cards=self._shop_cards + (not win.card),
        )
        return longer._with(place, _Claim(win, win.waiting, known))

    def revised(self, revise: Callable[[Win], Win | None]) -> "Rulings":
        """Each claim keeps its place and the host's word on it, or is dropped."""
        result = self
        for claim in [self._claims[win.place] for win in self.all]:
            old = claim.win
            if not (win := revise(old)):
                places = result._places.set((old.pattern, old.card or old.numbers), 0)
                result = replace(result._without(old.place), _places=places)
            elif win != old:
                result = result._with(old.place, claim._replace(win=win))
        return result

    def with_word(self, place: int, ruling: Ruling, calls: int) -> "Rulings":
        claim = self._claim_at(place)
        return self._with(place, claim._replace(word=_Word(ruling, calls, claim.word)))

    def with_name(self, place: int, name: str) -> "Rulings":
        claim = self._claim_at(place)
        return self._with(place, claim._replace(win=replace(claim.win, name=name)))

    def taken_back(self, place: int) -> "Rulings":
        """The host's last word on it, or else their check. A phone's claim then waits again."""
        claim = self._claim_at(place)
        if claim.word:
            return self._with(place, claim._replace(word=claim.word.earlier))
        if claim.from_a_phone:
            return self._with(place, claim._replace(win=replace(claim.win, waiting=True)))
        key = claim.win.pattern, claim.win.card or claim.win.numbers
        require(self._places[key] == place)
        return replace(self._without(place), _places=self._places.set(key, claim.twin))

    @cached_property
    def _winning_ranks(self) -> dict[_Rank, Places]:
        gone: dict[str, int] = {}
        for rank in self._ranks:
            gone[rank.pattern] = min(rank.call, gone.get(rank.pattern, rank.call))
        return {
            rank: places
            for rank, places in self._ranks.items()
            if rank.by_the_host or rank.call == gone[rank.pattern]
        }

    def _claim_at(self, place: int) -> _Claim:
        require(0 < place <= self.count and self._on_record >> place & 1)
        return self._claims[place]

    def _without(self, place: int) -> "Rulings":
        others = ~(1 << place)
        ranks = {rank: left for rank, places in self._ranks.items() if (left := places & others)}
        return replace(
            self, _ranks=ranks, _on_record=self._on_record & others, _waiting=self._waiting & others
        )

    def _with(self, place: int, claim: _Claim) -> "Rulings":
        rest, bit = self._without(place), 1 << place
        ranks = rest._ranks
        if rank := claim.rank:
            ranks = ranks | {rank: ranks.get(rank, 0) | bit}
        return replace(
            rest,
            _claims=rest._claims.set(place, claim),
            _ranks=ranks,
            _on_record=rest._on_record | bit,
            _waiting=rest._waiting | bit * claim.win.waiting,
        )
