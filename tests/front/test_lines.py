"""Play in plain lines."""

import json
import re

import pytest

from tests.support import GAMES, SPACES, saved_match
from thsdos.engine.history.store import History
from thsdos.front.session.alarm import Alarm
from tools.driving import command

KINDS = "nwhuixrkfmlep"
YES_GAME = [line for kind in KINDS for line in ("", "shake", f"score {kind}") * 2]
POKER_DEAL = ["turn", "discard", *(line for space in SPACES for line in ("", space)), ""]
SOME_LINES = {
    "yes": ["shake", "score p", ""],
    "four": ["4", "4"],
    "mfour": ["4"],
    "robin": ["", ""],
    "poker": ["", "33", ""],
}


def latest(game):
    return History(pytest.fail).latest([game])


def test_keeping_faces_reaches_the_same_position_as_marks(simulate, lines, home):
    program = simulate("yes", "--seed", 1988, env={"XDG_STATE_HOME": str(home / "other")})
    program.type("sy10011y").kill()
    simulate("four")
    said = lines("yes", "--seed", 1988, typed=["shake", "keep 4 4 4"])
    assert saved_match(home).position == program.match.position
    assert said[-1] == "Player 1 has {} {} {} {} {}. That leaves one shake.".format(
        *program.match.position.dice
    )


@pytest.mark.parametrize("game", GAMES)
def test_in_a_pipe_nothing_is_asked_or_drawn_and_the_game_is_kept(game, run, simulate):
    typed = "\n".join([*SOME_LINES[game], "board", "help", "hint", "\x1b[2Jnonsense", "undo"])
    for _ in range(2):
        result = run(game, "--view", "lines", typed=typed, env={"TERM": "dumb"})
        assert (result.returncode, result.stderr) == (0, "")
    assert re.fullmatch(r"[A-Za-z0-9 .,:;'%+()?\n-]+", result.stdout)
    assert "'nonsense' is not a command" in result.stdout and "Resume" not in result.stdout
    assert simulate(game).asks == (game != "mfour")


def test_on_a_terminal_it_asks_about_resuming_and_sends_no_escape(spawn, simulate):
    simulate("four").type("4\r").kill()
    program = spawn(command("four"), {"THSDOS_VIEW": "lines", "TERM": "dumb"})
    program.expect("Resume it?").type("yes\r4\r").expect("Player 2 plays column 4, row 2.")
    assert program.type("quit\r").exit_status() == 0 and b"\x1b" not in program.output


def test_resume_in_a_pipe_takes_the_latest(lines):
    lines("four", typed=["1", "new", "2", "2"])
    assert lines("four", "--resume", typed=["2"])[-2] == "Player 1 plays column 2, row 3."


def test_four_against_the_computer(lines):
    said = lines("four", "--computer", 2, "--names", "Ann", typed=["8", "4", "undo", "board"])
    assert said[2:4] == ["The columns are 1 to 7.", "Ann plays column 4, row 1."]
    assert said[4].startswith("Computer plays column") and "Column 4 is empty." in said


def test_four_names_the_winner_and_the_line(lines):
    said = lines("four", typed=[*"1122334", "5"])
    assert "Player 1 wins, from column 1, row 1 to column 4, row 1." in said
    assert said[-1].startswith("The game is over.")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("score fours", "Player 1 scores 12 for fours in game 1. Total 12."),
        ("SCORE Three of a Kind 6", "Player 1 scores 23 for three of a kind in game 6. Total 23."),
        ("score u ２", "Player 1 scores 12 for fours in game 2. Total 12."),
        ("score 4's in game 3", "Player 1 scores 12 for fours in game 3. Total 12."),
        ("score large", "Player 1 scores 0 for large straight in game 1. Total 0."),
        ("score fou", "Name one type: fours, four of a kind."),
        ("score yes 7", "There is no game 7: this sheet has 6."),
        ("keep 4444", "Name the faces to keep, from the dice showing: 4 6 5 4 4."),
        ("keep 4 4 4 5 6", "All five dice are kept: choose a space to score in."),
        ("undo", "Only a score can be taken back, and only until the next shake."),
    ],
)
def test_what_yes_understands(line, answer, lines):
    assert lines("yes", "--seed", 1988, typed=["", line])[3] == answer


def test_yes_saves_to_stat_with_usual_answers(lines, run):
    typed = [*YES_GAME, "save", "Zoë", "", "today"]
    assert lines("yes", "--games", 1, typed=typed)[-1] == "Totals saved in STAT."
    [record] = json.loads(run("thsdos", "stats", "--json").stdout)
    assert [player["name"] for player in record["players"]] == ["Zoë", "Player 2"]
    assert [player["games"][0] for player in record["players"]] == latest("yes").scores
    assert latest("yes").players == ["Zoë", "Player 2"]


def test_poker_says_cards_in_words_and_enters_the_top_ten(lines, disk):
    said = lines("poker", "--seed", 5, typed=["", "2 3", "row 2", "column 9"])
    name = re.fullmatch(r"The (\w+ of (clubs|diamonds|hearts|spades))\.", said[2])[1]
    assert said[-2:] == [
        f"Row 2: empty, empty, {name}, empty, empty.",
        "Rows and columns run from 1 to 5.",
    ]
    said = lines("poker", typed=[*POKER_DEAL, "Ann"])
    score = str(latest("poker").scores[0]).replace("-", "minus ")
    assert f"1. Ann, {score}, on" in said[-2]
    assert "Ann" in (disk / "poker.sco").read_text("utf-8") and latest("poker").players == ["Ann"]


