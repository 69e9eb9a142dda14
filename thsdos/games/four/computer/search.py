"""Alpha-beta search on bitboards."""

import time
from dataclasses import dataclass

from thsdos.games.four.computer.bitboard import BITS, BOARD, BOTTOM, CENTRE_OUT, bit, sides, threats
from thsdos.games.four.computer.judge import fitted_judge, threat_kind
from thsdos.games.four.rules import SPACES, Moves
from thsdos.pc.errands import POLL_EVERY, Cancelled, OutOfTime, Stop, never

WIN = 100_000  # less the number of checkers on the board when the four is made
DECIDED = WIN - 100

_SPACE_AT = {bit(space): space for space in SPACES}


@dataclass
class RankedMove:
    space: int
    score: int  # for the player to move
    plies: int  # how far the search looked


class Search:
    def __init__(self, moves: Moves, stop: Stop = never) -> None:
        self.own, self.taken = sides(moves)
        self.other = self.taken ^ self.own
        self.leanings: dict[int, int] = {}  # by space: added to its score, unless that is decided
        self._stop = stop
        self._count = len(moves)
        self._table: dict[int, tuple[int, int, int, int]] = {}
        self._judge = fitted_judge()
        self._nodes = 0
        self._limit: tuple[int, float] | None = None

    def winning_spaces(self) -> list[int]:
        return self.open_spaces(threats(self.own, self.taken))

    def blocking_spaces(self) -> list[int]:
        return self.open_spaces(threats(self.other, self.taken))

    def open_spaces(self, among: int = BOARD) -> list[int]:
        """Those that can be played now, from the centre out."""
        playable = (self.taken + BOTTOM) & among
        return [_SPACE_AT[playable & column] for column in CENTRE_OUT if playable & column]

    def best(self, spaces: list[int], depth: int, nodes: int = 0, seconds: float = 0) -> RankedMove:
        """Search `depth` moves whatever it costs, then deeper until `nodes` or `seconds` run out.

        The last move searched is followed by a check for fours, so the search sees two plies
        more than its depth. A tie goes to the earlier of `spaces`.
        """
        if wins := self.winning_spaces():
            return RankedMove(wins[0], WIN - self._count - 1, 1)
        self._limit, deadline = None, time.monotonic() + seconds
        for reached in range(1, depth + 1):
            verdict = self._root(spaces, reached)
        self._limit = nodes, deadline
        while nodes and abs(verdict.score) < DECIDED and self._count + reached < len(SPACES):
            reached += 1
            try:
                verdict = self._root(sorted(spaces, key=verdict.space.__ne__), reached)
            except OutOfTime:
                break
        return verdict

    def ranked(self, depth: int) -> list[RankedMove]:
        """Every open space, best first."""
        wins, self._limit = self.winning_spaces(), None
        verdicts = [
            RankedMove(space, WIN - self._count - 1, 1)
            if space in wins
            else self._root([space], depth)
            for space in self.open_spaces()
        ]
        return sorted(verdicts, key=lambda verdict: -verdict.score)

    def _root(self, spaces: list[int], depth: int) -> RankedMove:
        best = RankedMove(spaces[0], -WIN, depth + 2)
        for space in spaces:
            own, taken = self.own | bit(space), self.taken | bit(space)
            theirs = threats(self.other, taken)
            if theirs & (taken + BOTTOM):
                score = self._count + 2 - WIN
            else:
                ours = threats(own, taken)
                if self._count % 2:
                    lead = self._judge.lines_value(self.other, own)
                else:
                    lead = -self._judge.lines_value(own, self.other)
                leaning = self.leanings.get(space, 0)
                floor = best.score - (leaning if abs(best.score) < DECIDED else 0)
                score = -self._value(self.other, taken, theirs, ours, lead, depth - 1, -WIN, -floor)
                score += leaning if abs(score) < DECIDED else 0
            if score > best.score:
                best = RankedMove(space, score, depth + 2)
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
        """For the player to move, who has no four in one.

        `ours` and `theirs` are threats, and `lead` is the judge's value of the lines.
        """
        count = taken.bit_count()
        playable = (taken + BOTTOM) & BOARD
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
            judge = self._judge
            if count & 1:
                return lead - judge.by_checkers[count] - judge.by_threats[threat_kind(theirs, ours)]
            return lead + judge.by_checkers[count] + judge.by_threats[threat_kind(ours, theirs)]

        self._nodes += 1
        if self._nodes % POLL_EVERY == 1 and self._stop():
            raise Cancelled
        if self._limit and (self._nodes > self._limit[0] or time.monotonic() > self._limit[1]):
            raise OutOfTime
        key, favourite = own + taken, 0
        if known := self._table.get(key):
            known_depth, low, high, favourite = known
            if known_depth >= depth:
                if low >= beta or low == high:
                    return low
                if high <= alpha:
                    return high

        both, shift = (other | own << BITS, BITS) if count & 1 else (own | other << BITS, 0)
        choices = []
        for column in CENTRE_OUT:
            if move := playable & column:
                gain = 0
                for line, gains in self._judge.gains[move << shift]:
                    gain += gains[both & line]
                choices.append((WIN if move == favourite else gain, move, gain))
        choices.sort(reverse=True)
        best, floor = -WIN, alpha
        for _, move, gain in choices:
            made, after = threats(own | move, taken | move), -lead - gain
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
