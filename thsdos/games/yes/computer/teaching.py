"""Hints: the best choice, why, its odds, and what the runner-up costs."""

from collections import Counter

from thsdos.games.yes.computer import bonus
from thsdos.games.yes.computer.advisor import best_plan
from thsdos.games.yes.computer.last_turn import (
    SAME_CHANCE,
    WinningPlan,
    can_tie,
    sheet_total,
    total_after,
)
from thsdos.games.yes.computer.odds import MASKS, kept, roll_of
from thsdos.games.yes.computer.plan import SAME_POINTS, Plan, first_best
from thsdos.games.yes.computer.reasons import ON_COURSE, aim, cost, faces, goal, percent, type_name
from thsdos.games.yes.computer.turn import Choice, Keep, Space, Turn, open_spaces
from thsdos.games.yes.rules import BONUS, BONUS_FROM, TOP, Type, added, score

LINE = 80
LONGEST = 150


def hint(turn: Turn, marks: bool) -> str:
    """With `marks`, it says what to type on the 1988 screen."""
    plan = best_plan(turn)
    return _shake_hint(turn, plan, marks) if turn.shakes_left else _space_hint(turn, plan, marks)


def game_hint(turn: Turn, kind: Type) -> str:
    games = [space.game for space in open_spaces(turn.sheet) if space.kind == kind]
    if not games:
        return f"Hint: {kind.label} is used in every game. Accept any, to be asked again."
    worth = best_plan(turn).spaces[roll_of(turn.dice), :, kind]
    best = int(first_best(worth))
    if len(games) == 1:
        return f"Hint: game {best + 1}: the only one with that space free."
    if worth[best] - worth[games].min() <= SAME_POINTS:
        return f"Hint: game {best + 1}: the first with that space free, and any would do."
    second = max((game for game in games if game != best), key=lambda game: worth[game])
    why = "it earns the bonus" if _earns_bonus(turn, Space(best, kind)) else "best for the bonuses"
    return f"Hint: game {best + 1}: {why}; game {second + 1} {cost(worth[best] - worth[second])}."


def _fitted(*wordings: str) -> str:
    """The first wording that fits a line, or else the first that is not too long."""
    return min(wordings, key=lambda words: (len(words) > LINE, len(words) > LONGEST))


def _shake_hint(turn: Turn, plan: Plan, marks: bool) -> str:
    best = plan.choice(turn.dice, turn.shakes_left)
    move, why = (
        _stop(turn, best, marks) if isinstance(best, Space) else _keep(turn, plan, best, marks)
    )
    second = _runner_up(turn, plan, best)
    behind = _points(turn, plan, best) - _points(turn, plan, second)
    race, loss, short_loss = "", cost(behind, " points"), cost(behind)
    if isinstance(plan, WinningPlan):
        chance, lesser = (plan.chance(turn.dice, turn.shakes_left, c) for c in (best, second))
        race = ". The win is out of reach"
        if chance > SAME_CHANCE:
            race = f". Playing for the win: {percent(chance)}{_ties(turn, chance)}"
        if chance - lesser > SAME_CHANCE:
            alike = percent(lesser) == percent(chance)
            loss = short_loss = "gives a shade less" if alike else f"gives {percent(lesser)}"
    elif bonus.decides(turn, best):
        race = f". {bonus.DECIDES.capitalize()}"
    other = short_other = "stopping"
    if not isinstance(second, Space):
        held = faces(kept(turn.dice, second), marks)
        fewer = Counter(kept(turn.dice, second))
        is_a_part = fewer and not isinstance(best, Space) and fewer < Counter(kept(turn.dice, best))
        other = f"keeping {'only ' if is_a_part else ''}{held}"
        short_other = held if marks else other
    line = _fitted(
        f"Hint: {move}{why}{race}; {other} {loss}.",
        f"Hint: {move}{why}{race}; {other} {short_loss}.",
        f"Hint: {move}{why}{race}; {short_other} {short_loss}.",
    )
    return line if len(line) <= LONGEST else f"Hint: {move}{race}; {other} {short_loss}."


def _stop(turn: Turn, space: Space, marks: bool) -> tuple[str, str]:
    scored = f"{score(space.kind, turn.dice)} for {type_name(space.kind, marks)}"
    if marks:
        return "keep all (type 11111)", f": {scored}"
    return "stop", f" and score {scored}{_in_game(turn, space)}"


