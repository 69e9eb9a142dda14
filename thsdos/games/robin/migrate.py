"""Older saves, which hold one game.

Version 1 has the calls and the generator's last state, but not its first. Version 2 has a log of
the calls, with the rest of the evening beside it.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from thsdos.engine.codec import rebuilt
from thsdos.engine.seats import Seat
from thsdos.games.robin.evening import log_of
from thsdos.games.robin.kinds import KINDS
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.plan import Settings, Stage
from thsdos.games.robin.rules import USUAL_BALLS, Call, next_call
from thsdos.games.robin.state import RobinState, Step
from thsdos.games.robin.wins import Ruling, Win
from thsdos.pc.chance import Chance

_FURTHEST_BACK = 20_000  # draws; a whole game takes about 370


@dataclass
class _State:
    seed: int
    chance: Chance
    win: str = "line"
    called: list[int] = field(default_factory=list)
    step: Step = Step.MENU
    entry: str = ""
    big_board: bool = False


def _leads_to(seed: int, old: _State) -> bool:
    chance = Chance(seed)
    in_order = all(
        next_call(chance, old.called[:index]) == number for index, number in enumerate(old.called)
    )
    return in_order and chance == old.chance


def _own_seed(old: _State) -> int | None:
    """After S the saved seed is an earlier game's, so the generator is run backwards."""
    if _leads_to(old.seed, old):
        return old.seed
    chance = Chance(old.chance.state)
    for _ in range(_FURTHEST_BACK):
        if _leads_to(chance.state, old):
            return chance.state
        chance.step_back()
    return None


def _from_version_1(saved: Any) -> RobinMatch:
    old = rebuilt(saved, _State)
    seed = _own_seed(old)
    settings = Settings(stages=(Stage(KINDS[USUAL_BALLS].patterns().find(old.win).name),))
    match = RobinMatch(settings, [Seat()], old.chance.state if seed is None else seed)
    for number in old.called:
        match.play(Call(number, by_hand=seed is None))
    match.state = RobinState(old.big_board, step=old.step, entry=old.entry)
    return match


def _ruled(wins: tuple[Win, ...]) -> tuple[Win, ...]:
    """Version 2 made no rulings. Where nobody claimed in time, the winner that it named stands."""

    def rank(win: Win) -> tuple[bool, int]:
        return win.checked > win.call, win.call

    best = {win.pattern: rank(win) for win in sorted(wins, key=rank, reverse=True)}
    late = (Ruling.LATE,)
    return tuple(
        win if rank(win) == best[win.pattern] else replace(win, rulings=late) for win in wins
    )


def _from_version_2(saved: Any) -> RobinMatch:
    state = {**saved["notes"]}
    del state["in_history"]
    if state["step"] in ("next game?", "next prize?"):
        state |= {"step": Step.MENU, "entry": ""}
    wins = _ruled(rebuilt(state.pop("wins"), tuple[Win, ...]))
    plan = {
        name: state.pop(name)
        for name in ("programme", "own_patterns", "stages", "stage", "earlier")
    }
    settings = rebuilt(plan, Settings)
    earlier = tuple(replace(game, wins=_ruled(game.wins)) for game in settings.earlier)
    settings = replace(settings, earlier=earlier)
    pattern = settings.stages[settings.stage].pattern
    if wins:
        settings = replace(settings, stage=0)
    match = RobinMatch(settings, rebuilt(saved["seats"], list[Seat]), rebuilt(saved["seed"], int))
    drawn = [Call.read(text) for text in rebuilt(saved["moves"], list[str])]
    match.replay(log_of(match.position, drawn, wins, pattern))
    match.state = rebuilt(state, RobinState)
    return match


def migrated(version: int, saved: Any) -> RobinMatch:
    return _from_version_1(saved) if version == 1 else _from_version_2(saved)
