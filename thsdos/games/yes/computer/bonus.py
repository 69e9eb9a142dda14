"""Whether it is the bonus that makes one choice better than another."""

import numpy as np

from thsdos.engine.network import Array
from thsdos.engine.review import SLIGHT
from thsdos.games.yes.computer import one_game
from thsdos.games.yes.computer.plan import plan_for_points
from thsdos.games.yes.computer.turn import Choice, SheetSeen, Turn, frozen
from thsdos.games.yes.rules import BONUS, BONUS_FROM

DECIDES = f"the {BONUS}-point bonus decides it"


def _with_no_bonus(sheet: SheetSeen) -> Array:
    """A game that has had its bonus is worth what any game would be if there were none."""
    open_types = np.array([one_game.summary(column)[0] for column in sheet])
    return one_game.outlook_from(open_types, np.full(len(sheet), BONUS_FROM))


def decides(turn: Turn, best: Choice, other: Choice | None = None) -> bool:
    """With no bonus, `other` would be the better. It is the best such choice, unless given."""
    sheet, roll = frozen(turn.sheet), (turn.dice, turn.shakes_left)
    plans = [plan_for_points(sheet, outlook) for outlook in (one_game.outlook, _with_no_bonus)]
    other = plans[1].choice(*roll) if other is None else other
    lead, lead_without = (plan.points(*roll, best) - plan.points(*roll, other) for plan in plans)
    return lead >= SLIGHT and lead_without <= -SLIGHT
