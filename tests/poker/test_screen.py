import pytest

from thsdos.games.poker import classic_screen
from thsdos.games.poker.hands import POINTS, Hand
from thsdos.pc.screen import Screen


@pytest.mark.parametrize("hand", classic_screen.COLUMN_NAMES)
def test_the_labels_of_the_columns_stand_apart(hand):
    screen = Screen()
    classic_screen._paint_hands(screen, [Hand.NOTHING] * 5 + [hand] * 5, POINTS["english"])
    line = "".join(char for char, _ in screen.rows[21])
    assert line.split() == classic_screen.COLUMN_NAMES[hand].split() * 5
