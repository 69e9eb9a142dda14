"""What a keep is for, and the chance that it comes off."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thsdos.games.yes.computer.odds import ROLLS, SCORES, kept
from thsdos.games.yes.computer.plan import SAME_POINTS, Plan, first_best
from thsdos.games.yes.computer.turn import Keep
from thsdos.games.yes.computer.whole_sheet import PAR
from thsdos.games.yes.rules import TOP, Type

ON_COURSE = 3  # three of every face make exactly the total that earns the bonus


class Aim(NamedTuple):
    kind: Type
    least: int
    chance: float  # of writing `least` points or more against `kind`, by following the plan


def aim(plan: Plan, dice: Sequence[int], shakes_left: int, keep: Keep) -> Aim:
    """The type that adds most to the worth of `keep`, over the worst that can come of it."""
    endings = plan.endings(dice, shakes_left, keep)
    kinds = first_best(plan.spaces.reshape(len(ROLLS), -1)) % len(Type)
    points = SCORES[np.arange(len(ROLLS)), kinds] * (endings > 0)
    if not points.any():
        return Aim(Type(kinds[endings.argmax()]), 1, 0.0)
    gains = plan.stops - plan.stops[endings > 0].min() + SAME_POINTS
    kind = Type(int(np.bincount(kinds, endings * gains * (points > 0)).argmax()))
    written = points * (kinds == kind)
    least = min(_good_score(kind, kept(dice, keep)), int(written.max()))
    return Aim(kind, least, float(endings[written >= least].sum()))


def _good_score(kind: Type, held: Sequence[int]) -> int:
    """Where nearly any roll scores something, the chance of that would teach nothing."""
    if kind in TOP:
        face = kind + 1
        return face * max(ON_COURSE, held.count(face) + 1)
    return int(PAR[kind]) if kind == Type.FREE_SPACE else 1
