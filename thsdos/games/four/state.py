"""A board in progress: all that is saved."""

from dataclasses import dataclass, field


@dataclass
class State:
    seed: int
    computer: int | None = None  # players count from 0
    level: str = "normal"
    moves: list[int] = field(default_factory=list)
    entry: str = ""

    @property
    def player(self) -> int:
        return len(self.moves) % 2
