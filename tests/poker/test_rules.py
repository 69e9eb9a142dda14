from collections import Counter
from itertools import combinations

import pytest

from thsdos.engine.seats import Seat
from thsdos.games.poker.cards import PACK, POINTS, Hand, best_hand, code, shuffled_pack
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import DISCARD, Plain, Put, Settings
from thsdos.pc.chance import Chance
from thsdos.pc.refusal import Refusal

CARDS = {code(card): card for card in PACK}


@pytest.mark.slow
def test_all_2598960_hands():
    counts = Counter(map(best_hand, combinations(PACK, 5)))
    known = [4, 36, 624, 10200, 3744, 54912, 5108, 123552, 1098240, 1302540]
    assert [counts[hand] for hand in Hand] == known


@pytest.mark.parametrize(
    ("cards", "english", "american"),
    [
        ("AS KS QS JS TS", 30, 100),
        ("AH 2H 3H 4H 5H", 30, 75),
        ("9C 9D 9H 9S", 16, 50),
        ("AS KD QS JS TS", 12, 15),
        ("3C 2D AH 5S 4S", 12, 15),
        ("QC KD AH 2S 3S", 0, 0),
        ("2C 2D 2H KS KD", 10, 25),
        ("2C 2D 2H", 6, 10),
        ("KH AH 2H 3H 4H", 5, 20),
        ("2H 3H 4H 5H", 0, 0),
        ("2C 2D 7H 7S", 3, 5),
        ("2C 2D", 1, 2),
        ("", 0, 0),
    ],
)
def test_points(cards, english, american):
    hand = best_hand([CARDS[name] for name in cards.split()])
    assert (POINTS["english"][hand], POINTS["american"][hand]) == (english, american)


def test_the_shuffle_is_the_stated_one():
    pack, chance = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"], Chance(1988)
    for i in range(51, 0, -1):
        j = chance.below(1 << 15) % (i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    assert [code(card) for card in shuffled_pack(1988)] == pack


def after(*places, **rules):
    match = PokerMatch(Settings(**rules), [Seat()], 1)
    for place in places:
        match.play(Plain.TURN)
        match.play(Put(place))
    return match


def assert_refused(match, action, why):
    before = match.position, list(match.log)
    with pytest.raises(Refusal, match=why):
        action()
    assert (match.position, match.log) == before


def test_undo_returns_a_placed_card_face_up():
    match = after(3, 7)
    card = match.position.grid[7]
    match.undo()
    assert (match.position.card, match.position.grid[7]) == (card, None)


def test_undo_returns_a_discard_and_its_points_but_not_the_card_before():
    match = after(3, DISCARD)
    assert (match.position.score, match.position.discards_left) == (-2, 4)
    match.undo()
    deal = match.position
    assert (deal.score, deal.discards_left, deal.card) == (0, 5, shuffled_pack(1)[1])
    assert_refused(match, match.undo, "twice")


@pytest.mark.parametrize("place", [3, DISCARD])
def test_no_undo_once_the_next_card_is_turned_up(place):
    match = after(place)
    match.play(Plain.TURN)
    assert_refused(match, match.undo, "next card has been turned up")


def test_no_undo_at_the_start():
    match = after()
    assert_refused(match, match.undo, "Nothing to undo")


def test_a_card_played_again_can_be_undone_again():
    match = after(3)
    match.undo()
    match.play(Put(4))
    assert match.undo() == Put(4)


def test_the_25th_card_can_be_undone():
    match = after(*range(25))
    assert_refused(match, lambda: match.play(Plain.TURN), "full")
    assert match.position.full and match.position.card is None
    assert match.undo() == Put(24) and not match.position.full


def test_a_refused_move_does_not_use_up_the_undo():
    match = after(3)
    assert_refused(match, lambda: match.play(Put(4)), "Turn up a card")
    assert_refused(match, lambda: match.play(Put(DISCARD)), "Turn up a card")
    assert match.undo() == Put(3)


@pytest.mark.parametrize("allowed", [0, 2, 5])
def test_one_discard_too_many_is_refused(allowed):
    match = after(*[DISCARD] * allowed, discards=allowed)
    match.play(Plain.TURN)
    assert_refused(match, lambda: match.play(Put(DISCARD)), "No discards left")


def test_a_second_card_cannot_be_turned_while_one_is_face_up():
    match = PokerMatch(Settings(), [Seat()], 1)
    match.play(Plain.TURN)
    with pytest.raises(Refusal):
        match.play(Plain.TURN)
    assert match.log == ["turn"]
