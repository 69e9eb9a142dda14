"""Proves whether the player to move can reach a score, and remembers why.

Given the heights of the columns, all that matters about a position is which of the 69 lines are
still open to each player. So a question is a set of facts, each in one player's favour:

    a line of Player 1's   favours Player 1 while it is open, and Player 2 once it is blocked
    a line of Player 2's   the other way round
    a final score          favours the player who would succeed with it

A proof is the set of facts that it used. It settles every question with the same heights in which
those facts favour the same player, which is far more than a table of positions would. This is
Ginsberg's partition search.
"""

from collections.abc import Callable
from functools import cache

from thsdos.engine.cancelled import Cancelled
from thsdos.games.four.computer.bitboard import BOARD, BOTTOM, CENTRE_OUT, EVEN_ROWS, bit
from thsdos.games.four.computer.scores import BEST, winning_with
from thsdos.games.four.computer.stopping import POLL_EVERY, Stop
from thsdos.games.four.rules import LINES, SPACES, Moves

MOST_PROOFS = 500_000
MOST_ALIKE = 64  # for the same heights; they are looked through one by one

_SECOND = len(LINES)  # where Player 2's lines begin among the facts
_ALL_LINES = (1 << _SECOND) - 1
_DRAW = 1 << 2 * _SECOND + BEST  # Player 1's wins lie above it, and Player 2's below
_ALL_FACTS = (_DRAW << BEST + 1) - 1
_LINE_SPACES = [sum(map(bit, line)) for line in LINES]


def _score_fact(player: int, score: int) -> int:
    """Players are 0 and 1 here."""
    return 1 << 2 * _SECOND + BEST + (-score if player else score)


_FOUR_WITH = [
    _score_fact((checker - 1) % 2, min(BEST, winning_with(checker)))
    for checker in range(len(SPACES) + 4)
]


@cache
def _through(spaces: int) -> int:
    return sum(1 << line for line, its in enumerate(_LINE_SPACES) if its & spaces)


_LEFT = (1 << 7 * 3) - 1
_MIDDLE, _RIGHT = 127 << 7 * 3, _LEFT << 7 * 4


def _through_any(spaces: int) -> int:
    """In three parts, so that there are few to remember."""
    return _through(spaces & _LEFT) | _through(spaces & _MIDDLE) | _through(spaces & _RIGHT)


_THROUGH = {bit(space): (_through(bit(space)), _through(bit(space) << 1)) for space in SPACES}


class Table:
    """Proofs by the spaces taken, newest first. They stay true, so threads can share them."""

    def __init__(self) -> None:
        self.successes: dict[int, tuple[int, ...]] = {}
        self.failures: dict[int, tuple[int, ...]] = {}
        self.added = 0

    def clear(self) -> None:
        self.successes.clear()
        self.failures.clear()
        self.added = 0


TABLE = Table()


def bound(moves: Moves, target: int, stop: Stop) -> int:
    """A score that the mover is sure of, if that reaches `target`; else one they cannot beat.

    The mover has no four in one, and `target` is more than losing at once.
    """
    taken = one = two = three = 0
    facts = _ALL_LINES
    for turn, space in enumerate(moves):
        lines = _through(bit(space))
        taken, one, two, three = (
            taken | bit(space),
            one | lines,
            two | one & lines,
            three | two & lines,
        )
        facts = facts & ~lines if turn % 2 else facts | lines << _SECOND
    player = len(moves) % 2
    if player:
        facts ^= (1 << 2 * _SECOND) - 1
    facts |= sum(_score_fact(player, score) for score in range(target, BEST + 1))
    proof = _prover(stop)(taken, len(moves), facts, one, two, three)
    used = [
        score for score in range(-BEST, BEST + 1) if max(proof, ~proof) & _score_fact(player, score)
    ]
    return min(used) if proof >= 0 else max(used)


def _prover(stop: Stop) -> Callable[[int, int, int, int, int, int], int]:
    successes, failures = TABLE.successes, TABLE.failures
    until_poll = 0

    def prove(taken: int, checkers: int, mine: int, one: int, two: int, three: int) -> int:
        """A proof of the mover's success, or the complement of a proof of the other player's.

        `mine` are the facts that favour the mover. `one`, `two` and `three` are the lines with at
        least so many checkers.
        """
        nonlocal until_poll
        if not until_poll:
            until_poll = POLL_EVERY
            TABLE.added += POLL_EVERY
            if TABLE.added > MOST_PROOFS:
                TABLE.clear()
            if stop():
                raise Cancelled
        until_poll -= 1

        if not mine & _FOUR_WITH[checkers + 3]:
            return ~_FOUR_WITH[checkers + 3]
        playable = (taken + BOTTOM) & BOARD
        theirs = _ALL_FACTS ^ mine
        if checkers & 1:
            other, my_lines, their_lines = 0, mine >> _SECOND & _ALL_LINES, theirs & _ALL_LINES
        else:
            other, my_lines, their_lines = (
                _SECOND,
                mine & _ALL_LINES,
                theirs >> _SECOND & _ALL_LINES,
            )
            if theirs & _DRAW:
                left = _ALL_LINES ^ _through_any(EVEN_ROWS & ~(taken | playable))
                if not left & mine:
                    return ~(left | _DRAW)
        ready = three & _through_any(playable)

        refutation = 0
        choices = []
        for column in CENTRE_OUT:
            if move := playable & column:
                lines, over = _THROUGH[move]
                exposed = (ready | three & over) & ~lines
                if fours := exposed & their_lines:
                    fours <<= other
                    if not fours & refutation:
                        refutation |= fours & -fours
                    refutation |= _FOUR_WITH[checkers + 2]
                    continue
                unblocked = ~(lines << other)
                left = theirs & unblocked
                for proof in failures.get(taken | move, ()):
                    if not proof & left:
                        proof = (proof | exposed << other) & unblocked
                        successes[taken] = (proof, *successes.get(taken, ())[:MOST_ALIKE])
                        return proof
                made, blocked = lines & my_lines, lines & their_lines
                promise = (
                    6 * (made & two).bit_count()
                    + 2 * (made & one).bit_count()
                    + 3 * (blocked & two).bit_count()
                    + (blocked & one).bit_count()
                    + made.bit_count()
                    + blocked.bit_count()
                )
                choices.append((promise, move, lines, exposed, left))

        choices.sort(reverse=True)
        for _, move, lines, exposed, left in choices:
            kept = _ALL_FACTS ^ left
            for proof in successes.get(taken | move, ()):
                if not proof & kept:
                    break
            else:
                proof = prove(
                    taken | move,
                    checkers + 1,
                    left,
                    one | lines,
                    two | one & lines,
                    three | two & lines,
                )
                if proof < 0:
                    proof = (~proof | exposed << other) & ~(lines << other)
                    successes[taken] = (proof, *successes.get(taken, ())[:MOST_ALIKE])
                    return proof
            refutation |= proof
        failures[taken] = (refutation, *failures.get(taken, ())[:MOST_ALIKE])
        return ~refutation

    return prove
