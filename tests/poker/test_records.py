"""The six top tens, replay and the daily deal."""

import re
from datetime import date, timedelta

import pytest

from tests.support import ESC, LEFT, RIGHT, SPACES, WHOLE_DEAL
from thsdos.engine import daily
from thsdos.engine.history.store import History
from thsdos.games.poker.cards import shuffled_pack

IN_LINES = [*(line for space in SPACES for line in ("", space)), ""]
LEAP_DAY = date(2028, 2, 29)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "todays_seed", lambda: int(f"{day:%Y%m%d}"))

    set_to(LEAP_DAY)
    return set_to


def counted_days():
    return [entry.seed for entry in History(pytest.fail).ranked("poker", "daily")]


@pytest.mark.slow
def test_each_variation_and_scoring_has_its_own_top_ten(simulate, lines, disk, monkeypatch):
    monkeypatch.setattr("thsdos.games.poker.views.modern.Rival.arrange", lambda *_: None)
    games = [(f"-var{n}", f"-{scoring}") for n in "012" for scoring in ("english", "american")]
    for number, flags in enumerate(games):
        program = simulate("poker", *flags).type("d" if "-var2" in flags else WHOLE_DEAL + " ")
        assert re.search(rf" 1  Name{number} .*◄ new", program.type(f"Name{number}\r").text)
    for number in range(6):
        assert re.findall(r"Name\d", program.type(RIGHT).text) == [f"Name{number}"]
    assert "Name4" in program.type(LEFT).text
    assert re.findall(r"Name\d", (disk / "poker.sco").read_text("utf-8")) == ["Name0"]
    assert lines("poker", typed=["top american 1"])[-1].startswith("1. Name3, ")


@pytest.mark.slow
def test_a_list_from_the_history_is_in_order_and_asks_only_for_a_better_score(lines):
    scores = []
    for _ in range(13):
        said = "\n".join(lines("poker", "-var1", typed=[*IN_LINES, "", "top"]))
        score = int(re.search(r"You scored (\d+)", said)[1])
        assert ("Your name?" in said) == (sum(old >= score for old in scores) < 10)
        scores.append(score)
    listed = re.findall(r"Anonymous, (\d+)", said.rpartition("The top ten")[2])
    assert list(map(int, listed)) == sorted(scores, reverse=True)[:10]


@pytest.mark.parametrize("keys", [" \t" + WHOLE_DEAL + " ", WHOLE_DEAL + " Ann" + ESC])
def test_a_deal_that_is_hinted_or_left_out_is_in_no_list(keys, simulate):
    program = simulate("poker", "-var1").type(keys)
    if ESC in keys:
        program.expect("Leave this score").type("y")
    assert "TOP TEN" in program.type("t").text and not re.search(r"\d-\d\d-\d", program.text)


@pytest.mark.parametrize("flag", ["-var0", "-var1"])
def test_a_replay_has_the_same_cards_and_enters_no_list(flag, simulate):
    program = simulate("poker", flag, "-back3")
    assert "once it is over" in program.type("r").text
    first = program.type(WHOLE_DEAL + " Ann\r ").match
    again = program.type("r" + WHOLE_DEAL + " ").match
    assert again is not first and again.position == first.position and again.state.back == 3
    assert "No top ten: played for practice" in program.text and not again.state.naming
    assert len(re.findall(r"\d-\d\d-\d", program.type("t").text)) == 1
    assert not program.type(" n").match.why_unranked


def test_replay_in_lines(lines):
    said = lines("poker", typed=[*IN_LINES, "Ann", "replay", *IN_LINES])
    assert said.count(said[2]) == 2 and "No top ten: played for practice." in said


@pytest.mark.slow
def test_the_daily_deal_ends_in_a_line_that_is_printed_on_leaving(play):
    program = (
        play("poker", "--daily", "--no-mouse")
        .expect("Who is playing")
        .type("\r")
        .expect("This one counts")
        .type(WHOLE_DEAL + " ")
    )
    line = re.search(r"Poker daily [\d-]+: \d+ points?, streak 1", program.expect("streak").text)[0]
    assert program.type("\rq").exit_status() == 0
    assert line.encode() in program.output.rpartition(b"\x1b[?1049l")[2]


def test_the_daily_seed_is_the_date_and_a_second_try_does_not_count(simulate):
    first = simulate("poker", "--daily").type("\r").type(WHOLE_DEAL + " ")
    line = f"Poker daily 2028-02-29: {first.match.position.score} points, streak 1"
    assert first.match.position.grid == list(shuffled_pack(20280229)[:25]) and line in first.text
    first.kill()
    second = (
        simulate("poker", "--daily")
        .type("\r")
        .expect("does not count")
        .type(" d" + WHOLE_DEAL + " ")
    )
    assert line in second.text and "Your first try" in second.text
    second.kill()
    assert counted_days() == [20280229]


@pytest.mark.parametrize(
    ("flags", "keys"),
    [
        (["--seed", 20280229], " "),
        (["--seed", 20280229, "-var2"], ""),
        (["--seed", 20280229, "--auto-turn"], ""),
        (["--daily"], "\r \ty" + WHOLE_DEAL + " "),
    ],
)
@pytest.mark.parametrize("days_before", [0, 3])
def test_once_its_cards_have_been_shown_the_daily_does_not_count(
    flags, keys, days_before, simulate, today
):
    today(LEAP_DAY - timedelta(days_before * ("--seed" in flags)))
    simulate("poker", *flags).type(keys).kill()
    today(LEAP_DAY)
    program = simulate("poker", "--daily").type("\r").type(WHOLE_DEAL + " ")
    assert program.match.state.seen_before and "not counted" in program.text
    program.kill()
    assert counted_days() == []


@pytest.mark.parametrize("leaving", ["", "ny", "\tnqy", "o" + RIGHT + "\r"])
def test_a_half_played_daily_is_carried_on_with(leaving, simulate, lines):
    simulate("poker", "--daily").type("\r").kill()  # no card was shown
    simulate("poker", "--daily").type("\r").type(" 11 " + leaving).kill()
    said = lines("poker", "--daily", "--new", typed=IN_LINES[3:])
    assert said[1] == "The daily game, as you left it." and "streak 1" in said[-2]
    assert counted_days() == [20280229]


def test_the_history_stops_a_second_count_if_the_state_folder_is_lost(lines, home):
    lines("poker", "--daily", typed=IN_LINES)
    next(home.rglob("poker-days-seen")).unlink()
    assert "Daily, not counted: not the first try." in lines("poker", "--daily", typed=IN_LINES)
    assert counted_days() == [20280229]


@pytest.mark.slow
def test_the_streak_is_the_run_of_days_played(lines, today):
    run = 0
    for step, played in enumerate("1111101001"):
        today(LEAP_DAY + timedelta(step - 2))
        run = run + 1 if played == "1" else 0
        if run:
            assert lines("poker", "--daily", typed=IN_LINES)[-2].endswith(f"streak {run}")


def test_the_top_ten_names_its_folder_and_one_key_shows_every_folders(lines, simulate, home):
    lines("poker", "--disk", home, typed=[*IN_LINES, "Ann"])
    program = (
        simulate("poker", size=(120, 36))
        .type("t")
        .expect(f"Scores from poker.sco in {home.anchor}")
    )
    assert "Ann" not in program.text and "Ann" in program.type("a").expect("every folder").text
    assert lines("poker", typed=["top all"])[-1].startswith("1. Ann, ")
