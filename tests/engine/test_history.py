import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.history_support import game, history, warnings  # noqa: F401
from tests.support import DATA, slow_but
from thsdos.engine.history import database
from thsdos.engine.history.outbox import Outbox
from thsdos.engine.history.store import History
from thsdos.engine.match import Entry
from thsdos.pc.folders import state_folder
from thsdos.pc.refusal import Refusal

# ruff: noqa: F811
ROOT = Path(__file__).parents[2]


def waiting():
    return list(state_folder().glob("outbox/*.json"))


def losses(history):
    with history.reading() as database:
        return [text for (text,) in database.execute("SELECT losses FROM games ORDER BY id")]


def test_a_game_comes_back_whole(history, warnings):
    entry = game(players=["Łucja", "'); --\udcff"], levels=[None, "hard"], seed=2**70)
    history.post(entry)
    assert history.entry(1) == history.latest(["four", "yes"]) == replace(entry, id=1)
    assert history.latest(["yes"]) is None
    assert not waiting() and not warnings


def test_readers_make_no_file(history, home):
    assert history.latest(["four"]) is None
    assert history.best("poker", "daily", 10) == history.ranked("poker", "daily") == []
    assert history.unfinished_in_stat() == set()
    with pytest.raises(Refusal, match="no game 99999999999999999999"):
        history.entry(10**20 - 1)
    assert not list(home.iterdir())


def test_posting_again_keeps_the_id_and_the_review_until_the_moves_change(history):
    first = game()
    for entry in (first, game()):
        history.post(entry)
    history.note_review(first.token, [0.5, 2])
    history.post(replace(first, players=["Cy", "Di"]))
    assert history.entry(1).players == ["Cy", "Di"]
    assert losses(history) == ["[0.5, 2.0]", None]
    history.post(replace(first, moves=["4"]))
    assert losses(history) == [None, None]


def test_best_counts_a_seed_by_its_first_try(history):
    for day, seed, score in [(3, 1, 50), (4, 1, 99), (2, 2, 50), (5, 3, 70), (6, 4, 10)]:
        date = f"2026-03-0{day}T12:00:00+00:00"
        history.post(game(game="poker", ranking="a", date=date, seed=seed, scores=[score]))
    history.post(game(game="poker", ranking="b", seed=9, scores=[500]))
    assert [entry.id for entry in history.best("poker", "a", 3)] == [4, 3, 1]
    assert [entry.id for entry in history.ranked("poker", "a")] == [3, 1, 2, 4, 5]


def test_a_game_once_saved_as_finished_is_finished(history):
    history.post_stat("sheet", ["Ann ", " Bob"], "1 May ", [(200, 190, False), (13, 12, False)])
    history.post_stat("sheet", ["Ann", "Bob"], "1 May", [(200, 190, True)])
    history.post_stat("sheet", ["Ann", "Bob"], "1 May", [(200, 190, False)])
    assert history.unfinished_in_stat() == {("Ann", "Bob", "1 May", 2, 13, 12)}


def test_letters_left_by_a_kill_are_not_filed_again(history, monkeypatch):
    history.post(game())
    with monkeypatch.context() as killed:
        killed.setattr(Outbox, "remove", lambda *_: None)
        history.collect()
    history.forget(1)
    assert waiting()
    assert history.latest(["four"]) is None
    assert not waiting()


def test_a_game_goes_straight_in_when_the_outbox_cannot_be_written(history, warnings):
    state_folder().parent.mkdir(parents=True)
    state_folder().write_text("in the way")
    history.post(game())
    assert history.entry(1).game == "four"
    assert not warnings


@pytest.mark.parametrize("letter", ["", "[]", '{"kind": "game", "contents": {"token": 1}}'])
def test_a_spoilt_letter_holds_up_no_other(history, warnings, letter):
    history.post(game())
    (state_folder() / "outbox/0.json").write_text(letter, "utf-8")
    assert history.entry(1).game == "four"
    assert (
        len(warnings) == 1 and (state_folder() / "outbox/0.json.bad").read_text("utf-8") == letter
    )


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.execute(statement)


def wipe_a_table_that_no_game_writes(path):
    with closing(sqlite3.connect(path)) as database, path.open("r+b") as file:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, ["stat_games"]).fetchone()
        file.seek((page - 1) * size)
        file.write(bytes(size))


