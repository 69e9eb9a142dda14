"""Alpha-beta search on bitboards.

A board is an integer with seven bits to a column, from the bottom up. The seventh is always
empty, so that no line can run on from one column into the next.
"""

import time
from dataclasses import dataclass

from thsdos.four.rules import COLUMNS, LINES, ROWS, SPACES, Moves, column_of

WIN = 10_000  # less the number of checkers on the board when the four is made
DECIDED = WIN - 100
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)


def bit(space: int) -> int:
    return 1 << 7 * column_of(space) + (space - 1) // COLUMNS


_BOTTOM = sum(1 << 7 * column for column in range(COLUMNS))
_BOARD = _BOTTOM * ((1 << ROWS) - 1)
_ODD_ROWS = _BOTTOM * 0b010101
_EVEN_ROWS = _BOARD ^ _ODD_ROWS
_COLUMNS = [((1 << ROWS) - 1) << 7 * column for column in CENTRE_FIRST]
_SPACE_AT = {bit(space): space for space in SPACES}
_LINES_THROUGH = {bit(space): sum(space in line for line in LINES) for space in SPACES}


def threats(own: int, taken: int) -> int:
    """The free spaces that would give `own` a four."""
    found = own << 1 & own << 2 & own << 3
    for step in (6, 7, 8):
        after, before = own << step, own >> step
        found |= after & own << 2 * step & (own << 3 * step | before)
        found |= before & own >> 2 * step & (own >> 3 * step | after)
    return found & _BOARD & ~taken


def _fours(spaces: int) -> int:
    across = spaces & spaces >> 7
    rising = spaces & spaces >> 8
    falling = spaces & spaces >> 6
    return (
        (across & across >> 14).bit_count()
        + (rising & rising >> 16).bit_count()
        + (falling & falling >> 12).bit_count()
    )


def _above(spaces: int) -> int:
    spaces = spaces << 1 & _BOARD
    spaces |= spaces << 1 & _BOARD
    return spaces | (spaces << 2 & _BOARD & ~_BOTTOM)


def _first_players_edge(first: int, second: int, first_threats: int, second_threats: int) -> int:
    """When the board fills up, the odd rows tend to fall to Player 1 and the even to Player 2."""
    free = _BOARD ^ first ^ second
    odd = first_threats & _ODD_ROWS & ~_above(second_threats & _EVEN_ROWS)
    even = second_threats & _EVEN_ROWS & ~_above(first_threats & _ODD_ROWS)
    spoilers = second_threats & _ODD_ROWS
    edge = 6 * (first_threats.bit_count() - second_threats.bit_count())
    edge += 4 * (_fours(first | free & _ODD_ROWS) - _fours(second | free & _EVEN_ROWS))
    edge += 2 * (_fours(first | free) - _fours(second | free))
    if odd:
        edge += 40 * odd.bit_count() - 25 * spoilers.bit_count()
    else:
        edge -= 30 * bool(even) + 12 * spoilers.bit_count() ** 2
    return edge


class _OutOfTime(Exception):
    pass


@dataclass
class Verdict:
    space: int
    score: int  # for the player to move
    plies: int  # how far the search looked


