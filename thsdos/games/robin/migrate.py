"""Version 1 saves, which hold the calls and the generator's last state, but not its first."""

from dataclasses import dataclass, field
from typing import Any

from thsdos.engine.codec import rebuilt
from thsdos.engine.seats import Seat
from thsdos.games.robin.match import RobinMatch, Settings
from thsdos.games.robin.pattern_file import find_pattern
from thsdos.games.robin.rules import Call, next_call
from thsdos.games.robin.state import RobinState, Stage, Step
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


def upgraded(saved: Any) -> RobinMatch:
    old = rebuilt(saved, _State)
    seed = _own_seed(old)
    match = RobinMatch(Settings(), [Seat()], old.chance.state if seed is None else seed)
    for number in old.called:
        match.play(Call(number, by_hand=seed is None))
    stages = (Stage(find_pattern(old.win).name),)
    match.state = RobinState(old.big_board, stages, step=old.step, entry=old.entry)
    return match
