"""The computer's turns: on a screen, in lines, in autoplay and in the benchmarks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from thsdos.engine.cancelled import Stop, never
from thsdos.engine.match import AnyMatch, SomeMatch


def computers_thought(match: AnyMatch) -> Callable[[Stop], Any] | None:
    """What will work out the next move, if that is the computer's."""
    level = match.computers_level
    return partial(match.computer_move, match.position, level) if level else None


def computers_moves(match: AnyMatch) -> Iterator[Any]:
    """Play until the game ends or a person is to move, giving each move once it is made."""
    while think := computers_thought(match):
        match.play(move := think(never))
        yield move


def played_out(match: SomeMatch) -> SomeMatch:
    for _ in computers_moves(match):
        pass
    return match
