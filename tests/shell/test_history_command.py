import json
import shutil
from itertools import takewhile
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.history_support import game
from thsdos.engine.history.careers import Row, add_up
from thsdos.pc.text import width


@pytest.fixture
def played(history):
    def day(number, year=2026):
        return f"{year}-03-{number:02}T12:00:00+01:00"

    sheet = {"game": "yes", "scores": [560, 570], "rounds": [[200, 180], [150, 150], [210, 240]]}
    for entry in (
        game(date=day(1, 2025)),
        game(date=day(2), players=["bob", "ANN"], scores=[0, 1]),
        game(date=day(3), players=["Ann", ""], levels=[None, "hard"], scores=[0, 0]),
        game(date=day(4), token="sheet", **sheet),
        game(date=day(5), game="poker", players=["Bob"], scores=[80], won=True, token="a"),
        game(date=day(6), game="poker", players=["Bob"], scores=[40], won=False, token="b"),
        game(date=day(7), game="poker", players=["Bob"], scores=[150], rules="American"),
        game(date=day(8), game="robin", players=["Card 33"], scores=[1]),
    ):
        history.post(entry)
    for token, losses in (("b", [4]), ("a", [10]), ("sheet", [30, 6])):
        history.note_review(token, losses)


def rows(answer):
    return [" ".join(line.split()) for line in answer.out.splitlines() if line]


def test_the_whole_report(played, typing):
    assert rows(typing("history"))[1:-1] == [
        "ID DATE GAME RESULT",
        "8 2026-03-08 12:00 ROBIN Won by Card 33",
        "7 2026-03-07 12:00 POKER Bob 150 (American)",
        "6 2026-03-06 12:00 POKER Bob 40",
        "5 2026-03-05 12:00 POKER Bob 80 (a win)",
        "4 2026-03-04 12:00 YES Ann 560, Bob 570",
        "3 2026-03-03 12:00 FOUR Ann 0, Computer (hard) 0",
        "2 2026-03-02 12:00 FOUR bob 0, ANN 1",
        "1 2025-03-01 12:00 FOUR Ann 1, Bob 0",
        "FOUR",
        "PLAYER PLAYED WON SHARE WON WINS IN A ROW LATELY",
        "Ann 3 2 67% 0 -",
        "Bob 2 0 0% 0 -",
        "Computer (hard) 1 0 0% 0 -",
        "HEAD TO HEAD AGAINST WON LOST TIED",
        "Ann Bob 2 0 0",
        "Ann Computer (hard) 0 0 1",
        "POKER",
        "PLAYER PLAYED WON BEST AVERAGE WINS IN A ROW LATELY",
        "Bob 2 1 80 60.0 0 -",
        "In 2 reviewed games, Bob's mistakes cost 7.0 points a game.",
        "POKER (American)",
        "PLAYER PLAYED WON BEST AVERAGE WINS IN A ROW LATELY",
        "Bob 1 - 150 150.0 - -",
        "YES",
        "PLAYER PLAYED WON BEST AVERAGE WINS IN A ROW LATELY",
        "Ann 3 1 210 186.7 0 -",
        "Bob 3 1 240 190.0 1 -",
        "HEAD TO HEAD AGAINST WON LOST TIED",
        "Ann Bob 1 1 1",
        "In 3 reviewed games, Ann's mistakes cost 10.0 points a game.",
        "In 3 reviewed games, Bob's mistakes cost 2.0 points a game.",
    ]


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        ("", [8, 7, 6, 5, 4, 3, 2, 1]),
        ("MFOUR", [3, 2, 1]),
        ("--player aNN", [4, 3, 2, 1]),
        ("--player computer", [3]),
        ("--year 2026 four --player bob", [2]),
        ("--year 1988", []),
    ],
)
def test_choosing_games(words, ids, played, typing, monkeypatch):
    monkeypatch.setattr("thsdos.engine.history.search._BATCH", 3)
    assert [entry["id"] for entry in json.loads(typing(f"history {words} --json").out)] == ids


def test_one_players_report_is_from_their_side(played, typing):
    assert rows(typing("history four --player BOB --year 2026"))[5:-1] == [
        "bob 1 0 0% 0 -",
        "HEAD TO HEAD AGAINST WON LOST TIED",
        "bob ANN 0 1 0",
    ]


def test_json_from_the_command_line(history, run_process):
    entry = game(players=["José", 'a"\x1b'], seed=7)
    history.post(entry)
    assert json.loads(run_process("thsdos", "history", "--json").stdout) == [
        vars(entry) | {"id": 1, "losses": None}
    ]


def test_a_long_history_of_long_names_fits_80_columns(history, typing):
    names = ["名" * 13, "x" * 200, "\x1b[2JAnn" * 9, "é" * 26]
    for number in range(12):
        entry = game(game="yes", players=names, scores=[2001, 2002, 2003, 2004], rules="r" * 99)
        history.post(entry)
        history.note_review(entry.token, [100 + number] * 4)
    lines = typing("history").out.splitlines()
    assert lines[0] == "THE LATEST 10 OF 12 GAMES" and max(map(width, lines)) < 80
    assert all(str(score) in lines[2] for score in entry.scores) and "\x1b" not in "".join(lines)


