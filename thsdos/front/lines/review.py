"""The review in the lines view: a summary, and commands that step through the game."""

from collections.abc import Callable
from typing import Any

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import AnyMatch
from thsdos.front import commentary, reviewing
from thsdos.front.lines.conversation import Conversation
from thsdos.front.lines.view import AnyWords, Command
from thsdos.pc.refusal import Refusal


class LinesReview:
    """It holds for as long as the game stands as it did."""

    def __init__(
        self,
        talk: Conversation,
        keeper: Keeper[Any],
        words_for: Callable[[AnyMatch], AnyWords],
        begin: Callable[[AnyMatch], None],
    ) -> None:
        self._talk, self._match = talk, keeper.match
        self._words_for, self._begin = words_for, begin
        self._step = -1
        if why := reviewing.why_not(keeper.match, "This"):
            raise Refusal(why)
        try:
            self._review = reviewing.judge(keeper.match, reviewing.spoken_progress(self._say_now))
        except KeyboardInterrupt:
            raise Refusal("The review is cancelled.") from None
        reviewing.note_in_history(keeper, keeper.match.token, self._review)

    @property
    def commands(self) -> dict[str, Command]:
        return {
            "next": Command(lambda _: self._go(self._step + 1), "next goes on a move."),
            "back": Command(lambda _: self._go(self._step - 1), "back goes back a move."),
            "position": Command(
                lambda _: self._say_position(), "position says how things stood before that move."
            ),
            "play": Command(
                lambda _: self._play_on(), "play plays on from there, as a new, unranked game."
            ),
        }

    def tell(self, number: str) -> None:
        """The move with that number, or with none the summary."""
        if number:
            self._go(int(number) - 1 if number.isdecimal() and len(number) < 10 else -1)
            return
        for line in commentary.summary(self._review):
            self._talk.say(line)
        self._talk.say(
            "Type next or back to step, or review and a move's number. "
            "Then position says how things stood, and play plays on from there."
        )

    def _say_now(self, line: str) -> None:
        self._talk.say(line)
        self._talk.flush()

    def _go(self, step: int) -> None:
        moves = self._review.moves
        if step not in range(len(moves)):
            raise Refusal(f"The moves of this review are 1 to {len(moves)}.")
        self._step = step
        self._talk.say(commentary.sentence(moves[step], self._review))

    def _chosen_step(self) -> int:
        if self._step < 0:
            raise Refusal("Choose a move first: type next, or review and its number.")
        return self._step

    def _say_position(self) -> None:
        then = reviewing.position_at(self._chosen_step(), self._review, self._match)
        self._words_for(then).board()

    def _play_on(self) -> None:
        branch = reviewing.played_on(self._chosen_step(), self._review, self._match)
        self._talk.say(reviewing.PLAYING_ON.format(self._step + 1))
        self._begin(branch)
        self._words_for(branch).board()
