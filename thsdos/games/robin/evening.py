"""How an evening stands, and what each move does to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from thsdos.engine.codec import require
from thsdos.games.robin.cards import ALL_CARDS
from thsdos.games.robin.kinds import KINDS
from thsdos.games.robin.kinds.bingo import Bingo
from thsdos.games.robin.moves import Claim, Move, NameWinner, NextGame, PlayFor, PlayWith, Rule
from thsdos.games.robin.pattern_names import PatternBook
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.plan import PlannedGame, Settings, Stage
from thsdos.games.robin.rules import Call, Calls
from thsdos.games.robin.wins import Ruling, Win
from thsdos.pc.chance import SEEDS
from thsdos.pc.refusal import Refusal


@dataclass(frozen=True)
class Evening:
    """A position: the game in play, which leads back to those before it."""

    settings: Settings
    seed: int  # of this game
    calls: Calls
    stages: tuple[Stage, ...]
    stage_index: int = 0
    drawn: tuple[Call, ...] = ()
    wins: tuple[Win, ...] = ()  # whatever their rulings
    announced: tuple[tuple[str, int], ...] = ()  # patterns, and the calls made when each came up
    played: int = 0  # games of the log before this one
    before: "Evening | None" = field(default=None, compare=False, repr=False)  # as it ended
    player = 0

    @classmethod
    def opening(cls, settings: Settings, seed: int) -> "Evening":
        calls = Calls(seed, balls=settings.balls)
        return cls(settings, seed, calls, settings.stages, settings.stage)

    @property
    def kind(self) -> Bingo:
        return KINDS[self.calls.balls]

    @property
    def called(self) -> tuple[int, ...]:
        return self.calls.called

    @property
    def over(self) -> bool:
        return self.calls.over

    @property
    def finished(self) -> bool:
        return bool(self.wins) or self.over

    @property
    def stage(self) -> Stage:
        return self.stages[self.stage_index]

    @property
    def patterns(self) -> PatternBook:
        return self.kind.patterns(self.settings.own_patterns)

    @cached_property
    def pattern(self) -> Pattern:
        return self.patterns.saved_as(self.stage.pattern)

    @property
    def stage_claims(self) -> list[Win]:
        name = self.stage.pattern
        return [win for win in self.wins if win.pattern == name]

    @property
    def stage_winners(self) -> list[Win]:
        return [win for win in self.stage_claims if win.awarded]

    @property
    def stages_to_win(self) -> tuple[Stage, ...]:
        return self.stages[self.stage_index + 1 if self.stage_winners else self.stage_index :]

    @property
    def next_stage(self) -> Stage | None:
        """The game's next prize. With no programme, any pattern leads on to a full house."""
        if later := self.stages[self.stage_index + 1 :]:
            return later[0]
        name = None if self.plan else self.kind.leads_on_to([one.pattern for one in self.stages])
        return Stage(name) if name else None

    @property
    def prize_unwon(self) -> bool:
        """Whether the room was promised this pattern, and nobody has been awarded it."""
        return bool(self.plan) and not self.stage_winners

    @property
    def number(self) -> int:
        return len(self.settings.earlier) + self.played + 1

    @property
    def plan(self) -> PlannedGame | None:
        return self.plan_of(self.number)

    def plan_of(self, number: int) -> PlannedGame | None:
        programme = self.settings.programme
        return programme[number - 1] if number <= len(programme) else None

    def label_of(self, number: int) -> str:
        """What the room knows a game as."""
        return plan.label if (plan := self.plan_of(number)) and plan.label else f"Game {number}"

    @property
    def all_played(self) -> bool:
        """Whether nothing that was planned or begun is still to be won."""
        if self.settings.programme and not (self.plan or self.called):
            return True
        ended = self.over or not self.stages_to_win
        return ended and self.number >= len(self.settings.programme)

    @property
    def heading(self) -> str:
        games = len(self.settings.programme)
        if plan := self.plan:
            return plan.heading(self.number, games)
        return f"Game {self.number} (extra)" if games else f"Game {self.number}"

    def games_of_the_log(self) -> Iterator["Evening"]:
        """This one first."""
        game: Evening | None = self
        while game:
            yield game
            game = game.before

    def on_record(self, claim: Claim) -> Win | None:
        return next((win for win in self.stage_claims if win.is_of(*claim[:2])), None)

    def after(self, move: Move) -> "Evening":
        match move:
            case Call():
                return replace(self, calls=self.calls.after(move), drawn=(*self.drawn, move))
            case Claim():
                return replace(self, wins=(*self.wins, self._win_for(move)))
            case Rule() | NameWinner():
                require(0 < move.claim <= len(self.wins))
                wins = list(self.wins)
                wins[move.claim - 1 : move.claim] = _changed(wins[move.claim - 1], move)
                return replace(self, wins=tuple(wins))
            case PlayFor():
                now = (move.pattern, len(self.called))
                announced = (*(self.announced or [(self.stage.pattern, 0)]), now)
                return replace(self._playing_for(move), announced=announced)
            case PlayWith():
                return self._playing_with(move.balls)
        return self._next_game(move)

    def _win_for(self, claim: Claim) -> Win:
        """A claim is in time until the next call, and the prize goes on the first such call."""
        stage, made = self.stage, claim.arrived or len(self.called)
        require(made <= len(self.called))
        require(claim.card is None or claim.card in ALL_CARDS)
        numbers = self.kind.card(claim.card) if claim.card else claim.numbers
        if not 0 < claim.call <= made or self.called[claim.call - 1] not in numbers:
            raise Refusal(f"That card cannot have won on call {claim.call}.")
        if self.on_record(claim):
            raise Refusal("That claim is on record already.")
        # Nobody can claim a pattern before the room is playing for it.
        came_up = next((calls for name, calls in self.announced if name == stage.pattern), 0)
        due = max(claim.call, came_up)
        has_gone = any(win.checked < made for win in self.stage_winners)
        ruling = Ruling.LATE if due < made or has_gone else Ruling.AWARDED
        prize = stage.prize_at(due)
        return Win(*claim[:2], stage.pattern, prize, claim.call, made, (ruling,), claim.name)

    def _playing_for(self, move: PlayFor) -> "Evening":
        names, index = [stage.pattern for stage in self.stages], self.stage_index
        if move.pattern in names:
            return replace(self, stage_index=names.index(move.pattern))
        self.patterns.saved_as(move.pattern)
        stages = list(self.stages)
        if move.going_on or self.stage_winners:
            stages.insert(index := index + 1, Stage(move.pattern))
        else:
            stages[index] = replace(self.stage, pattern=move.pattern)
        return replace(self, stages=tuple(stages), stage_index=index)

    def _playing_with(self, balls: int) -> "Evening":
        require(balls in KINDS)
        if self.called:
            raise Refusal("The balls can be changed only before a game's first call.")
        patterns = KINDS[balls].patterns(self.settings.own_patterns)
        for stage in self.stages:
            if not any(stage.pattern == pattern.name for pattern in patterns.all):
                raise Refusal(f"{balls}-ball bingo has no {stage.pattern}: change the pattern.")
        return replace(self, calls=replace(self.calls, balls=balls))

    def _next_game(self, move: NextGame) -> "Evening":
        if move.same_again and self.finished:
            raise Refusal("This game is finished, so it cannot be started over.")
        seed = self.calls.chance if move.chance is None else move.chance
        require(seed in range(SEEDS))
        played, before = (self.played, self.before) if move.same_again else (self.played + 1, self)
        plan = self.plan_of(len(self.settings.earlier) + played + 1)
        stages = plan.stages if plan else (Stage(self.stages[0].pattern),)
        calls = Calls(seed, balls=(plan or self.calls).balls)
        return Evening(self.settings, seed, calls, stages, played=played, before=before)


