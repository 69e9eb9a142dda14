import pytest

from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.views import card_table
from thsdos.pc.screen import Screen


@pytest.mark.parametrize("scoring", POINTS)
@pytest.mark.parametrize("hand", list(Hand)[:-1])
def test_the_labels_of_the_columns_stand_apart_in_whole_words(hand, scoring):
    screen = Screen()
    card_table._paint_hands(screen, [Hand.NOTHING] * 5 + [hand] * 5, POINTS[scoring])
    upper, lower = ("".join(char for char, _ in screen.rows[y]).split() for y in (21, 22))
    assert upper == upper[: len(upper) // 5] * 5 and lower == lower[: len(lower) // 5] * 5
    assert {*upper, *lower} - {"2", str(POINTS[scoring][hand])} <= set(hand.value.split())
    assert lower[-1] == str(POINTS[scoring][hand])
