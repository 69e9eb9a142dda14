import json
from dataclasses import replace

import pytest

from tests.review.games import THROWN_AWAY, finished, four_game, sheet
from tests.support import SPACES, save_files, saved_match, yes_game
from thsdos.engine.keeper import Keeper
from thsdos.engine.seats import Seat
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import Settings, Variation
from thsdos.games.yes.computer.review import review
from thsdos.games.yes.match import Settings as YesSettings
from thsdos.games.yes.match import YesMatch
from tools.driving import command


def filed(match):
    keeper = Keeper(match.branch(0), None, print)
    keeper.match = match
    keeper.record()
    keeper.close()
    return match


def test_the_latest_game_by_default_and_any_by_its_id_or_name(typing):
    filed(finished(sheet(1)))
    filed(four_game(THROWN_AWAY, first=1))
    for words, game in (("", "four"), ("1", "yes"), ("YES", "yes"), ("mfour", "four")):
        assert json.loads(typing(f"review {words} --json").out)["game"] == game
    said = typing("review").out
    assert "Bob: 1 slip" in said and "Move 8, Ann: column 1. Keeps the win." in said


def test_json_for_yes_adds_up_and_agrees_with_the_game_as_played(typing):
    match = filed(finished(sheet(2, players=3), "easy"))
    found = json.loads(typing("review --json").out)
    assert [player["score"] for player in found["players"]] == match.result.scores
    for number, player in enumerate(found["players"], 1):
        total = player["expected"] + player["luck"] - player["loss"]
        assert total == pytest.approx(player["score"], abs=1e-9)
        losses = [move["loss"] for move in found["moves"] if move["player"] == number]
        assert sum(losses) == pytest.approx(player["loss"], abs=0.01)
    assert [(move["played"], move["best"]) for move in found["moves"]] == [
        (move.played, move.best) for move in review(match).moves
    ]
    keeper = typing("history").out.partition("reviewed game")[2]
    assert all(f"{player['loss']:.1f}" in keeper for player in found["players"])


@pytest.mark.slow
@pytest.mark.parametrize("variation", Variation)
def test_json_for_poker_in_each_variation(variation, typing):
    match = PokerMatch(Settings.usual(Scoring.AMERICAN, variation), [Seat()], 3)
    if not match.settings.swapping:
        match.replay(move for space in SPACES for move in ("turn", space))
    filed(match.replay(["done"]))
    found = json.loads(typing("review --json").out)
    [player] = found["players"]
    assert (found["game"], player["score"]) == ("poker", match.position.score)
    assert player["expected"] + player["luck"] - player["loss"] == pytest.approx(player["score"])
    assert player["start"] + player["remainder"] == pytest.approx(player["expected"])
    assert player["loss"] > 20 and {"player", "played", "best", "loss"} <= found["moves"][0].keys()


def test_json_for_a_game_played_elsewhere(typing):
    moves = json.loads(typing("review four 3 4,4 --json").out)["moves"]
    wanted = {"player": 1, "played": 3, "best": [4], "before": "win", "after": "draw"}
    assert len(moves) == 3 and wanted.items() <= moves[0].items()


@pytest.mark.parametrize(
    "game",
    [
        *("ddec", "DdEc", "d1 d2 e1 c1", "d1d2e1c1", "1. d1 d2 2. e1 c1", "1.d1! d2 2.e1 c1?? 1-0"),
        *("1. 4 4 2. 5 3", "1) 4, 4; 2) 5, 3", "1. d1 1... d2 2. e1 2... c1", "4.4.5.3", "4453."),
        *(
            "4-4-5-3",
            "4 – 4 – 5 – 3",
            "[4, 4, 5, 3]",
            "['4', '4', '5', '3']",
            "４４５３",
            "pos=4453",
        ),
        *("https://example.com/en/?pos=4453", "https://example.com/c4?v=2&pos=4453&x=1#top"),
    ],
)
def test_a_game_is_taken_as_books_and_sites_write_it(game, typing, lines):
    moves = json.loads(typing(f"review four {game} --json").out)["moves"]
    assert [move["played"] for move in moves] == [4, 4, 5, 3]
    for words in ([game], game.split()):
        said = lines("four", "--moves", *words, typed=["undo"] * 5)
        assert [line[-2] for line in said if line.startswith("Taken back")] == list("3544")


