"""A hint: the move, why, how the game then ends, and what the next best move would cost."""

from contextlib import suppress
from dataclasses import dataclass

from thsdos.engine.match import Advice
from thsdos.games.four.computer.bitboard import BEST, result, winners_moves
from thsdos.games.four.computer.reasons import reason
from thsdos.games.four.computer.search import DECIDED, Search
from thsdos.games.four.computer.solver import score_of
from thsdos.games.four.rules import Moves, column_of, is_over
from thsdos.pc.errands import OutOfTime, Stop, never, within

SOLVING_SECONDS = 2.5  # for who wins
COUNTING_SECONDS = 1.0  # and for how soon, from the same start
RANKING_DEPTH = 3
ESTIMATE_DEPTH = 5
SIGHT = {"easy": 3, "normal": 3, "hard": 5}  # moves; a longer win is likely to be missed
WIDTH = 80


@dataclass
class _Option:
    space: int
    score: int  # only 1, 0 or -1 until it is counted
    is_counted: bool = False


def hint(moves: Moves, level: str, by_column: bool = False, stop: Stop = never) -> Advice:
    if is_over(moves):
        return Advice("The game is over.")
    options = _solved(moves, stop)
    if level == "perfect" and not (options and all(option.is_counted for option in options[:2])):
        options = _from_bitbully(moves) or options
    if not options:
        return _estimate(moves, by_column, stop)
    best, *others = options
    if best.score < 0 and level in SIGHT:
        unseen = {
            one.space
            for one in options
            if not one.is_counted or _distance(moves, one) > SIGHT[level]
        }
        for verdict in Search(moves, stop).ranked(ESTIMATE_DEPTH) if unseen else ():
            if verdict.space in unseen:
                return _worded(moves, verdict.space, ", which is your best chance", by_column)
    rest = _ending(moves, best, others)
    if others:
        rest += _runner_up(others[0].space, _cost(moves, others[0], best), by_column)
    return _worded(moves, best.space, rest, by_column)


def _place(space: int, by_column: bool) -> str:
    return f"column {column_of(space) + 1}" if by_column else f"space {space}"


def _runner_up(space: int, cost: str, by_column: bool) -> str:
    return f". {_place(space, by_column).capitalize()} {cost}"


def _worded(moves: Moves, space: int, rest: str, by_column: bool) -> Advice:
    """The fullest wording that fits on a line, or else the shortest."""
    why = reason(moves, space)
    wordings = [f"it {why.words}", why.words]
    if why.about:
        where = f"in {_place(why.about, by_column)}" if by_column else f"at {why.about}"
        wordings = [f"{words} {where}" for words in wordings] + wordings
    wholes = [f"Hint: {_place(space, by_column)}: {words}{rest}." for words in wordings]
    fitting = (whole for whole in wholes if len(whole) <= WIDTH)
    return Advice(next(fitting, wholes[-1]), column_of(space) + 1)


def _solved(moves: Moves, stop: Stop) -> list[_Option]:
    """Every move, best first; or none, if that takes too long."""
    solving, counting = within(SOLVING_SECONDS, stop), within(COUNTING_SECONDS, stop)
    spaces = [verdict.space for verdict in Search(moves, stop).ranked(RANKING_DEPTH)]
    try:
        options = [_Option(space, score_of(moves, space, -1, 1, solving)) for space in spaces]
    except OutOfTime:
        return []
    options.sort(key=lambda option: -option.score)
    second_best = options[:2][-1].score
    with suppress(OutOfTime):
        for option in options:
            if option.score >= second_best:
                if option.score:
                    option.score = score_of(moves, option.space, -BEST, BEST, counting)
                option.is_counted = True
    counted = [option for option in options if option.is_counted]
    return sorted(counted, key=lambda option: -option.score) + options[len(counted) :]


def _from_bitbully(moves: Moves) -> list[_Option]:
    try:
        from thsdos.games.four.computer.perfect import true_scores
    except ImportError:
        return []
    scores = true_scores(moves)
    options = [
        _Option(verdict.space, scores[column_of(verdict.space)], is_counted=True)
        for verdict in Search(moves).ranked(RANKING_DEPTH)
    ]
    return sorted(options, key=lambda option: -option.score)


def _distance(moves: Moves, option: _Option) -> int:
    return winners_moves(len(moves), option.score)


def _fate(moves: Moves, option: _Option) -> str:
    if option.score == 0:
        return "draws"
    verb = "wins" if option.score > 0 else "loses"
    if not option.is_counted:
        return verb
    distance = _distance(moves, option)
    return "loses at once" if (verb, distance) == ("loses", 1) else f"{verb} in {distance}"


def _ending(moves: Moves, best: _Option, others: list[_Option]) -> str:
    if best.score == 0 and others and others[0].score < 0:
        return ", the only draw"
    return f" {'but' if best.score < 0 else 'and'} {_fate(moves, best)}"


def _cost(moves: Moves, runner_up: _Option, best: _Option) -> str:
    fate = _fate(moves, runner_up)
    if fate == _fate(moves, best) and runner_up.is_counted:
        return "is as good" if best.score >= 0 else "is as bad"
    if result(runner_up.score) == result(best.score) and not runner_up.is_counted:
        return f"{fate} too"
    return "only draws" if runner_up.score == 0 else fate


def _estimate(moves: Moves, by_column: bool, stop: Stop) -> Advice:
    best, *others = Search(moves, stop).ranked(ESTIMATE_DEPTH)
    rest = " (an estimate)"
    if others:
        cost = "loses" if others[0].score < -DECIDED else "is next"
        rest += _runner_up(others[0].space, cost, by_column)
    return _worded(moves, best.space, rest, by_column)
