import sys
from itertools import cycle, product

import pytest

from tests.support import (
    FIRST_WORDS,
    GAMES,
    QUIT,
    SOME_MOVES,
    WHOLE_DEAL,
    WITH_THE_EXAMPLE,
    save_files,
    screen_of,
    settled,
    slow_but,
    yes_game,
    yes_turn,
)
from thsdos.pc import system


def left_unfinished(simulate, game, keys, *flags):
    program = simulate(game, *flags)
    screen = screen_of(program.type(keys))
    program.kill()
    return screen


WAYS_OUT = ["kill", "ctrl-c", *["hang up"] * (sys.platform != "win32")]


@pytest.mark.parametrize(
    "game, way_out", slow_but(product(GAMES, WAYS_OUT), *zip(GAMES, cycle(WAYS_OUT)))
)
def test_the_same_screen_comes_back_mid_turn(game, way_out, play, simulate):
    program = play(game)
    before = screen_of(program.type(SOME_MOVES[game]))
    {"kill": program.kill, "ctrl-c": lambda: program.type("\x03"), "hang up": program.hang_up}[
        way_out
    ]()
    program.process.wait(30)
    assert screen_of(simulate(game).answer("y")) == before


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("yes", yes_turn("p", 1)),
        ("four", "4\r"),
        ("robin", "nn"),
        ("poker", " 11 "),
        ("sticks", "2"),
    ],
)
def test_quitting_keeps_the_game_but_not_the_question(game, keys, simulate):
    program = simulate(game)
    before = screen_of(program.type(keys))
    assert program.type(QUIT[game]).exit_status() == 0
    assert screen_of(simulate(game).answer("+")) == before


def test_resuming_does_not_reopen_an_undo(simulate):
    left_unfinished(simulate, "poker", " 11 12u")
    assert "Cannot undo twice" in settled(simulate("poker").type("yu")).text


def test_four_and_mfour_share_their_saves(simulate):
    left_unfinished(simulate, "four", "4\r11\r")
    assert "YELLOW" in settled(simulate("mfour").answer("y")).text


@pytest.mark.parametrize(("flags", "answer"), [(["--new"], ""), (["--seed", 3], ""), ([], "n")])
def test_a_game_that_is_passed_over_is_kept(flags, answer, simulate):
    before = left_unfinished(simulate, "robin", "nnn")
    program = simulate("robin", *flags)
    assert program.asks == bool(answer)
    assert "robin --resume" in settled(program.type(answer)).text
    settled(program.type("n")).kill()
    listing = simulate("robin", "--resume")
    assert "1. 1 of 75" in listing.text and "2. 3 of 75" in listing.text
    assert screen_of(listing.type("2")) == before


def test_resume_with_nothing_to_resume_says_so(simulate):
    assert "no unfinished game" in simulate("four", "--resume").text


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("four", "1\r8\r2\r9\r3\r10\r4\r"),
        ("four", "1\r4444\r"),
        ("robin", "nnsy"),
        ("robin", "n" * 75),
        ("poker", WHOLE_DEAL + " Ann\r"),
        ("yes", yes_game(2) + "vy\r\r\ry"),
        ("yes", yes_turn("p", 1) + "zy"),
        ("sticks", "2221"),
    ],
    ids=["won", "4444", "started over", "75th call", "dealt", "saved", "restarted", "example"],
)
def test_nothing_to_resume(game, keys, simulate):
    left_unfinished(simulate, game, SOME_MOVES[game])
    left_unfinished(simulate, game, keys, "--new")
    assert not simulate(game).asks


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("yes", yes_game(1)),
        ("yes", yes_turn("p", 1) + "vy\r\r\ry"),
        ("yes", yes_game(1) + "vy\r\r\rysy"),
        ("poker", WHOLE_DEAL),
        ("poker", WHOLE_DEAL + " An"),
    ],
    ids=["not saved", "half played", "played on", "not accepted", "half a name"],
)
def test_still_something_to_resume(game, keys, simulate):
    before = left_unfinished(simulate, game, keys)
    assert screen_of(simulate(game).answer("y")) == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:40], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: b"\xff\xfe\x00", "damaged"),
        (lambda data: data.replace(b'["4","4"]', b'["4","5"]'), "damaged"),
        (lambda data: data.replace(b'"version":', b'"version":9'), "newer"),
        (lambda data: data + b" " * 2**26, "cannot be read"),
    ],
)
def test_a_save_that_cannot_be_used_is_set_aside_whole(spoil, words, simulate, home):
    left_unfinished(simulate, "four", "4\r11\r")
    [path] = save_files(home)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    program = simulate("four")
    assert words in program.text and not program.asks
    assert [path.read_bytes() for path in save_files(home, "*.aside.json")] == [spoilt]
    assert words not in simulate("four").text


def test_two_copies_keep_their_own_games(play):
    first = play("robin")
    screens = [screen_of(first.type("n"))]
    second = play("robin")
    assert not second.asks
    screens.append(screen_of(second.type("nn")))
    first.kill()
    second.kill()
    again = [play("robin").expect("Resume") for _ in screens]
    assert [screen_of(program.type("y")) for program in again] == screens[::-1]


def test_a_state_folder_that_cannot_be_written_costs_one_warning(simulate, home):
    (home / "state").write_text("a file")
    program = simulate("robin", env={"XDG_STATE_HOME": str(home / "state")})
    program.type("n").expect("Cannot save for resuming")
    text = settled(program.type("n")).text
    assert text.count("UNDER") == 2 and "Cannot" not in text


@pytest.mark.parametrize("game", WITH_THE_EXAMPLE)
def test_a_game_with_no_move_leaves_no_save(game, simulate, home):
    program = simulate(game).expect(FIRST_WORDS[game])
    assert program.type(QUIT[game]).exit_status() == 0
    assert save_files(home) == []


def test_many_damaged_saves_cost_one_warning_and_leave_no_locks(lines, home, monkeypatch):
    lines("four", typed=["4"])
    for number in range(30):
        (save_files(home)[0].parent / f"four-{number:012}.json").write_text("{")
    held, most, take = set(), [], system.locks.Claims.take

    def counted_take(claims, token):
        held.add(token)
        most.append(len(held))
        return take(claims, token)

    give_up = system.locks.Claims.give_up
    monkeypatch.setattr(system.locks.Claims, "take", counted_take)
    monkeypatch.setattr(
        system.locks.Claims,
        "give_up",
        lambda claims, token: give_up(claims, token) or held.discard(token),
    )
    said = lines("four", "--resume", typed=[])
    [warning] = [line for line in said if "damaged" in line]
    assert "and 29 more" in warning and "Resumed" in "".join(said) and max(most) <= 2


@pytest.mark.parametrize("flags", [[], ["--resume"]])
@pytest.mark.parametrize("keys", ["\r", " ", "t\r"])
def test_enter_or_space_never_throws_a_game_aside(keys, flags, simulate):
    left_unfinished(simulate, "robin", "nnn")
    program = simulate("robin", *flags).type(keys)
    assert len(program.match.log) == 3 and not program.asks
