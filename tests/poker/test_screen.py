import pytest

from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.views import card_table
from thsdos.pc.screen import Screen


@pytest.mark.parametrize("hand", card_table.COLUMN_NAMES)
def test_the_labels_of_the_columns_stand_apart(hand):
    screen = Screen()
    card_table._paint_hands(screen, [Hand.NOTHING] * 5 + [hand] * 5, POINTS["english"])
    line = "".join(char for char, _ in screen.rows[21])
    assert line.split() == card_table.COLUMN_NAMES[hand].split() * 5
