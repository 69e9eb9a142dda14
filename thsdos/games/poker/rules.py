"""One deal of Poker Solitaire."""

from dataclasses import dataclass, field

from thsdos.games.poker.cards import shuffled_pack
from thsdos.games.poker.hands import POINTS, Hand, best_hand
from thsdos.pc.refusal import Refusal

SPACES = range(25)
ROWS = [SPACES[row * 5 : row * 5 + 5] for row in range(5)]
COLUMNS = [SPACES[column::5] for column in range(5)]
DISCARD = 25  # as a move; every other move is a space
DISCARD_COST = 2
MOST_DISCARDS = 5


def space_name(space: int) -> str:
    return f"{space // 5 + 1}{space % 5 + 1}"


@dataclass
class Deal:
    seed: int
    scoring: str = "english"
    discards_allowed: int = MOST_DISCARDS
    moves: list[int] = field(default_factory=list)
    face_up: bool = False
    just_undone: bool = False

    @property
    def played(self) -> list[tuple[int, int]]:
        """Each move so far, with its card."""
        return list(zip(self.moves, shuffled_pack(self.seed), strict=False))

    @property
    def grid(self) -> list[int | None]:
        placed = dict(self.played)
        return [placed.get(space) for space in SPACES]

    @property
    def discarded(self) -> list[int]:
        return [card for move, card in self.played if move == DISCARD]

    @property
    def discards_left(self) -> int:
        return self.discards_allowed - self.moves.count(DISCARD)

    @property
    def card(self) -> int | None:
        """The card that waits to be played, if it is face up."""
        return shuffled_pack(self.seed)[len(self.moves)] if self.face_up else None

    @property
    def full(self) -> bool:
        return len(self.moves) - self.moves.count(DISCARD) == len(SPACES)

    @property
    def hands(self) -> list[Hand]:
        """What the five rows and then the five columns hold so far."""
        placed = dict(self.played)
        return [
            best_hand([placed[space] for space in line if space in placed])
            for line in ROWS + COLUMNS
        ]

    @property
    def score(self) -> int:
        points = sum(POINTS[self.scoring][hand] for hand in self.hands)
        return points - DISCARD_COST * self.moves.count(DISCARD)

    def turn_up(self) -> None:
        self.face_up = not self.full

    def play(self, move: int) -> None:
        if self.full:
            raise Refusal("The grid is full. Space accepts the result; U takes back the last card.")
        if not self.face_up:
            raise Refusal("Turn up a card first: press Space.")
        if move == DISCARD and not self.discards_left:
            raise Refusal("No discards left: this card must go on the grid.")
        if move != DISCARD and move in self.moves:
            raise Refusal(f"Space {space_name(move)} is taken.")
        self.moves.append(move)
        self.face_up = self.just_undone = False

    def undo(self) -> int:
        """Return the move that was taken back."""
        if self.just_undone:
            raise Refusal("Cannot undo twice: only the last command can be taken back.")
        if not self.moves:
            raise Refusal("Nothing to undo: no card has been played.")
        if self.face_up:
            raise Refusal("Too late to undo: the next card has been turned up.")
        self.face_up = self.just_undone = True
        return self.moves.pop()