SPOILERS = {
    "not SQLite": (lambda path: path.write_text("my notes\n" * 99, "utf-8"), "damaged"),
    "one byte": (lambda path: path.write_text("x"), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "a hole": (wipe_a_table_that_no_game_writes, "damaged"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer thsdos"),
    "another's": (lambda path: run_sql(path, "PRAGMA application_id = 5"), "not a history"),
    "read-only": (lambda path: path.chmod(0o444), "write protected"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_file_costs_one_warning_and_nothing_else(history, warnings, spoil, cause):
    history.post(game())
    history.collect()
    good = history.path.read_bytes()
    spoil(history.path)
    spoilt = history.path.read_bytes()
    for _ in range(2):
        history.post(game(game="poker"))
        history.collect()
        can_be_read = spoil in (wipe_a_table_that_no_game_writes, SPOILERS["read-only"][0])
        assert bool(history.latest(["poker"])) == can_be_read
    assert len(warnings) == 1 and cause in warnings[0] and "outbox" in warnings[0]
    assert history.path.read_bytes() == spoilt
    history.path.chmod(0o644)
    history.path.unlink()
    history.path.write_bytes(good)
    assert history.latest(["poker"]).id == 3


@pytest.mark.parametrize("error", [TypeError("novel"), sqlite3.OperationalError("novel")])
def test_an_unknown_error_is_named_and_not_called_damage(error, history, warnings, monkeypatch):
    def connect(*_, **__):
        raise error

    monkeypatch.setattr(sqlite3, "connect", connect)
    history.post(game())
    history.collect()
    assert "novel" in warnings[0] and "damaged" not in warnings[0].replace(str(history.path), "")


def test_a_letter_that_cannot_be_read_just_now_is_filed_later(history, warnings, monkeypatch):
    history.post(game())
    with monkeypatch.context() as faulty:
        faulty.setattr(Outbox, "read", lambda *_: os.read(-1, 1))
        history.collect()
    assert len(warnings) == 1 and history.entry(1).game == "four"


def test_a_lock_is_waited_for_only_so_long(history, warnings, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    history.post(game())
    history.collect()
    history.post(game())
    with closing(sqlite3.connect(history.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert history.latest(["four"]) is None
        with pytest.raises(Refusal, match="locked"):
            History(warnings.append, strict=True).latest(["four"])
    assert len(warnings) == 1 and "locked" in warnings[0]
    assert history.latest(["four"]).id == 2


WRITER = """
import sys
from thsdos.engine.history.store import History
from thsdos.engine.match import Entry
history = History(print)
for number in range({games}):
    token = f"{{sys.argv[1]}}-{{number}}"
    history.post(Entry(token, "four", "2026-03-01T12:00:00+00:00", 1, ["A"], [1], []))
    assert number or "sqlite3" not in sys.modules
    print(token, flush=True)
    history.collect()
"""


def writer(name, games):
    line = [sys.executable, "-c", WRITER.format(games=games), str(name)]
    return subprocess.Popen(line, cwd=ROOT, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("count", slow_but([4, 20], 4))
def test_many_writers_at_once(count, history):
    writers = [writer(name, 3) for name in range(count)]
    said = [line for each in writers for line in each.communicate()[0].splitlines()]
    assert [each.returncode for each in writers] == [0] * count
    tokens = [entry.token for entry in history.ranked("four", "")]
    assert sorted(tokens) == sorted(f"{name}-{n}" for name in range(count) for n in range(3))
    assert set(tokens) <= set(said)


@pytest.mark.slow
def test_a_kill_neither_loses_nor_doubles_a_game(history, warnings):
    posted = []
    for name in range(20):
        with writer(name, 10**6) as running:
            posted += [running.stdout.readline().strip() for _ in range(1 + name % 4)]
            with pytest.raises(subprocess.TimeoutExpired):
                running.wait(name / 2000)
            running.kill()
            posted += running.stdout.read().split()
    tokens = [entry.token for entry in history.ranked("four", "")]
    assert set(posted) <= set(tokens) and len(tokens) == len(set(tokens))
    assert not warnings


def test_version_1_opens_with_its_contents(history, warnings):
    history.path.parent.mkdir(parents=True)
    shutil.copyfile(ROOT / "tests/data/history/1/history.sqlite3", history.path)
    assert history.entry(1) == Entry(
        "a1", "four", "2026-03-01T12:00:00+01:00", 7, ["José", "Computer"], [1, 0],
        list("1212121"), levels=[None, "easy"], id=1,
    )  # fmt: skip
    assert history.entry(2).rounds == [[210, 180], [150, 240]]
    (deal,) = history.best("poker", "daily", 10)
    assert (deal.id, deal.seed, deal.scores, deal.won) == (3, 20260303, [72], True)
    assert (deal.rules, deal.settings, deal.details) == ("english", {"discards": 0}, {"hints": 0})
    assert history.unfinished_in_stat() == {("José", "Bob", "2 March", 2, 13, 12)}
    assert losses(history) == ["[0.0, 2.0]", None, None]
    history.post(game())
    assert history.entry(4).game == "four" and not warnings


def test_the_sample_with_sheets_opens_whole(history):
    history.path.parent.mkdir(parents=True)
    history.path.write_bytes((DATA / "history/1/with-sheets.sqlite3").read_bytes())
    forms = [("Ann", "Bob", "1 May", 1, 200, points) for points in (190, 210)]
    assert history.saved_again_in_stat() == [forms]
