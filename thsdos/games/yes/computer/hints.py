"""The best move in YES and the reason for it, in a line."""

import numpy as np

from thsdos.games.yes.computer.advisor import Advisor, first_best
from thsdos.games.yes.computer.odds import CHANCES, CHOICES, KEEPS, keep_values, kept
from thsdos.games.yes.rules import SHAKE_AGAIN, SHAKES, Type, score
from thsdos.games.yes.state import State, Step


def hint(state: State) -> str:
    match state.step:
        case Step.KEEP | Step.CONFIRM_KEEP:
            return _keep_hint(Advisor(state.sheet), state.dice, SHAKES - state.shakes)
        case Step.TYPE | Step.CONFIRM_TYPE:
            return _space_hint(Advisor(state.sheet), state.dice)
        case Step.GAME | Step.CONFIRM_GAME:
            return _game_hint(state)
    return "Hints come during a turn, once the dice have been shaken."


def _keep_hint(advisor: Advisor, dice: list[int], shakes_left: int) -> str:
    marks = advisor.marks(dice, shakes_left)
    if SHAKE_AGAIN not in marks:
        kind = advisor.space(dice)[1]
        return f"Hint: keep all (type {marks}): {score(kind, dice)} for {kind.label} beats shaking."
    keep = kept(dice, tuple(mark != SHAKE_AGAIN for mark in marks))
    by_type = advisor.spaces.max(axis=1)
    chances = CHANCES[KEEPS[keep]]
    if shakes_left > 1:
        choices = keep_values(by_type.max(axis=1), 1)[CHOICES].argmax(axis=1)
        chances = chances @ CHANCES[CHOICES[np.arange(len(CHOICES)), choices]]
    endings = np.bincount(by_type.argmax(axis=1), chances)
    likeliest = f"{Type(int(endings.argmax())).label} ({endings.max():.0%})"
    faces = "the " + " ".join(map(str, keep)) if keep else "none"
    return f"Hint: keep {faces} (type {marks}): likeliest to make {likeliest}."


def _space_hint(advisor: Advisor, dice: list[int]) -> str:
    game, kind = advisor.space(dice)
    by_type = advisor.worth(dice).max(axis=0)
    rival = max((other for other in Type if other != kind), key=lambda other: by_type[other])
    lead = max(0, by_type[kind] - by_type[rival])
    why = (
        f"{lead:.1f} better than {rival.key} in the long run"
        if np.isfinite(lead)
        else "the only type left"
    )
    return f"Hint: {kind.key} ({kind.label}), game {game + 1}, for {score(kind, dice)}: {why}."


def _game_hint(state: State) -> str:
    games = [game for game, column in enumerate(state.sheet) if column[state.kind] is None]
    if not games:
        return f"Hint: {state.kind.label} is used in every game. Accept any, to be asked again."
    worth = Advisor(state.sheet).worth(state.dice)[:, state.kind]
    best = first_best(worth)
    if len(games) == 1:
        why = "the only one with that space free"
    elif state.kind > Type.SIXES:
        why = "the first with that space free, and any would do"
    else:
        why = "that leaves the best chances of the bonus"
    return f"Hint: game {best + 1}: {why}."
