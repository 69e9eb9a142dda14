"""Today's keys: a column's number, the arrows or a click."""

from functools import partial

from thsdos.front.screen.drawing.bars import paint_commands
from thsdos.front.screen.view import Meanwhile, ScreenView
from thsdos.front.screen.windows.set_up import set_up
from thsdos.front.session.requests import Input, Request
from thsdos.front.session.session import Task
from thsdos.front.session.shared_actions import NEW, REVIEW, UNDO
from thsdos.front.startup.options import ViewName
from thsdos.front.startup.seating import PLAYERS
from thsdos.games.four.actions import PLACES, solved
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, ROWS, Board
from thsdos.games.four.views import modern_screen
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import NARROW, Screen

SECONDS_A_STEP = 0.035  # of a falling checker, which drops two rows at a time


class Modern(ScreenView[FourMatch]):
    name = ViewName.MODERN
    chapters = ("RUN FOUR, MODERN VIEW", "MORE ABOUT RUN FOUR")
    narrowest = NARROW

    _falling: tuple[Board, int] | None = None  # the position being reached, and the row so far
    _outcomes: tuple[Board, dict[int, int]] | None = None

    def paint(self, screen: Screen) -> None:
        board = self.match.position
        in_the_air = self._falling and self._falling[0] is board and self.session.alarm.is_set
        row = self._falling[1] if self._falling and in_the_air else None
        known = self._outcomes[1] if self._outcomes and self._outcomes[0] is board else {}
        modern_screen.paint(screen, self.match, row, known if self.match.state.outcomes else None)
        paint_commands(screen, self.buttons())

    @property
    def wants_mouse(self) -> bool:
        return True

    @property
    def guidance(self) -> str:
        if self.match.try_failed:
            return "Enter sets the puzzle up again."
        if self.match.position.over:
            return f"{REVIEW.key_name} reviews this game. {NEW.key_name} starts the next."
        return "1 to 7, a click, or arrows and Enter drop one."

    @property
    def prompts(self) -> dict[str, Task]:
        return {
            "drop": lambda: self.act("drop", self.match.state.pointer),
            "who wins": self._show_or_hide_outcomes,
            PLAYERS: partial(set_up, self, PLACES),
        }

    def offer_set_up(self) -> None:
        if not self.session.game.seated_by_flags:
            set_up(self, PLACES)

    def request_for(self, key: Key) -> Request | None:
        if key.isdecimal():
            return Request("drop", int(key))
        is_again = key == keys.ENTER and self.match.try_failed
        return Request(UNDO.name) if is_again else super().request_for(key)

    def interrupted(self, given: Input) -> bool:
        self.session.alarm.cancel()  # a checker in the air lands at once
        return False

    def press(self, key: Key) -> None:
        state = self.match.state
        if key in (keys.LEFT, keys.RIGHT):
            state.pointer = (state.pointer - (0 if key == keys.RIGHT else 2)) % COLUMNS + 1
        elif key != keys.SPACE:
            super().press(key)

    def meanwhile(self, key: Input) -> Meanwhile:
        return Meanwhile.AT_ONCE if key in (keys.LEFT, keys.RIGHT) else super().meanwhile(key)

    def moved(self, move: int) -> None:
        if self.match.by_a_person(len(self.match.moves) - 1):
            self.match.state.pointer = move
        self._fall(self.match.position, ROWS - 1)

    def point_at(self, move: int) -> None:
        self.match.state.pointer = move

    def prepare(self) -> None:
        match, board = self.match, self.match.position
        if not match.state.outcomes or board.over or match.computers_level:
            self._outcomes = None
            return
        if self._outcomes and self._outcomes[0] is board:
            return
        match.state.hinted = True
        asked: tuple[Board, dict[int, int]] = board, {}
        self._outcomes = asked

        def unwanted() -> bool:
            return self._outcomes is not asked or self.match.position is not board

        self.session.think(partial(solved, board), asked[1].update, unwanted)

    def _show_or_hide_outcomes(self) -> None:
        self.match.state.outcomes = not self.match.state.outcomes

    def _fall(self, board: Board, row: int) -> None:
        self._falling = board, row
        if row > (board.spaces[-1] - 1) // COLUMNS:
            self.session.alarm.set(SECONDS_A_STEP, partial(self._fall, board, row - 2))