class Search:
    def __init__(self, moves: Moves) -> None:
        self.taken = sum(map(bit, moves))
        self.other = sum(map(bit, moves[::-2]))
        self.own = self.taken ^ self.other
        self._count = len(moves)
        self._table: dict[int, tuple[int, int, int, int]] = {}
        self._nodes = 0
        self._limit: tuple[int, float] | None = None

    def winning_spaces(self) -> list[int]:
        return self.open_spaces(threats(self.own, self.taken))

    def blocking_spaces(self) -> list[int]:
        return self.open_spaces(threats(self.other, self.taken))

    def open_spaces(self, among: int = _BOARD) -> list[int]:
        """Those that can be played now, from the centre out."""
        playable = (self.taken + _BOTTOM) & among
        return [_SPACE_AT[playable & column] for column in _COLUMNS if playable & column]

    def threatened_by(self, space: int) -> list[int]:
        """The spaces where playing `space` would newly threaten a four."""
        new = threats(self.own | bit(space), self.taken | bit(space))
        new &= ~threats(self.own, self.taken)
        return [other for other in SPACES if new & bit(other)]

    def best(self, spaces: list[int], depth: int, nodes: int = 0, seconds: float = 0) -> Verdict:
        """Search `depth` moves whatever it costs, then deeper until `nodes` or `seconds` run out.

        The last move searched is followed by a check for fours, so the search sees two plies
        more than its depth. A tie goes to the earlier of `spaces`.
        """
        if wins := self.winning_spaces():
            return Verdict(wins[0], WIN - self._count - 1, 1)
        deadline = time.monotonic() + seconds
        for reached in range(1, depth + 1):
            verdict = self._root(spaces, reached)
        self._limit = nodes, deadline
        while nodes and abs(verdict.score) < DECIDED and self._count + reached < len(SPACES):
            reached += 1
            try:
                verdict = self._root(sorted(spaces, key=verdict.space.__ne__), reached)
            except _OutOfTime:
                break
        return verdict

    def _root(self, spaces: list[int], depth: int) -> Verdict:
        best = Verdict(spaces[0], -WIN, depth + 2)
        for space in spaces:
            own, taken = self.own | bit(space), self.taken | bit(space)
            theirs = threats(self.other, taken)
            if theirs & (taken + _BOTTOM):
                score = self._count + 2 - WIN
            else:
                ours, lead = threats(own, taken), -_LINES_THROUGH[bit(space)]
                score = -self._value(
                    self.other, taken, theirs, ours, lead, depth - 1, -WIN, -best.score
                )
            if score > best.score:
                best = Verdict(space, score, depth + 2)
        return best

    def _value(
        self,
        own: int,
        taken: int,
        ours: int,
        theirs: int,
        lead: int,
        depth: int,
        alpha: int,
        beta: int,
    ) -> int:
        """For the player to move, who has no four in one. `ours` and `theirs` are threats."""
        count = taken.bit_count()
        playable = (taken + _BOTTOM) & _BOARD
        if not playable:
            return 0
        if forced := playable & theirs:
            playable = 0 if forced & (forced - 1) else forced
        playable &= ~(theirs >> 1)
        if not playable:
            return count + 2 - WIN
        if count >= len(SPACES) - 2:
            return 0
        other = own ^ taken
        if not playable & (playable - 1):
            depth += 1  # a forced move costs nothing to follow
        elif depth <= 0:
            if count & 1:
                return lead - _first_players_edge(other, own, theirs, ours)
            return lead + _first_players_edge(own, other, ours, theirs)

        self._nodes += 1
        if self._limit and (self._nodes > self._limit[0] or time.monotonic() > self._limit[1]):
            raise _OutOfTime
        key, favourite = own + taken, 0
        if known := self._table.get(key):
            known_depth, low, high, favourite = known
            if known_depth >= depth:
                if low >= beta or low == high:
                    return low
                if high <= alpha:
                    return high

        choices = []
        for column in _COLUMNS:
            if move := playable & column:
                made = threats(own | move, taken | move)
                promise = 16 * made.bit_count() + _LINES_THROUGH[move] + 999 * (move == favourite)
                choices.append((promise, move, made))
        choices.sort(reverse=True)
        best, floor = -WIN, alpha
        for _, move, made in choices:
            after = -lead - _LINES_THROUGH[move]
            score = -self._value(
                other, taken | move, theirs & ~move, made, after, depth - 1, -beta, -floor
            )
            if score > best:
                best, favourite = score, move
                if best >= beta:
                    break
                if best > floor:
                    floor = best
        self._table[key] = (
            depth,
            best if best > alpha else -WIN,
            best if best < beta else WIN,
            favourite,
        )
        return best
