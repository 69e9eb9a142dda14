import random
from statistics import mean

import numpy as np
import pytest

from benchmarks.poker_search import PLAYERS
from tests.support import slow_but
from thsdos.games.poker.cards import PACK, POINTS, best_hand
from thsdos.games.poker.computer.grids import hand_points
from thsdos.games.poker.computer.search import Seen, expected, is_exact, ranked_moves
from thsdos.games.poker.rules import COLUMNS, DISCARD, DISCARD_COST, ROWS, SPACES


def part_played(seed, moves, scoring="english", discards=0, touching=False):
    """A position after the given moves, or after that many random ones, and the next card."""
    chance = random.Random(seed)
    pack = chance.sample(PACK, len(PACK))
    if isinstance(moves, int):
        moves = chance.sample(SPACES, moves)
    return Seen(scoring, discards, tuple(zip(moves, pack, strict=False)), touching), pack[
        len(moves)
    ]


def legal_moves(seen):
    moves = [move for move, _ in seen.played]
    free = [space for space in SPACES if space not in moves]
    if seen.touching and moves:
        return [
            space
            for space in free
            if any(abs(space // 5 - at // 5) < 2 and abs(space % 5 - at % 5) < 2 for at in moves)
        ]
    return free + [DISCARD] * (bool(free) and moves.count(DISCARD) < seen.discards_allowed)


def unseen(seen):
    return sorted(set(PACK) - {card for _, card in seen.played})


def by_brute_force(seen):
    if moves := legal_moves(seen):
        return mean(
            max(by_brute_force(seen.after(move, card)) for move in moves) for card in unseen(seen)
        )
    grid = dict(seen.played)
    hands = [best_hand([grid[space] for space in line]) for line in ROWS + COLUMNS]
    return sum(POINTS[seen.scoring][hand] for hand in hands) - DISCARD_COST * (
        len(seen.played) - 25
    )


@pytest.mark.parametrize("scoring", POINTS)
def test_hands_score_in_bulk_as_they_do_singly(scoring):
    chance = random.Random(1)
    # A short pack of the ace, two and nine up makes the rare hands common.
    short = [card for card in PACK if card % 13 in (0, 8, 9, 10, 11, 12)]
    hands = [chance.sample(pack, 5) for pack in (PACK, short, short[:7], PACK[:6]) * 1000]
    assert {best_hand(hand) for hand in hands} == set(POINTS[scoring])
    assert hand_points(np.array(hands).T, scoring).tolist() == [
        POINTS[scoring][best_hand(hand)] for hand in hands
    ]


@pytest.mark.parametrize("scoring", slow_but(POINTS, "english"))
@pytest.mark.parametrize(
    ("moves", "discards"),
    [([DISCARD, *SPACES], 5), (24, 0), (23, 0), (range(23), 0), ([DISCARD, *range(24)], 3)],
)
def test_the_end_is_searched_exactly(scoring, moves, discards):
    seen, _ = part_played(3, moves, scoring, discards)
    assert is_exact(seen) and expected(seen) == pytest.approx(by_brute_force(seen))


@pytest.mark.parametrize("touching", [False, True])
@pytest.mark.parametrize("cards", [21, 22])
def test_an_exact_figure_is_the_mean_of_the_best_that_can_follow(cards, touching):
    corner_last = [space for space in SPACES if space not in (18, 19, 23, 24)] + [18]
    seen, _ = part_played(5, corner_last[:cards], "american", touching=touching)
    best = [
        max(expected(seen.after(move, card)) for move in legal_moves(seen)) for card in unseen(seen)
    ]
    assert is_exact(seen) and expected(seen) == pytest.approx(mean(best))


def test_earlier_figures_are_called_estimates():
    assert not is_exact(part_played(1, 20)[0]) and not is_exact(part_played(1, 23, discards=1)[0])


@pytest.mark.parametrize("cards", [0, 1, 9, 21, 24])
def test_a_move_is_worth_what_is_expected_after_it(cards):
    seen, card = part_played(cards, cards, discards=2)
    ranked = ranked_moves(seen, card, also=legal_moves(seen))
    assert sorted(move for move, _ in ranked) == legal_moves(seen)
    assert [value for _, value in ranked] == sorted(dict(ranked).values(), reverse=True)
    assert all(value == expected(seen.after(move, card)) for move, value in ranked)


def test_mirror_images_are_worth_the_same():
    seen, card = part_played(2, [12], "american")
    values = dict(ranked_moves(seen, card, also=legal_moves(seen)))
    assert len({values[space] for space in (10, 11, 14, 2, 7, 22)}) == 1
    assert len({values[space] for space in (0, 6, 9, 24)}) == 1 and values[0] != values[10]


@pytest.mark.parametrize("touching", [False, True])
def test_a_deal_played_crosswise_is_judged_alike(touching):
    seen, _ = part_played(4, [12, 13, 7, 8, 18, 19], "american", touching=touching)
    crosswise = tuple((move % 5 * 5 + move // 5, card) for move, card in seen.played)
    assert expected(Seen("american", 0, crosswise, touching)) == expected(seen)


@pytest.mark.parametrize("scoring", slow_but(POINTS, "english"))
def test_cards_that_must_touch_do(scoring):
    seen = Seen(scoring, 0, (), touching=True)
    for card in random.Random(6).sample(PACK, 25):
        moves = [move for move, _ in ranked_moves(seen, card)]
        assert set(moves) <= set(legal_moves(seen))
        seen = seen.after(moves[0], card)


def test_the_look_ahead_keeps_to_spaces_that_touch():
    seen, _ = part_played(7, [0, 6, 12, 18, 19, 23], "american", touching=True)
    assert expected(seen) < expected(Seen("american", 0, seen.played)) - 0.01


def test_cards_that_must_touch_start_away_from_the_edge():
    move, _ = ranked_moves(Seen("english", 0, (), touching=True), 5)[0]
    assert 0 < move // 5 < 4 and 0 < move % 5 < 4


def test_a_deal_begun_crosswise_is_carried_on_crosswise():
    seen = crosswise = Seen("american", 0, ())
    for turn, card in enumerate(random.Random(8).sample(PACK, 14)):
        move, value = ranked_moves(seen, card)[0]
        if turn > 5:
            assert ranked_moves(crosswise, card)[0][1] == value
        seen, crosswise = seen.after(move, card), crosswise.after(move % 5 * 5 + move // 5, card)


def test_the_benchmarks_luck_accounts_for_most_of_the_spread():
    scores, luck = np.array([PLAYERS["judge"].play(Seen("american", 0, ()), n) for n in range(6)]).T
    assert (scores - luck).std() < scores.std() / 3
