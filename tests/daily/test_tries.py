"""Whose try counts, in each of the three daily games."""

import re
import shutil
from datetime import date, timedelta

import pytest

from tests.daily.days import CHRISTMAS, whole_game
from tests.history_support import filed, game
from tests.support import DATA, ESC, WHOLE_DEAL
from thsdos.engine import daily
from thsdos.engine.history.search import Search
from thsdos.engine.history.store import History
from thsdos.games.catalogue import DAILY
from thsdos.pc.refusal import Refusal
from tools.driving import command

each_game = pytest.mark.parametrize("name", DAILY)


def counted(name):
    return [(one.players[0], one.seed) for one in History(pytest.fail).ranked(name, "daily")]


@pytest.fixture
def pasted(lines):
    """Play a day's game to its end, and give the line to paste."""

    def line(name, player, day=CHRISTMAS):
        said = lines(name, "--daily", day, "--names", player, typed=whole_game(name, day))
        return next((one for one in said if re.search(rf" daily {day}: ", one)), None)

    return line


@each_game
def test_each_persons_first_try_counts_and_no_other(name, pasted):
    first = pasted(name, "Ann")
    assert re.search(r": Ann, (\d+ points?|solved in 1 try), streak 1$", first)
    assert pasted(name, "Bob") == first.replace("Ann", "Bob")
    assert pasted(name, "ANN") == first
    assert counted(name) == [("Ann", 20261225), ("Bob", 20261225)] and len(filed()) == 3


@each_game
def test_a_late_day_is_marked_and_mends_no_streak(name, pasted, today):
    first, second, third, fourth = (CHRISTMAS + timedelta(days) for days in range(4))
    assert pasted(name, "Ann", first).endswith("streak 1")
    today(third)
    assert pasted(name, "Ann", second).endswith(", late")
    assert pasted(name, "Ann", third).endswith("streak 1")
    today(fourth)
    assert pasted(name, "Ann", fourth).endswith("streak 2")
    assert pasted(name, "Bob", fourth).endswith("streak 1")


@each_game
def test_a_hint_stops_it_counting(name, lines, pasted):
    first, *rest = whole_game(name)
    said = lines(name, "--daily", "--names", "Ann", typed=[first, "hint", "yes", *rest])
    assert not any("streak" in line for line in said)
    assert pasted(name, "Ann") is None and counted(name) == []
    assert filed()[0].details["hints"] is True


@each_game
@pytest.mark.parametrize(("days_later", "ending"), [(0, "streak 1"), (1, "late")])
def test_a_half_played_try_waits_for_its_own_player(name, days_later, ending, lines, pasted, today):
    typed = whole_game(name)
    lines(name, "--daily", "--names", "Ann", typed=typed[:2])
    assert pasted(name, "Bob").endswith("streak 1")
    today(CHRISTMAS + timedelta(days_later))
    said = lines(name, "--daily", CHRISTMAS, "--names", "ann", typed=typed[2:])
    assert any(re.search(f": Ann, .*, {ending}$", line) for line in said)
    assert [player for player, _ in counted(name)] == ["Bob", "Ann"]


@each_game
@pytest.mark.parametrize(
    ("keys", "player"), [("1", "Bob"), ("2", "Ann"), ("Cy\r", "Cy"), ("\r", "Player 1")]
)
def test_with_no_name_it_asks_from_the_people_known(name, keys, player, simulate):
    History(pytest.fail).post(game(players=["Bob", "Player 2"]))
    History(pytest.fail).post(game(players=["Ann", "Computer"], levels=[None, "easy"]))
    program = simulate(name, "--daily").expect("Who is playing?")
    assert program.type(keys).match.names[0] == player


@each_game
def test_leaving_at_the_question_uses_up_nobodys_try(name, simulate, pasted):
    assert simulate(name, "--daily").expect("Who is playing?").type(ESC).exit_status() == 0
    assert pasted(name, "").endswith("streak 1")


def test_lines_asks_by_number_at_a_terminal(pasted, spawn):
    pasted("four", "Ann")
    program = spawn(command("yes", "--daily", "--view", "lines")).expect("Who is playing?")
    program.expect("Ann").type("1\r").expect("Ann to shake")
    assert ">" not in program.text


@pytest.mark.parametrize(
    ("text", "seed"),
    [
        ("2026-12-25", 20261225),
        (" 2026/1/5 ", 20260105),
        ("20240229", 20240229),
        ("Yesterday", 20261224),
    ],
)
def test_a_date_as_people_write_it(text, seed):
    assert daily.day_named(text) == seed


