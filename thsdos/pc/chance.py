"""Chance: Turbo C's generator, which the originals used, and one that nobody can foretell.

A few of Turbo C's draws give away all the rest. So from 2**32 up a seed is a secret key instead,
and each draw is a keyed hash of the number of draws so far.
"""

import os
from dataclasses import dataclass
from functools import lru_cache

SEEDS = 2**32  # of Turbo C's generator
ALL_SEEDS = 2**53  # each is still exact as a JSON number
_MULTIPLIER = 0x015A4E35
_ROUNDS = 4096  # 2 ms, which whoever tries every seed must spend on each


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def secret_seed() -> int:
    return SEEDS + int.from_bytes(os.urandom(16), "big") % (ALL_SEEDS - SEEDS)


def seed_after(state: int, repeatable: bool) -> int:
    """For the next game. A secret seed is shown once its game is over, so it must lead nowhere."""
    if state < SEEDS:
        return state
    return SEEDS + fixed_by(ALL_SEEDS - SEEDS, "after", state) if repeatable else secret_seed()


def fixed_by(limit: int, *facts: object) -> int:
    """A number below `limit` that is the same on every machine, and unrelated for other facts."""
    from hashlib import sha256

    return int.from_bytes(sha256(" ".join(map(str, facts)).encode()).digest(), "big") % limit


@lru_cache(maxsize=4)
def _key(seed: int) -> bytes:
    from hashlib import pbkdf2_hmac

    return pbkdf2_hmac("sha256", str(seed).encode(), b"thsdos chance", _ROUNDS)


def _keyed_draw(seed: int, count: int) -> int:
    """Of 512 bits, so that a remainder favours no number."""
    from hashlib import blake2b

    return int.from_bytes(blake2b(str(count).encode(), key=_key(seed)).digest(), "big")


@dataclass
class Chance:
    state: int  # at first the seed; a secret one counts its draws in the bits above itself

    def below(self, limit: int) -> int:
        if self.state >= SEEDS:
            self.state += ALL_SEEDS
            count, seed = divmod(self.state, ALL_SEEDS)
            return _keyed_draw(seed, count) % limit
        self.state = (self.state * _MULTIPLIER + 1) % SEEDS
        return ((self.state >> 16) & 0x7FFF) % limit

    def step_back(self) -> None:
        self.state = (self.state - 1) * pow(_MULTIPLIER, -1, SEEDS) % SEEDS

    def shuffled(self, items: range) -> list[int]:
        result = list(items)
        for i in range(len(result) - 1, 0, -1):
            j = self.below(i + 1)
            result[i], result[j] = result[j], result[i]
        return result


class FixedChance(Chance):
    """Its draws follow from some facts, and are unrelated to those for any others."""

    def __init__(self, *facts: object) -> None:
        super().__init__(0)
        self._facts, self._pool, self._size = facts, 0, 0

    def below(self, limit: int) -> int:
        if self._size < limit << 64:  # or a remainder would favour some numbers
            self.state, self._size = self.state + 1, 2**256
            self._pool = fixed_by(self._size, *self._facts, self.state)
        self._pool, draw = divmod(self._pool, limit)
        self._size //= limit
        return draw
