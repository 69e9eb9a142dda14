import pytest

from thsdos.games.poker import view
from thsdos.games.poker.hands import POINTS, Hand
from thsdos.pc.screen import Screen


@pytest.mark.parametrize("hand", view.COLUMN_NAMES)
def test_the_labels_of_the_columns_stand_apart(hand):
    screen = Screen()
    view._paint_hands(screen, [Hand.NOTHING] * 5 + [hand] * 5, POINTS["english"])
    line = "".join(char for char, _ in screen.rows[21])
    assert line.split() == view.COLUMN_NAMES[hand].split() * 5
