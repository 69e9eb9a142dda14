"""Which saves there are, by their names alone. `saves.py` says what each shelf is for."""

import os
import re

from thsdos.pc.folders import state_folder

CURRENT, KEPT, ASIDE, UNFILED = "", ".kept", ".aside", ".unfiled"
_FILE_NAME = re.compile(r"([a-z]+)-([0-9a-f]{12})(\.\w+|)\.json")


def save_files() -> list[tuple[str, ...]]:
    """The game, token and shelf of each."""
    try:
        names = os.listdir(state_folder())
    except OSError:
        return []
    return [found.groups() for found in map(_FILE_NAME.fullmatch, names) if found]


def games_on(shelf: str) -> set[str]:
    return {game for game, _, its in save_files() if its == shelf}
