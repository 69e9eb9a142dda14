"""A sheet of YES."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from thsdos.engine.codec import require
from thsdos.engine.match import Result
from thsdos.engine.seats import Level, Seat
from thsdos.engine.skill import SkillMatch
from thsdos.games.yes import notation, picking
from thsdos.games.yes.rules import (
    DICE,
    GAMES,
    MOST_PLAYERS,
    SHAKES,
    Move,
    Position,
    Score,
    Shake,
    Type,
    blank_sheet,
)
from thsdos.games.yes.state import Step, YesState
from thsdos.games.yes.wording import numbered
from thsdos.pc.chance import SEEDS, secret_seed, seed_after
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

LEVELS = (Level.EASY, Level.NORMAL, Level.PERFECT)


@dataclass(frozen=True)
class Settings:
    games: int = GAMES
    snapshot: Position | None = None  # where the log starts, if not at a blank sheet
    daily: bool = False
    head_starts: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require(1 <= self.games <= GAMES)


class YesMatch(SkillMatch[Settings, Position, Move, YesState]):
    game = "yes"
    daily_title = "YES"
    settings_type = Settings
    state_type = YesState

    def opening(self) -> Position:
        players, games = len(self.seats), self.settings.games
        start = self.settings.snapshot or Position(
            self.seed,
            (blank_sheet(games),) * players,
            daily=self.settings.daily,
            head_starts=self.settings.head_starts,
        )
        require(
            1 <= players <= MOST_PLAYERS,
            start.player in range(players),
            len(start.head_starts) in (0, players),
            [list(map(len, sheet)) for sheet in start.sheets] == [[len(Type)] * games] * players,
            start.shakes in range(SHAKES + 1),
            len(start.dice) == DICE or not (start.dice or start.shakes),
            set(start.dice) <= set(range(1, 7)),
        )
        return start

    def read_move(self, text: str) -> Move:
        return notation.read_move(text, self.position)

    @property
    def can_undo(self) -> bool:
        last = len(self.moves) - 1
        return last >= 0 and isinstance(self.moves[last], Score) and self.by_a_person(last)

    def moves_kept_by_undo(self) -> int:
        if not self.can_undo:
            raise Refusal("Only a score can be taken back, and only until the next shake.")
        return len(self.moves) - 1

    def successor(self) -> "YesMatch":
        settings = replace(self.settings, snapshot=None, daily=False)
        chosen, chance = self.state.seed_chosen, self.position.chance
        seed = secret_seed() if self.settings.daily else seed_after(chance, chosen)
        return YesMatch(settings, self.seats, seed, YesState(self.state.modern, seed_chosen=chosen))

    def played_on(self, branch: "YesMatch") -> "YesMatch":
        """With other dice, if the same ones would show what is to come on this sheet."""
        if self.position.over or self.seed < SEEDS:
            return branch
        return branch._going_on_from(branch.position)

    def handed_over(self) -> "YesMatch | None":
        """The finished games stay on this sheet, and the others go on, on a new one."""
        position, finished = self.position, self.position.finished_games
        if position.over or not finished:
            return None
        [blank] = blank_sheet(1)
        sheets = tuple(
            tuple(blank if game in finished else column for game, column in enumerate(sheet))
            for sheet in position.sheets
        )
        return self._going_on_from(replace(position, sheets=sheets))

    def _going_on_from(self, position: Position) -> "YesMatch":
        chosen = self.state.seed_chosen
        seed = seed_after(position.chance, chosen)
        settings = replace(self.settings, snapshot=replace(position, chance=seed))
        match = YesMatch(
            settings, self.seats, seed, YesState(self.state.modern, seed_chosen=chosen)
        )
        match.practice = self.practice
        return match

    @property
    def step(self) -> Step:
        shakes = self.position.shakes
        return self.state.step or (
            Step.TYPE if shakes == SHAKES else Step.KEEP if shakes else Step.MENU
        )

    @property
    def held(self) -> tuple[bool, ...]:
        last = self.moves[-1] if self.moves else None
        return self.state.held or tuple(
            map(bool, (last if isinstance(last, Shake) else Shake()).kept)
        )

    @property
    def picked(self) -> Score:
        return self.state.picked or picking.usual_space(self.position)

    def point_at(self, move: Move) -> None:
        if isinstance(move, Score):
            self.state.picked = move
        else:
            self.state.held = tuple(map(bool, move.kept))

    @property
    def fits_stat(self) -> bool:
        return len(self.seats) == 2

    @property
    def result(self) -> Result | None:
        """Each game goes into the history as it is finished: few sheets are ever filled."""
        position = self.position
        if not (finished := position.finished_games):
            return None
        totals = [[by_game[game] for game in finished] for by_game in position.totals]
        result = Result(
            self.names,
            [sum(by_game) for by_game in totals],
            rounds=[list(scores) for scores in zip(*totals, strict=True)],
            rules="head start" if position.head_starts else "",
            details={"finished_games": [game + 1 for game in finished]},
        )
        return self.marked(result)

    @property
    def moves_to_last_finish(self) -> int:
        """How many moves had been made when the latest game of the sheet was finished."""
        finished = len(self.position.finished_games)
        return bisect_left(self.positions, finished, key=lambda at: len(at.finished_games))

    @property
    def moves_for_history(self) -> list[str]:
        """In a daily game each die has its own luck, so it matters which was kept."""
        moves = self.moves[: self.moves_to_last_finish]
        return list(map(str if self.settings.daily else notation.by_faces, moves))

    @property
    def unfinished(self) -> bool:
        position = self.position
        return bool(position.half_played_games or position.shakes or not position.finished_games)

    @property
    def worth_resuming(self) -> bool:
        position = self.position
        if self.state.in_stat:
            return bool(position.half_played_games)
        return bool(position.dice) and (self.fits_stat or not position.over)

    @property
    def description(self) -> str:
        position, games = self.position, self.settings.games
        if not self.unfinished:
            stat = ", but not yet in STAT" if self.fits_stat else ""
            return f"Finished{stat}: {numbered(position.finished_games)} of {games}"
        turns = sum(map(position.spaces_used, range(games)))
        played = f"{turns} of {len(self.seats) * len(Type) * games} turns played"
        against = ", against the computer" if self.against_the_computer else ""
        return self.described(f"{counted(games, 'game')}, {played}{against}")

    def computer_move(self, position: Position, level: Level, stop: Stop) -> Move:
        if not position.shakes:
            return Shake()
        from thsdos.games.yes.computer.advisor import chosen_move

        return chosen_move(position, level)


def computer_alone(games: int, seed: int, level: Level = Level.PERFECT) -> YesMatch:
    return YesMatch(Settings(games), [Seat(level=level)], seed)


def daily_game(day: int, seat: Seat) -> YesMatch:
    return YesMatch(Settings(1, daily=True), [seat], day, YesState(daily=True))
