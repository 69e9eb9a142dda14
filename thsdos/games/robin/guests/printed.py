"""Cards that `robin --print` or `--books` makes in another window while an evening is running."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from thsdos.engine import preferences
from thsdos.games.robin.bingo.cards import cards_in, listed
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal

_PREFERENCE = "robin-printed"  # words of EVENING:CARDS
_MOST_WORDS = 400


def _names_of(match: RobinMatch) -> list[str]:
    """A shared evening keeps its party's name from one lone game to the next."""
    return list(filter(None, [match.state.party, match.token]))


def note(cards: Collection[int], running: Iterable[RobinMatch]) -> None:
    if new := [f"{_names_of(match)[0]}:{listed(cards)}" for match in running]:
        words = preferences.recall(_PREFERENCE, "").split() + new
        preferences.remember(_PREFERENCE, " ".join(words[-_MOST_WORDS:]))


def noted_for(match: RobinMatch) -> set[int]:
    cards: set[int] = set()
    for word in preferences.recall(_PREFERENCE, "").split():
        name, _, listing = word.partition(":")
        with suppress(Refusal):
            cards |= cards_in(listing) if name in _names_of(match) else set()
    return cards
