"""Seeded positions for the tests of the computer's play."""

from thsdos.games.yes.computer.turn import Space, Turn
from thsdos.games.yes.rules import TOP, Type, score


def thrown(chance, dice=(0,) * 5, keep=(False,) * 5):
    return tuple(
        die if stays else chance.randint(1, 6) for die, stays in zip(dice, keep, strict=True)
    )


def usual_points(chance, kind):
    if kind in TOP:
        return (kind + 1) * chance.choice((2, 3, 3, 4))
    return max(score(kind, thrown(chance)) for _ in range(12))


def written(sheet, space, points):
    columns = [list(column) for column in sheet]
    columns[space.game][space.kind] = points
    return tuple(map(tuple, columns))


def any_sheet(chance, games, used):
    """With at least one space open, and each of the others filled with the chance `used`."""
    sheet = [
        [usual_points(chance, kind) if chance.random() < used else None for kind in Type]
        for _ in range(games)
    ]
    return written(sheet, Space(chance.randrange(games), chance.choice(list(Type))), None)


def any_turn(chance, shakes_left):
    sheet = any_sheet(chance, chance.choice((1, 1, 2, 6)), chance.random())
    return Turn(sheet, thrown(chance), shakes_left)


def one_game(total, kind=None):
    """Worth `total` so far, with no bonus in reach, and with only `kind` open."""
    column = [0] * len(Type)
    column[Type.YES if kind == Type.FREE_SPACE else Type.FREE_SPACE] = total
    if kind is not None:
        column[kind] = None
    return (tuple(column),)


def close_finish(chance, shakes_left, finished, to_come, games=1):
    """A last turn, against rivals whose sheets began as copies of this one."""
    full = [[usual_points(chance, kind) for kind in Type] for _ in range(games)]

    def sheet(is_open):
        changed = written(full, Space(0, Type.THREE_OF_A_KIND), chance.randint(15, 22))
        space = Space(chance.randrange(games), chance.choice(list(Type)))
        return written(changed, space, None) if is_open else changed

    rivals = (*(sheet(False) for _ in range(finished)), *(sheet(True) for _ in range(to_come)))
    return Turn(sheet(True), thrown(chance), shakes_left, rivals)
