"""Killed at random, and played at random."""

import random
import re
import time
from itertools import pairwise

import pytest

from tests.support import (
    DOWN,
    F1,
    F3,
    GAMES,
    LEFT,
    RIGHT,
    SPACES,
    UP,
    save_files,
    saved_match,
    screen_of,
    settled,
)
from thsdos.games.four import rules as four
from thsdos.games.poker.rules import DISCARD
from thsdos.games.yes.rules import Type

pytestmark = pytest.mark.slow

LANDS = "\x1b[24~"  # a key that means nothing, but brings down a falling checker
A_LONG_BOARD = "3 10 4 7 5 1 17 12 24 2 9 8 15 11 18 25 19 16 31 26 32 6 14 23 13 21 22 30"


def a_long_game(game, chance):
    if game == "yes":
        turns = (f"sy10010y01101y{kind}y{number}y" * 2 for kind in "nwrkp" for number in "123")
        return "".join(turns)
    if game == "robin":
        return "nnnnnnbnnb" * 8 + "v12"
    if game == "poker":
        return " d du" + "".join(f" {space}" for space in chance.sample(SPACES, 25))
    return "".join(f"{space}\r" for space in A_LONG_BOARD.split())


def in_both_views(game, chance):
    """Every other turn or so is played after F3."""
    if game == "yes":
        classic, modern = "sy10010y01101y{}y1y", F3 + " 14 25 {}" + RIGHT + "\r" + F3
        turns = [
            (modern if player else classic).format(kind) for kind in "nwrkp" for player in (0, 1)
        ]
    else:
        turns = [
            f"{space}\r" if chance.random() < 0.5 else f"{F3}{four.column_of(int(space)) + 1}{F3}"
            for space in A_LONG_BOARD.split()
        ]
    return re.findall(r"\x1b..|.", "".join(turns), re.S)


@pytest.mark.parametrize(
    ("game", "keys_of"),
    [*((game, a_long_game) for game in GAMES), ("yes", in_both_views), ("four", in_both_views)],
)
def test_twenty_kills_lose_no_move_and_change_no_luck(game, keys_of, play, tmp_path):
    chance = random.Random(game)
    keys = keys_of(game, chance)
    cuts = [0, *sorted(chance.sample(range(4, len(keys)), 20))]
    program = play(game, "--seed", 7)
    for start, end in pairwise(cuts):
        before = screen_of(program.type("".join(keys[start:end]) + LANDS))
        program.kill()
        program = play(game).answer("y")
        assert screen_of(program) == before
    unbroken = play(game, "--seed", 7, env={"XDG_STATE_HOME": str(tmp_path / "other")})
    assert screen_of(program.type("".join(keys[cuts[-1] :]) + LANDS)) == screen_of(
        unbroken.type("".join(keys) + LANDS)
    )


def test_a_kill_in_the_middle_of_saving_leaves_a_whole_save(play, home):
    chance = random.Random(3)
    program = settled(play("robin", "--seed", 7).type("n"))
    for _ in range(15):
        program.type("n" + "b" * 400)
        time.sleep(chance.uniform(0.001, 0.03))
        program.kill()
        program.read(0)
        assert len(saved_match(home).moves) >= program.text.count("UNDER THE")
        program = settled(play("robin").answer("y"))


def check_yes(match):
    state = match.position
    used = [
        sum(points is not None for column in sheet for points in column) for sheet in state.sheets
    ]
    assert used[0] - used[1] == state.player
    assert len(state.dice) == 5 and set(state.dice) <= set(range(1, 7)) and state.shakes <= 3
    fixed = {Type.FULL_HOUSE: 25, Type.SMALL_STRAIGHT: 30, Type.LARGE_STRAIGHT: 40, Type.YES: 50}
    for column in state.sheets[0] + state.sheets[1]:
        for kind, points in zip(Type, column, strict=True):
            top = range(0, 6 * (kind + 1), kind + 1) if kind <= Type.SIXES else range(5, 31)
            assert points in (None, 0, *([fixed[kind]] if kind in fixed else top))


def check_four(state):
    for turn, space in enumerate(state.position.spaces):
        earlier = state.position.spaces[:turn]
        assert space in four.SPACES and space not in earlier and not four.is_over(earlier)
        assert space <= 7 or space - 7 in earlier


def check_robin(match):
    state = match.position
    assert len(set(state.called)) == len(state.called) and set(state.called) <= set(range(1, 76))


def check_poker(state):
    placed = [move for move in state.position.places if move != DISCARD]
    assert len(set(placed)) == len(placed) and set(placed) <= set(range(25))
    assert state.position.places.count(DISCARD) <= 5


NOISE = [*"\r\b\x7f\x00\x04\x13?é李x%'\"", F1, DOWN, LEFT, "\x1b[24~", "\x1b[<0;30;9M", "\x1bx"]
FOUR_KEYS = [*(f"{space}\r" for space in four.SPACES), "u\r", "4444\r", *"1234567n"]
PASTE, CLICKS = (
    "\x1b[200~zy 4444\r\x1b[201~",
    [f"\x1b[<0;{x};{y}M" for x in (5, 30, 56) for y in (4, 12, 20)],
)
NOISE += [F3, F3, PASTE, "à", "４", UP, RIGHT, *CLICKS]
RANDOM_PLAY = {
    "yes": ([*"yyyyyyyyyy+ss00112345667nwhuixrkfmleptv\r\r\r\r    "], check_yes),
    "four": (FOUR_KEYS, check_four),
    "mfour": (FOUR_KEYS, check_four),
    "robin": ([*"nnnnnnnnncyybvsa12 \r\r" * 3, "\x1bn", "sy"], check_robin),
    "poker": ([*"      \r\r\r12345dutsyn"], check_poker),
}


@pytest.mark.parametrize("game", GAMES)
def test_ten_thousand_random_keys_break_no_rule(game, play, home):
    chance, (keys, check) = random.Random(game), RANDOM_PLAY[game]
    program = play(game, "--seed", 11, "--printer", "printed", size=(80, 24))
    states = set()
    for _ in range(100):
        typed = (chance.choice(NOISE if chance.random() < 0.08 else keys) for _ in range(100))
        settled(program.type("".join(typed) + LANDS))
        if save_files(home, "*-????????????.json"):
            check(state := saved_match(home))
            states.add(repr(vars(state)))
    assert len(states) > 40
    assert program.type("\x03").exit_status() == 130 and b"Traceback" not in program.output
