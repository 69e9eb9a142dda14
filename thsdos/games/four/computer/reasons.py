"""What a move does on the board, in words that follow "it"."""

from typing import NamedTuple

from thsdos.games.four.computer.bitboard import (
    BOARD,
    BOTTOM,
    EVEN_ROWS,
    ODD_ROWS,
    bit,
    sides,
    spaces_in,
    threats,
)
from thsdos.games.four.rules import COLUMNS, LINES, Moves, column_of
from thsdos.pc.text import counted


class Reason(NamedTuple):
    words: str
    about: int | None = None  # the space of the threat that they speak of


def reason(moves: Moves, space: int) -> Reason:
    """The most pressing thing that is true of playing `space`."""
    own, taken = sides(moves)
    other, move = own ^ taken, bit(space)
    ours, theirs = threats(own, taken), threats(other, taken)
    new = threats(own | move, taken | move) & ~ours
    playable, then_playable = _playable(taken), _playable(taken | move)
    our_rows, parity = (EVEN_ROWS, "even") if len(moves) % 2 else (ODD_ROWS, "odd")

    if move & ours:
        return Reason("makes four")
    if move & theirs:
        return Reason("blocks one of their fours" if playable & theirs & ~move else "blocks a four")
    if _forks(own, taken) & move:
        return Reason("makes two threats")
    if _forks(other, taken) and not _forks(other, taken | move) and not new & then_playable:
        return Reason("stops a double threat")
    if forcing := (ours | new) & then_playable:
        return Reason("forces a block", spaces_in(forcing)[0])
    if lasting := new & our_rows:
        return Reason(f"makes an {parity}-row threat", spaces_in(lasting)[0])
    if new:
        return Reason("makes a threat", spaces_in(new)[0])
    if denied := threats(other | move, taken | move) & ~theirs:
        return Reason("denies them a threat", spaces_in(denied)[0])
    if (under := playable & theirs >> 1) and not under & move:
        return Reason("avoids their threat", spaces_in(under << 1)[0])
    if (under := playable & ours >> 1) and not under & move:
        return Reason("keeps your threat", spaces_in(under << 1)[0])
    return Reason(_quiet_reason(moves, space))


def _playable(taken: int) -> int:
    return (taken + BOTTOM) & BOARD


def _forks(own: int, taken: int) -> int:
    """The moves that leave `own` two fours to make: side by side, or one over the other."""
    found = 0
    for move in map(bit, spaces_in(_playable(taken))):
        after = taken | move
        made = threats(own | move, after)
        now = made & _playable(after)
        is_safe = not threats(own ^ taken, after) & _playable(after)
        if is_safe and (now & (now - 1) or now << 1 & made):
            found |= move
    return found


def _quiet_reason(moves: Moves, space: int) -> str:
    theirs = set(moves[::-2])
    ours = set(moves) - theirs
    lines = [line for line in LINES if space in line]
    built = sum(1 for line in lines if line & ours and not line & theirs)
    blocked = sum(1 for line in lines if line & theirs and not line & ours)
    if built and built >= blocked:
        return f"builds on {built} of your lines"
    if blocked:
        return f"cuts {blocked} of their lines"
    if column_of(space) == COLUMNS // 2 and len(moves) < COLUMNS:
        return "takes the centre"
    if opened := sum(1 for line in lines if not line & theirs):
        return f"starts {counted(opened, 'new line')}"
    return "marks time"
