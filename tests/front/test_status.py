"""Notices at 80x25 and at 80x24."""

import pytest

from tests.support import F1, RIGHT, SOME_MOVES, UP, screen_of, settled, yes_turn
from thsdos.front.screen.status import Status
from thsdos.pc.screen import Screen

REFUSALS = {  # keys that end in one; its words; the rows that must stay as they are
    "yes": (yes_turn("p", 1) * 3, "already used", [*range(20), 21, 22, 23]),
    "four": ("4\r4\r", "is taken", range(23)),
    "robin": ("n" * 75 + "x", "The keys are", [0, *range(4, 24)]),
    "poker": (" 11 11", "is taken", range(1, 24)),
}


@pytest.mark.parametrize("game", REFUSALS)
def test_at_24_rows_a_notice_borrows_only_what_is_not_needed(game, simulate):
    keys, words, needed = REFUSALS[game]
    tall, short = (simulate(game, "--seed", 1, size=(80, rows)).type(keys) for rows in (25, 24))
    assert words in settled(tall).lines[24] and words in settled(short).text
    assert [short.lines[y] for y in needed] == [tall.lines[y] for y in needed]
    assert screen_of(short.type(RIGHT)) == screen_of(tall.type(RIGHT))


@pytest.mark.parametrize("game", REFUSALS)
def test_at_24_rows_there_is_no_routine_chatter(game, simulate):
    tall, short = (simulate(game, "--seed", 1, size=(80, rows)) for rows in (25, 24))
    assert screen_of(short.type(SOME_MOVES[game])) == screen_of(tall.type(SOME_MOVES[game]))


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("yes", "s"),
        ("yes", "sy10"),
        ("yes", "vyAn"),
        ("four", "1"),
        ("robin", ""),
        ("robin", "q"),
        ("poker", " q"),
    ],
)
def test_arrows_and_function_keys_are_not_letters_marks_or_refusals(game, keys, simulate):
    program = simulate(game)
    before = screen_of(program.type(keys))
    program.type(UP + RIGHT + "\x1bOA\x1b[15~\x1b[1;5D\x1b[3~\x1b[H\x1bOS\x1b[Z" + F1 + F1)
    assert screen_of(program) == before and program.bells == 0


def test_warnings_take_turns_so_that_none_is_missed():
    status, seen = Status(lambda: None), []
    status.warn("first")
    status.warn("second")
    status.key_pressed()
    for _ in range(3):
        screen = Screen()
        status.paint(screen, "routine", has_own_row=True)
        seen.append("".join(char for char, _ in screen.rows[24]).split()[0])
        status.key_pressed()
    assert seen == ["first", "second", "routine"]
