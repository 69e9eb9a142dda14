"""The daily game of YES: the same luck for everyone."""

import json
import random
from hashlib import sha256

import pytest

from tests.daily.days import whole_game
from tests.history_support import filed
from thsdos.engine.seats import Seat
from thsdos.games.yes.match import daily_game
from thsdos.games.yes.rules import Score, Shake, Type


def die(*day_turn_shake_and_place):
    text = "yes " + " ".join(map(str, day_turn_shake_and_place))
    return 1 + int(sha256(text.encode()).hexdigest(), 16) % 6


def at_random(day, seed):
    """After each shake of a game: the match, the turn, the shake and which dice were held."""
    chance, match = random.Random(seed), daily_game(day, Seat())
    for turn, kind in enumerate(chance.sample(list(Type), len(Type)), 1):
        for shake in range(1, chance.randint(1, 3) + 1):
            places = chance.sample(range(5), chance.randrange(5)) if shake > 1 else []
            held = [place in places for place in range(5)]
            match.play(Shake.keeping(match.position.dice, held) if places else Shake())
            yield match, turn, shake, held
        match.play(Score(0, kind))


@pytest.mark.parametrize("seed", range(10))
def test_no_choice_changes_a_later_shake(seed):
    day = 20261201 + seed
    for match, turn, shake, held in at_random(day, seed):
        for place, face in enumerate(match.position.dice, 1):
            assert held[place - 1] or face == die(day, turn, shake, place)


def test_it_is_one_game_alone_and_the_next_sheet_is_an_ordinary_one(lines):
    lines("yes", "--daily", typed=[*whole_game("yes"), "new", *whole_game("yes")])
    first, second = filed()
    assert (first.players, len(first.rounds), first.ranking) == (["Player 1"], 1, "daily")
    assert not second.ranking and second.seed != first.seed


def test_a_review_from_the_history_meets_the_same_dice(as_user, lines, run):
    [*_, (match, *_)] = at_random(20261225, 1)
    lines("yes", "--daily", typed=match.log)
    [player] = json.loads(run("thsdos", "review", "--json").stdout)["players"]
    assert player["score"] == match.position.totals[0][0] == filed()[0].scores[0]
