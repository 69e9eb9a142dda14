"""The text that V adds to `STAT`, byte for byte as the original wrote it."""

from collections.abc import Sequence

from thsdos.games.yes.rules import six_totals
from thsdos.pc.text import dos_text

NAME = "STAT"
SEPARATOR = "  -  "
AFTER_DATE = (":   ", ":  ")  # by player


def record_text(names: Sequence[str], date: str, totals: Sequence[Sequence[int]]) -> str:
    lines = []
    for name, ending, scores in zip(names, AFTER_DATE, totals, strict=True):
        six = six_totals(scores)
        games = [f"Game {number} = {points:4};  " for number, points in enumerate(six, 1)]
        lines += [name + SEPARATOR + date + ending, "".join(games[:3]), "".join(games[3:]), ""]
    return dos_text(lines)
