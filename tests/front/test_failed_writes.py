"""Whatever write fails, and wherever a kill falls, no game is lost or counted twice."""

import errno
import io
import json
import shlex
import shutil
import subprocess
from itertools import count, cycle, product

import pytest

from tests.faults import failing, without_locks
from tests.support import (
    DATA,
    F3,
    SOME_MOVES,
    SPACES,
    decoded,
    save_files,
    saved_match,
    slow_but,
    yes_game,
    yes_turn,
)
from thsdos.engine.history.store import History
from thsdos.games import catalogue
from thsdos.games.robin.programme import draft, pattern_file
from thsdos.shell.prompt import run_shell
from tools.driving import command, environment

TURNS = [line for kind in "nwhuixrkfmlep" for line in ("shake", f"score {kind}")]
WHOLE_GAMES = {  # flags and lines
    "yes": (["--games", 1, "--players", 1], TURNS),
    "four": ([], list("1212121")),
    "robin": ([], ["call"] * 75),
    "poker": ([], [*(line for space in SPACES for line in ("turn", space)), "done"]),
}
WAYS_TO_FAIL = {
    "one": lambda first: lambda number: number == first,
    "two": lambda first: lambda number: first <= number < first + 2,
    "all from there": lambda first: lambda number: number >= first,
}


