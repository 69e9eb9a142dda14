"""A history in a test's own home folder, and entries to put in it."""

from itertools import count

import pytest

from thsdos.engine.history.store import History, entries
from thsdos.engine.match import Entry

_tokens = count()


def game(**fields):
    usual = {
        "token": f"token-{next(_tokens)}",
        "game": "four",
        "date": "2026-03-01T12:00:00+01:00",
        "seed": 1,
        "players": ["Ann", "Bob"],
        "scores": [1, 0],
        "moves": list("1212121"),
    }
    return Entry(**usual | fields)


def filed():
    """Every entry of the present user's history, oldest first."""
    with History(pytest.fail).reading() as database:
        return entries(database, "SELECT id FROM games ORDER BY id")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def history(home, warnings):
    return History(warnings.append)
