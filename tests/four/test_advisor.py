import random
import sys

import pytest

from tests.support import require_module, saved_match, settled, slow_but
from thsdos.games.four.computer.advisor import choose, hint
from thsdos.games.four.computer.bitboard import BITS, above, bit
from thsdos.games.four.computer.judge import fitted_judge
from thsdos.games.four.computer.search import Search
from thsdos.games.four.rules import column_of, is_over, landing, winning_spaces
from thsdos.pc.extras import require_extra
from thsdos.pc.refusal import Refusal


def random_move(moves, chance):
    return chance.choice([space for column in range(7) if (space := landing(moves, column))])


def winner(first, second):
    moves = []
    while not is_over(moves):
        moves.append((first, second)[len(moves) % 2](moves))
    return 2 - len(moves) % 2 if winning_spaces(moves) else None


def level(name, seed=1):
    return lambda moves: choose(moves, name, seed)


def three_rules(chance):
    """A child who takes a four, blocks a four, and otherwise plays anywhere."""

    def move(moves):
        search = Search(moves)
        return (
            search.winning_spaces() or search.blocking_spaces() or [random_move(moves, chance)]
        )[0]

    return move


def test_above_is_everything_over_the_lowest_space_of_each_column():
    assert above(bit(22) | bit(36) | bit(42) | bit(32)) == bit(29) | bit(36) | bit(39)


def test_a_checkers_gain_is_the_change_in_the_value_of_the_lines():
    judge, chance, moves, spaces = fitted_judge(), random.Random(1), [], [0, 0]
    for turn in range(42):
        moves.append(random_move(moves, chance))
        player, before = turn % 2, judge.lines_value(*spaces)
        both, lines = spaces[0] | spaces[1] << BITS, judge.gains[bit(moves[-1]) << BITS * player]
        spaces[player] |= bit(moves[-1])
        change = (judge.lines_value(*spaces) - before) * (-1) ** player
        assert sum(gains[both & line] for line, gains in lines) == change


def test_easy_loses_to_a_child_and_normal_does_not():
    def child_wins(name):
        games = (winner(three_rules(random.Random(seed)), level(name, seed)) for seed in range(40))
        return sum(result == 1 for result in games)

    assert child_wins("easy") >= 25 and child_wins("normal") <= 6


@pytest.mark.parametrize("positions", [12, pytest.param(150, marks=pytest.mark.slow)])
def test_hard_sees_everything_within_eight_plies_even_with_no_time(positions, monkeypatch):
    require_module("bitbully")
    from benchmarks.four_strength import position
    from thsdos.games.four.computer.perfect import own_moves_to_the_end, true_scores

    monkeypatch.setattr("thsdos.games.four.computer.advisor.HARD_SECONDS", 0)
    decided = 0
    for moves in map(position, range(positions)):
        scores = true_scores(moves)
        near = {
            column: (score > 0) - (score < 0) if own_moves_to_the_end(moves, score) <= 4 else 0
            for column, score in scores.items()
        }
        assert near[column_of(choose(moves, "hard", 1))] == max(near.values()), moves
        decided += len(set(near.values())) > 1
    assert decided > positions / 4


@pytest.mark.parametrize("opponent", slow_but(["easy", "normal", "perfect"], "easy"))
def test_perfect_wins_when_it_moves_first(opponent):
    require_module("bitbully")
    assert winner(level("perfect"), level(opponent)) == 1


def test_perfect_hints_count_the_moves():
    require_module("bitbully")
    assert (
        hint([], "perfect").words
        == "Hint: space 4: it takes the centre and wins in 21. Space 3 only draws."
    )
    assert (
        hint([3, 10, 4, 11], "perfect").words
        == "Hint: space 5: it makes two threats and wins in 2. Space 2 is as good."
    )


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([1, 8, 2, 9, 3, 10], "space 4: it makes four"),
        ([1, 8, 2, 9, 3], "space 4: it blocks"),
        ([3, 10, 4, 11], "space 5: it makes two threats and wins in 2"),
    ],
)
def test_hints_say_why(moves, words):
    assert words in hint(moves, "normal").words


def test_without_the_extra_one_line_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "bitbully", None)
    with pytest.raises(Refusal, match=r"^[^\n]*'perfect'[^\n]* -m pip install bitbully$"):
        require_extra("perfect", "bitbully", "Counting moves")


def test_moves_typed_ahead_wait_and_u_takes_back_both_moves(simulate):
    program = simulate("mfour", "--computer", 2, "--level", "hard").type("1\r7\r")
    program.until(lambda: program.text.count("YELLOW") == 2)
    assert program.match.position.spaces[::2] == (1, 7) and program.bells == 0
    assert settled(program.type("u\r")).text.count("YELLOW") == 1
    assert len(program.match.moves) == 2


def test_the_keyboard_is_alive_while_it_thinks_and_it_survives_resume(simulate, home):
    program = simulate("four", "--computer", 2, "--level", "hard")
    assert program.type("4\rq\r").exit_status() == 0
    assert saved_match(home).moves == [4]
    simulate("mfour").expect("against the computer").type("y").expect("YELLOW").type("\t").expect(
        "Hint: "
    )


def test_the_computer_begins_again_after_4444(simulate):
    program = simulate("mfour", "--computer", 1).expect("The computer takes")
    assert "no move to take back" in settled(program.type("u\r")).text
    assert program.type("4444\r").expect("The computer takes").text.count("RED") == 1


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "perfect"])
def test_the_level_that_was_asked_for_is_the_one_that_plays(name, simulate):
    replies = {other: [] for other in ("easy", name)}
    played = []
    for seed in range(3):
        program = simulate("four", "--computer", 2, "--level", name, "--seed", seed).type("1\r ")
        program.expect("The computer takes")
        played.append(program.match.position.spaces[1])
        for other in replies:
            replies[other].append(choose([1], other, seed, varied=True))
    assert played == replies[name]
    assert name == "easy" or played != replies["easy"]


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_the_computer_does_not_repeat_itself_after_4444(name, simulate, monkeypatch):
    monkeypatch.setattr("thsdos.games.four.computer.advisor.HARD_SECONDS", 0)
    program, games = simulate("four", "--computer", 2, "--level", name, "--seed", 1), set()
    for _ in range(4):
        for _ in range(3):
            program.type(f"{Search(program.match.position.spaces).open_spaces()[0]}\r ")
            program.until(lambda: not program.match.computers_level)
        games.add(tuple(program.match.moves))
        assert f"Seed: {program.match.seed}" in program.type("?").text
        program.type("x4444\r")
    assert len(games) > 1


def test_a_computer_that_cannot_move_says_why_and_frees_the_keys(simulate, monkeypatch):
    def no_book(*_):
        raise Refusal("The books are missing.")

    monkeypatch.setattr("thsdos.games.four.computer.advisor.choose", no_book)
    program = simulate("four", "--computer", 2).type("4\r\r").expect("books are missing")
    assert program.type("5\rq\r").exit_status() == 0 and program.match.log == ["4", "5"]
