"""Knowing a pattern by any name that a hall might give it."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property, lru_cache

from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SAME_AS = {str(digit): word for digit, word in enumerate(NUMBER_WORDS)} | {"&": "and", "+": "and"}
_FILLERS = ("pattern", "bingo", "shape", "the")
_NEAR, _NEAR_WORD = 0.75, 0.65  # one letter wrong in four, or in a word of three
_LONGEST_GUESSED = 40


@lru_cache(maxsize=1024)
def spelling(name: str) -> str:
    """Two patterns with the same one are the same pattern."""
    return re.sub(r"^(?:an?|the) +(?=\S)|[\s_-]", "", name.strip().casefold())


def _words(name: str) -> list[str]:
    """Those that tell one pattern from another."""
    words = [_SAME_AS.get(one, one) for one in re.findall(r"[^\W\d_]+|\d+|[&+]", name.casefold())]
    if len(words) > 1 and words[0] in ("a", "an", "any", "either"):
        del words[0]
    return [word for word in words if word not in _FILLERS] or words


@lru_cache(maxsize=1024)
def _gist(name: str) -> str:
    return "".join(_words(name))


def _is_a_slip_for(typed: str, name: str) -> bool:
    """A word that is simply another, as in 7 pack or Crazy W, is no slip of the pen."""
    words = [*_words(name), _gist(name)]
    return all(
        any(SequenceMatcher(None, word, one).ratio() >= _NEAR_WORD for one in words)
        for word in _words(typed)
    )


class PatternBook:
    """The host's patterns come first, and hide any of the same name."""

    def __init__(
        self, shipped: Sequence[Pattern], own: Sequence[Pattern], refusal: str, advice: str
    ) -> None:
        self._shipped, self._own, self._refusal, self._advice = shipped, own, refusal, advice
        self._spelt = {spelling(pattern.name): pattern for pattern in (*shipped, *own)}
        self.all = [*own, *(one for one in shipped if self._spelt[spelling(one.name)] is one)]

    def saved_as(self, name: str) -> Pattern:
        """By its own name only, as a log or a plan has it."""
        return self._spelt.get(spelling(name)) or self.find(name)

    def get(self, name: str) -> Pattern | None:
        return self._by_spelling.get(spelling(name)) or self._by_gist.get(_gist(name))

    def find(self, name: str) -> Pattern:
        if found := self.get(name):
            return found
        advice = f"did you mean {near.name}?" if (near := self.nearest(name)) else self._advice
        raise Refusal(f"'{shortened(name, 30)}' {self._refusal}: {advice}")

    def nearest(self, name: str) -> Pattern | None:
        if len(name) > _LONGEST_GUESSED:
            return None
        names = self._names_by_gist
        close = (names[gist] for gist in get_close_matches(_gist(name), names, 3, _NEAR))
        return next((self._names[other] for other in close if _is_a_slip_for(name, other)), None)

    @cached_property
    def _names(self) -> dict[str, Pattern]:
        """Every name and other name, the weakest claims first."""
        names: dict[str, Pattern] = {}
        for patterns in (self._shipped, self._own):
            names |= {other: one for one in patterns for other in one.also}
            names |= {one.name: one for one in patterns}
        return {name: self._spelt[spelling(one.name)] for name, one in names.items()}

    @cached_property
    def _names_by_gist(self) -> dict[str, str]:
        return {_gist(name): name for name in self._names}

    def _index(self, key: Callable[[str], str]) -> dict[str, Pattern]:
        return {key(name): pattern for name, pattern in self._names.items() if key(name)}

    @cached_property
    def _by_spelling(self) -> dict[str, Pattern]:
        return self._index(spelling)

    @cached_property
    def _by_gist(self) -> dict[str, Pattern]:
        return self._index(_gist)
