import pytest

from tests.four.solving import every_way_score, open_spaces, position
from tests.review.games import THROWN_AWAY, advised, finished, four_game
from thsdos.games.four.computer.review import review
from thsdos.games.four.rules import column_of
from thsdos.pc.errands import Cancelled


@pytest.mark.parametrize("first", [0, 1])
def test_a_planted_blunder_heads_the_list(first):
    found = review(four_game(THROWN_AWAY, first))
    worst = found.costliest(first)[0]
    assert (worst.index, worst.played, worst.before, worst.after) == (6, "7", "win", "loss")
    assert 4 in worst.best_moves and worst.note == "A missed win: column 4 made four."
    starter, other = found.players[first], found.players[1 - first]
    assert (starter.expected, starter.score, other.expected, other.score) == (1, 0, 0, 1)
    assert starter.luck == other.loss  # all that one gains, the other gave away


@pytest.mark.slow
def test_a_blunder_planted_in_perfect_play_is_the_only_loss():
    match = four_game("")
    while len(match.moves) < 20:
        match.play(advised(match))
    options = review(finished(match.branch(20))).moves[20].options
    match.play(min(options, key=options.get))
    assert [move.index for move in review(finished(match)).moves if move.costly] == [20]


@pytest.mark.parametrize(
    "opening", ["4453", *(pytest.param(start, marks=pytest.mark.slow) for start in ("", "1"))]
)
def test_the_computers_own_moves_lose_nothing(opening):
    found = review(finished(four_game(opening)))
    assert [move.loss for move in found.moves[len(opening) :] if move.loss] == []
    assert len(found.moves) > 20


@pytest.mark.slow
def test_the_endings_agree_with_trying_everything():
    spaces = position(36, seed=1)
    found = review(four_game("".join(str(column_of(space) + 1) for space in spaces)))
    assert len(found.moves) == 36
    for move in found.moves[32:]:
        before = spaces[: move.index]
        rivals = {space: every_way_score([*before, space]) for space in open_spaces(before)}
        assert move.options == {
            column_of(space) + 1: 0.5 if score == 0 else score < 0
            for space, score in rivals.items()
        }
    for move, following in zip(found.moves, found.moves[1:], strict=False):
        assert following.expected + following.loss == 1 - move.expected


def test_an_unfinished_game_is_scored_by_best_play():
    found = review(four_game("3"))
    assert [player.score for player in found.players] == [0.5, 0.5]
    assert found.moves[0].best_moves == [4] and not found.finished


def test_progress_and_cancelling():
    seen = []
    with pytest.raises(Cancelled):
        review(four_game(THROWN_AWAY), lambda *told: seen.append(told), lambda: len(seen) == 2)
    assert seen == [(0, 8), (1, 8)]
