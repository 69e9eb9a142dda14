"""Today's keys: a column's number, the arrows or a click."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from thsdos.engine.seats import Level, Seat
from thsdos.front.screen.set_up import Form, SetUp
from thsdos.front.screen.view import Meanwhile
from thsdos.games.four.match import MOST_GAMES, FourMatch, FourState, Series, Settings
from thsdos.games.four.rules import COLUMNS, ROWS, Board
from thsdos.games.four.views import modern_screen
from thsdos.games.four.views.screen_view import FourView
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

FORM = Form("four-players", [2], list(Level), range(MOST_GAMES + 1))
SECONDS_A_STEP = 0.035  # of a falling checker, which drops two rows at a time
DIGITS = [str(column) for column in range(1, COLUMNS + 1)]


class Modern(FourView):
    chapters = ("RUN FOUR, MODERN VIEW", "MORE ABOUT RUN FOUR")

    _falling: tuple[Board, int] | None = None  # the position being reached, and the row so far
    _outcomes: tuple[Board, dict[int, int]] | None = None

    def paint(self, screen: Screen) -> None:
        board = self.match.position
        in_the_air = self._falling and self._falling[0] is board and self.sitting.alarm.is_set
        row = self._falling[1] if self._falling and in_the_air else None
        known = self._outcomes[1] if self._outcomes and self._outcomes[0] is board else {}
        modern_screen.paint(screen, self.match, row, known if self.match.state.outcomes else None)

    @property
    def wants_mouse(self) -> bool:
        return True

    @property
    def guidance(self) -> str:
        if self.match.position.over:
            return "$ or F4 reviews this game. N starts the next."
        return "1 to 7, a click, or arrows and Enter drop one."

    def start(self, resumed: bool) -> None:
        if not (resumed or self.sitting.game.seated_by_flags):
            self._set_up(self.match)

    def interrupted(self, key: Key) -> bool:
        self.sitting.alarm.cancel()  # a checker in the air lands at once
        return False

    def press(self, key: Key) -> None:
        match, state = self.match, self.match.state
        match key.upper():
            case digit if digit in DIGITS:
                self._drop(int(digit))
            case digit if digit.isdecimal():
                raise Refusal(f"The columns are 1 to {COLUMNS}.")
            case keys.ENTER | keys.DOWN:
                self._drop(state.pointer)
            case keys.LEFT | keys.RIGHT:
                state.pointer = (state.pointer - (0 if key == keys.RIGHT else 2)) % COLUMNS + 1
            case keys.TAB | keys.F2:
                self.hint(by_column=True)
            case "U":
                match.undo()
            case "W":
                state.outcomes = not state.outcomes
            case "N":
                self._next_game()
            case "P":
                self._set_up(match.successor())
            case "Q":
                self.unless_refused("Quit?", self.sitting.quit, "The game is kept for next time.")
            case other if keys.is_text(other) and other != keys.SPACE:
                self.sitting.status.tell(self.guidance)

    def meanwhile(self, key: Key) -> Meanwhile:
        if key.upper() in ("U", "N", "P", "Q", "W", keys.LEFT, keys.RIGHT):
            return Meanwhile.AT_ONCE
        return super().meanwhile(key)

    def computer_moved(self, move: int) -> None:
        self._fall(self.match.position, ROWS - 1)

    def prepare(self) -> None:
        match, board = self.match, self.match.position
        if not match.state.outcomes or board.over or match.computers_level:
            self._outcomes = None
            return
        if self._outcomes and self._outcomes[0] is board:
            return
        asked: tuple[Board, dict[int, int]] = board, {}
        self._outcomes = asked

        def solve(stop: Stop) -> dict[int, int]:
            from thsdos.games.four.computer.solver import outcomes

            return outcomes(board.spaces, stop)

        def unwanted() -> bool:
            return self._outcomes is not asked or self.match.position is not board

        self.sitting.think(solve, asked[1].update, unwanted)

    def _drop(self, column: int) -> None:
        if self.match.position.over:
            raise Refusal("The game is over. N starts the next.")
        self.match.play(column)
        self.match.state.pointer = column
        self._fall(self.match.position, ROWS - 1)

    def _fall(self, board: Board, row: int) -> None:
        self._falling = board, row
        if row > (board.spaces[-1] - 1) // COLUMNS:
            self.sitting.alarm.set(SECONDS_A_STEP, partial(self._fall, board, row - 2))

    def _next_game(self) -> None:
        match = self.match
        following = match.successor()
        if match.series.over and not self.sitting.game.seated_by_flags:
            self._set_up(following)
            return
        first = 1 - match.settings.first if match.position.over else match.settings.first
        settings = replace(following.settings, first=first)
        self.begin(FourMatch(settings, following.seats, following.seed, following.state))

    def _set_up(self, model: FourMatch) -> None:
        def start(seats: Sequence[Seat], games: int) -> None:
            levels = [seat.level for seat in seats if seat.level]
            settings = Settings(hints=levels[0] if levels else Level.NORMAL, series=Series(games))
            self.begin(FourMatch(settings, seats, model.seed, FourState(modern=True)))

        self.sitting.overlays.append(SetUp(self.sitting, FORM, start))
