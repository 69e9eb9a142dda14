"""Whole evenings: the programme, the record, the history and resuming."""

import re

import pytest

from tests import support
from tests.history_support import filed
from tests.robin.hall import ANCHOR, PROGRAMME, cards_in, text_of, to_go, winners
from tests.support import save_files, saved_match
from thsdos.games import catalogue

FILES = ("--programme", "evening.txt", "--patterns", "own.txt")
WIN_ON_CARD_57 = "n" * 26 + "v57\r\r"  # with seed 7


@pytest.fixture(autouse=True)
def host_files(disk):
    (disk / "evening.txt").write_text(PROGRAMME, "utf-8")
    (disk / "own.txt").write_text(ANCHOR, "utf-8")


@pytest.mark.parametrize("how", ["simulate", pytest.param("play", marks=pytest.mark.slow)])
def test_three_games_from_printed_cards_to_record_with_a_kill(how, request, as_user, disk):
    play = request.getfixturevalue(how)
    settled = support.settled if how == "play" else lambda program: program
    assert (
        catalogue.play("robin", [*FILES, "--print", "1-60", "--printer", f"{disk}/cards.pdf"]) == 0
    )
    cards, calls, expected = cards_in(disk / "cards.pdf"), [[], [], []], []
    assert list(cards) == list(range(1, 61))

    def call(game):
        called = calls[game - 1]
        settled(program.type(" "))
        assert f"Game {game} of 3" in program.text and f"call {len(called) + 1} of" in program.text
        called.append(int(re.search(r"now +[BINGO] (\d+)", program.text)[1]))

    def play_for(game, pattern, prize):
        called = calls[game - 1]
        assert f"{pattern}: {prize}" in settled(program).text
        while not (won := winners(cards, called, pattern)):
            call(game)
            near = sum(to_go(card, called, pattern) == 1 for card in cards.values())
            assert re.search(rf"\b{near} cards? one away", program.text)
        listing = re.search(r"Call (\d+) .*cards? ([\d, ]+)\.", settled(program.type("w")).text)
        assert listing.groups() == (str(len(called)), ", ".join(map(str, won)))
        loser = min(cards.keys() - won)
        assert f"Card {loser}: not yet" in settled(program.type(f"v{loser}\r")).text
        for number in won:
            assert f"Card {number} WINS" in settled(program.type(f"v{number}\r")).text
            expected.append((game, number, pattern, len(called), prize))
        program.type("\rg")

    program = play("robin", *FILES, "--seed", 2026).type("f")
    play_for(1, "Line", "A jar of jam")
    play_for(1, "Full house", "£20")
    program.type("y")
    for _ in range(9):
        call(2)
    program.kill()
    (disk / "evening.txt").unlink()
    (disk / "own.txt").write_text("spoilt")
    program = (
        play("robin", "--printer", disk / "record.pdf").expect("Game 2 of 3, 9 of 75").type("y")
    )
    play_for(2, "Anchor", "A toy boat")
    program.type("y")
    play_for(3, "Postage stamp", "A cake")
    program.expect("That was the last game").type("ne").expect("record printed")
    assert program.type("qy").exit_status() == 0

    heading, *games = re.split(r"Game \d of 3", text_of(disk / "record.pdf"))
    assert "Spring Fair" in heading
    assert [[int(n) for n in re.findall(r"\b[BINGO](\d+)", game)] for game in games] == calls
    assert expected == [
        (game, int(number), pattern, int(when), prize)
        for game, text in enumerate(games, 1)
        for pattern, prize, wins in re.findall(r"^  (\w.*): (.*)\n((?: +Card .*\n)+)", text, re.M)
        for number, when in re.findall(r"Card (\d+) won on call (\d+)\.", wins)
    ]
    games = filed()
    assert [entry.details["calls"] for entry in games] == calls
    assert expected == [
        (entry.details["game"], win["card"], win["pattern"], win["call"], win["prize"])
        for entry in games
        for win in entry.details["winners"]
    ]
    assert games[2].players == [f"Card {win[1]}" for win in expected if win[0] == 3]
    assert not play("robin").asks
    assert "1. Game 3 of 3" in play("robin", "--resume").text


def test_an_evening_in_lines(lines, disk):
    typed = [*[""] * 26, "winners", "away", "check 57", "next", "", "check 57", "next", "yes"]
    typed += ["pattern", "programme", "record", "print record", "print 57"]
    said = lines("robin", *FILES, "--seed", 7, "--printer", "out", typed=typed)
    for line in (
        "Game 1 of 3. Playing for a line. Prize: A jar of jam.",
        "Call 26: under the N 38.",
        "Call 26 (N 38): card 57.",
        "Card 57 WINS with column N. It won on call 26 (N 38), the latest.",
        "Card 57: not yet. It needs the whole card. It had a line on call 26.",
        "Game 2 of 3: The odd one. Playing for Anchor. Prize: A toy boat.",
        "Row 4: B, N, O.",
        "Game 2, The odd one (now): Anchor for A toy boat.",
        "Card 57 won on call 26.",
        "No win was checked.",
    ):
        assert line in said
    record, card, _ = (disk / "out").read_text("utf-8").split("\f")
    assert "Card 57 won on call 26." in record and "Spring Fair" in card and "#57" in card
    assert (
        lines("robin", "--resume", typed=[])[1] == "Resumed: Game 2 of 3, 0 of 75 numbers called."
    )


