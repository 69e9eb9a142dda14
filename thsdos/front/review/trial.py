"""Another try at one move of a review. It is played on a copy of the game, which is never saved."""

from typing import Generic

from thsdos.engine.match import SomeMatch
from thsdos.engine.review import SLIGHT, Review, SolvedVerdict, Verdict
from thsdos.engine.seats import Seat
from thsdos.front.review import commentary
from thsdos.pc.refusal import Refusal


class Trial(Generic[SomeMatch]):
    def __init__(self, review: Review, step: int, reviewed: SomeMatch) -> None:
        if step not in range(len(review.moves)) or not review.moves[step].faulty:
            raise Refusal("There was no better move here. Go to a mistake to try it again.")
        self._review, self._fault, self._reviewed = review, review.moves[step], reviewed
        self.match = self._afresh()

    @property
    def task(self) -> str:
        return f"Try again: find a better move than {self._fault.played_in_words}."

    def judge(self) -> tuple[bool, str] | None:
        """Whether the move just made is the one, in words too. If not, it is taken back."""
        if not (verdict := self._review.judge_last(self.match)):
            return None
        words = verdict.played_in_words
        if not verdict.faulty:
            return True, f"You found it: {words}."
        self.match = self._afresh()
        return False, f"Not yet: {words} {self._shortfall(verdict)}."

    def _shortfall(self, verdict: Verdict) -> str:
        if verdict.played == self._fault.played and verdict.loss == self._fault.loss:
            return "is what was played"
        if isinstance(verdict, SolvedVerdict):
            turned = f"turns a {verdict.before} into a {verdict.after}"
            return turned if verdict.costly else "is a slip too"
        better = "is better, but " if verdict.loss < self._fault.loss - SLIGHT else ""
        return f"{better}costs {commentary.cost(verdict)} points"

    def _afresh(self) -> SomeMatch:
        match = self._reviewed.branch(self._fault.index)
        match.seats = tuple(map(Seat, match.names))  # a person may try the computer's move
        match.state.modern = True
        return match
