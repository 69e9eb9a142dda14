"""What a keep is for, and how a hint words it. `marks` asks for the terms of the 1988 screen."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thsdos.games.yes.computer.last_turn import SAME_CHANCE
from thsdos.games.yes.computer.odds import KEEPS, ROLLS, SCORES, keep_values, kept
from thsdos.games.yes.computer.plan import SAME_POINTS, Plan, first_best
from thsdos.games.yes.computer.turn import Keep
from thsdos.games.yes.computer.whole_sheet import PAR
from thsdos.games.yes.rules import TOP, Type

ON_COURSE = 3  # three of every face make exactly the total that earns the bonus


class Aim(NamedTuple):
    kind: Type
    least: int
    chance: float  # of writing `least` points or more against `kind`, by going all out for that


def aim(plan: Plan, dice: Sequence[int], shakes_left: int, keep: Keep) -> Aim:
    """The type that adds most to the worth of `keep`, over the worst that can come of it."""
    endings, held = plan.endings(dice, shakes_left, keep), kept(dice, keep)
    kinds = first_best(plan.spaces.reshape(len(ROLLS), -1)) % len(Type)
    points = SCORES[np.arange(len(ROLLS)), kinds] * (endings > 0)
    if not points.any():
        return _going_for(Type(kinds[endings.argmax()]), 1, held, shakes_left)
    gains = plan.stops - plan.stops[endings > 0].min() + SAME_POINTS
    kind = Type(int(np.bincount(kinds, endings * gains * (points > 0)).argmax()))
    written = points * (kinds == kind)
    return _going_for(kind, min(_good_score(kind, held), int(written.max())), held, shakes_left)


def _going_for(kind: Type, least: int, held: tuple[int, ...], shakes_left: int) -> Aim:
    made = (SCORES[:, kind] >= least).astype(float)
    return Aim(kind, least, float(keep_values(made, shakes_left)[KEEPS[held]]))


def _good_score(kind: Type, held: Sequence[int]) -> int:
    """Where nearly any roll scores something, the chance of that would teach nothing."""
    if kind in TOP:
        face = kind + 1
        return face * max(ON_COURSE, held.count(face) + 1)
    return int(PAR[kind]) if kind == Type.FREE_SPACE else 1


COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}
_ORDINALS = {1: "", 2: "second ", 3: "third ", 4: "fourth ", 5: "fifth "}


def goal(aim: Aim, held: Sequence[int], marks: bool) -> str:
    """To follow a chance."""
    kind, least, _ = aim
    if kind not in TOP:
        name = type_name(kind, marks)
        return f"for {least} or more in {name}" if least > 1 else f"to make {name}"
    face = kind + 1
    many = -(-least // face)
    if many in (1, held.count(face) + 1):
        return f"for a {_ORDINALS[many]}{face}"
    return f"for {COUNTS[many]} {face}s"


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
    return "is almost as good" if points < 0.05 else f"averages {points:.1f}{unit} less"