@pytest.fixture
def typed(as_user, monkeypatch, capsys):
    """The exit status of a command, and all that it said."""

    def run(*words, lines=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr("os.isatty", lambda _: False)
        view = ["--view", "lines"] if words[0] in catalogue.GAMES else []
        return run_shell([*map(str, words), *view]), "".join(capsys.readouterr())

    return run


def copies_of(*folders):
    """Gives 0, 1, 2..., each time with the folders as they were at first."""
    for folder in folders:
        shutil.copytree(folder, folder.with_suffix(".first"))
    for number in count():
        for folder in folders:
            for path in folder.iterdir():
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            shutil.copytree(folder.with_suffix(".first"), folder, dirs_exist_ok=True)
        yield number


@pytest.mark.parametrize(
    "game, way",
    slow_but(product(WHOLE_GAMES, WAYS_TO_FAIL), *zip(WHOLE_GAMES, cycle(WAYS_TO_FAIL))),
)
def test_each_write_of_a_last_move_may_fail(game, way, typed, home):
    flags, (*lines, last) = WHOLE_GAMES[game]
    typed(game, "--seed", 1, *flags, lines=lines)
    for first in copies_of(home):
        with failing(WAYS_TO_FAIL[way](first)) as failed:
            status, said = typed(game, "--resume", lines=[last])
        is_filed = History(pytest.fail).latest([game]) is not None
        is_said_to_be = "Cannot add the game" not in said or "after all" in said
        assert is_said_to_be == is_filed == (status == 0)
        typed(game, "--resume", lines=[last])
        assert len(json.loads(typed("history", "--json")[1])) == 1
        if not failed:
            break
    assert first > 2


@pytest.mark.posix("ulimit")
@pytest.mark.parametrize("game", WHOLE_GAMES)
def test_a_game_ends_where_no_file_may_grow(game, typed, home, disk):
    flags, (*lines, last) = WHOLE_GAMES[game]
    typed(game, "--seed", 1, *flags, lines=lines)
    line = f"ulimit -f 0; echo {last} | {shlex.join(command(game, '--resume', '--view', 'lines'))}"
    env = environment(home, PYTHONDONTWRITEBYTECODE="1")
    ended = subprocess.run(["sh", "-c", line], env=env, cwd=disk, capture_output=True, text=True)
    assert ended.returncode == 1 and "disk full" in ended.stderr
    assert "Resumed" in typed(game, "--resume", lines=[last])[1]
    assert len(json.loads(typed("history", "--json")[1])) == 1 and not save_files(home)


@pytest.fixture
def no_history(home):
    """Saves can be written, but neither the outbox nor the history, until this is called."""
    blocks = [home / ".local/state/thsdos/outbox", home / ".local/share"]
    for block in blocks:
        block.parent.mkdir(parents=True, exist_ok=True)
        block.write_text("in the way")
    return lambda: [block.unlink() for block in blocks]


def test_games_that_the_history_will_not_take_go_in_later(no_history, typed, home):
    status, said = typed("four", lines=[*"1212121", "new", *"3434343"])
    assert status == 1 and "Its last save is kept." in said
    assert "still not in the history" in typed("history")[1]
    assert "no unfinished game" in typed("four", "--resume")[1]
    no_history()
    assert {game["moves"][0] for game in json.loads(typed("history", "--json")[1])} == {"1", "3"}
    assert not save_files(home)


def test_a_game_that_nothing_would_take_keeps_its_last_save(no_history, typed, home, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "")

    typed("four", lines="121212")
    monkeypatch.setattr("thsdos.engine.saves.Saves._write", full)
    assert typed("four", "--resume", lines=["1", "new"])[0] == 1
    [kept] = save_files(home, "four-*")
    assert decoded(kept.read_bytes(), "four").log == list("121212")


def test_a_kill_anywhere_in_undoing_a_win_loses_no_game(simulate, home):
    for first in copies_of(home):
        program = simulate("four", "--view", "modern", "--names", "Ann,Bob").type("1212121")
        program.loop.show()
        program.loop.keeper.filing.wait(30)
        with failing(WAYS_TO_FAIL["all from there"](first)) as failed:
            program.type("u").kill()
        assert save_files(home, "four-*") or History(pytest.fail).latest(["four"])
        if not failed:
            break
    assert first > 1


def test_every_game_of_an_evening_goes_in_later_too(no_history, typed):
    game = [*["call"] * 75, "new"]
    assert typed("robin", "--cards", "1-9", lines=[*game, *game, "call"])[0] == 1
    no_history()
    assert {game["details"]["game"] for game in json.loads(typed("history", "--json")[1])} == {1, 2}
    assert "Game 3, 1 of 75" in typed("robin", "--resume")[1]


def test_a_sheet_goes_on_being_saved_while_the_history_fails(no_history, simulate, typed):
    simulate("yes").type(yes_game(1) + yes_turn("p", 2)).kill()
    simulate("yes").expect("27 of 156").type("y" + yes_turn("p", 2)).kill()
    no_history()
    assert "28 of 156" in simulate("yes").text
    assert len(json.loads(typed("history", "--json")[1])) == 1


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        ("four", ["--games", 3]),
        (
            "robin",
            [
                "--cage",
                "--programme",
                DATA / "robin/programme.txt",
                "--patterns",
                DATA / "robin/patterns.txt",
            ],
        ),
    ],
)
def test_a_save_stays_until_the_game_after_it_is_saved(game, flags, typed, home):
    lines = list("1212121") if game == "four" else [*map(str, range(1, 76))]
    typed(game, *flags, lines=lines)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("thsdos.pc.files.SIZE_LIMIT", 10)
        assert "Cannot save" in typed(game, "--resume", lines=["new", "yes"])[1]
    assert saved_match(home).position.over


@pytest.mark.posix("a limit on the size of files")
def test_a_write_that_is_cut_short_leaves_the_save_readable(simulate, home):
    import resource

    program = simulate("robin").type("n")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (save_files(home)[0].stat().st_size + 1, limits[1]))
    try:
        program.type("nnn")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Cannot save" in program.text and len(saved_match(home).log) == 1


@pytest.mark.parametrize(
    ("game", "leaving"),
    [
        *[("yes", "11y11111ypy1yzy"), ("four", "\r4444\r"), ("robin", "sy"), ("poker", "ny")],
        *[("yes", F3 + "q"), ("four", F3 + "q"), ("robin", F3 + "q"), ("poker", "q")],
    ],
)
def test_no_promise_is_made_while_saving_fails(game, leaving, simulate):
    with failing(lambda _: True):
        program = simulate(game).type(SOME_MOVES[game] + leaving)
        assert "kept" not in program.text and "be saved" in program.text