def _changed(win: Win, move: Rule | NameWinner) -> list[Win]:
    """With no ruling left, it is as if it had not been checked."""
    if isinstance(move, NameWinner):
        return [replace(win, name=move.name)]
    rulings = (*win.rulings, move.ruling) if move.ruling else win.rulings[:-1]
    return [replace(win, rulings=rulings)] if rulings else []


def log_of(start: Evening, drawn: Sequence[Call], wins: Sequence[Win], pattern: str) -> list[str]:
    """The moves that lead from `start` to a game that is known only as it stands."""
    now, log = start, []

    def play(*moves: Move) -> None:
        nonlocal now
        for move in moves:
            now = now.after(move)
            log.append(str(move))

    for place, win in enumerate(wins, 1):
        if win.pattern != now.stage.pattern:
            play(PlayFor(win.pattern, going_on=True))
        arrived = win.checked if win.card and win.checked < len(now.called) else None
        claim = Claim(win.card, win.numbers, win.call, arrived)
        play(*drawn[len(now.called) : win.checked], claim)
        if now.wins[-1].ruling != win.ruling:
            play(Rule(place, win.ruling))
        if win.name:
            play(NameWinner(place, win.name))
    if pattern != now.stage.pattern:
        play(PlayFor(pattern, going_on=True))
    play(*drawn[len(now.called) :])
    return log
