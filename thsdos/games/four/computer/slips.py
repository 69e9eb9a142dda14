"""Oversights that need no theory to see: a four passed up, or given away within two moves."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from thsdos.games.four.rules import COLUMNS, LINES, Board, column_of
from thsdos.pc.text import listed

_OUT_OF_SIGHT = 3  # moves


class Slip(NamedTuple):
    kind: str
    words: str
    held_out: list[int]  # the columns that avoid it
    marks: tuple[tuple[int, str], ...]


def _replies(board: Board) -> list[Board]:
    return [board.after(column) for column in board.open_columns]


def _traps(board: Board) -> list[Board]:
    """The moves after which the mover makes four, whatever the answer."""
    return [
        trap
        for trap in _replies(board)
        if not trap.over and all(answer.fours(board.player) for answer in _replies(trap))
    ]


def _moves_to_lose(after: Board) -> int:
    """How soon the player who has just moved can be beaten."""
    return 1 if after.fours(after.player) else 2 if _traps(after) else _OUT_OF_SIGHT


def _columns(spaces: list[int]) -> list[int]:
    return sorted({column_of(space) + 1 for space in spaces})


def _in(spaces: list[int]) -> str:
    return f"column {listed(_columns(spaces), 'or')}"


def _as_fours(spaces: list[int]) -> tuple[tuple[int, str], ...]:
    return tuple((space, "four") for space in spaces)


def slip(board: Board, played: int, rival: str) -> Slip | None:
    after = board.after(played)
    if after.four:
        return None
    if wins := board.fours(board.player):
        return Slip(
            "missed-win", f"A missed win: {_in(wins)} made four.", _columns(wins), _as_fours(wins)
        )
    lasting = {column: _moves_to_lose(board.after(column)) for column in board.open_columns}
    if lasting[played] == (longest := max(lasting.values())):
        return None
    held_out = [column for column, moves in lasting.items() if moves == longest]
    if not (fours := after.fours(after.player)):
        return _trap_allowed(after, held_out, rival)
    if set(fours) & set(board.fours(after.player)):
        words = f"A missed block: {rival} can make four in {_in(fours)}."
        return Slip("missed-block", words, held_out, _as_fours(fours))
    words = f"Playing under a winning space: {rival} can make four on top of it."
    return Slip("under-win", words, held_out, _as_fours(fours))


def _trap_allowed(after: Board, held_out: list[int], rival: str) -> Slip:
    trap = max(_traps(after), key=_is_an_open_three)
    space = trap.spaces[-1]
    fours = sorted({four for answer in _replies(trap) for four in answer.fours(after.player)})
    if len(at_once := trap.fours(after.player)) > 1:
        fours = at_once
    elif at_once:
        fours = [four for four in fours if four - at_once[0] in (0, COLUMNS)]
    kind, name = (
        ("open-three", "An open three")
        if _is_an_open_three(trap)
        else ("double-threat", "A double threat")
    )
    if not at_once:
        kind, name = "under-win", "Playing under a winning space will be forced"
    words = f"{name}: {rival} can play {_in([space])}, and then make four in {_in(fours)}."
    return Slip(kind, words, held_out, ((space, "trap"), *_as_fours(fours)))


def _is_an_open_three(trap: Board) -> bool:
    """Three in a row that can be made four at either end."""
    player = 1 - trap.player
    own = {space for space, owner in trap.owners.items() if owner == player}
    threes = [line & own for line in LINES if len(line & own) == 3 and line & {*trap.fours(player)}]
    return len(set(threes)) < len(threes)


@lru_cache(maxsize=1)
def danger(board: Board, rival: str) -> str:
    """The most pressing thing for the mover to look out for, if there is any."""
    if fours := board.fours(1 - board.player):
        return f"{rival} can make four in {_in(fours)}"
    lasting = {after: _moves_to_lose(after) for after in _replies(board) if not after.over}
    losing = [after for after, moves in lasting.items() if moves == 2]
    traps = Counter(trap.spaces[-1] for after in losing for trap in _traps(after))
    if 2 * len(losing) >= len(lasting) > 0:
        usual = [space for space in traps if 2 * traps[space] > max(traps.values())]
        return f"{rival} can set a trap in {_in(usual)}"
    if under := [after.spaces[-1] for after, moves in lasting.items() if moves == 1]:
        return f"{_in(under)} lets {rival} make four on top"
    return f"some moves let {rival} set a trap" if traps else ""
