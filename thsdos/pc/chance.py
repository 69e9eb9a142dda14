"""Turbo C's random number generator, which the originals used."""

import os
from dataclasses import dataclass

SEEDS = 2**32
_MULTIPLIER = 0x015A4E35


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


def fixed_by(limit: int, *facts: object) -> int:
    """A number below `limit` that is the same on every machine, and unrelated for other facts."""
    from hashlib import sha256

    return int.from_bytes(sha256(" ".join(map(str, facts)).encode()).digest(), "big") % limit


@dataclass
class Chance:
    state: int

    def below(self, limit: int) -> int:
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
