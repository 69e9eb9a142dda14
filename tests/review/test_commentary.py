"""The headline gives luck and skill to the player who had them."""

import pytest

from thsdos.engine.review import Account, Review
from thsdos.front.commentary import headline, names_in

# With 200 expected, luck is the score less 200, plus the loss.
CARELESS_AND_LUCKY = Account("Ann", score=230, expected=200, loss=25)  # luck 55
CAREFUL = Account("Bob", score=210, expected=200, loss=5)  # luck 15
CAREFUL_AND_AHEAD = Account("Cy", score=235, expected=200, loss=2)  # luck 37


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("players", "words"),
    [
        (
            [CARELESS_AND_LUCKY, CAREFUL],
            "Ann won by 20 points: weaker play cost 20, but good luck added 40.",
        ),
        (
            [CARELESS_AND_LUCKY, CAREFUL_AND_AHEAD],
            "Cy won by 5 points: better play earned 23, but bad luck cost 18.",
        ),
        (
            [CAREFUL, CAREFUL_AND_AHEAD],
            "Cy won by 25 points: better play earned 3, and good luck added 22.",
        ),
    ],
)
def test_skill_is_credited_to_whoever_gave_away_less(players, words, order):
    review = Review("yes", players[::order], [])
    assert headline(review, names_in(review)) == words