def _keep(turn: Turn, plan: Plan, keep: Keep, marks: bool) -> tuple[str, str]:
    held = faces(kept(turn.dice, keep), marks)
    if marks:
        typed = "".join(str(int(stays)) for stays in keep)
        held = f"{'the ' if any(keep) else ''}{held} (type {typed})"
    its = aim(plan, turn.dice, turn.shakes_left, keep)
    return f"keep {held}", f": {percent(its.chance)} {goal(its, kept(turn.dice, keep), marks)}"


def _ties(turn: Turn, chance: float) -> str:
    if not SAME_CHANCE < chance < 1 - SAME_CHANCE or not can_tie(turn):
        return ""
    return " (a tie is half)" if len(turn.rivals) == 1 else " (ties shared)"


def _points(turn: Turn, plan: Plan, choice: Choice) -> float:
    return plan.points(turn.dice, turn.shakes_left, choice)


def _runner_up(turn: Turn, plan: Plan, best: Choice) -> Choice:
    """The best choice that holds other faces than `best` does."""

    def held(choice: Choice) -> tuple[int, ...] | None:
        return None if isinstance(choice, Space) else kept(turn.dice, choice)

    choices: list[Choice] = [plan.space(turn.dice), *MASKS[1:]]
    others = [choice for choice in choices if held(choice) != held(best)]
    if isinstance(plan, WinningPlan):
        chances = {other: plan.chance(turn.dice, turn.shakes_left, other) for other in others}
        others = [
            other for other in others if chances[other] >= max(chances.values()) - SAME_CHANCE
        ]
    return max(others, key=lambda choice: _points(turn, plan, choice))


def _space_hint(turn: Turn, plan: Plan, marks: bool) -> str:
    best = plan.space(turn.dice)
    points = score(best.kind, turn.dice)
    advice = f"{best.kind.key} ({best.kind.label}), game {best.game + 1}, for {points}"
    if not marks:
        advice = f"score {points} for {type_name(best.kind, marks)}{_in_game(turn, best)}"
    others = {space.kind for space in open_spaces(turn.sheet)} - {best.kind}
    if isinstance(plan, WinningPlan):
        chance = plan.chance(turn.dice, 0, best)
        return f"Hint: {advice}: the last space; {percent(chance)} to win{_ties(turn, chance)}."
    if not others:
        return f"Hint: {advice}: the only type left."
    by_type = plan.spaces[roll_of(turn.dice)].max(axis=0)
    second = max(sorted(others), key=lambda kind: by_type[kind])
    name = second.key if marks else f"using {type_name(second, marks)}"
    loss = cost(by_type[best.kind] - by_type[second])
    reason = _reason(turn, best, marks)
    if not marks and reason == _saves(second, marks):
        name = "using it"
    return f"Hint: {advice}: {reason}; {name} {loss}."


def _reason(turn: Turn, space: Space, marks: bool) -> str:
    points = score(space.kind, turn.dice)
    richest = max(
        (other.kind for other in open_spaces(turn.sheet)), key=lambda kind: score(kind, turn.dice)
    )
    if _earns_bonus(turn, space):
        return f"earns the {BONUS}-point bonus"
    if bonus.decides(turn, space):
        return bonus.DECIDES
    if not points:
        return "the cheapest zero"
    if _helps_bonus(turn, space):
        return "helps the bonus"
    if score(richest, turn.dice) == points:
        return "the most points"
    return _saves(richest, marks)


def _saves(kind: Type, marks: bool) -> str:
    return f"saves {kind.key if marks else type_name(kind, marks)} for later"


def _earns_bonus(turn: Turn, space: Space) -> bool:
    points = score(space.kind, turn.dice)
    return total_after(turn.sheet, space, points) > sheet_total(turn.sheet) + points


def _helps_bonus(turn: Turn, space: Space) -> bool:
    if space.kind not in TOP or turn.dice.count(space.kind + 1) < ON_COURSE:
        return False
    top = list(turn.sheet[space.game][: len(TOP)])
    top[space.kind] = score(space.kind, turn.dice)
    most_to_come = sum(len(turn.dice) * (kind + 1) for kind in TOP if top[kind] is None)
    return added(top) < BONUS_FROM <= added(top) + most_to_come


def _in_game(turn: Turn, space: Space) -> str:
    return f" in game {space.game + 1}" if len(turn.sheet) > 1 else ""
