"""A choice among a few words, as typed in a flag and as kept in a file."""

from enum import Enum


class Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)
