import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from tests.four.solving import every_way_score, open_spaces, played, position
from tests.support import require_module
from thsdos.games.four.computer import advisor, book, proof
from thsdos.games.four.computer.advisor import choose, hint, outcomes, ponder
from thsdos.games.four.computer.bitboard import result
from thsdos.games.four.computer.solver import outcome, score
from thsdos.games.four.rules import column_of, is_over
from thsdos.pc.errands import Cancelled
from thsdos.pc.refusal import Refusal

BALANCED = played("4333364344466")


@pytest.fixture
def judge():
    require_module("bitbully")
    from thsdos.games.four.computer import perfect

    return perfect


def after_polls(polls):
    calls = count()
    return lambda: next(calls) >= polls


def test_endings_score_as_they_do_when_every_way_is_tried():
    positions = [position(checkers, seed=checkers) for checkers in range(32, 42)]
    expected = [every_way_score(moves) for moves in positions]
    assert [score(moves) for moves in positions] == expected
    assert {result(value) for value in expected} == {-1, 0, 1}


@pytest.mark.parametrize(
    ("checkers", "seeds"),
    [
        ([*range(11), *range(18, 32)], range(2)),
        pytest.param(range(5, 36), range(2, 7), marks=pytest.mark.slow),
    ],
)
def test_scores_and_outcomes_agree_with_bitbully(judge, checkers, seeds):
    for moves in (position(length, seed) for length in checkers for seed in seeds):
        scores = judge.true_scores(moves)
        assert outcomes(moves) == {column: result(value) for column, value in scores.items()}, moves
        assert score(moves) == max(scores.values()), moves


def test_the_empty_board_is_won_in_the_centre_and_drawn_beside_it():
    assert outcomes([]) == dict(enumerate([-1, -1, 0, 1, 0, -1, -1]))


def test_full_columns_and_finished_games_have_no_outcomes():
    assert set(outcomes(played("444444"))) == {0, 1, 2, 4, 5, 6}
    assert outcomes(played("1212121")) == {}


def test_the_table_is_bounded_and_emptying_it_changes_no_answer(judge, monkeypatch):
    monkeypatch.setattr(proof, "MOST_PROOFS", 512)
    proof.TABLE.clear()
    sizes = []

    def watch():
        kept = [*proof.TABLE.successes.values(), *proof.TABLE.failures.values()]
        sizes.append(sum(map(len, kept)))

    moves = position(18, 13)
    assert score(moves, stop=watch) == judge.true_score(moves)
    assert len(sizes) > 6 and max(sizes) <= 512


def test_threads_can_share_the_table(judge):
    proof.TABLE.clear()
    positions = [[*moves, space] for moves in [position(16, 1)] for space in open_spaces(moves)]
    positions = [moves for moves in positions if not is_over(moves)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(score, positions)) == list(map(judge.true_score, positions))


@pytest.mark.parametrize(
    "work",
    [
        lambda stop: choose(BALANCED, "hard", 1, stop=stop),
        lambda stop: choose(BALANCED, "perfect", 1, stop=stop),
        lambda stop: hint(BALANCED, "easy", stop=stop).words,
        lambda stop: outcome(BALANCED, stop),
        lambda stop: outcomes(BALANCED, stop),
        lambda stop: ponder(BALANCED, stop),
    ],
)
def test_work_can_be_cancelled_midway(work):
    proof.TABLE.clear()
    with pytest.raises(Cancelled):
        work(after_polls(5))


def test_pondering_leaves_less_to_search_after_the_reply():
    def searched_after(thinking):
        moves = position(20, 1)
        proof.TABLE.clear()
        thinking(moves)
        before = proof.TABLE.searched
        choose([*moves, choose(moves, "normal", 1)], "perfect", 1)
        return proof.TABLE.searched - before

    assert searched_after(ponder) < searched_after(len) / 5


def test_pondering_ends_by_itself(monkeypatch):
    monkeypatch.setattr(advisor, "PONDER_SECONDS", 0)
    proof.TABLE.clear()
    ponder(BALANCED)
    assert proof.TABLE.searched == 0


