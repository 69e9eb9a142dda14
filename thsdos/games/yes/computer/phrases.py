"""How a hint words dice, types, chances and costs. `marks` asks for the 1988 screen's terms."""

from collections import Counter
from collections.abc import Sequence

from thsdos.games.yes.computer.last_turn import SAME_CHANCE
from thsdos.games.yes.computer.plan import SAME_POINTS
from thsdos.games.yes.rules import Type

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
