"""A hint: the best move, the reason with its odds, and the runner-up with what it costs."""

from thsdos.engine.review import SLIGHT
from thsdos.games.poker.cards import POINTS, card_name
from thsdos.games.poker.computer import advisor
from thsdos.games.poker.computer.advisor import ranked_places, seen
from thsdos.games.poker.computer.reasons import Reason, reason
from thsdos.games.poker.computer.search import is_exact
from thsdos.games.poker.rules import (
    DISCARD,
    DISCARD_COST,
    Deal,
    Put,
    Swap,
    space_in_words,
    space_name,
)
from thsdos.pc.text import counted

LONGEST = 158  # two rows of a screen
_ALIKE = 1e-6  # mirror images of one move differ by less


def hint(deal: Deal, aloud: bool = False) -> str:
    """With `aloud`, it names no key."""
    wordings = _swap_hints(deal, aloud) if deal.settings.swapping else _place_hints(deal, aloud)
    return next((words for words in wordings if len(words) <= LONGEST), wordings[-1])


def hinted_move(deal: Deal) -> Put | Swap | None:
    return advisor.next_swap(deal) if deal.settings.swapping else Put(choice(deal)[0])


def choice(deal: Deal) -> tuple[int, tuple[int, float] | None]:
    """The best place, and the next best with what it costs, unless all others are its like."""
    ranked = ranked_places(deal)
    if len(ranked) > 1:
        return ranked[0][0], (ranked[1][0], ranked[0][1] - ranked[1][1])
    discard = [DISCARD] if deal.discards_left else []
    ranked = ranked_places(deal, [*deal.open_spaces, *discard])
    best, most = ranked[0]
    worse = ((place, most - value) for place, value in ranked if value < most - _ALIKE)
    return best, next(worse, None)


def _place_hints(deal: Deal, aloud: bool) -> list[str]:
    """The fullest wording first."""
    best, runner_up = choice(deal)
    if runner_up:
        place, cost = runner_up
        other = "a discard" if place == DISCARD else space_in_words(place)
        about = "" if is_exact(seen(deal).after(best, _card(deal))) else "about "
        price = f"{about}{cost:.1f} points less" if cost >= SLIGHT else "as good"
        second = f"Next best is {other}, {price}."
    else:
        second = "All places are as good." if len(deal.open_spaces) > 1 else "It is the only place."
    if best == DISCARD:
        key = "" if aloud else " (D)"
        return [f"Hint: discard it{key}: placing it costs over {DISCARD_COST} points. {second}"]
    reasons = _reasons(deal, best) or (["It does the least harm there."] if runner_up else [])
    return [
        " ".join([f"Hint: place at {space_in_words(best)}.", *why, second])
        for why in (reasons, reasons[:1])
    ]


def _card(deal: Deal) -> int:
    assert deal.card is not None
    return deal.card


def _reasons(deal: Deal, space: int) -> list[str]:
    """For the row and the column, the weightier first."""
    if not (deal.lines[space // 5] or deal.lines[5 + space % 5]):
        return ["It starts a fresh row and column."]
    found: list[tuple[Reason, str]] = []
    points = POINTS[deal.settings.scoring]
    for label, line in (("Row", space // 5), ("Column", 5 + space % 5)):
        if why := reason(deal.lines[line], _card(deal), deal.unseen, points):
            found.append((why, label))
    found.sort(key=lambda pair: -pair[0].weight)
    return [_worded(why, label, len(deal.unseen)) for why, label in found]


def _worded(why: Reason, label: str, unseen: int) -> str:
    odds = "" if why.outs is None else f"; {why.outs} of {unseen} unseen cards help"
    return f"The {label.lower()} gets {why.words}{odds}."


def _swap_hints(deal: Deal, aloud: bool) -> list[str]:
    way, best = advisor.way_to_best(deal), advisor.best_score(deal)
    if not way:
        key = "" if aloud else " (D)"
        return [
            f"Hint: you are done{key}. The computer finds no grid better than your {deal.score}."
        ]
    grid = dict(deal.played)

    def pair(swap: Swap) -> str:
        spaces = (swap.one, swap.other)
        return " and ".join(
            f"the {card_name(grid[space])} at {space_in_words(space)}"
            if aloud
            else space_name(space)
            for space in spaces
        )

    first = f"Hint: swap {pair(way[0])}: {counted(len(way), 'such swap')} will score {best}."
    return [f"{first} Stopping now costs {best - deal.score}."]
