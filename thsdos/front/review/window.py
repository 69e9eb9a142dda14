"""The review on a screen: the wait, the summary, and the moves one by one."""

import re
from collections.abc import Sequence
from functools import partial

from thsdos.engine.review import Review
from thsdos.front.review import commentary, step_screen, summary_screen
from thsdos.front.review.actions import judged
from thsdos.front.review.walkthrough import SUMMARY, Walkthrough
from thsdos.front.screen.drawing.bars import (
    Button,
    commands_fit,
    paint_commands,
    paint_title,
    top_rows,
)
from thsdos.front.screen.drawing.frames import (
    HEADING,
    WINDOW,
    paint_buttons,
    paint_window,
    text_width,
)
from thsdos.front.screen.session import AnyScreenSession, Window
from thsdos.front.screen.windows.dialogs import Choice, Dialog
from thsdos.front.session.actions import nothing
from thsdos.front.session.requests import Request
from thsdos.front.session.shared_actions import REVIEW
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import WIDTH, Screen

STRIDES = {keys.LEFT: -1, keys.BACKSPACE: -1, keys.PAGE_UP: -10, keys.PAGE_DOWN: 10}
STRIDES |= dict.fromkeys((keys.RIGHT, keys.SPACE, keys.ENTER), 1)
BACK = (keys.ESCAPE, keys.RIGHT_CLICK)
BAR_WIDTH = 40
_REQUESTS = {
    keys.UP: Request("mistake", -1),
    keys.DOWN: Request("mistake"),
    "T": Request("try"),
    "S": Request("better"),
    "R": Request("play"),
}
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
    "S             show the better move, without trying",
    "W             the workings: how each score is made up",
    "R             replay from here, as a new game that is not ranked",
    "Esc           back to the summary, and from there out",
    f"Q, {REVIEW.key_name}    close the review",
)


def keep_up(session: AnyScreenSession) -> None:
    """The window is open for as long as the review is, but for during a try."""
    wanted = None if session.trial else session.review
    for window in [one for one in session.windows if isinstance(one, ReviewWindow)]:
        if window.walk is wanted:
            return
        session.windows.remove(window)
    if wanted:
        session.windows.append(ReviewWindow(session, wanted))


class ReviewWindow(Window):
    hides_the_game = wants_mouse = True

    def __init__(self, session: AnyScreenSession, walk: Walkthrough) -> None:
        self._session, self.walk, self._done = session, walk, 0.0
        self._shown = SUMMARY, walk.match  # a step, and the game as it stood then
        if not walk.is_judged:
            session.think(self._judge, self._judged, lambda: session.review is not walk)

    def request_for(self, key: Key) -> Request | None:
        if not self.walk.is_judged:
            return None
        review, step = self.walk.review, self.walk.step
        steps = {one: step + stride for one, stride in STRIDES.items()}
        steps |= {keys.HOME: 0, keys.END: len(review.moves)}
        steps |= dict.fromkeys(BACK if step != SUMMARY else (), SUMMARY)
        for letter, move in summary_screen.lettered(review).items():
            steps[letter] = review.moves.index(move)
        if key.upper() in steps:
            return Request("go", max(SUMMARY, min(len(review.moves), steps[key.upper()])))
        return _REQUESTS.get(key.upper())

    def press(self, key: Key) -> None:
        if key.upper() in ("Q", *REVIEW.keys, *BACK):
            self._session.close_review()
            self._session.deliver()
        elif key.upper() == "W" and self.walk.is_judged:
            back = Choice(keys.ESCAPE, "Esc Back", nothing)
            lines = commentary.workings(self.walk.review)
            self._session.windows.append(Dialog(self._session, "WORKINGS", lines, [back], nothing))
        elif key == keys.F1:
            self._help()

    def paint(self, screen: Screen) -> None:
        walk, step, title = self.walk, self.walk.step, self._session.game.title
        row = self._paint_board(screen) if step != SUMMARY else 0
        screen.buttons.clear()
        screen.spare = top_rows(screen)
        if not walk.is_judged:
            paint_title(screen, "REVIEW", title)
            self._paint_progress(screen)
        elif step == SUMMARY:
            paint_title(screen, "REVIEW", title)
            summary_screen.paint(screen, walk.review)
            paint_commands(screen, _summary_buttons(walk.review, screen))
        else:
            paint_title(screen, "REVIEW", step_screen.title(walk.review, step, screen.width))
            step_screen.paint_verdict(screen, row, walk.review, step)
            can_replay = self._session.allows(self._session.table["play"])
            paint_commands(screen, _step_buttons(walk.review, step, can_replay))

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
            return self._session.game.reviewer()(self.walk.match, progress, stop)
        except Refusal as refusal:
            return refusal

    def _judged(self, review: Review | Refusal) -> None:
        if isinstance(review, Refusal):
            self._session.status.warn(str(review))
            self.press("Q")
        else:
            judged(self._session, self.walk, review)

    def _paint_board(self, screen: Screen) -> int:
        step, moves = self.walk.step, self.walk.review.moves
        if self._shown[0] != step:
            self._shown = step, self.walk.match_then
        verdict = moves[step] if step < len(moves) else None
        return self._session.game.review_board()(screen, self._shown[1], verdict)

    def _paint_progress(self, screen: Screen) -> None:
        box = paint_window(screen, "Judging each move", text_width(screen, BAR_WIDTH + 5), 3)
        bar = ("█" * int(self._done * (box.width - 5))).ljust(box.width - 5, "·")
        screen.write(screen.write(box.x, box.y, bar, HEADING), box.y, f"{self._done:5.0%}", WINDOW)
        paint_buttons(screen, box, [(keys.ESCAPE, "Esc Cancel")])


def _summary_buttons(review: Review, screen: Screen) -> list[Button]:
    step, last = (
        Button(keys.RIGHT, "Step through"),
        [Button("w", "Workings"), Button(keys.ESCAPE, "Close")],
    )
    if not (letters := list(summary_screen.lettered(review))):
        return [step, *last]
    others = f"to {letters[-1]}: " if letters[1:] else ""
    buttons = [step, Button(letters[0], f"{others}That move"), _TRY, *last]
    return buttons if commands_fit(buttons, screen.area) else [step, _TRY, *last]


def _step_buttons(review: Review, step: int, can_replay: bool) -> list[Button]:
    is_a_mistake = step < len(review.moves) and review.moves[step].faulty
    is_hidden = is_a_mistake and review.moves[step].hides_better
    return [
        *(Button(keys.LEFT, "Back"), Button(keys.RIGHT, "Next"), Button(keys.DOWN, "Next mistake")),
        _TRY if is_a_mistake else Button(keys.UP, "Last one"),
        *([Button("s", "Show")] if is_hidden else [Button("r", "Replay")] * can_replay),
        Button(keys.ESCAPE, "Summary"),
    ]
