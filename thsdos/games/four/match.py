"""A game of RUN FOUR, and the match of several games that it may belong to."""

from dataclasses import dataclass, field, replace

from thsdos.engine.codec import require
from thsdos.engine.match import Match, Result, State
from thsdos.engine.seats import Level
from thsdos.games.four.notation import column_meant, moves_in
from thsdos.games.four.rules import COLUMNS, Board, column_of, read_column
from thsdos.pc.chance import Chance
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

MOST_GAMES = 9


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
            return f"The match is tied, {low}-{high}."
        return f"{names[self.wins.index(high)]} takes the match, {high}-{low}."


@dataclass(frozen=True)
class Settings:
    first: int = 0  # the player who begins
    hints: Level = Level.NORMAL
    varied: bool = True  # False in a version 1 save, whose computer had one reply to a position

    series: Series = field(default_factory=Series)  # as it stood when this game began
    aside: bool = False  # begun from a known position, so it is no game of the series
    take_turns: bool = False  # to begin, even outside a match; in 1988 Player 1 always began

    def __post_init__(self) -> None:
        require(self.first in (0, 1))


@dataclass
class FourState(State):
    entry: str = ""  # may be typed while the computer moves, so a move does not clear it
    pointer: int = 4  # the column that Enter drops into
    outcomes: bool = False  # whether win, draw or loss is shown over each column

    def __post_init__(self) -> None:
        require(1 <= self.pointer <= COLUMNS)


class FourMatch(Match[Settings, Board, int, FourState]):
    game = "four"
    settings_type = Settings
    state_type = FourState

    def opening(self) -> Board:
        require(len(self.seats) == 2)
        return Board(self.settings.first)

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
        return by_people[-1]

    def successor(self) -> "FourMatch":
        chance = Chance(self.seed)
        chance.below(1)
        series = Series(self.series.games) if self.series.over else self.series
        first = len(series.winners) % 2 if series.games or self.settings.take_turns else 0
        settings = replace(self.settings, first=first, varied=True, series=series, aside=False)
        return FourMatch(settings, self.seats, chance.state, replace(self.state, entry=""))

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
        return super().worth_resuming

    @property
    def worth_resuming(self) -> bool:
        series = self.series
        return super().worth_resuming or bool(series.games and series.winners and not series.over)

    @property
    def result(self) -> Result | None:
        board = self.position
        if not board.over:
            return None
        return Result(self.names, [int(board.winner == player) for player in (0, 1)])

    @property
    def description(self) -> str:
        if self.position.over or not self.moves:
            return "A match at {}-{}".format(*self.series.wins)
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
