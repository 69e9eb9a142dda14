"""With no --seed, nothing that has been seen of YES or ROBIN tells what comes next."""

import json

import pytest

from tests.support import F1
from thsdos.pc.chance import ALL_SEEDS, SEEDS

TYPES = "nwhuixrkfmlep"
ALONE = ["--players", 1, "--games", 2]


def game_of_yes(number):
    return [line for kind in TYPES for line in ("shake", f"score {kind} {number}")]


def dice_in(said):
    return [line for line in said if line.startswith("Player 1 has ")]


@pytest.fixture
def history(run):
    return lambda: json.loads(run("thsdos", "history", "--json").stdout)[::-1]


@pytest.mark.parametrize("game, keys", [("yes", "sy"), ("robin", "nnn")])
def test_a_fresh_seed_is_long_and_is_not_shown_during_play(game, keys, simulate, lines):
    program = simulate(game).type(keys + F1)
    seed = program.match.seed
    assert SEEDS <= seed < ALL_SEEDS and str(seed) not in program.text
    program.kill()
    assert str(seed) not in " ".join(lines(game, "--resume", typed=["help"]))


def test_a_sheets_seed_is_shown_at_its_end_and_replays_it(lines, history):
    first = lines("yes", *ALONE, typed=game_of_yes(1))
    assert [entry["seed"] for entry in history()] == [None]
    second = lines("yes", "--resume", typed=[*game_of_yes(2), "help"])
    [seed] = [entry["seed"] for entry in history()]
    assert second[-1] == f"The seed is {seed}."
    again = lines("yes", *ALONE, "--seed", seed, typed=game_of_yes(1) + game_of_yes(2))
    assert dice_in(again) == dice_in(first + second) and len(dice_in(again)) == 26


def test_each_bingo_game_has_a_seed_of_its_own_that_replays_it(lines, history, simulate):
    lines("robin", typed=[*[""] * 75, "new", *[""] * 75])
    first, second = history()
    for entry in (first, second):
        replay = simulate("robin", "--seed", entry["seed"]).type("n" * 75)
        assert replay.match.log == entry["moves"]
    following = simulate("robin", "--seed", first["seed"]).type("n" * 75 + "sy" + "n" * 9)
    assert following.match.log[-9:] != second["moves"][:9]


def test_the_history_keeps_a_bingo_seed_back_until_the_last_prize_is_won(lines, history, disk):
    (disk / "plan").write_text("Game 1\nLine\nFull house", "utf-8")
    lines("robin", "--programme", "plan", typed=[*[""] * 74, "award 1", "next"])
    assert history()[0]["seed"] is None
    lines("robin", "--resume", typed=[f"award {card}" for card in range(1, 40)])
    assert history()[0]["seed"] >= SEEDS


@pytest.mark.parametrize("game, keys", [("yes", "sy11111ypy1yzy"), ("robin", "nsy")])
@pytest.mark.parametrize("chosen", [False, True])
def test_only_a_chosen_seed_leads_to_the_next_games(chosen, game, keys, simulate, monkeypatch):
    monkeypatch.setattr("thsdos.front.startup.options.secret_seed", lambda: SEEDS)
    flags = ["--seed", SEEDS] if chosen else ["--new"]
    seeds = {simulate(game, *flags).type(keys).match.seed for _ in range(2)}
    assert len(seeds) == (1 if chosen else 2) and min(seeds) > SEEDS


@pytest.mark.parametrize("games, same_luck", [(1, True), (2, False)])
def test_playing_on_from_a_review_does_not_show_the_sheets_next_dice(games, same_luck, simulate):
    program = simulate("yes", "--players", 1, "--games", games)
    match = program.match.replay(game_of_yes(1))
    program.type("$").expect("Step through").type("\x1b[Cr")
    assert program.match.practice
    assert (program.match.position == match.positions[1]) == same_luck
    assert program.match.position.dice == match.positions[1].dice


def test_undo_and_the_5000_tries_are_as_with_any_seed(simulate):
    program = simulate("robin", "--view", "modern").type("n" * 10)
    calls = program.match.position.called
    assert program.type("uuunnn").match.position.called == calls
    program.type("n" * 65 + "n").until(lambda: b"\a" in program.output)
    assert sorted(program.match.position.called) == list(range(1, 76))


@pytest.mark.parametrize("game", ["four", "poker"])
def test_the_other_games_keep_to_short_seeds(game, run):
    assert run(game, "--view", "lines", "--seed", str(SEEDS)).returncode == 2
