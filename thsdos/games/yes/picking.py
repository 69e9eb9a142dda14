"""Which space the modern screen points at, before the player says otherwise."""

from functools import lru_cache

from thsdos.games.yes.rules import (
    BONUS_FROM,
    PAR,
    TOP,
    Column,
    Position,
    Score,
    Type,
    added,
    scores,
)

_PAR_DICE = 3  # of each face, which together just make the bonus


def free_games(position: Position, kind: Type) -> list[int]:
    return [game for game, column in enumerate(position.sheet) if column[kind] is None]


def free_types(position: Position) -> list[Type]:
    by_type = zip(Type, zip(*position.sheet, strict=True), strict=True)
    return [kind for kind, spaces in by_type if None in spaces]


@lru_cache(maxsize=1)
def usual_space(position: Position) -> Score:
    """The type that these dice fit best, against what it usually scores; a zero comes last."""
    points = scores(position.dice)
    kind = max(free_types(position), key=lambda kind: (points[kind] > 0, points[kind] - PAR[kind]))
    return Score(usual_game(position, kind), kind)


def usual_game(position: Position, kind: Type) -> int:
    """Good dice go where the bonus needs them, and poor ones where they cannot hurt it."""
    games = free_games(position, kind)
    if kind not in TOP:
        return games[0]
    surplus = scores(position.dice)[kind] - _PAR_DICE * (kind + 1)

    def merit(game: int) -> tuple[int, int]:
        column = position.sheet[game]
        slack = _slack(column)
        if _bonus_is_settled(column):
            return (2 if surplus < 0 else -1), 0
        if surplus < 0:
            return (1, 0) if slack + surplus >= 0 else (0, -slack)
        return (slack < 0 <= slack + surplus), -abs(slack + surplus)

    return max(games, key=merit)


def _slack(column: Column) -> int:
    return sum(
        points - _PAR_DICE * (kind + 1) for kind in TOP if (points := column[kind]) is not None
    )


def _bonus_is_settled(column: Column) -> bool:
    """Won already, or needing more than four of every face that is left."""
    made = added(column[: len(TOP)])
    within_reach = sum(4 * (kind + 1) for kind in TOP if column[kind] is None)
    return not made < BONUS_FROM <= made + within_reach
