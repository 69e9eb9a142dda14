from dataclasses import replace
from itertools import product
from statistics import mean, stdev

import pytest

from tests.review.games import advised, finished, sheet
from thsdos.engine.seats import Seat
from thsdos.games.yes.computer.review import review
from thsdos.games.yes.computer.values import Values
from thsdos.games.yes.match import Settings, YesMatch
from thsdos.games.yes.rules import Position, Score, Shake, Type
from thsdos.pc.errands import Cancelled
from thsdos.pc.refusal import Refusal

ONE_GAME = 245.9047


def leaving(*free, points=0):
    """A sheet of one game, with `points` written in ones."""
    return (tuple(None if kind in free else points * (kind == Type.ONES) for kind in Type),)


def from_snapshot(sheets, dice, shakes, player=0):
    start = Position(1, sheets, player, dice, shakes)
    return YesMatch(Settings(1, start), [Seat()] * len(sheets), 1)


@pytest.mark.parametrize(("players", "games"), [(1, 1), (2, 1), (3, 1), (4, 1), (2, 2)])
def test_the_computers_own_games_lose_nothing(players, games):
    match = finished(sheet(players, players, games))
    found = review(match)
    assert [player.loss for player in found.players] == [0] * players
    assert [player.score for player in found.players] == match.result.scores
    assert all(move.best == move.played for move in found.moves)
    assert all(move.exact for move in found.moves) == (games == 1)


def test_luck_is_what_the_shakes_changed():
    found = review(finished(sheet(4), "easy"))
    for seat, player in enumerate(found.players):
        own = [move for move in found.moves if move.player == seat]
        before = [ONE_GAME, *(move.expected for move in own)]
        shaken = sum(
            move.expected + move.loss - was for move, was in zip(own, before, strict=False)
        )
        assert player.luck == pytest.approx(shaken, abs=0.05)
        assert player.expected == pytest.approx(ONE_GAME, abs=0.01) and player.loss > 20


def test_on_an_estimated_sheet_luck_is_still_only_what_the_shakes_changed():
    match = finished(sheet(4, 1, 3), "easy")
    shaken = 0
    for before, move, after in zip(match.positions, match.moves, match.positions[1:], strict=False):
        if isinstance(move, Shake):
            values, kept = Values(before.sheet), tuple(map(bool, move.kept))
            shaken += values.best(after.dice, 3 - after.shakes)[1] - (
                values.worth(before.dice, 3 - before.shakes, kept)
                if before.shakes
                else values.before_shaking()
            )
    [player] = review(match).players
    assert player.luck == pytest.approx(shaken, abs=0.05) and abs(player.remainder) > 0.2


@pytest.mark.parametrize(
    ("seeds", "games"),
    [(30, 1), *(pytest.param(*case, marks=pytest.mark.slow) for case in [(400, 1), (40, 6)])],
)
def test_luck_averages_zero_even_for_a_poor_player(seeds, games):
    players = [review(finished(sheet(n, 1, games), "easy")).players[0] for n in range(seeds)]
    luck = [player.luck for player in players]
    allowed = 3 * stdev(luck) / seeds**0.5
    assert abs(mean(luck)) < allowed < mean(player.loss for player in players) / 2


@pytest.mark.parametrize("games", [1, 2])
def test_a_planted_blunder_heads_the_list(games):
    match = sheet(3, games=games)
    while not (isinstance(move := advised(match), Score) and move.kind == Type.LARGE_STRAIGHT):
        match.play(move)
    index, position = len(match.log), match.position
    match.play(Score(games - 1, Type(position.sheet[-1].index(None))))
    for _ in range(6):
        match.play(advised(match, "normal"))
    worst = review(finished(match)).costliest(position.player)[0]
    assert (worst.index, worst.best) == (index, str(move)) and worst.loss > 5


def test_a_loss_agrees_with_counting_every_roll():
    match = from_snapshot((leaving(Type.FREE_SPACE),), (1, 2, 3, 6, 6), shakes=2)
    match.play(Shake((1, 2, 0, 0, 0)))
    [worst] = review(finished(match)).costliest(0)
    rolls = mean(map(sum, product(range(1, 7), repeat=3)))
    assert worst.expected == pytest.approx(3 + rolls, abs=1e-3)
    assert (worst.best, worst.loss) == ("keep 6 6", pytest.approx(9, abs=1e-3))


def test_a_verdict_does_not_depend_on_the_dice_to_come():
    def first_verdict(chance):
        start = Position(chance, sheet(0, 1).position.sheets, 0, (1, 2, 4, 4, 6), 1)
        match = YesMatch(Settings(1, start), [Seat()], 0).replay(["keep 1 6"])
        return review(finished(match)).moves[0]

    assert first_verdict(1) == first_verdict(2) and first_verdict(1).costly


def one_behind():
    """Shaking the 4 again loses half a point, but a 5 would tie and a 6 would win."""
    sheets = leaving(points=29), leaving(Type.FREE_SPACE)
    return from_snapshot(sheets, (4, 6, 6, 6, 6), shakes=2, player=1)


def test_playing_for_the_win_is_no_blunder():
    found = review(finished(one_behind()))
    gamble, player = found.moves[0], found.players[1]
    assert (gamble.played, gamble.loss) == ("keep 6 6 6 6", 0)
    assert gamble.note == "Fewer points, but best for the win: 25%."
    assert player.expected + player.luck - player.loss == pytest.approx(player.score)


def test_giving_up_the_win_for_points_is_pointed_out():
    [move] = review(one_behind().replay(["score free space"])).moves
    assert move.note == "To win, keep 6 6 6 6: 25% against 0%."


def test_one_game_played_on_a_sheet_of_six_is_judged_as_one_game():
    alone = finished(sheet(7), "normal")
    in_third = [text.replace(" 1", " 3") if "score" in text else text for text in alone.log]
    among_six = sheet(7, games=6).replay([*in_third, "shake", "score yes 1"])
    found = review(among_six)
    assert found.players == review(alone).players and "only game 3" in found.remark
    assert all(move.exact for move in found.moves)
    assert {move.best[-1] for move in found.moves if "score" in move.best} == {"3"}


def test_unfinished_games_are_left_out_of_the_totals():
    match = sheet(2, games=3)
    while not match.result:
        match.play(advised(match))
    found = review(match)
    assert [player.score for player in found.players] == match.result.scores
    assert [player.loss for player in found.players] == [0, 0] and "unfinished" in found.remark
    *_, last_move, end = found.course(1)
    assert last_move == pytest.approx(end, abs=2) and found.share < 1


def test_a_log_that_starts_from_a_snapshot():
    whole = finished(sheet(5), "easy")
    middle = next(n for n in range(40, 50) if whole.positions[n].shakes == 2)
    rest = YesMatch(Settings(1, whole.positions[middle]), whole.seats, 5).replay(whole.log[middle:])
    later = [move for move in review(whole).moves if move.index >= middle]
    found = review(rest)
    assert [replace(move, index=move.index + middle) for move in found.moves] == later
    first = found.moves[0]
    assert found.players[first.player].expected == pytest.approx(first.expected + first.loss)
    with pytest.raises(Refusal, match="nothing to review"):
        review(YesMatch(Settings(1, whole.position), whole.seats, 5))


def test_progress_and_cancelling():
    seen = []
    with pytest.raises(Cancelled):
        review(finished(sheet(1)), lambda done, total: seen.append(done), lambda: len(seen) == 5)
    assert seen == [0, 1, 2, 3, 4]