def test_robin_calls_lists_and_checks(lines):
    said = lines("robin", "--seed", 1988, typed=["", "call", "called", "check 57"])
    assert "O 28, N 66." in said and said[-1].startswith("Card 57: not yet")


@pytest.mark.parametrize("game", GAMES)
def test_an_unusable_terminal_is_pointed_to_lines(game, run):
    assert f"thsdos {game} --view lines" in run("thsdos", game).stderr


def test_four_says_who_wins(lines):
    # The known values of the first move.
    assert lines("four", typed=["Who wins?"])[-1] == (
        "With best play, Player 1 wins in column 4; draws in columns 3, 5; "
        "loses in columns 1, 2, 6, 7."
    )


def test_yes_says_what_the_dice_would_score_and_what_is_on_the_sheet(lines):
    typed = ["offers", "", "offers", "fours", "sheet"]
    said = lines("yes", "--seed", 1988, "--games", 1, typed=typed)
    assert said[2:5] == [
        "Shake the dice first.",
        "Player 1 has 4 6 5 4 4. That leaves two shakes.",
        "These would score: free space 23, three of a kind 23, fours 12, sixes 6, fives 5.",
    ]
    assert "Player 1: fours 12. Total 12." in said


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("players", "Player 1, Player 2: 6 games."),
        ("players Ann, Bob and Cy, 2 games", "A new game. Ann, Bob, Cy: 2 games."),
        ("set up Ann, the easy computer", "A new game. Ann, Computer (easy): 6 games."),
        ("players 1", "A new game. Player 1: 6 games."),
        ("players 5", "This game is for 1 to 4 players."),
        ("players 7 games", "The number of games is 1 to 6."),
        ("players Ann, computer hard", "The computer's levels are easy, normal, perfect."),
        ("players Ann, ann", "Players 1 and 2 have the same name."),
    ],
)
def test_yes_is_set_up_in_lines(typed, answer, lines):
    assert lines("yes", typed=[typed])[2].startswith(answer)


@pytest.mark.parametrize(("answer", "hinted"), [("no", False), ("yes", True)])
def test_a_hint_asks_before_it_voids_the_daily_deal(answer, hinted, lines, home):
    said = lines("poker", "--daily", typed=["", "hint", answer])
    assert "After a hint, the daily game will not count. Take the hint? Yes or no?" in said
    assert said[-1].startswith("Hint: place") == saved_match(home).state.hinted == hinted


def test_automatic_calling_goes_on_to_the_end_of_a_script(lines, monkeypatch):
    monkeypatch.setattr(Alarm, "seconds_left", property(lambda alarm: 0 if alarm.is_set else None))
    said = lines("robin", typed=["auto 3"])
    assert "Calling every 3 seconds. An empty line pauses." in said
    assert sum(line.startswith("Call ") for line in said) == 75


def test_a_line_pauses_automatic_calling_unless_it_sets_the_pace(lines):
    said = lines("robin", "--every", 60, typed=["auto", "faster", "", "called"])
    assert said[-3:-1] == [
        "Automatic calls come every 45 seconds.",
        "Paused. Typing auto carries on calling.",
    ]
    assert re.fullmatch(r"[ROBIN] \d+\.", said[-1])


def test_four_says_a_row_and_the_threats(lines):
    said = lines(
        "four", "--names", "Ann,Bob", typed=["threats", *"112237", "row 1", "row 3", "threats"]
    )
    assert "Nobody is one checker short of four." in said and said[-3:] == [
        "Row 1, from the left: Ann, Ann, Ann, empty, empty, empty, Bob.",
        "Row 3 is empty.",
        "Ann would make four at column 4, row 1, which can be played now.",
    ]


def test_poker_says_the_free_spaces(lines):
    taken = [space for space in SPACES if space not in ("14", "32", "35") and space < "5"]
    said = lines("poker", typed=[*(line for space in taken for line in ("", space)), "free"])
    assert said[-1] == "Free spaces: row 1, column 4; row 3, columns 2 and 5; all of row 5."


def test_a_finished_sheet_is_not_called_unfinished(lines, run):
    turns = [line for kind in "nwhuixrkfmlep" for line in 2 * ["shake", f"score {kind}"]]
    said = lines("yes", "--games", 1, typed=turns) + lines("yes", "--resume", typed=[])
    assert "unfinished" not in " ".join(
        said
    ).lower() and "Finished, but not yet in STAT" in " ".join(said)


def test_the_top_of_a_yes_sheet_says_what_the_bonus_still_needs(lines):
    turns = [line for face in ("sixes", "fives") for line in ["shake", face] * 2]
    said = lines("yes", "--seed", 1, "--games", 1, typed=[*turns, "board"])
    [(points, lacking)] = re.findall(r"(\d+) at the top, and (\d+) more earns", "".join(said))
    assert int(points) > 0 and int(points) + int(lacking) == 63


def test_a_line_that_is_no_answer_is_taken_as_no(lines, home):
    lines("robin", typed=["call", "next", "perhaps", "call"])
    assert len(saved_match(home).position.called) == 2