@pytest.mark.parametrize("contents", [None, b"", b"not a book"])
def test_a_missing_or_damaged_book_is_named(contents, tmp_path, monkeypatch):
    monkeypatch.setattr(book, "OPENINGS", tmp_path / "book")
    monkeypatch.setattr(book, "_book", book._book.__wrapped__)
    if contents is not None:
        book.OPENINGS.write_bytes(contents)
    with pytest.raises(Refusal, match="opening books are missing or damaged"):
        outcomes([])


def test_perfect_wins_and_hints_with_bitbully_hidden():
    program = """
import sys
sys.modules["bitbully"] = None
from thsdos.games.four.computer import advisor, hints
from thsdos.games.four.rules import is_over, winning_spaces
moves = []
while not is_over(moves):
    moves.append(advisor.choose(moves, ("perfect", "normal")[len(moves) % 2], 1, varied=True))
print(bool(winning_spaces(moves)), len(moves) % 2, advisor.hint([], "perfect").words)
hints.SOLVING_SECONDS = 0
print(advisor.hint([], "perfect").words)
"""
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    exact, estimate = said.splitlines()
    assert exact.startswith("True 1 Hint: space 4") and "wins in 21" in exact
    assert "estimate" in estimate


@pytest.mark.parametrize(
    ("checkers", "seeds"),
    [
        ([*range(11), *range(19, 34)], range(2)),
        pytest.param(range(11, 30), range(2, 6), marks=pytest.mark.slow),
    ],
)
def test_perfect_keeps_the_result_and_is_within_a_move_of_the_best(judge, checkers, seeds):
    for moves, seed in ((position(length, seed), seed) for length in checkers for seed in seeds):
        scores = judge.true_scores(moves)
        best, got = max(scores.values()), scores[column_of(choose(moves, "perfect", seed, True))]
        is_near = judge.own_moves_to_the_end(moves, best) <= 7
        assert result(got) == result(best) and got >= best - (not is_near), moves


@pytest.mark.slow
def test_perfect_when_lost_sets_traps_that_an_everyday_player_falls_into(monkeypatch):
    def escapes():
        lost = [moves for seed in range(80) if outcome(moves := position(7, seed)) < 0]
        chosen = [[*moves, choose(moves, "perfect", 1)] for moves in lost]
        return sum(outcome([*moves, choose(moves, "normal", 1)]) >= 0 for moves in chosen)

    with_traps = escapes()
    monkeypatch.setattr(advisor, "TRAPS_TRIED", 1)
    assert with_traps > escapes()


def test_perfect_blocks_even_when_there_are_two_fours():
    assert choose(played("22334"), "perfect", 1) in (1, 5)


@pytest.mark.parametrize("level", ["hard", "perfect"])
def test_seeds_vary_the_play_only_when_asked_to(level, monkeypatch):
    monkeypatch.setattr(advisor, "HARD_DEPTH", 3)
    monkeypatch.setattr(advisor, "HARD_NODES", 0)

    def choices(varied):
        return [choose([4], level, seed, varied) for seed in range(6 if varied else 2)]

    assert len(set(choices(True))) > 1 and choices(True) == choices(True)
    assert len(set(choices(False))) == 1


def test_varied_hard_leans_between_near_moves_but_never_away_from_a_win(monkeypatch):
    monkeypatch.setattr(advisor, "HARD_DEPTH", 3)
    monkeypatch.setattr(advisor, "HARD_NODES", 0)
    assert len({choose(played("444444"), "hard", seed, True) for seed in range(8)}) > 1
    assert {choose(played("3344"), "hard", seed, True) for seed in range(8)} <= {2, 5}


@pytest.mark.slow
def test_hard_can_be_beaten_even_when_it_begins():
    moves = []
    while not is_over(moves):
        moves.append(choose(moves, ("hard", "perfect")[len(moves) % 2], 1, varied=True))
    assert len(moves) % 2 == 0 and outcome(moves) == -1


@pytest.mark.parametrize(
    ("levels", "columns"),
    [
        (("easy", "normal"), "3273726477432334223255"),
        (("normal", "easy"), "466367676"),
        pytest.param(("hard", "normal"), "46434446667477761333535", marks=pytest.mark.slow),
    ],
)
def test_unvaried_levels_play_as_saved_games_expect(levels, columns, monkeypatch):
    monkeypatch.setattr(advisor, "HARD_SECONDS", 60)
    moves = played(columns)
    assert [choose(moves[:turn], levels[turn % 2], 7) for turn in range(len(moves))] == moves
