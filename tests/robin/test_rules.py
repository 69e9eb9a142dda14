import hashlib

import pytest

from thsdos.games.robin import verdicts
from thsdos.games.robin.bingo.calls import next_call
from thsdos.games.robin.bingo.cards import PLAIN_CARDS
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.pc.chance import Chance
from thsdos.pc.refusal import Refusal

NUMBERS, card, find_pattern = range(1, 76), KINDS[75].card, KINDS[75].patterns().find


def check(claim, called, pattern):
    return verdicts.check(claim, called, pattern, KINDS[75])


def test_giving_up_takes_exactly_5000_draws():
    chance, counted = Chance(1), Chance(1)
    assert next_call(chance, NUMBERS) is None
    for _ in range(5000):
        counted.below(75)
    assert chance == counted


def test_all_999_cards_are_sound_and_different():
    for number in PLAIN_CARDS:
        squares = card(number)
        assert len(set(squares)) == 25 and squares[12] == 0
        assert all((n - 1) // 15 == square % 5 for square, n in enumerate(squares) if square != 12)
    assert len({frozenset(card(number)) for number in PLAIN_CARDS}) == 999


def test_the_cards_never_change():
    digest = hashlib.sha256(bytes(n for number in PLAIN_CARDS for n in card(number))).hexdigest()
    assert digest[:16] == "03d79ade1b8e66ce"


@pytest.mark.parametrize(
    ("called", "win", "words"),
    [
        ([6, 21, 43, 49, 61], "line", "WINS with row 1."),
        ([5, 16, 47, 68], "line", "WINS with row 3."),
        ([43, 34, 37, 31], "line", "WINS with column B."),
        ([6, 23, 59, 72], "line", "WINS with the diagonal from top left."),
        ([61, 50, 19, 9], "line", "WINS with the diagonal from top right."),
        ([6, 21, 43, 49, 64], "line", "not yet"),
        ([6, 61, 9, 72], "line", "not yet"),
        ([6, 61, 9, 72], "corners", "WINS with the four corners."),
        ([6, 21, 43, 49, 61], "corners", "not yet"),
        (NUMBERS, "blackout", "WINS with the whole card."),
        (set(NUMBERS) - {72}, "blackout", "not yet"),
    ],
)
def test_claims_on_card_1(called, win, words):
    verdict = check("1", list(called), find_pattern(win))
    assert words in verdict.words and verdict.is_good == ("WINS" in words)


@pytest.mark.parametrize(
    ("claim", "win", "words"),
    [
        ("1 16 31 46 61", "line", "WINS"),
        ("B1, i16, free, G-46, O61", "line", "WINS"),
        ("31 32 33 34", "line", "WINS"),
        ("1 2 3 4", "line", "cannot make a line"),
        ("1 1 1 1 1", "line", "cannot make a line"),
        ("1 2 16 17 31", "line", "cannot make a line"),
        ("1 16 31 46 75", "line", "not yet. Not called: 75."),
        ("1 2 61 62", "corners", "WINS"),
        ("1 16 31 46 61", "blackout", "cannot make the whole card"),
    ],
)
def test_claims_on_an_ordinary_card(claim, win, words):
    assert words in check(claim, range(1, 71), find_pattern(win)).words


@pytest.mark.parametrize("claim", ["0", "1000", "1 76", "bingo", ",", "1 2 x"])
def test_a_claim_that_makes_no_sense_is_refused(claim):
    with pytest.raises(Refusal):
        check(claim, NUMBERS, find_pattern("line"))
