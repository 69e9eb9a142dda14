"""Play in plain lines."""

import json
import re

import pytest

from tests.support import GAMES, SPACES, WHOLE_DEAL, saved_match
from thsdos.engine.history.store import History
from tools.pseudo_terminal import command

KINDS = "nwhuixrkfmlep"
WHOLE_GAMES = {  # flags, keys and lines
    "yes": (
        ["--games", 1],
        "".join(f"sy00000y11111y{kind}y1y" * 2 for kind in KINDS),
        [line for kind in KINDS for line in ("", "shake", f"score {kind}") * 2],
    ),
    "four": ([], "1\r8\r2\r9\r3\r10\r4\r", list("1122334")),
    "robin": ([], "n" * 75, ["call", ""] * 37 + ["CALL"]),
    "poker": (
        [],
        " d" + WHOLE_DEAL + " ",
        ["turn", "discard", *(line for space in SPACES for line in ("", space)), ""],
    ),
}
SOME_LINES = {
    "yes": ["shake", "score p", ""],
    "four": ["4", "4"],
    "mfour": ["4"],
    "robin": ["", ""],
    "poker": ["", "33", ""],
}


def latest(game):
    return History(pytest.fail).latest([game])


@pytest.mark.parametrize("game", WHOLE_GAMES)
def test_the_same_moves_give_the_same_history_in_both_views(game, simulate, lines):
    flags, keys, typed = WHOLE_GAMES[game]
    program = simulate(game, "--seed", 7, *flags).type(keys)
    program.kill()
    on_screen = latest(game)
    lines(game, "--seed", 7, *flags, typed=typed)
    in_lines = latest(game)
    assert (on_screen.id, in_lines.id) == (1, 2) and program.match.position.over
    for name in vars(in_lines).keys() - {"id", "token", "date"}:
        assert getattr(in_lines, name) == getattr(on_screen, name), name


def test_keeping_faces_reaches_the_same_position_as_marks(simulate, lines, home):
    program = simulate("yes", "--seed", 1988, env={"XDG_STATE_HOME": str(home / "other")})
    program.type("sy10011y").kill()
    simulate("four")
    said = lines("yes", "--seed", 1988, typed=["shake", "keep 4 4 4"])
    assert saved_match(home).position == program.match.position
    assert said[-1] == "Player 1 has {} {} {} {} {}. 1 shake left.".format(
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
    assert ("Resume" in simulate(game).text) == (game != "mfour")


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
    assert said[-1] == "The game is over."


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
    typed = [*WHOLE_GAMES["yes"][2], "save", "Zoë", "", "today"]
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
    said = lines("poker", typed=[*WHOLE_GAMES["poker"][2], "Ann"])
    assert f"1. Ann, {latest('poker').scores[0]}, on" in said[-2]
    assert "Ann" in (disk / "poker.sco").read_text() and latest("poker").players == ["Ann"]


def test_robin_calls_lists_and_checks(lines):
    said = lines("robin", "--seed", 1988, typed=["", "call", "called", "check 57"])
    assert "O 28, N 66." in said and said[-1].startswith("Card 57: not yet")


@pytest.mark.parametrize("game", GAMES)
def test_an_unusable_terminal_is_pointed_to_lines(game, run):
    assert f"thsdos {game} --view lines" in run("thsdos", game).stderr
