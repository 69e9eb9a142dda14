"""The review in the lines view: a summary, and commands that step through the game."""

from thsdos.engine.review import Reviewer
from thsdos.front import commentary, reviewing
from thsdos.front.actions import Action, AnyAction
from thsdos.front.lines.view import AnyLinesView, Ways
from thsdos.pc.errands import never
from thsdos.pc.refusal import Refusal

STEPS: list[AnyAction] = [
    Action("next", usage="next goes on a move."),
    Action("back", usage="back goes back a move."),
    Action("position", usage="position says how things stood before that move."),
    Action("play", usage="play plays on from there, as a new, unranked game."),
]


class LinesReview:
    """It holds for as long as the game stands as it did."""

    def __init__(self, view: AnyLinesView, reviewer: Reviewer) -> None:
        self._view, self._match, self._step = view, view.match, -1
        try:
            self._review = reviewer(self._match, reviewing.spoken_progress(self._say_now), never)
        except KeyboardInterrupt:
            raise Refusal("The review is cancelled.") from None
        reviewing.note_in_history(view.sitting.keeper, self._match.token, self._review)

    @property
    def ways(self) -> Ways:
        return {
            "next": lambda _: self._go(self._step + 1),
            "back": lambda _: self._go(self._step - 1),
            "position": lambda _: self._say_position(),
            "play": lambda _: self._play_on(),
        }

    def tell(self, number: str) -> None:
        """The move with that number, or with none the summary."""
        if number:
            self._go(int(number) - 1 if number.isdecimal() and len(number) < 10 else -1)
            return
        self._view.tell(list(commentary.summary(self._review)))
        self._view.say(
            "Type next or back to step, or review and a move's number. "
            "Then position says how things stood, and play plays on from there."
        )

    def _say_now(self, line: str) -> None:
        self._view.say(line)
        self._view.talk.flush()

    def _go(self, step: int) -> None:
        moves = self._review.moves
        if step not in range(len(moves)):
            raise Refusal(f"The moves of this review are 1 to {len(moves)}.")
        self._step = step
        self._view.say(commentary.sentence(moves[step], self._review))

    def _chosen_step(self) -> int:
        if self._step < 0:
            raise Refusal("Choose a move first: type next, or review and its number.")
        return self._step

    def _say_position(self) -> None:
        then = reviewing.position_at(self._chosen_step(), self._review, self._match)
        self._view.tell(self._view.board(then))

    def _play_on(self) -> None:
        view = self._view
        branch = reviewing.played_on(self._chosen_step(), self._review, self._match)
        view.say(reviewing.PLAYING_ON.format(self._step + 1))
        view.tell([view.sitting.begin(branch), *view.board(branch)])
