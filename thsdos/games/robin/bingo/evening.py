"""How an evening stands, and what each move does to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from thsdos.engine.codec import require
from thsdos.games.robin.bingo.calls import Call, Calls
from thsdos.games.robin.bingo.cards import read_cards
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.moves import (
    Claim,
    Correction,
    Move,
    NameWinner,
    NewPrize,
    NextGame,
    NotYet,
    PhoneClaim,
    PlayFor,
    PlayWith,
    Rule,
)
from thsdos.games.robin.bingo.pattern_names import PatternBook
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.plan import PlannedGame, Settings, Stage
from thsdos.games.robin.bingo.rulings import Rulings, Wins
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.pc.chance import ALL_SEEDS
from thsdos.pc.refusal import Refusal

_Taps = tuple[PhoneClaim, str, "_Taps"] | None  # the latest, its pattern, and those before it


@dataclass(frozen=True)
class Evening:
    """A position: the game in play, which leads back to those before it."""

    settings: Settings
    seed: int  # of this game
    calls: Calls
    stages: tuple[Stage, ...]
    stage_index: int = 0
    drawn: tuple[Call, ...] = ()
    rulings: Rulings = field(default_factory=Rulings)
    doubtful: tuple[PhoneClaim, ...] = ()  # they wait for the host too, but have won nothing
    withdrawn: tuple[PhoneClaim, ...] = ()  # their call was, so they are judged when it comes again
    announced: tuple[tuple[str, int], ...] = ()  # patterns, and the calls made when each came up
    taps: _Taps = field(default=None, compare=False, repr=False)  # good or not, for a correction
    corrections: tuple[tuple[int, int, int], ...] = ()  # a call, its wrong ball and its right one
    played: int = 0  # games of the log before this one
    begun: int = 0  # the same, with any that were started over
    before: "Evening | None" = field(default=None, compare=False, repr=False)  # as it ended
    player = 0

    @classmethod
    def opening(cls, settings: Settings, seed: int) -> "Evening":
        calls = Calls(seed, balls=settings.balls)
        return cls(settings, seed, calls, settings.stages, settings.stage)

    @cached_property
    def kind(self) -> Bingo:
        return self.settings.kind_of(self.number, self.calls.balls)

    @property
    def called(self) -> tuple[int, ...]:
        return self.calls.called

    @property
    def over(self) -> bool:
        return self.calls.over

    @property
    def finished(self) -> bool:
        return bool(self.rulings.all) or self.over

    @property
    def stage(self) -> Stage:
        return self.stages[self.stage_index]

    @property
    def patterns(self) -> PatternBook:
        return self.kind.patterns(self.settings.own_patterns)

    @cached_property
    def pattern(self) -> Pattern:
        return self.kind.pattern(self.stage.pattern, self.settings.own_patterns)

    @property
    def wins(self) -> tuple[Win, ...]:
        """Whatever their rulings."""
        return tuple(self.rulings.all)

    @property
    def stage_claims(self) -> list[Win]:
        return [win for win in self.rulings.all if win.pattern == self.stage.pattern]

    @property
    def stage_winners(self) -> Wins:
        return self.rulings.winners(self.stage.pattern)

    @property
    def claims_waiting(self) -> int:
        return len(self.rulings.waiting) + len(self.doubtful)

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
        return self.settings.label_of(number)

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

    def on_record(self, card: int | None, numbers: tuple[int, ...] = ()) -> Win | None:
        return self.rulings.find(self.stage.pattern, card, numbers)

    def after(self, move: Move) -> "Evening":
        rulings = self.rulings
        match move:
            case Call():
                return self._called(move)
            case Claim():
                return self._checked(move)
            case PhoneClaim():
                return self._claimed(move)
            case NotYet():
                return replace(self, doubtful=self._doubtful_but(move.name))
            case Rule(place, ruling) if ruling:
                return replace(self, rulings=rulings.with_word(place, ruling, len(self.called)))
            case Rule(place):
                return replace(self, rulings=rulings.taken_back(place))
            case NameWinner(place, name):
                return replace(self, rulings=rulings.with_name(place, name))
            case Correction():
                return self._corrected(move)
            case NewPrize():
                return self._with_a_new_prize(move)
        if self.claims_waiting:
            raise Refusal("A claim must be checked first.")
        match move:
            case PlayFor():
                now = (move.pattern, len(self.called))
                announced = (*(self.announced or [(self.stage.pattern, 0)]), now)
                return replace(self._playing_for(move), announced=announced, withdrawn=())
            case PlayWith():
                return self._playing_with(move.balls)
        return self._next_game(move)

    def wins_of(self, claim: PhoneClaim, name: str = "") -> list[Win]:
        """For those of its cards that had the pattern of that name, or else the present one."""
        called = self.called[: claim.call]
        pattern = self.patterns.saved_as(name) if name else self.pattern
        return [
            replace(self.win_of(Claim(card, (), call, claim.name), len(called), name), waiting=True)
            for card in read_cards(claim.cards)
            if (call := pattern.winning_call(self.kind.card(card), called))
        ]

    def _called(self, call: Call) -> "Evening":
        now = replace(self, calls=self.calls.after(call), drawn=(*self.drawn, call))
        for claim in self.withdrawn:
            if claim.call == len(now.called):
                is_good = now.wins_of(claim)
                now = now._claimed(claim) if is_good else replace(now, taps=now._taps_with(claim))
        later = tuple(claim for claim in self.withdrawn if claim.call > len(now.called))
        return replace(now, withdrawn=later) if self.withdrawn else now

    def _claimed(self, claim: PhoneClaim) -> "Evening":
        others, rulings = self._doubtful_but(claim.name), self.rulings
        if claim.call > len(self.called):
            return replace(self, doubtful=(*others, claim), withdrawn=(*self.withdrawn, claim))
        for win in (wins := self.wins_of(claim)):
            rulings = rulings.with_claim(win)
        doubtful = others if wins else (*others, claim)
        return replace(self, rulings=rulings, doubtful=doubtful, taps=self._taps_with(claim))

    def _taps_with(self, claim: PhoneClaim) -> _Taps:
        return claim, self.stage.pattern, self.taps

    def _checked(self, claim: Claim) -> "Evening":
        require(claim.card is None or claim.card in self.kind.cards)
        numbers = self.kind.card(claim.card) if claim.card else claim.numbers or self.called
        if not 0 < claim.call <= len(self.called) or self.called[claim.call - 1] not in numbers:
            raise Refusal(f"That card cannot have won on call {claim.call}.")
        rulings = self.rulings.with_claim(self.win_of(claim, len(self.called)))
        return replace(self, rulings=rulings, doubtful=self._doubtful_but(claim.name))

    def _doubtful_but(self, name: str) -> tuple[PhoneClaim, ...]:
        return tuple(claim for claim in self.doubtful if claim.name != name)

    def win_of(self, claim: Claim, made: int, pattern: str = "") -> Win:
        """A claim is in time until the next call, or the first since its pattern came up."""
        stages = (stage for stage in self.stages if stage.pattern == pattern)
        stage = next(stages, Stage(pattern)) if pattern else self.stage
        came_up = next((calls for name, calls in self.announced if name == stage.pattern), 0)
        due = max(claim.call, came_up)
        ruling = Ruling.LATE if due < made else Ruling.AWARDED
        prize = stage.prize_at(due)
        facts = stage.pattern, prize, claim.call, made, ruling, claim.name
        return Win(claim.card, claim.numbers, *facts, coin=self.settings.coin)

    def _corrected(self, move: Correction) -> "Evening":
        if (wrong := Call(move.wrong, by_hand=True)) not in self.drawn:
            how = (
                "was not typed from a cage" if move.wrong in self.called else "has not been called"
            )
            raise Refusal(f"{move.wrong} {how}. Give the wrong ball first, and then the right one.")
        self.calls.after(right := Call(move.right, by_hand=True))
        drawn = tuple(right if call == wrong else call for call in self.drawn)
        then = replace(
            self,
            calls=replace(self.calls, called=tuple(call.number for call in drawn)),
            drawn=drawn,
            corrections=(*self.corrections, (drawn.index(right) + 1, *move)),
        )
        return then._ruled_again()._with_the_phones_claims()

    def _with_a_new_prize(self, move: NewPrize) -> "Evening":
        if move.pattern not in (stage.pattern for stage in self.stages):
            raise Refusal(f"This game is not played for {move.pattern}.")
        stages = tuple(
            stage.with_prize(move.prize, move.within) if stage.pattern == move.pattern else stage
            for stage in self.stages
        )
        return replace(self, stages=stages)._ruled_again()

    def _ruled_again(self) -> "Evening":
        """As if the balls and the prizes had always been as they are now."""

        def again(old: Win) -> Win | None:
            called, call = self.called[: old.checked], None
            if old.card:
                pattern = self.patterns.saved_as(old.pattern)
                call = pattern.winning_call(self.kind.card(old.card), called)
            elif set(old.numbers).issubset(called):
                call = max(map(called.index, old.numbers)) + 1 if old.numbers else old.call
            if not call:
                return None
            new = self.win_of(Claim(old.card, old.numbers, call), old.checked, old.pattern)
            return replace(old, call=call, prize=new.prize, ruling=new.ruling)

        return replace(self, rulings=self.rulings.revised(again))

    def _with_the_phones_claims(self) -> "Evening":
        """One that seemed false may be good. The host has been shown it, so it does not wait."""
        rulings, doubtful, taps = self.rulings, set(self.doubtful), self.taps
        while taps:
            claim, pattern, taps = taps
            for win in self.wins_of(claim, pattern):
                known = rulings.find(pattern, win.card)
                rulings = rulings.with_claim(replace(win, waiting=bool(known)))
                doubtful.discard(claim)
        return replace(
            self, rulings=rulings, doubtful=tuple(filter(doubtful.__contains__, self.doubtful))
        )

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
        require(seed in range(ALL_SEEDS))
        played, before = (self.played, self.before) if move.same_again else (self.played + 1, self)
        plan = self.plan_of(len(self.settings.earlier) + played + 1)
        stages = plan.stages if plan else (Stage(self.stages[0].pattern),)
        calls = Calls(seed, balls=(plan or self.calls).balls)
        return Evening(
            self.settings, seed, calls, stages, played=played, begun=self.begun + 1, before=before
        )
