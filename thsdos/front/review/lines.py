"""The review in the lines view: a summary, and commands that step through the game."""

from thsdos.engine.review import Reviewer
from thsdos.front.lines.view import AnyLinesView, Ways
from thsdos.front.review import commentary, reviewing
from thsdos.front.review.trial import Trial
from thsdos.front.session.actions import Action, AnyAction
from thsdos.front.session.shared_actions import play_on
from thsdos.front.session.view import nothing
from thsdos.pc.errands import never
from thsdos.pc.refusal import Refusal

STEPS: list[AnyAction] = [
    Action("next", usage="next goes on a move."),
    Action("back", usage="back goes back a move."),
    Action("mistake", words=("next mistake",), usage="mistake goes on to the next mistake."),
    Action(
        "try",
        words=("try again", "retry"),
        usage="try again, at a mistake, lets you look for a better move.",
    ),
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
        reviewing.note_in_history(view.session.keeper, self._match.token, self._review)

    @property
    def ways(self) -> Ways:
        return {
            "next": lambda _: self._go(self._step + 1),
            "back": lambda _: self._go(self._step - 1),
            "mistake": lambda _: self._go(self._next_mistake()),
            "try": lambda _: self._try_again(),
            "position": lambda _: self._say_position(),
            "play": lambda _: self._play_on(),
        }

    def tell(self, number: str) -> None:
        """The move with that number, or the turn or card, or with none the summary."""
        if number:
            self._go(self._step_named(number.lower()))
            return
        self._view.tell(list(commentary.summary(self._review)))
        self._view.say(
            f"Type next, back or mistake to step, or review {self._review.unit} and its number. "
            "Then position says how things stood, try again lets you look for a better move, "
            "and play plays on from there."
        )

    def _step_named(self, words: str) -> int:
        """Of a turn's choices, the worst."""
        review, number = self._review, words.removeprefix("move ")
        if number.isdecimal() and len(number) < 10:
            return int(number) - 1
        if named := [move for move in review.moves if commentary.moment(move, review) == words]:
            return review.moves.index(max(named, key=lambda move: move.loss))
        raise Refusal(
            f"Type review and a {review.unit} of this game, such as review {review.unit} 2."
        )

    def _next_mistake(self) -> int:
        moves = self._review.moves
        later = (step for step in range(self._step + 1, len(moves)) if moves[step].faulty)
        if (step := next(later, None)) is None:
            raise Refusal("No later move was a mistake.")
        return step

    def _try_again(self) -> None:
        """Straight after the summary, at the first mistake."""
        view, step = self._view, self._next_mistake() if self._step < 0 else self._step
        trial = view.session.trial = Trial(self._review, step, self._match, nothing)
        self._step = step
        view.tell([*view.board(trial.match), trial.task, "Type your move, or give up."])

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
            raise Refusal("Choose a move first: type next or mistake.")
        return self._step

    def _say_position(self) -> None:
        then = reviewing.position_at(self._chosen_step(), self._review, self._match)
        self._view.tell(self._view.board(then))

    def _play_on(self) -> None:
        view = self._view
        branch = reviewing.played_on(self._chosen_step(), self._review, self._match)
        view.tell([reviewing.PLAYING_ON, play_on(view.session, branch), *view.board(branch)])
