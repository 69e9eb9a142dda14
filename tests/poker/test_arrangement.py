import pytest

from benchmarks.poker_arrangement import score
from thsdos.games.poker.cards import shuffled_pack
from thsdos.games.poker.computer.arrangement import best_arrangement


def test_it_finds_a_planted_grid():
    # Four royal flushes and a fifth row: five fours down the columns, which nothing can beat.
    royals = [13 * suit + rank for suit in range(4) for rank in (9, 10, 11, 12, 0)]
    grid = best_arrangement([*royals, 1, 2, 3, 4, 5], "american")
    assert sorted(grid) == sorted([*royals, 1, 2, 3, 4, 5])
    assert score(grid, "american") == 4 * 100 + 75 + 5 * 50


@pytest.mark.slow
def test_the_order_of_the_cards_changes_nothing():
    cards = shuffled_pack(1)[:25]
    grid = best_arrangement(cards, "english")
    assert grid == best_arrangement(cards[::-1], "english") and score(grid, "english") >= 75
