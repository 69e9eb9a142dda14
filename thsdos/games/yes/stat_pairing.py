"""Decides which neighbours in `STAT` sat at one table.

The file is a row of players, and nothing marks where a record starts. So we look for the ways to
seat them all, first or second, that need the fewest edits to explain, and trust a pair only if
every one of those ways has it.
"""

from array import array
from collections.abc import Sequence
from enum import IntEnum, auto


class Gap(IntEnum):
    """What lies before a player, or after the last."""

    AS_SAVED = auto()  # nothing, and their trailing spaces are those of a first and a second player
    MATCH = auto()  # nothing, and the two could be one record
    MISMATCH = auto()  # nothing, but their dates or their trailing spaces disagree
    ONE_PLAYER = auto()  # most of one player's three lines
    NOTES = auto()  # other text, which may have been a player, between two that could be one record
    UNCLEAR = auto()  # lines that may have been any number of players


# The edits that it takes for the two to be: one record, of two records, both in the same seat.
_EDITS = {
    Gap.AS_SAVED: (0, 2, 2),
    Gap.MATCH: (0, 0, 1),
    Gap.MISMATCH: (1, 0, 1),
    Gap.ONE_PLAYER: (1, 1, 0),
    Gap.NOTES: (0, 0, 0),
    Gap.UNCLEAR: (0, 0, 0),
}
_JOINING = Gap.AS_SAVED, Gap.MATCH, Gap.NOTES


def ends_a_record(gaps: Sequence[Gap]) -> list[bool]:
    """For each player, whether they and the one before are surely a record."""
    if set(gaps[::2]) == {Gap.MISMATCH} and set(gaps[1::2]) == {Gap.AS_SAVED}:
        return [False, True] * (len(gaps) // 2)  # nobody has edited the file
    # The fewest edits from each player to the end, by that player's seat. A first player stands
    # beyond the end and a second before the start, as if the file went on.
    impossible = 2 * len(gaps) + 1
    as_first, as_second = array("l", [0]), array("l", [impossible])
    for gap in reversed(gaps[1:]):
        together, apart, alike = _EDITS[gap]
        first, second = as_first[-1], as_second[-1]
        as_first.append(min(together + second, alike + first))
        as_second.append(min(apart + first, alike + second))

    sure = []
    first, second = impossible, 0  # the fewest edits from the start to the player before
    for gap in gaps[:-1]:
        together, apart, alike = _EDITS[gap]
        on_as_first, on_as_second = as_first.pop(), as_second.pop()
        paired, alone = first + together, second + alike
        first, second = min(second + apart, first + alike), min(paired, alone)
        otherwise = min(first + on_as_first, alone + on_as_second)
        sure.append(gap in _JOINING and paired + on_as_second < otherwise)
    return sure