@pytest.mark.parametrize(
    ("game", "columns"), [("1.2.3", "123"), ("1. 2. 3.", "123"), ("4 11", "411")]
)
def test_columns_are_not_mistaken_for_the_numbers_of_moves(game, columns):
    assert four_game(game).log == list(columns)


def test_an_unfinished_game_is_not_called_a_win(typing):
    said = typing("review four 4453").out
    assert "The game is unfinished. With best play from here, Player" in said
    assert "A win for" not in said and "settled" not in said
    assert json.loads(typing("review four 4453 --json").out)["finished"] is False
    assert json.loads(typing(f"review four {THROWN_AWAY} --json").out)["finished"] is True


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("", "no game of YES, FOUR or POKER has been finished"),
        ("poker", "no game of POKER"),
        ("7", "no game 7"),
        ("robin", "nothing to review"),
        ("chess", "Cannot review 'chess'"),
        ("yes 4453", "Cannot review"),
        ("9" * 30, "Cannot review"),
        ("four 448", "Move 3, '8', cannot be played"),
        ("four 4444444", "Column 4 is full"),
        ("four ,", "no move to review"),
        ("four 3333333 0", "Columns count from 1"),
        ("four 4-4-1-0", "Columns count from 1"),
        ("four d1 d1", "lands on d2"),
        ("four dh", "Move 2, 'h', cannot be played"),
        ("four 1. d1 d2 3. e1 c1", "go from 1 to 3"),
        ("four https://example.com/", "That link holds no game"),
    ],
)
def test_refusals(words, why, typing):
    answer = typing(f"review {words}")
    assert (answer.status, answer.out) == (1, "") and why in answer.err


@pytest.mark.parametrize(
    "damage", [{"moves": []}, {"moves": ["9"]}, {"settings": {"x": 1}}, {"scores": [1, 0]}]
)
def test_a_damaged_entry_is_refused(damage, typing, history):
    filed(four_game(THROWN_AWAY))
    history.post(replace(history.entry(1), **damage))
    assert "Game 1 cannot be reviewed" in typing("review 1").err


@pytest.mark.slow
def test_on_a_terminal_it_opens_the_screen_and_touches_no_save(simulate, spawn, home):
    simulate("yes", "--seed", 1).type(yes_game(1) + "sy").kill()
    before = [path.read_bytes() for path in save_files(home)]
    program = spawn(command("thsdos", "review")).expect("Step through")
    assert program.type("q").exit_status() == 0
    assert before and [path.read_bytes() for path in save_files(home)] == before


def test_playing_on_from_the_command(spawn, home):
    program = spawn(command("thsdos", "review", "four", THROWN_AWAY)).expect("settled at move 7")
    program.type("ar").expect("Playing on").type("2qy")
    assert program.exit_status() == 0
    assert saved_match(home).log == [*THROWN_AWAY[:6], "2"] and saved_match(home).practice


def test_saving_names_after_a_review_keeps_its_losses(typing, lines):
    game = [line for kind in "nwhuixrkfmlep" for line in ("", f"score {kind} 1") * 2]
    lines("yes", typed=[*game, "review", "", "score n 2", "save", "Ann", "Bob", ""])
    [entry] = json.loads(typing("history --json").out)
    assert entry["players"] == ["Ann", "Bob"] and len(entry["moves"]) == len(game)
    assert min(entry["losses"]) > 50


def test_a_review_outlives_new_names_for_an_entry_with_moves_past_its_last_game(typing, history):
    filed(finished(sheet(1)))
    entry = history.entry(1)
    history.post(replace(entry, moves=[*entry.moves, "shake"]))
    history.note_review(entry.token, [1, 2])
    history.post(replace(entry, players=["Ann", "Bob"], date="2030-01-01T00:00:00+00:00"))
    [kept] = json.loads(typing("history --json").out)
    assert (kept["losses"], kept["date"]) == ([1, 2], entry.date)
    history.post(replace(entry, moves=["shake", "keep 9"]))
    assert json.loads(typing("history --json").out)[0]["losses"] is None


def test_a_sheet_reviewed_only_from_a_snapshot_gives_no_loss_a_game(typing):
    whole = finished(sheet(1, games=3), "easy")
    filed(finished(YesMatch(YesSettings(3, whole.positions[-6]), whole.seats, 1), "easy"))
    assert "taken up part of the way" in typing("review").out
    assert "reviewed game" not in typing("history").out