@pytest.mark.parametrize("same_flags", [False, True])
def test_resume_keeps_everything_that_the_host_changed(same_flags, simulate, voice):
    flags = [*FILES, "--every", 8, "--win", "kite", "--letters", "LOTTO", "--cards", "1-9"]
    first = simulate("robin", *flags).type("gygy" + "--l" + "pf\rpf\rk" + "fi0\r  ")
    first.kill()
    program = simulate("robin", *flags * same_flags).type("y")
    state = program.match.state
    assert state == first.match.state and program.match.log == first.match.log
    assert (state.every, state.speak, state.letters, state.cards) == (12, True, "LOTTO", "1-90")
    now = program.match.position
    assert (now.number, now.stage.pattern, now.stage.prize) == (2, "Four corners", "A toy boat")


@pytest.mark.parametrize(("keys", "prize"), [("", "A jar of honey"), ("n", "A jar of jam")])
def test_a_changed_programme_counts_only_until_the_first_call(keys, prize, simulate, disk):
    simulate("robin", *FILES).type(keys).kill()
    (disk / "evening.txt").write_text(PROGRAMME.replace("jam", "honey"), "utf-8")
    assert prize in simulate("robin", *FILES).answer("y").text


def test_a_programme_that_comes_late_leaves_the_earlier_games_in_the_history(lines, home):
    lines("robin", "--seed", 7, "--cards", "1-60", typed=[*[""] * 26, "check 57", "new", ""])
    lines("robin", "--resume", *FILES, typed=[""] * 74)
    now = saved_match(home).position
    assert (now.number, now.stage.pattern, now.stage.prize) == (1, "Line", "A jar of jam")
    assert [len(entry.moves) for entry in filed()] == [26, 75]


def test_a_new_flag_changes_a_resumed_game(simulate):
    simulate("robin", "--seed", 7, "--every", 8).type("n" * 26 + "v57\r").kill()
    program = simulate("robin", "--every", 3, "--win", "x", "--cards", "1-9").type("yb")
    assert program.match.state.every == 3 and program.match.position.pattern.name == "X"


def test_an_evening_resumes_between_games_with_or_without_a_programme(simulate):
    simulate("robin", "--seed", 7, "--view", "modern").type(WIN_ON_CARD_57 + "sy").kill()
    now = simulate("robin").answer("y").match.position
    assert (now.number, now.called) == (2, ())


def test_starting_over_with_no_win_stays_on_the_same_game(simulate):
    program = simulate("robin", *FILES).type("nnnsy")
    assert (program.match.position.number, program.match.position.called) == (1, ())
    assert len(program.type("u").match.position.called) == 3 and filed() == []


@pytest.mark.parametrize("leaving", ["sy", "qy"])
def test_a_won_game_is_in_the_history_and_once_left_is_not_asked_about(leaving, simulate, home):
    simulate("robin", "--seed", 7).type(WIN_ON_CARD_57 + "nn" + leaving).kill()
    [entry] = filed()
    assert (entry.players, len(entry.moves)) == (["Card 57"], 28)
    assert save_files(home) == save_files(home, "*.kept.json")
    assert len(save_files(home)) == (leaving == "qy")  # the room may yet play on for a full house


def test_a_game_that_goes_on_to_a_full_house_is_kept_on_quitting(simulate):
    simulate("robin", "--seed", 7).type("b" + WIN_ON_CARD_57 + "gqy")
    program = simulate("robin").type("y")
    assert program.match.position.pattern.name == "Full house"
    assert program.type("sy").match.position.pattern.name == "Line"


def test_undo_takes_back_a_win_and_then_its_call(simulate):
    program = simulate("robin", "--seed", 7).type("b" + WIN_ON_CARD_57)
    assert "Taken back: the claim of card 57." in program.type("u").text
    assert (program.match.position.wins, len(program.match.position.called)) == ((), 26)
    assert "Taken back: B 38." in program.type("u").text
    assert not program.type("v57\r").match.position.wins
    program.kill()
    assert filed() == []


def test_undo_goes_back_through_a_change_of_pattern_and_of_game(lines, home):
    typed = [*[""] * 26, "check 57", "next", "next", "yes", "", "undo", "undo", "undo"]
    said = lines("robin", *FILES, "--seed", 7, typed=typed)
    assert "Taken back. This is game 1 again, after 26 calls." in said
    assert "Taken back. Playing for a line. Prize: A jar of jam." in said
    assert saved_match(home).log[-1] == "card 57 won on 26"
    assert [(entry.players, len(entry.moves)) for entry in filed()] == [(["Card 57"], 26)]
