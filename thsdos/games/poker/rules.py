"""One deal of Poker Solitaire."""

from dataclasses import dataclass, replace
from functools import cached_property

from thsdos.engine.codec import require
from thsdos.games.poker.cards import shuffled_pack
from thsdos.games.poker.hands import POINTS, Hand, Scoring, best_hand
from thsdos.pc.refusal import Refusal
from thsdos.pc.word import Word

SPACES = range(25)
ROWS = [SPACES[row * 5 : row * 5 + 5] for row in range(5)]
COLUMNS = [SPACES[column::5] for column in range(5)]
DISCARD = 25  # as a place for a card; every other place is a space
DISCARD_COST = 2
MOST_DISCARDS = 5


def space_name(space: int) -> str:
    return f"{space // 5 + 1}{space % 5 + 1}"


@dataclass(frozen=True)
class Settings:
    scoring: Scoring = Scoring.ENGLISH
    discards: int = MOST_DISCARDS

    def __post_init__(self) -> None:
        require(0 <= self.discards <= MOST_DISCARDS)


class Action(Word):
    TURN = "turn"
    DONE = "done"  # accepts the result


@dataclass(frozen=True)
class Put:
    place: int

    def __str__(self) -> str:
        return "discard" if self.place == DISCARD else space_name(self.place)


Move = Action | Put
_MOVES = {str(move): move for move in [*Action, *map(Put, [*SPACES, DISCARD])]}


def read_move(text: str) -> Move:
    if text not in _MOVES:
        raise Refusal("A space is its row and its column, each from 1 to 5, such as 23.")
    return _MOVES[text]


@dataclass(frozen=True)
class Deal:
    """A position."""

    seed: int
    settings: Settings = Settings()
    places: tuple[int, ...] = ()  # where each card has gone
    face_up: bool = False
    over: bool = False
    player = 0

    @cached_property
    def played(self) -> tuple[tuple[int, int], ...]:
        """Each place so far, with its card."""
        return tuple(zip(self.places, shuffled_pack(self.seed), strict=False))

    @property
    def grid(self) -> list[int | None]:
        placed = dict(self.played)
        return [placed.get(space) for space in SPACES]

    @property
    def discarded(self) -> list[int]:
        return [card for place, card in self.played if place == DISCARD]

    @property
    def discards_left(self) -> int:
        return self.settings.discards - self.places.count(DISCARD)

    @property
    def card(self) -> int | None:
        """The card that waits to be played, if it is face up."""
        return shuffled_pack(self.seed)[len(self.places)] if self.face_up else None

    @property
    def full(self) -> bool:
        return len(self.places) - self.places.count(DISCARD) == len(SPACES)

    @cached_property
    def hands(self) -> list[Hand]:
        """What the five rows and then the five columns hold so far."""
        placed = dict(self.played)
        return [
            best_hand([placed[space] for space in line if space in placed])
            for line in ROWS + COLUMNS
        ]

    @cached_property
    def score(self) -> int:
        points = sum(POINTS[self.settings.scoring][hand] for hand in self.hands)
        return points - DISCARD_COST * self.places.count(DISCARD)

    def after(self, move: Move) -> "Deal":
        if self.over:
            raise Refusal("This deal is over.")
        if move == Action.DONE:
            if not self.full:
                raise Refusal("The grid is not full yet.")
            return replace(self, over=True)
        if self.full:
            raise Refusal("The grid is full: accept the result, or undo the last card.")
        if isinstance(move, Put):
            return self._after_putting(move.place)
        if self.face_up:
            raise Refusal("A card is face up already: place it first.")
        return replace(self, face_up=True)

    def _after_putting(self, place: int) -> "Deal":
        if not self.face_up:
            raise Refusal("Turn up a card first.")
        if place == DISCARD and not self.discards_left:
            raise Refusal("No discards left: this card must go on the grid.")
        if place != DISCARD and place in self.places:
            raise Refusal(f"Space {space_name(place)} is taken.")
        return replace(self, places=(*self.places, place), face_up=False)