@pytest.mark.parametrize("text", ["2026-02-29", "12/25/2026", "1969-12-31", "", "2026-12-26"])
def test_other_dates_are_refused(text):
    with pytest.raises(Refusal, match=r"is not a date from 1970 on|has not come yet"):
        daily.day_named(text)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("poker --seed 1", "--seed cannot go too"),
        ("yes --games 2", "--games cannot go too"),
        ("yes --computer 2", "--computer cannot go too"),
        ("yes --names Ann,Bob", "one name"),
        ("four --moves 44", "--moves cannot go too"),
        ("four --level easy", "--level cannot go too"),
    ],
)
def test_flags_that_would_change_the_game_are_refused(line, why, run):
    name, *flags = line.split()
    finished = run(name, "--daily", "--view", "lines", *flags)
    assert finished.returncode and why in finished.stderr and not finished.stdout


@pytest.mark.parametrize(
    ("name", "day", "player"),
    [("poker", date(2026, 12, 29), ""), ("four", date(2026, 12, 22), "ZOË")],
)
def test_a_sighting_in_either_stored_form_still_stands(name, day, player, home, today, pasted):
    shutil.copytree(DATA / "preferences", home / ".local/state/thsdos/preferences")
    today(day)
    assert pasted(name, player, day) is None and pasted(name, "Bob", day).endswith("streak 1")


@pytest.mark.parametrize("name", ["yes", "poker"])
def test_only_the_try_that_counts_is_in_the_records(name, pasted):
    for _ in range(3):
        pasted(name, "Ann")
    [book] = Search(History(pytest.fail)).records().values()
    assert book.careers["ann"].played == 1 and len(filed()) == 3


@each_game
def test_of_two_windows_only_the_first_counts(name, spawn):
    line = command(name, "--daily", "2026-01-05", "--names", "Ann", "--view", "lines")
    typed = "".join(f"{move}\r" for move in [*whole_game(name, date(2026, 1, 5)), "quit"])
    first = spawn(line).expect("It is late")
    assert spawn(line).expect("does not count").type(typed).exit_status() == 0
    assert first.type(typed).exit_status() == 0
    assert [entry.ranking for entry in filed()] == ["", "daily"]


def test_to_see_the_days_cards_by_autoplay_uses_up_a_try(lines, pasted, capsys):
    with pytest.raises(SystemExit):
        lines("poker", "--daily", "--autoplay", 1, typed=[])
    assert not capsys.readouterr().out
    lines("poker", "--daily", "--autoplay", 1, "--names", "Ann", typed=[])
    assert pasted("poker", "Ann") is None and pasted("poker", "Bob")


def test_a_puzzle_promises_a_win_only_while_there_is_one(lines):
    def promised(*columns):
        said = lines("four", "--daily", "--names", "".join(columns), typed=columns)
        return [re.findall(r"win in (\d)", line) for line in said if line.startswith("Try")]

    first, second, _ = whole_game("four")
    assert promised(first, second) == [["3"], ["2"], ["1"]]
    after_a_miss = [promised(column)[1:] for column in "1234567" if column != first]
    assert [[]] in after_a_miss and all(tasks in ([], [[]]) for tasks in after_a_miss)


def test_the_names_keep_their_numbers_and_show_who_has_played(lines, simulate, run):
    for name in ("Ann", "Bob", "Cy"):
        History(pytest.fail).post(game(players=[name, "Player 2"]))
    deal = [line for row in "12345" for column in "12345" for line in ("turn", row + column)]
    lines("poker", "--daily", "--names", "Bob", typed=[*deal, "done", "next person Cy", "turn"])
    assert [player for player, _ in counted("poker")] == ["Bob"]
    listed = re.findall(r"(\d)  (\w+) +(played|has begun|)", simulate("poker", "--daily").text)
    assert listed == [("1", "Ann", ""), ("2", "Bob", "played"), ("3", "Cy", "has begun")]
    assert "In the middle of a try: Cy." in run("thsdos", "today").stdout


def test_a_puzzle_can_be_given_up_and_n_stays_in_the_modern_view(simulate):
    program = simulate("four", "--daily", "--names", "Ann").type("gn")
    assert not program.match.why_unranked
    line = re.search(r"goes ([\d, ]+)", program.type("gy").expect("The answer is").text)[1].split(
        ", "
    )
    assert len(line) == 2 * program.match.settings.puzzle.moves - 1 and program.match.why_unranked
    assert program.match.replay(line).position.winner == 0
    assert program.type("\fn").loop.play.view.name == "modern" and not program.match.is_daily


def test_a_finished_daily_offers_the_next_person(play):
    program = play("poker", "--daily", "--names", "Ann", "--no-mouse").type(WHOLE_DEAL + " ")
    program.expect("Next person").type("p").expect("Who is playing?").expect("played:")
