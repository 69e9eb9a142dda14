"""A finished game, in the form that the history keeps for every game alike."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Entry:
    token: str  # made when the game began: filing it again replaces its entry
    game: str
    date: str  # ISO 8601, in local time with its offset
    seed: int
    players: list[str]
    scores: list[int]
    moves: list[str]
    levels: list[str | None] = field(default_factory=list)  # by player; None for a person
    # What the records count as one game each, if not `scores`: the games of a YES sheet.
    rounds: list[list[int]] = field(default_factory=list)
    rules: str = ""  # scores under different rules are not compared; empty for the usual ones
    ranking: str = ""  # the list of best scores that it may enter, if any
    won: bool | None = None  # for a game of one player, where there is a score to beat
    settings: dict[str, Any] = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)
    id: int = 0  # given by the history