def test_with_nothing_to_show(history, typing, home):
    assert "No game has been finished yet" in typing("history").out
    assert json.loads(typing("history --json").out) == [] and not list(home.iterdir())
    history.post(game())
    assert "fits" in typing("history poker").out
    assert "choose from YES" in typing("history chess").err


def test_forget_asks_first_and_never_reuses_the_id(played, typing, history):
    for lines in (["history --forget 8", "n"], ["history --forget 9"], ["history yes --forget 8"]):
        assert typing(*lines).status == 1
    answer = typing("history --forget 8", "y")
    assert answer.status == 0 and "Card 33" in answer.out
    history.post(game(game="robin"))
    assert [entry["id"] for entry in json.loads(typing("history robin --json").out)] == [9]


@pytest.mark.parametrize("words", ["", "--json", "--forget 1"])
def test_a_damaged_history_is_refused_in_one_line(words, played, typing, history):
    history.path.write_text("rubbish" * 99, "utf-8")
    history.post(game())
    answer = typing(f"history {words}")
    assert (answer.status, answer.out, answer.err.count("\n")) == (1, "", 1)
    assert "damaged" in answer.err and str(history.path) in answer.err


def test_diskcopy_backs_it_up_and_spares_the_backup_from_damage(played, typing, history, home):
    history.post(game())
    assert "3 files copied" in typing("diskcopy a: ~/backup").out
    before = typing("history --json").out
    history.path.write_bytes(history.path.read_bytes()[:-12288] + bytes(12288))
    answer = typing("diskcopy a: ~/backup", "y")
    assert answer.status == 1 and "damaged" in answer.err and "2 files" in answer.out
    assert {path.name for path in (home / "backup").iterdir()} == {"DISK", history.path.name}
    shutil.copy(home / "backup" / history.path.name, history.path)
    assert typing("history --json").out == before and len(json.loads(before)) == 9
    assert "history's own" in typing(f'diskcopy a: "{history.path.parent}"').err


@st.composite
def sheets(draw):
    names = draw(st.lists(st.sampled_from("abcd"), min_size=1, max_size=4, unique=True))
    scores = st.lists(st.integers(0, 3), min_size=len(names), max_size=len(names))
    won = draw(st.sampled_from([None, True, False])) if len(names) == 1 else None
    return names, draw(st.lists(scores, min_size=1, max_size=6)), won


@given(st.lists(sheets(), min_size=1, max_size=25))
def test_the_records_agree_with_counting_game_by_game(history_of_sheets):
    def row(names, rounds, won):
        seats = json.dumps([[name, None] for name in names])
        return Row("yes", "", seats, won, ",".join(str(n) for each in rounds for n in each), None)

    records = add_up(row(*sheet) for sheet in history_of_sheets)["yes", ""]
    games = [
        (dict(zip(names, scores, strict=True)), won)
        for names, rounds, won in history_of_sheets
        for scores in rounds
    ]
    assert set(records.careers) == {name for table, _ in games for name in table}
    for name, career in records.careers.items():
        scores, wins = [], []
        for table, won in games:
            if name in table:
                scores.append(table[name])
                if others := [score for other, score in table.items() if other != name]:
                    wins.append(table[name] > max(others))
                elif won is not None:
                    wins.append(won)
        assert (career.played, career.best, career.total) == (len(scores), max(scores), sum(scores))
        assert career.won == (sum(wins) if wins else None)
        assert career.streak == len(list(takewhile(bool, reversed(wins))))
        recent = min(10, len(scores) // 2)
        trend = mean(scores[-recent:]) - mean(scores[:-recent]) if recent else None
        assert career.trend == pytest.approx(trend)
    for (one, other), tally in records.meetings.items():
        leads = [table[one] - table[other] for table, _ in games if {one, other} <= set(table)]
        counts = sum(n > 0 for n in leads), sum(n < 0 for n in leads), leads.count(0)
        assert (tally.won, tally.lost, tally.tied) == counts


def test_people_come_before_computers_that_win_more(history, typing):
    for _ in range(3):
        history.post(game(players=["", "Zoe"], levels=["hard", None]))
    said = rows(typing("history"))
    assert said[2].endswith("FOUR Zoe 0, Computer (hard) 1")
    assert [line.split()[0] for line in said[7:9]] == ["Zoe", "Computer"]


def test_a_match_is_shown_once_it_is_decided(lines, typing):
    first_wins = list("1212121")
    typed = [*first_wins, "new", "3", *first_wins]
    lines("four", "--names", "Ann,Bob", "--games", 3, typed=typed[:7])
    assert "MATCHES" not in typing("history").out
    lines("four", "--resume", typed=typed[7:])
    assert typing("history").out.count("Ann beat Bob, 2 to 0.") == 1


@pytest.mark.parametrize("asking", ["hint", "who wins"])
def test_a_game_with_hints_is_marked(asking, lines, typing):
    lines("four", typed=[*"121212", asking, "1", "new", *"1212121"])
    assert ["with hints" in line for line in rows(typing("history"))[2:4]].count(True) == 1


def test_by_ear_it_is_sentences_with_minus_said(history, typing):
    history.post(game(game="poker", players=["Bob"], scores=[-5], won=False))
    assert rows(typing("history --view lines"))[1:4] == [
        "Game 1, POKER, on 2026-03-01 12:00: Bob minus 5.",
        "POKER",
        "Bob: played 1, won 0, best minus 5, average minus 5.0, wins in a row 0.",
    ]
