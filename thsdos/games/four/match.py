"""A game of RUN FOUR, and the match of several games that it may belong to."""

from dataclasses import dataclass, field, replace
from functools import reduce

from thsdos.engine.codec import require
from thsdos.engine.match import Result
from thsdos.engine.seats import Level, Seat
from thsdos.engine.skill import SkillMatch, SkillState
from thsdos.games.four.notation import column_meant, moves_in
from thsdos.games.four.rules import COLUMNS, Board, column_of, read_column
from thsdos.pc.chance import Chance
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

MOST_GAMES = 9
PUZZLE = "daily puzzle"  # as rules, in the history


@dataclass(frozen=True)
class Series:
    games: int = 0  # 0 for no limit
    winners: tuple[int | None, ...] = ()  # of each finished game; None for a draw

    def after(self, winner: int | None) -> "Series":
        return Series(self.games, (*self.winners, winner))

    @property
    def wins(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def over(self) -> bool:
        """A match ends as soon as the games that are left cannot change who wins it."""
        left = self.games - len(self.winners)
        return self.games > 0 and (left <= 0 or abs(self.wins[0] - self.wins[1]) > left)

    def outcome(self, names: list[str]) -> str:
        low, high = sorted(self.wins)
        if low == high:
            return f"The match is tied, {low} to {high}."
        return f"{names[self.wins.index(high)]} takes the match, {high} to {low}."


@dataclass(frozen=True)
class Puzzle:
    columns: str  # that lead to it
    moves: int  # in which the first player is to win


@dataclass(frozen=True)
class Settings:
    first: int = 0  # the player who begins
    hints: Level = Level.NORMAL
    varied: bool = True  # False in a version 1 save, whose computer had one reply to a position

    series: Series = field(default_factory=Series)  # as it stood when this game began
    aside: bool = False  # begun from a known position, so it is no game of the series
    take_turns: bool = False  # to begin, even outside a match; in 1988 Player 1 always began
    warned: int | None = None  # the player who is told of threats
    puzzle: Puzzle | None = None

    def __post_init__(self) -> None:
        require(self.first in (0, 1), self.warned in (None, 0, 1))


@dataclass
class FourState(SkillState):
    entry: str = ""  # may be typed while the computer moves, so a move does not clear it
    pointer: int = 4  # the column that Enter drops into
    outcomes: bool = False  # whether win, draw or loss is shown over each column
    tries: int = 1  # at a puzzle, with this one
    new_player: bool = False  # has taken a seat since the game ended

    def __post_init__(self) -> None:
        require(1 <= self.pointer <= COLUMNS)


class FourMatch(SkillMatch[Settings, Board, int, FourState]):
    game = "four"
    daily_title = "RUN FOUR"
    settings_type = Settings
    state_type = FourState

    def opening(self) -> Board:
        require(len(self.seats) == 2)
        columns = self.settings.puzzle.columns if self.settings.puzzle else ""
        return reduce(Board.after, map(read_column, columns), Board(self.settings.first))

    def read_move(self, text: str) -> int:
        return read_column(text)

    def play_columns(self, game: str) -> None:
        """Play a game that is written as its columns, such as 4453."""
        for number, mark in enumerate(moves_in(game), 1):
            try:
                self.play(column_meant(mark, self.position))
            except Refusal as refusal:
                raise Refusal(f"Move {number}, {mark!r}, cannot be played. {refusal}") from None

    def moves_kept_by_undo(self) -> int:
        """Back to just before the last move that a person made."""
        by_people = [index for index in range(len(self.moves)) if self.by_a_person(index)]
        if not by_people:
            raise Refusal("There is no move to take back.")
        if self.settings.puzzle and self.result:
            raise Refusal("The puzzle is solved.")
        return 0 if self.settings.puzzle else by_people[-1]

    def undo(self) -> int:
        """In a puzzle, that begins another try."""
        move = super().undo()
        if self.settings.puzzle:
            self.state.tries += 1
        return move

    @property
    def moves_left(self) -> int:
        """Of those that a puzzle allows."""
        return (
            self.settings.puzzle.moves - (len(self.moves) + 1) // 2 if self.settings.puzzle else 0
        )

    @property
    def try_failed(self) -> bool:
        board = self.position
        return (
            bool(self.settings.puzzle) and board.winner != 0 and (board.over or not self.moves_left)
        )

    @property
    def computers_level(self) -> Level | None:
        return None if self.try_failed else super().computers_level

    @property
    def shows_a_day(self) -> bool:
        return self.state.daily

    def successor(self) -> "FourMatch":
        chance = Chance(self.seed)
        chance.below(1)
        is_afresh = self.series.over or self.state.new_player
        series = Series(self.series.games) if is_afresh else self.series
        first = len(series.winners) % 2 if series.games or self.settings.take_turns else 0
        settings = replace(
            self.settings, first=first, varied=True, series=series, aside=False, puzzle=None
        )
        state = FourState(
            self.state.modern or bool(self.settings.puzzle),
            pointer=self.state.pointer,
            outcomes=self.state.outcomes,
        )
        seats = (self.seats[0], Seat(level=Level.NORMAL)) if self.settings.puzzle else self.seats
        return FourMatch(settings, seats, chance.state, state)

    def handed_over(self) -> "FourMatch | None":
        if not self.series.winners:
            return None
        if self.position.over:
            self.state.new_player = True
        else:
            self.settings = replace(self.settings, series=Series(self.series.games))
            self.positions[0] = self.opening()  # a new one, so that the save's settings are written
        return self

    def branch(self, moves: int) -> "FourMatch":
        match = super().branch(moves)
        match.settings = replace(self.settings, series=self.series, aside=True)
        return match

    @property
    def series(self) -> Series:
        """With this game in it, if it is over."""
        before, board = self.settings.series, self.position
        return before.after(board.winner) if board.over and not self.settings.aside else before

    @property
    def worth_keeping(self) -> bool:
        return not self.result if self.state.daily else super().worth_resuming

    @property
    def shown_seed(self) -> int:
        return self.seed  # it only varies the computer's play

    @property
    def unfinished(self) -> bool:
        return True  # or its match is, or it would not be saved

    @property
    def worth_resuming(self) -> bool:
        series = self.series
        return self.worth_keeping or bool(series.games and series.winners and not series.over)

    @property
    def result(self) -> Result | None:
        board = self.position
        if not board.over or self.try_failed:
            return None
        result = Result(self.names, [int(board.winner == player) for player in (0, 1)])
        if self.settings.puzzle:
            result.rules, result.details = PUZZLE, {"tries": self.state.tries}
        elif self.settings.warned is not None:
            result.rules = "warnings"
        return self.marked(result)

    @property
    def description(self) -> str:
        if puzzle := self.settings.puzzle:
            return self.described(f"a puzzle of {puzzle.moves} moves, try {self.state.tries}")
        if self.position.over or not self.moves:
            return "A match at {} to {}".format(*self.series.wins)
        against = ", against the computer" if self.against_the_computer else ""
        to_move = self.names[self.position.player]
        return f"{counted(len(self.moves), 'checker')}, {to_move} to move{against}"

    def computer_move(self, position: Board, level: Level, stop: Stop) -> int:
        from thsdos.games.four.computer.advisor import choose

        return column_of(choose(position.spaces, level, self.seed, self.settings.varied, stop)) + 1

    def think_ahead(self, position: Board, stop: Stop) -> None:
        if any(seat.level == Level.PERFECT for seat in self.seats):
            from thsdos.games.four.computer.advisor import ponder

            ponder(position.spaces, stop)
