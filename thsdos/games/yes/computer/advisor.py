"""The computer player of YES: its move in a position, at each level."""

from thsdos.games.yes.computer.last_turn import plan_for_win
from thsdos.games.yes.computer.plan import (
    Plan,
    best_outlook,
    no_outlook,
    par_outlook,
    plan_for_points,
)
from thsdos.games.yes.computer.turn import Choice, Space, Turn, frozen
from thsdos.games.yes.rules import SHAKES, Move, Position, Score, Shake, Sheet, Type


def best_plan(turn: Turn) -> Plan:
    return plan_for_win(turn) or plan_for_points(frozen(turn.sheet), best_outlook)


def _easy(turn: Turn) -> Choice:
    """Collect whichever face there is most of, and take the most points in sight."""
    face = max(turn.dice, key=lambda die: (turn.dice.count(die), die))
    keep = tuple(die == face for die in turn.dice)
    if turn.shakes_left and not all(keep):
        return keep
    return plan_for_points(frozen(turn.sheet), no_outlook).space(turn.dice)


def _normal(turn: Turn) -> Choice:
    return plan_for_points(frozen(turn.sheet), par_outlook).choice(turn.dice, turn.shakes_left)


def _perfect(turn: Turn) -> Choice:
    return best_plan(turn).choice(turn.dice, turn.shakes_left)


PLAYERS = {"easy": _easy, "normal": _normal, "perfect": _perfect}


def choose(turn: Turn, level: str) -> Choice:
    return PLAYERS[level](turn)


def turn_in(position: Position) -> Turn:
    """Only what the player can see: the generator never gets past here."""
    sheets, player = position.sheets, position.player
    order = [*range(player + 1, len(sheets)), *range(player)]
    rivals = tuple(_with_head_start(position, rival) for rival in order)
    return Turn(position.sheet, position.dice, SHAKES - position.shakes, rivals)


def _with_head_start(position: Position, rival: int) -> Sheet:
    """What it is ahead of the mover's stands as one more game, which is finished."""
    lead = position.games * (position.head_start(rival) - position.head_start(position.player))
    extra = ((*[0] * (len(Type) - 1), lead),) if lead else ()
    return position.sheets[rival] + extra


def as_move(choice: Choice, position: Position) -> Move:
    return Score(*choice) if isinstance(choice, Space) else Shake.keeping(position.dice, choice)


def chosen_move(position: Position, level: str) -> Move:
    return as_move(choose(turn_in(position), level), position)
