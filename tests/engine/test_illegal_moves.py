"""The rules refuse a move that no view would offer, whoever hands it to them."""

import pytest

from thsdos.games.four.rules import Board
from thsdos.games.poker.rules import Deal, Plain, Put, Settings, Swap, Variation
from thsdos.games.yes.rules import Position, Score, Shake, Type, blank_sheet
from thsdos.pc.refusal import Refusal

SHAKEN = Position(1, (blank_sheet(2),), dice=(1, 2, 3, 4, 5), shakes=1)
FACE_UP = Deal.dealt(1, Settings()).after(Plain.TURN)
LAID_OUT = Deal.dealt(1, Settings(discards=0, variation=Variation.SWAPPING))


@pytest.mark.parametrize(
    ("position", "move"),
    [
        *((Board(), column) for column in (0, -1, 8)),
        *((SHAKEN, Shake(kept)) for kept in [(6, 6, 6, 6, 0), (2, 1, 0, 0, 0), (1, 0), (0,) * 6]),
        *((SHAKEN, Score(game, Type.ONES)) for game in (-1, 2)),
        *((FACE_UP, Put(place)) for place in (-1, 26)),
        *((LAID_OUT, Swap(0, other)) for other in (-1, 25)),
    ],
)
def test_an_impossible_move_is_refused(position, move):
    with pytest.raises(Refusal):
        position.after(move)
