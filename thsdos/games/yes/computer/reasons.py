"""What a keep is for, and how a hint words it. `marks` asks for the terms of the 1988 screen."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thsdos.games.yes.computer.last_turn import SAME_CHANCE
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


COUNTS = {2: "two", 3: "three", 4: "four"}


def faces(dice: Sequence[int], marks: bool) -> str:
    if not dice:
        return "none"
    if marks:
        return " ".join(map(str, dice))
    counts = Counter(dice)
    if len(counts) == len(dice):
        groups = [f"the {dice[0]}", *map(str, dice[1:])]
    else:
        groups = [
            f"{COUNTS[n]} {face}s" if n > 1 else f"a {face}" for face, n in counts.most_common()
        ]
    *first, last = groups
    return f"{', '.join(first)} and {last}" if first else last


def type_name(kind: Type, marks: bool) -> str:
    return kind.label if marks or kind == Type.YES else kind.name.lower().replace("_", " ")


def percent(chance: float) -> str:
    """Only what is impossible is 0%, and only what is certain is 100%."""
    doubt = min(chance, 1 - chance)
    if SAME_CHANCE < doubt < 0.001:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{chance:.1%}" if SAME_CHANCE < doubt < 0.1 else f"{chance:.0%}"


def cost(points: float, unit: str = "") -> str:
    if points <= SAME_POINTS:
        return "is as good"
    return "costs under 0.1" if points < 0.05 else f"costs {points:.1f}{unit}"
