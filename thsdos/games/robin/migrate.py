"""Older saves.

Version 1 has one game's calls and the generator's last state, but not its first. Version 2 has a
log of one game's calls, with the rest of the evening beside it. Version 3 ruled on each claim as
it was checked, and kept the phones' claims out of the log until then.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from thsdos.engine.codec import plain, rebuilt
from thsdos.engine.save_format import from_current_form
from thsdos.engine.seats import Seat
from thsdos.games.robin.bingo.calls import USUAL_BALLS, Call, next_call
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.moves import (
    Claim,
    Move,
    NameWinner,
    NextGame,
    PhoneClaim,
    PlayFor,
    Rule,
    read_move,
)
from thsdos.games.robin.bingo.plan import Settings, Stage
from thsdos.games.robin.bingo.rebuilding import Log, log_of
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.state import RobinState, Step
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
    return _shared(
        [
            win if rank(win) == best[win.pattern] else replace(win, ruling=Ruling.LATE)
            for win in wins
        ]
    )


def _shared(wins: Sequence[Win]) -> tuple[Win, ...]:
    sharers = Counter((win.pattern, win.prize) for win in wins if win.awarded)
    return tuple(
        replace(win, sharers=win.awarded * sharers[win.pattern, win.prize]) for win in wins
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
    match.tell_the_room()
    return match


@dataclass(eq=False)
class _OldClaim:
    pattern: str
    made: int
    rulings: list[Ruling]  # ROBIN's, and then the host's; none once it has been taken back


_Step = tuple[Move | dict[_OldClaim, Ruling], _OldClaim | None]


def _steps_of(start: Evening, log: list[str]) -> list[_Step]:
    """A version 3 log's moves, each with its claim, and the rulings whenever a prize was left."""
    now, claims, steps = start, list[_OldClaim](), list[_Step]()

    def winners() -> list[_OldClaim]:
        ours = (claim for claim in claims if claim.pattern == now.stage.pattern)
        return [claim for claim in ours if claim.rulings[-1] == Ruling.AWARDED]

    def rulings() -> _Step:
        return {claim: claim.rulings[-1] for claim in claims}, None

    for text in log:
        said = re.match(r"(card \d+ won on \d+) said on (\d+)(.*)", text)
        move = read_move(said[1] + said[3] if said else text)
        if isinstance(move, Claim):
            made = int(said[2]) if said else len(now.called)
            is_late = not now.win_of(move, made).awarded or any(c.made < made for c in winners())
            claim = _OldClaim(now.stage.pattern, made, [Ruling.LATE if is_late else Ruling.AWARDED])
            claims.append(claim)
            steps += [(PhoneClaim(made, str(move.card), move.name), claim)] if said else []
            steps.append((move, claim))
        elif isinstance(move, Rule | NameWinner):
            steps.append((move, claim := claims[move.claim - 1]))
            if isinstance(move, Rule):
                claim.rulings = [*claim.rulings, move.ruling] if move.ruling else claim.rulings[:-1]
                if not claim.rulings:
                    claims.remove(claim)
        else:
            if isinstance(move, PlayFor | NextGame):
                steps.append(rulings())
            if isinstance(move, PlayFor) and winners():
                move = move._replace(going_on=True)
            steps.append((move, None))
            now, claims = now.after(move), [] if isinstance(move, NextGame) else claims
    return [*steps, rulings()]


def _upheld(start: Evening, old_log: list[str]) -> Log:
    """The prizes may have been paid, so every ruling stays as it was given."""
    log, places = Log(start), dict[_OldClaim, int]()
    for step, claim in _steps_of(start, old_log):
        if isinstance(step, dict):
            log.uphold({places[one]: ruling for one, ruling in step.items() if one.rulings})
        elif not claim:
            log.play(step)
        elif claim.rulings:
            place = places.setdefault(claim, log.now.rulings.count + 1)
            log.play(step._replace(claim=place) if isinstance(step, Rule | NameWinner) else step)
    return log


def _from_version_3(saved: Any) -> RobinMatch:
    begun, state = saved["begun"], saved["now"]["state"]
    for game in begun["settings"].get("earlier", ()):
        for win in game["wins"]:
            win["ruling"] = win.pop("rulings", [Ruling.AWARDED])[-1]
        game["wins"] = plain(_shared(rebuilt(game["wins"], list[Win])))
    start = Evening.opening(rebuilt(begun["settings"], Settings), rebuilt(begun["seed"], int))
    log = _upheld(start, rebuilt(saved["moves"], list[str]))
    state["told"] = 0 if state.pop("unshown", ()) else len(log.moves)
    for waiting in state.pop("waiting", ()):
        card, _, call = waiting["claim"].partition(" at call ")
        log.play(PhoneClaim(int(call), card, rebuilt(waiting["name"], str)))
    return from_current_form(saved | {"moves": log.moves}, RobinMatch)


def migrated(version: int, saved: Any) -> RobinMatch:
    return {1: _from_version_1, 2: _from_version_2, 3: _from_version_3}[version](saved)
