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

from functools import cache

from thsdos.games.four.computer.bitboard import (
    BEST,
    BOARD,
    BOTTOM,
    CENTRE_OUT,
    EVEN_ROWS,
    bit,
    winning_with,
)
from thsdos.games.four.rules import LINES, SPACES, Moves
from thsdos.pc.errands import POLL_EVERY, Cancelled, Stop

MOST_PROOFS = 500_000
MOST_ALIKE = 64  # for the same heights; they are looked through one by one

_SECOND = len(LINES)  # where Player 2's lines begin among the facts
_SCORES = 2 * len(LINES)  # and where the scores do
_ALL_LINES = (1 << _SECOND) - 1
_DRAW = 1 << (_SCORES + BEST)  # Player 1's wins lie above it, and Player 2's below
_ALL_FACTS = (_DRAW << (BEST + 1)) - 1
_LINE_SPACES = [sum(map(bit, line)) for line in LINES]


def _score_fact(player: int, score: int) -> int:
    """Players are 0 and 1 here."""
    return 1 << (_SCORES + BEST + (-score if player else score))


# By checker: the score of making four with it, which beyond the last is a draw.
_FOUR_WITH = [
    _score_fact((checker - 1) % 2, min(BEST, winning_with(checker)))
    for checker in range(len(SPACES) + 4)
]


@cache
def _through(spaces: int) -> int:
    """The lines through any of `spaces`."""
    return sum(1 << line for line, its in enumerate(_LINE_SPACES) if its & spaces)


_LEFT = (1 << 7 * 3) - 1
_MIDDLE, _RIGHT = 127 << 7 * 3, _LEFT << 7 * 4


def _through_any(spaces: int) -> int:
    """The same in three parts, so that there are few to remember."""
    return _through(spaces & _LEFT) | _through(spaces & _MIDDLE) | _through(spaces & _RIGHT)


_THROUGH_AND_OVER = {
    bit(space): (_through(bit(space)), _through(bit(space) << 1)) for space in SPACES
}


class Transpositions:
    """Proofs by the spaces taken, newest first. They stay true, so threads can share them."""

    def __init__(self) -> None:
        self.successes: dict[int, tuple[int, ...]] = {}
        self.failures: dict[int, tuple[int, ...]] = {}
        self.searched = 0  # each position searched adds one proof at most

    def clear(self) -> None:
        self.successes.clear()
        self.failures.clear()
        self.searched = 0


TABLE = Transpositions()


def bound(moves: Moves, target: int, stop: Stop) -> int:
    """A score that the mover is sure of, if that reaches `target`; else one they cannot beat.

    The mover has no four in one, and `target` is more than losing at once.
    """
    taken = one = two = three = 0
    facts = _ALL_LINES
    for turn, space in enumerate(moves):
        taken |= bit(space)
        lines = _through(bit(space))
        one, two, three = one | lines, two | (one & lines), three | (two & lines)
        facts = facts & ~lines if turn % 2 else facts | (lines << _SECOND)
    player = len(moves) % 2
    if player:
        facts ^= (1 << _SCORES) - 1
    facts |= sum(_score_fact(player, score) for score in range(target, BEST + 1))
    proof = _prove(taken, len(moves), facts, one, two, three, stop)
    used = ~proof if proof < 0 else proof
    scores = [score for score in range(-BEST, BEST + 1) if used & _score_fact(player, score)]
    return max(scores) if proof < 0 else min(scores)


def _prove(taken: int, checkers: int, mine: int, one: int, two: int, three: int, stop: Stop) -> int:
    """A proof of the mover's success, or the complement of a proof of the other player's.

    `mine` are the facts that favour the mover, who has no four in one: the caller adds the facts
    that say so. `one`, `two` and `three` are the lines with at least so many checkers.
    """
    TABLE.searched += 1
    if not TABLE.searched % POLL_EVERY:
        if TABLE.searched >= MOST_PROOFS:
            TABLE.clear()
        if stop():
            raise Cancelled

    if not mine & _FOUR_WITH[checkers + 3]:
        return ~_FOUR_WITH[checkers + 3]
    playable, theirs = (taken + BOTTOM) & BOARD, _ALL_FACTS ^ mine
    if checkers & 1:
        other, my_lines, their_lines = 0, (mine >> _SECOND) & _ALL_LINES, theirs & _ALL_LINES
    else:
        other, my_lines, their_lines = _SECOND, mine & _ALL_LINES, (theirs >> _SECOND) & _ALL_LINES
        if proof := _follow_up(taken, playable, theirs):
            return ~proof
    ready = three & _through_any(playable)

    successes, failures = TABLE.successes, TABLE.failures
    refutation = 0
    choices = []
    for column in CENTRE_OUT:
        if not (move := playable & column):
            continue
        lines, over = _THROUGH_AND_OVER[move]
        exposed = (ready | (three & over)) & ~lines  # the lines that the reply could fill
        if fours := (exposed & their_lines) << other:
            if not fours & refutation:
                refutation |= fours & -fours
            refutation |= _FOUR_WITH[checkers + 2]
            continue
        left = theirs & ~(lines << other)
        for proof in failures.get(taken | move, ()):
            if not proof & left:
                return _keep(successes, taken, (proof | exposed << other) & ~(lines << other))
        # Best to build lines and block theirs, without letting them block ours in the space above.
        made, blocked, wasted = lines & my_lines, lines & their_lines, over & my_lines & ~lines
        promise = (
            10 * (made & two).bit_count()
            + 3 * ((made & one) | (blocked & two)).bit_count()
            + 2 * ((blocked & one).bit_count() - (wasted & two).bit_count())
            + made.bit_count()
            + blocked.bit_count()
            - (20 if wasted & three else 0)
        )
        choices.append((promise, move, lines, exposed, left))

    choices.sort(reverse=True)
    for _, move, lines, exposed, left in choices:
        kept = _ALL_FACTS ^ left
        for proof in successes.get(taken | move, ()):
            if not proof & kept:
                break
        else:
            twos, threes = two | (one & lines), three | (two & lines)
            proof = _prove(taken | move, checkers + 1, left, one | lines, twos, threes, stop)
            if proof < 0:
                return _keep(successes, taken, (~proof | exposed << other) & ~(lines << other))
        refutation |= proof
    return ~_keep(failures, taken, refutation)


def _keep(proofs: dict[int, tuple[int, ...]], taken: int, proof: int) -> int:
    proofs[taken] = (proof, *proofs.get(taken, ())[: MOST_ALIKE - 1])
    return proof


def _follow_up(taken: int, playable: int, seconds: int) -> int:
    """A proof for Player 2, whose facts are `seconds`, by answering every move; or 0.

    By playing on top of Player 1, Player 2 gets every even-row space that is not playable yet.
    Those that are playable come in pairs, and answer each other.
    """
    claimed = EVEN_ROWS & ~(taken | playable)
    missed = _ALL_LINES ^ _through_any(claimed)
    if missed & seconds != missed:
        return 0
    if seconds & _DRAW:
        return missed | _DRAW
    last_four = seconds & _FOUR_WITH[len(SPACES)]
    won = seconds & (_ALL_LINES ^ _through_any(BOARD ^ taken ^ claimed)) << _SECOND
    return missed | (won & -won) | last_four if won and last_four else 0
