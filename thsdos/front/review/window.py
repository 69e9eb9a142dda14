"""The review on a screen: the wait, the summary, and the moves one by one."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from thsdos.engine.match import AnyMatch
from thsdos.engine.review import Review
from thsdos.front.review import commentary, reviewing, step_screen, summary_screen
from thsdos.front.review.summary_screen import GO
from thsdos.front.review.trial import Trial
from thsdos.front.screen.drawing.bars import Button, paint_commands, paint_title, top_rows
from thsdos.front.screen.drawing.frames import (
    HEADING,
    WINDOW,
    paint_buttons,
    paint_window,
    text_width,
)
from thsdos.front.screen.session import AnyScreenSession, Window
from thsdos.front.screen.windows.dialogs import Choice, Dialog
from thsdos.front.session.shared_actions import REVIEW
from thsdos.front.session.view import Task, nothing
from thsdos.front.startup.game import AnyGame
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import WIDTH, Screen

SUMMARY = -1  # the step before the first move
STRIDES = {keys.LEFT: -1, keys.BACKSPACE: -1, keys.PAGE_UP: -10, keys.PAGE_DOWN: 10}
STRIDES |= dict.fromkeys((keys.RIGHT, keys.SPACE, keys.ENTER), 1)
BACK = (keys.ESCAPE, keys.RIGHT_CLICK)
BAR_WIDTH = 40
_TRY = Button("t", "Try again")
MEANING = (
    "Each move is judged only on what its player could see. Its loss is "
    "how much less it could expect to score than the best move. Luck is "
    "what the dice or the cards then added or took away. Any remainder "
    "is the error in the estimates. In RUN FOUR, a mistake is a move "
    "that changes the result with best play, or a slip: passing up a "
    "four, or allowing one within two moves when it could be put off."
)
KEYS = (
    "Left, Right   a move back or on (PgUp, PgDn: ten; Home, End: all)",
    "Up, Down      the mistake before or after",
    "A, B, C...    a move listed in the summary; or click it or the graph",
    "T             try a mistake again, and hear if you found better",
    "R             replay from here, as a new game that is not ranked",
    "Esc           back to the summary, and from there out",
    f"Q, {REVIEW.key_name}    close the review",
)


class ScreenReview(Window):
    hides_the_game = wants_mouse = True

    def __init__(
        self,
        game: AnyGame,
        session: AnyScreenSession,
        match: AnyMatch,
        play_on: Callable[[AnyMatch], str] | None,
        closed: Task,
    ) -> None:
        """It ends in `play_on`, which says what became of the game that is left, or in `closed`.

        A guest's has no `play_on`.
        """
        self._game, self._session, self._token = game, session, match.token
        self._begin, self._closed = play_on, closed
        self._match = match.branch(len(match.log))  # the computer may yet move in the original
        self._board = game.review_board()
        self._shown = SUMMARY, self._match  # a step, and the game as it stood then
        self._review: Review | None = None
        self._step, self._done = SUMMARY, 0.0
        self.is_open = True
        session.think(self._judge, self._judged, lambda: not self.is_open)

    @property
    def words(self) -> Sequence[str]:
        if not (review := self._review):
            return ["Judging each move."]
        if self._step not in range(len(review.moves)):
            return list(commentary.summary(review))
        return [commentary.sentence(review.moves[self._step], review)]

    def press(self, key: Key) -> None:
        key, review = key.upper(), self._review
        if key in ("Q", *REVIEW.keys) or key in BACK and self._step == SUMMARY:
            self._close()
        elif key == keys.F1:
            self._help()
        elif review and key == "R" and self._begin:
            if self._step == SUMMARY:
                raise Refusal("Go to a move first: R plays on from there.")
            self._play_on(self._begin, reviewing.played_on(self._step, review, self._match))
        elif review and key == "T":
            self._try_again(review)
        elif review:
            self._step = max(SUMMARY, min(len(review.moves), self._step_for(key, review)))

    def paint(self, screen: Screen) -> None:
        review, step = self._review, self._step
        row = self._paint_board(screen, review) if review and step != SUMMARY else 0
        screen.buttons.clear()
        screen.spare = top_rows(screen)
        if not review:
            paint_title(screen, "REVIEW", self._session.game.title)
            self._paint_progress(screen)
        elif step == SUMMARY:
            paint_title(screen, "REVIEW", self._session.game.title)
            summary_screen.paint(screen, review)
            paint_commands(screen, _summary_buttons(review, screen))
        else:
            paint_title(screen, "REVIEW", step_screen.title(review, step, screen.is_narrow))
            step_screen.paint_verdict(screen, row, review, step)
            paint_commands(screen, _step_buttons(review, step, can_replay=bool(self._begin)))

    def _help(self) -> None:
        def show(lines: Sequence[str], choice: Choice) -> None:
            self._session.windows.append(
                Dialog(self._session, "REVIEW", lines, [choice], choice.task)
            )

        back = Choice(keys.ESCAPE, "Esc Back", nothing)
        if self._session.terminal.size[0] >= WIDTH:
            show([MEANING, "", *KEYS], back)
        else:
            brief = [re.sub(" {2,}", ": ", line) for line in KEYS]
            show([MEANING], Choice(keys.SPACE, "Space Next", partial(show, brief, back)))

    def _judge(self, stop: Stop) -> Review | Refusal:
        def progress(done: int, total: int) -> None:
            if done / total - self._done >= 1 / BAR_WIDTH:
                self._done = done / total
                self._session.terminal.wake()

        try:
            return self._game.reviewer()(self._match, progress, stop)
        except Refusal as refusal:
            return refusal

    def _judged(self, review: Review | Refusal) -> None:
        if isinstance(review, Refusal):
            self._session.status.warn(str(review))
            self._close()
            return
        self._review = review
        if not self._session.is_a_guests:
            reviewing.note_in_history(self._session.keeper, self._token, review)

    def _close(self) -> None:
        self._leave()
        self._closed()

    def _play_on(self, begin: Callable[[AnyMatch], str], branch: AnyMatch) -> None:
        self._leave()
        notice = reviewing.PLAYING_ON
        if left := begin(branch):
            notice = f"Playing on, unranked. {left}"
        self._session.status.tell(notice)

    def _try_again(self, review: Review) -> None:
        """From the summary, at the first move that it lists."""
        session, listed = self._session, list(summary_screen.lettered(review).values())
        if self._step == SUMMARY and listed:
            self._step = review.moves.index(listed[0])
        session.trial = Trial(review, self._step, self._match, lambda: session.windows.append(self))
        session.windows.remove(self)
        session.status.tell(session.trial.task)

    def _leave(self) -> None:
        self.is_open = False
        self._session.windows.remove(self)

    def _step_for(self, key: Key, review: Review) -> int:
        if key in STRIDES:
            return self._step + STRIDES[key]
        if key.startswith(GO):
            return int(key.removeprefix(GO))
        if move := summary_screen.lettered(review).get(key):
            return review.moves.index(move)
        if key in (keys.UP, keys.DOWN):
            return self._nearest_mistake(review, 1 if key == keys.DOWN else -1)
        ends = {keys.HOME: 0, keys.END: len(review.moves)}
        return SUMMARY if key in BACK else ends.get(key, self._step)

    def _nearest_mistake(self, review: Review, way: int) -> int:
        mistakes = [step for step, move in enumerate(review.moves) if move.faulty]
        if beyond := [step for step in mistakes[::way] if (step - self._step) * way > 0]:
            return beyond[0]
        self._session.status.tell(f"No {'later' if way > 0 else 'earlier'} move was a mistake.")
        return self._step

    def _paint_board(self, screen: Screen, review: Review) -> int:
        if self._shown[0] != self._step:
            self._shown = self._step, reviewing.position_at(self._step, review, self._match)
        verdict = review.moves[self._step] if self._step < len(review.moves) else None
        return self._board(screen, self._shown[1], verdict)

    def _paint_progress(self, screen: Screen) -> None:
        box = paint_window(screen, "Judging each move", text_width(screen, BAR_WIDTH + 5), 3)
        bar = ("█" * int(self._done * (box.width - 5))).ljust(box.width - 5, "·")
        screen.write(screen.write(box.x, box.y, bar, HEADING), box.y, f"{self._done:5.0%}", WINDOW)
        paint_buttons(screen, box, [(keys.ESCAPE, "Esc Cancel")])


def _summary_buttons(review: Review, screen: Screen) -> list[Button]:
    step, close = Button(keys.RIGHT, "Step through the game"), Button(keys.ESCAPE, "Close")
    if not (letters := list(summary_screen.lettered(review))):
        return [step, close]
    if screen.is_narrow or screen.is_page:
        return [step._replace(label="Step through"), _TRY, close]
    others = f"to {letters[-1]}: " if letters[1:] else ""
    return [step, Button(letters[0], f"{others}Go to that move"), _TRY, close]


def _step_buttons(review: Review, step: int, can_replay: bool) -> list[Button]:
    is_a_mistake = step < len(review.moves) and review.moves[step].faulty
    return [
        *(Button(keys.LEFT, "Back"), Button(keys.RIGHT, "Next"), Button(keys.DOWN, "Next mistake")),
        _TRY if is_a_mistake else Button(keys.UP, "Last one"),
        *([Button("r", "Replay")] if can_replay else []),
        Button(keys.ESCAPE, "Summary"),
    ]