def test_nor_is_it_in_lines(typed):
    with failing(lambda _: True):
        said = typed("four", lines=["4", "help", "new"])[1]
    assert "kept" not in said and "The game that you left could not be saved: disk full." in said


def test_the_largest_programme_makes_a_save_that_opens(typed, disk, home):
    names = [f"Pattern {number}" for number in range(pattern_file.MOST_PATTERNS)]
    grids = "\n".join(
        " ".join("".join(".X"[square == 5 * y + x] for x in range(5)) for square in squares)
        for squares in [[*range(12), *range(13, 25)]]
        for y in range(5)
    )
    (disk / "own").write_text(
        "".join(f"Pattern: {name}\nAny: 2\n{grids}\n" for name in names), "utf-8"
    )
    prizes = "".join(f"{name}: {'𝔸' * 60}\n" for name in names[: draft.MOST_STAGES])
    (disk / "plan").write_text(f"Game\n{prizes}" * draft.MOST_GAMES, "utf-8")
    typed("robin", "--patterns", "own", "--programme", "plan", lines=["", *["next", "y"] * 250])
    [save] = save_files(home, "*-????????????.json")
    assert save.stat().st_size > 2**19
    said = typed("robin", "--resume")[1]
    assert "Resumed" in said and "Set aside" not in said


@pytest.mark.parametrize("names", [["Ann", "Bob"], ["Cy", "Di"]])
def test_a_kill_anywhere_in_saving_totals_counts_nothing_wrongly(names, typed, home, disk):
    typed("yes", "--seed", 1, lines=TURNS[:2] * 2)
    for first in copies_of(home, disk):
        with failing(WAYS_TO_FAIL["all from there"](first)) as failed:
            typed("yes", "--resume", lines=["save", "Ann", "Bob", "today"])
        assert not (disk / "STAT").exists() or "GAMES" not in typed("stats")[1]
        if saved_match(home).state.in_stat:
            break
        typed("yes", "--resume", lines=["save", *names, "today"])
        assert len(json.loads(typed("stats", "--json")[1])) == 1
        assert "GAMES" not in typed("stats")[1]
    assert first > 4 and len(failed) < 3


def test_v_twice_still_writes_two_records_as_in_1988(simulate, disk):
    simulate("yes").type(yes_turn("p", 1) + "vyAnn\rBob\rtoday\ry" * 2)
    assert (disk / "STAT").read_text("utf-8").count("Ann") == 2


@pytest.mark.posix("LD_PRELOAD")
@pytest.mark.parametrize("earlier", slow_but([0, 1], 1))
def test_where_nothing_locks_the_games_are_shown_with_the_cause(earlier, run_process, tmp_path):
    env, win = without_locks(tmp_path), "\n".join("1212121")
    for variables in [None] * earlier + [env]:
        assert run_process("four", "--view", "lines", typed=win, env=variables).returncode == 0
    assert "A win for Player 1" in run_process("thsdos", "review", env=env).stdout
    shown = run_process("thsdos", "history", "--json", env=env)
    assert shown.returncode == 0 and len(json.loads(shown.stdout)) == earlier + 1
    assert "does not allow locks" in shown.stderr and "outbox" in shown.stderr
    assert (
        run_process("thsdos", "diskcopy", "a:", tmp_path / "copy/thsdos", env=env).returncode == 0
    )
    elsewhere = {"XDG_DATA_HOME": str(tmp_path / "copy"), "XDG_STATE_HOME": str(tmp_path)}
    for variables in (elsewhere, None):
        assert run_process("thsdos", "history", "--json", env=variables).stdout == shown.stdout
