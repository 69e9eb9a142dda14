"""The headline gives luck and skill to the player who had them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import judge
from thsdos.engine.match import played_out
from thsdos.engine.review import Account, Review
from thsdos.engine.seats import Level, Seat
from thsdos.front.review.commentary import headline, names_in
from thsdos.games.yes.match import Settings, YesMatch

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


FIGURES = st.floats(0, 300)
ACCOUNTS = st.builds(
    Account,
    st.just("Ann"),
    st.integers(0, 400),
    FIGURES,
    FIGURES,
    st.floats(-20, 20),
    st.sampled_from([0, 25]),
)


@given(st.lists(ACCOUNTS, min_size=1, max_size=3))
def test_a_headlines_figures_add_up(players):
    result, causes = headline(Review("yes", players, []), ["Ann"] * 3).split(": ")
    whole, *expected = [*map(int, re.findall(r"\d+", result))] or [0]
    terms = re.findall(r"(added|earned|cost) (\d+)", causes)
    signed = (-int(points) if verb == "cost" else int(points) for verb, points in terms)
    assert sum(expected) + sum(signed) == whole


def test_a_head_start_is_not_taken_for_luck():
    match = YesMatch(Settings(1, head_starts=(100, 0)), [Seat(level=Level.PERFECT)] * 2, 1)
    words = headline(review := judge(played_out(match)), names_in(review))
    luck = round(review.players[0].luck - review.players[1].luck)
    assert "head start added 100" in words and f" {abs(luck)}," in words
