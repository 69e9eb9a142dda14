"""The daily puzzle of RUN FOUR."""

from datetime import date, timedelta

import pytest

from tests.daily.days import CHRISTMAS, seed_of, solution, wrong_column
from tests.four.solving import played
from tests.history_support import filed
from tests.support import F4, require_module
from thsdos.games.four.computer.puzzle import puzzle_of
from thsdos.games.four.match import Puzzle

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


@pytest.mark.parametrize("days", [YEAR[:7], pytest.param(YEAR, marks=pytest.mark.slow)])
def test_bitbully_finds_one_winning_move_and_the_stated_length(days):
    bitbully = require_module("bitbully")
    agent, seen = bitbully.BitBully(), set()
    for day in days:
        puzzle = puzzle_of(seed_of(day))
        board = bitbully.Board([int(column) - 1 for column in puzzle.columns])
        [winning] = [score for score in agent.score_all_moves(board).values() if score > 0]
        # Its score is 22 less the winner's checkers at the end.
        assert 22 - winning - len(puzzle.columns) // 2 == puzzle.moves, day
        assert puzzle.moves == {0: 2, 5: 4, 6: 4}.get(day.weekday(), 3)
        seen.add(tuple(sorted(played(puzzle.columns)[::2])))
    assert len(seen) == len(days)


def test_a_day_keeps_its_puzzle_for_ever():
    assert puzzle_of(20261228) == Puzzle("1545473256153261211353442742", 2)
    assert puzzle_of(20261229) == Puzzle("315374327365463656677451", 3)


@pytest.mark.parametrize("day", YEAR[:7], ids=str)
def test_the_defence_lasts_as_long_as_was_stated(day):
    assert len(solution(day)) == puzzle_of(seed_of(day)).moves


def answered(program, keys):
    for key in keys:
        program.type(key).until(lambda: not program.match.computers_level)
    return program


def test_it_is_scored_by_tries_which_a_kill_does_not_forget(simulate):
    program = answered(simulate("four", "--daily", "--names", "Ann"), wrong_column(CHRISTMAS))
    while not program.match.try_failed:
        answered(
            program,
            str(next(n + 1 for n in range(7) if 36 + n not in program.match.position.owners)),
        )
    assert program.match.state.tries == 1 and not filed()
    assert not program.type(F4).loop.session.windows
    answered(program.type("\r").expect("Try 2: win in 3 moves."), wrong_column(CHRISTMAS))
    program.type("u").expect("Try 3").kill()
    again = answered(simulate("four", "--daily", "--names", "Ann"), solution(CHRISTMAS))
    again.expect("RUN FOUR daily 2026-12-25: Ann, solved in 3 tries, streak 1")
    assert "solved" in again.type("\ru").text and again.match.result


def test_who_wins_does_not_give_it_away(lines, simulate):
    assert "Who wins?" in simulate("four", "--view", "modern").text
    assert "Who wins?" not in simulate("four", "--daily", "--names", "Ann").text
    assert "That would give the puzzle away." in lines("four", "--daily", typed=["who wins"])


def test_lines_reads_out_the_board_and_the_task(lines):
    said = lines("four", "--daily", "--names", "Ann", typed=[])
    assert [line[:8] for line in said[2:9]] == [f"Column {n}" for n in range(1, 8)]
    assert said[9] == "Try 1: win in 3 moves. Ann to move."
