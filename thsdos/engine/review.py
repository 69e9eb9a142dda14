"""What a review finds in a game, in the same form for every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from thsdos.pc.errands import Stop

Progress = Callable[[int, int], None]  # so many parts are done, of so many

SLIGHT = 0.05  # a loss below this shows as 0.0, so it is not held against a move


@dataclass(frozen=True)
class Verdict:
    """On one choice. What is left to chance alone, such as turning up a card, gets none."""

    index: int  # in the log: the choice was made in `match.positions[index]`
    player: int
    played: str  # as the game reads it
    best: str
    played_in_words: str  # to follow "played" or "better:"
    best_in_words: str
    loss: float  # never negative, and judged only on what the player could see
    exact: bool
    expected: float  # the player's final score, as it could be expected just after the move
    note: str = ""  # a short sentence on what the loss does not tell
    seen: str = ""  # the dice, say, if the words for the moves need them
    turn: int = 0  # the player's, counted from 1, in a game where a turn has several choices
    slip: str | None = None  # an oversight that any player could see, whatever it cost

    @property
    def costly(self) -> bool:
        return self.loss >= SLIGHT

    @property
    def faulty(self) -> bool:
        return self.costly or bool(self.slip)

    @property
    def shows_better(self) -> bool:
        return self.faulty and bool(self.best_in_words)

    @property
    def hides_better(self) -> bool:
        return self.faulty and not self.best_in_words

    def hidden(self) -> "Verdict":
        """With nothing that gives the better move away."""
        return replace(self, best=self.played, best_in_words="", note="")


OUTCOMES = {1: "win", 0.5: "draw", 0: "loss"}  # by what each is worth, in games


@dataclass(frozen=True, kw_only=True)
class SolvedVerdict(Verdict):
    """In a game with no luck, where a score is an outcome and a loss is in games."""

    options: dict[int, float]  # what each legal move leads to, for the mover
    better: tuple[int, ...] = ()  # those that keep the outcome and avoid any slip
    marks: tuple[tuple[int, str], ...] = ()  # the spaces that a slip is about, each with a word

    def hidden(self) -> Verdict:
        played = {int(self.played): self.expected}
        blind = replace(self, options=played, better=(), marks=())
        return Verdict.hidden(blind)

    @property
    def before(self) -> str:
        return OUTCOMES[self.expected + self.loss]

    @property
    def after(self) -> str:
        return OUTCOMES[self.expected]

    @property
    def best_moves(self) -> list[int]:
        return [move for move, worth in self.options.items() if OUTCOMES[worth] == self.before]


@dataclass(frozen=True)
class Account:
    """Where one player's score came from."""

    name: str
    score: float
    expected: float  # at the start
    loss: float  # the sum over the player's verdicts
    remainder: float = 0  # by how much one estimate differed from the next, with no luck between
    head_start: int = 0  # a part of `expected`

    @property
    def luck(self) -> float:
        return self.score - self.expected + self.loss - self.remainder

    def rounded(self, places: int) -> "Account":
        """With figures that still add up."""
        figures = self.expected, self.loss, self.remainder
        expected, loss, remainder = (round(figure, places) for figure in figures)
        return Account(self.name, self.score, expected, loss, remainder, self.head_start)


@dataclass(frozen=True)
class Review:
    game: str
    players: list[Account]
    moves: list[Verdict]  # in the order of the log
    remark: str = ""  # a line of up to 76 columns on what the figures cover, if it is needed
    share: float = 1  # of the losses, for the games that the history counts
    finished: bool = True  # if not, the scores are what best play would lead to
    unit: str = "move"  # what players count the game in
    # For another try from one of its positions: the verdict on a match's last move, if it gets one.
    judge_last: Callable[[Any], Verdict | None] = field(default=lambda _: None, compare=False)

    @property
    def solved(self) -> bool:
        return any(isinstance(move, SolvedVerdict) for move in self.moves)

    @property
    def losses_for_history(self) -> list[float]:
        return [round(player.loss * self.share, 3) for player in self.players]

    def course(self, player: int) -> list[float]:
        """The player's expected score at the start, after each move, and at the end."""
        course = [self.players[player].expected]
        for move in self.moves:
            rivals = 1 - move.expected if isinstance(move, SolvedVerdict) else course[-1]
            course.append(move.expected if move.player == player else rivals)
        return [*course, self.players[player].score]

    def costliest(self, player: int, count: int = 3) -> list[Verdict]:
        """Among equal losses the later comes first, being nearer to deciding the game."""
        costly = [move for move in self.moves if move.player == player and move.costly]
        return sorted(costly, key=lambda move: (-move.loss, -move.index))[:count]

    def slips(self, player: int) -> list[Verdict]:
        return [move for move in self.moves if move.player == player and move.slip]

    def lessons(self, player: int) -> list[Verdict]:
        """The costliest move, the slips from the last back, and then the next costliest."""
        costliest = self.costliest(player)
        moves = [*costliest[:1], *self.slips(player)[::-1], *costliest[1:]]
        return list({move.index: move for move in moves}.values())


# Runs on another thread and leaves the match as it is. Raises `Cancelled` soon after `stop` comes
# true, and `Refusal` if the game cannot be judged.
Reviewer = Callable[[Any, Progress, Stop], Review]


def unwatched(done: int, total: int) -> None:
    """A `Progress` for work that nobody is watching."""


def accounts(
    names: Sequence[str],
    scores: Sequence[float],
    starts: Sequence[float],
    moves: list[Verdict],
    remainders: Sequence[float],
) -> list[Account]:
    losses = [sum(move.loss for move in moves if move.player == seat) for seat in range(len(names))]
    return list(map(Account, names, scores, starts, losses, remainders))
