"""A guest's seat at YES and RUN FOUR."""

import re

import pytest

from tests.guests.pages import SHARE, link_on
from tests.history_support import filed
from tests.support import DOWN, F3, LEFT, save_files, saved_match
from thsdos.front.guests.register import recalled

ANN = ["--names", "Ann"]


@pytest.fixture
def table(simulate, visit):
    """A host who is looking at the game, and Bob in the second seat."""

    def sat_down(game, *flags):
        host = simulate(game, *SHARE, *ANN, *flags)
        bob = visit(host, link_on(host)).join("Bob")
        return host.type("\r"), bob

    return sat_down


def played(host, bob, columns):
    for column in columns:
        made = len(host.match.log)
        if host.match.position.player:
            bob.settled().press(f"Column {column}")
        else:
            host.type(column)
        bob.until(lambda made=made: len(host.match.log) > made)
    return bob.settled()


def test_nothing_listens_or_is_loaded_until_it_is_asked_for(run_process):
    said = run_process(
        "four", "--view", "lines", typed="4\n", env={"PYTHONPROFILEIMPORTTIME": "1"}
    ).stderr
    assert "guests.actions" in said and not re.search("websockets|segno|ifaddr|web.server", said)


def test_each_side_moves_only_in_its_own_turn(table):
    host, bob = table("four")
    assert not bob.type("3").settled().host.match.log
    assert not [name for name in bob.buttons if name.startswith("Column")]
    assert host.type("44").match.log == ["4"] and host.bells == 1
    bob.has_the_turn().type("5").hear("Bob plays column 5, row 1.")
    assert host.match.log == ["4", "5"] and "Ann plays column 4, row 1." in bob.said


def test_dice_are_held_only_by_the_player_to_move(table):
    host, bob = table("yes")
    host.type(" 2")
    bob.until(lambda: bob.pressed[1:] and bob.pressed[1].startswith("Die 2"))
    assert not [name for name in bob.buttons if name.startswith("Die")]
    bob.send(button='["hold die",3,""]').type("hold 4").settled()
    assert host.match.held == (False, True, False, False, False)
    host.type("\r")
    bob.has_the_turn().press("Shake").press("Die 1").settled()
    assert host.type("3 \r").match.held == (True, False, False, False, False)
    assert len(host.match.log) == 3


def test_a_watcher_looks_on_and_may_take_a_seat_that_comes_free(table, visit):
    host, bob = table("four")
    cy = visit(host, bob.link).expect("No seat is free").join("Cy", "Watch")
    host.type("4")
    for line in ("5", "undo", "new", "hint", "agree"):
        cy.settled().said.clear()
        assert cy.type(line).settled().said == ["You are watching."]
    host.type("j").expect("Cy: watching").type("ry").expect("Bob is removed")
    assert bob.until(lambda: bob.farewell).farewell[1] == "The host has removed you from the game."
    cy.press("Take a seat").has_the_turn().press("Column 5").hear("Cy plays column 5")
    assert host.match.names == ["Ann", "Cy"]


def test_taking_back_needs_the_other_sides_consent(table):
    host, bob = table("four")
    bob.type("undo").expect("There is no move to take back.")
    played(host, bob, "45").press("Undo")
    host.answer("4n")
    bob.expect("The host does not agree.").press("Undo").expect("The answer to that was no.")
    assert host.type("u").match.log == ["4", "5"]
    bob.hear("The host asks to take back Bob's move.").press("Yes").hear("Taken back")
    assert host.match.log == ["4"]


@pytest.mark.parametrize("last_word, moves", [("Yes", 1), ("No", 2)])
def test_among_several_players_everyone_must_agree(last_word, moves, table, visit):
    host, bob = table("yes", "--players", 3)
    cy = visit(host, bob.link).join("Cy")
    host.type(" \ru")
    bob.answer("Yes").settled()
    assert len(host.match.log) == 2
    cy.answer(last_word).settled()
    assert len(host.match.log) == moves and not host.loop.session.party.is_deciding


def test_a_request_does_not_wait_for_a_guest_who_was_removed(table, visit):
    host, bob = table("yes", "--players", 3)
    visit(host, bob.link).join("Cy")
    host.type(" \ruj" + DOWN + "ry\r")
    bob.answer("Yes").settled()
    assert len(host.match.log) == 1


def test_a_removal_is_saved_at_once(table):
    host, _ = table("four")
    host.type("jry")
    assert recalled(host.match.state.party).guests == []


def test_a_request_lapses_with_the_next_move(table):
    host, bob = table("four")
    played(host, bob, "45")
    host.type("u")
    yes = bob.is_asked().buttons["Yes"]
    host.type("3")
    bob.has_the_turn().send(button=yes).type("agree").expect("Nobody is asking")
    assert host.match.log == ["4", "5", "3"]


def test_a_guest_starts_the_next_game_only_once_this_one_is_over(table, run):
    host, bob = table("four", "--games", 3)
    played(host, bob, "4").type("new").expect("Only the host can leave a game")
    played(host, bob, "161573").press("Next game").has_the_turn()
    assert host.match.names == ["Ann", "Bob"] and host.match.series.wins == (1, 0)


def test_a_guests_review_and_tries_are_their_own(table):
    host, bob = table("four")
    played(host, bob, "4161573").press("Review").hear("Bob: 1 slip.").press("Move 4")
    bob.press("Try again").expect("find a better move").press("Column 2").expect("Not yet")
    bob.press("Column 3").expect("You found it").type("replay").settled()
    assert host.match.log == list("4161573")
    assert "REVIEW" not in host.text


def test_a_tap_that_arrives_twice_or_late_makes_one_move(table, visit):
    host, bob = table("yes")
    host.type(" \r")
    shake = bob.has_the_turn().buttons["Shake"]
    first = bob.press("Shake").last_sent
    bob.socket.send(first)
    bob.send(button=shake).expect("had moved on")
    assert host.match.position.shakes == 1
    bob.socket.send(hold := bob.press("Die 1").last_sent)
    assert bob.settled().host.match.held[0]
    again = visit(host, bob.link, bob.token, bob.load)
    again.socket.send(first)
    again.socket.send(hold)
    again.send(number=100).until(lambda: again.shown["seen"] == 100)
    assert host.match.held[0]
    assert host.match.position.shakes == 1 and "another tab" in bob.read(30).farewell[1]


def test_a_seat_on_another_device_is_chosen_on_the_set_up_screen(simulate, visit):
    host = simulate("yes", "--view", "modern")
    assert not host.type(LEFT + DOWN + LEFT).expect("On another device").loop.session.party
    link = link_on(host.type("\r"))
    ann = visit(host, link).join("Ann", "Play as Player 1")
    visit(host, link).press("Play", "ann").expect("A guest has that name").join("Bob")
    ann.settled().press("Shake").press("Free space").press("Score")
    ann.until(lambda: host.match.position.player).settled().press("Undo")
    ann.until(lambda: host.loop.session.party.question_for(1))
    assert host.match.names == ["Ann", "Bob"] and not host.type("\r").asks


def test_a_guest_plays_the_computer_while_the_host_looks_at_the_link(simulate, visit):
    host = simulate("four", "--view", "modern").type(LEFT + DOWN + "\x1b[C\r")
    visit(host, link_on(host)).join("Ann").press("Column 4").hear("Computer plays")
    assert len(host.match.log) == 2


def test_the_host_may_stay_with_the_screen_of_1988(table):
    host, bob = table("yes", "--view", "classic")
    host.type("sy11111ypy1y")
    bob.has_the_turn().press("Shake").press("Free space").settled()
    assert host.type("00000y").match.position.shakes == 1 and host.bells
    bob.press("Score").until(lambda: host.match.position.player == 0)
    assert "Bob: seat 2" in host.type("j").text


def test_new_players_keep_the_guest_unless_the_host_says_otherwise(table):
    host, bob = table("four")
    host.type("4o\r")
    bob.answer("Yes").until(lambda: not host.match.log)
    assert host.match.names == ["Ann", "Bob"]
    host.type("o" + DOWN + LEFT + "\r")
    assert host.loop.session.party.register.guests[0].seat is None and bob.expect("Watching")


def test_a_seat_taken_after_the_end_leaves_the_history_as_it_was(simulate, visit):
    host = simulate("four", "--names", "Ann,Bob").type(F3 + "4161573j")
    cy = visit(host, link_on(host)).join("Cy")
    assert host.match.result.players == ["Ann", "Bob"]
    cy.press("Next game").until(lambda: host.match.names == ["Ann", "Cy"])


def test_the_door_and_stopping(table, visit, home):
    host, bob = table("four")
    host.type("jd").expect("The door is closed")
    visit(host, bob.link).expect("closed the door").type("Cy").settled()
    bob = visit(host, bob.link, bob.token).expect("Ann's turn")
    assert len(host.loop.session.party.register.guests) == 1
    host.type("sy").expect("no longer shared")
    assert bob.until(lambda: bob.farewell).farewell == (
        4000,
        "The host has stopped sharing the game.",
    )
    assert not save_files(home, "**/*-*.json") + save_files(home, "guests/*")
    assert host.type("44").match.log == ["4", "4"]
    with pytest.raises(ConnectionRefusedError):
        visit(host, bob.link)


@pytest.mark.parametrize("size", [(80, 24), (160, 48), (40, 24)])
def test_the_code_on_the_hosts_screen_is_the_links(size, simulate):
    import segno

    host = simulate("four", *SHARE, size=size).expect("://")
    link = host.loop.session.party.link
    assert link in "".join(line.strip() for line in host.lines)
    rows = (host.screen.buffer[y] for y in range(size[1]))
    cells = [[cell.data for _, cell in sorted(row.items()) if cell.bg == "ffffff"] for row in rows]
    halves = [[char in dark for char in row] for row in cells if row for dark in ("▀█", "▄█")]
    scale = len(halves[0]) // 33
    wanted = segno.make(link, error="l", micro=False).matrix_iter(scale, border=2)
    assert halves[: 33 * scale] == [list(map(bool, row)) for row in wanted]


def test_whoever_asks_hears_the_answer_or_that_nobody_is_there(table):
    host, bob = table("four")
    host.type("4")
    bob.has_the_turn().choose("Help").expect("Two players")
    host.type("u")
    assert "Two players" not in bob.is_asked().text
    bob.press("Yes")
    assert "Waiting" not in host.expect("Bob agrees.").text
    bob.close()
    host.type("4j").expect("cut off").type("\ru").expect("Bob is cut off.")


def test_a_host_in_the_review_is_told_that_the_next_game_has_begun(table):
    host, bob = table("four")
    played(host, bob, "4161573")
    host.type("$").expect("Step through")
    bob.press("Next game")
    assert "REVIEW" in host.expect("The game has moved on").text


@pytest.mark.parametrize(
    "game, view, keys",
    [
        ("four", "modern", "4n"),
        ("four", "modern", "4o\r"),
        ("four", "classic", "4\r4444\r"),
        ("yes", "modern", " \rzy"),
        ("yes", "classic", "sy11111ypy1yzy"),
    ],
)
def test_the_host_needs_consent_to_leave_a_guests_game(game, view, keys, table):
    host, bob = table(game, "--view", view)
    match = host.match
    host.type(keys)
    bob.is_asked()
    assert host.match is match and match.log
    bob.press("Yes").until(lambda: not host.match.log)


def test_the_host_cannot_play_on_from_a_review_while_a_guest_is_playing(table):
    host, _ = table("yes", "--games", 2)
    match = host.match.replay(whole_game(1))
    host.type("$").expect("Step through").type("\x1b[Cr")
    assert host.match is match and host.bells == 1


@pytest.mark.parametrize("answer, moves", [("Yes", 1), ("No", 3)])
def test_the_computer_waits_for_the_answer_to_a_request(
    answer, moves, simulate, visit, monkeypatch
):
    monkeypatch.setattr("thsdos.games.yes.views.modern.SECONDS_TO_UNDO", 0.05)
    host = simulate("yes", *SHARE, "--names", "Ann,,Bob", "--computer", 2)
    bob = visit(host, link_on(host)).join("Bob")
    host.type("\r ").type("\ru").idle(0.3)
    assert len(host.type(" ").match.log) == 2
    bob.answer(answer).until(lambda: len(host.match.log) == moves)


def whole_game(number):
    turns = [f"score {kind} {number}" for kind in "nwhuixrkfmlep" for _ in range(2)]
    return [line for turn in turns for line in ("shake", turn)]


@pytest.mark.parametrize("when", ["over", "begun"])
@pytest.mark.parametrize("name, wins", [("Cy", (0, 0)), ("bob", (0, 1))])
def test_a_newcomer_is_not_credited_with_the_seats_wins(name, wins, when, table, visit, home):
    host, bob = table("four", "--games", 3)
    played(host, bob, "14142434")
    host.type("n" * (when == "begun") + "jry\r")
    visit(host, bob.link).join(name)
    host.type("n" * (when == "over"))
    assert host.match.series.wins == saved_match(home).series.wins == wins
    assert host.match.names == ["Ann", name] and filed()[0].players == ["Ann", "Bob"]


def test_each_game_of_a_sheet_goes_to_the_guest_who_finished_it(table, visit):
    host, bob = table("yes", "--games", 2)
    second = whole_game(2)
    host.match.replay(whole_game(1) + second[:4])
    begun = [sheet[1] for sheet in host.type("jry\r").match.position.sheets]
    visit(host, bob.link).join("Cy")
    assert [sheet[1] for sheet in host.match.position.sheets] == begun
    host.match.replay(second[4:])
    host.type("\f").loop.keeper.record()
    assert [(entry.players, entry.details["finished_games"]) for entry in filed()] == [
        (["Ann", "Bob"], [1]),
        (["Ann", "Cy"], [2]),
    ]


def test_a_guest_can_read_the_board_and_look_round_the_sheet_out_of_turn(table):
    host, bob = table("yes", "--games", 6)
    host.type(" \r")
    bob.has_the_turn().said.clear()
    assert any("Ann" in line for line in bob.type("board").settled().said)
    bob.press("Shake").press("Game 6").press("Free space").press("Score")
    bob.until(lambda: not host.match.position.player)
    points = host.match.position.sheets[1][5][-1]
    assert f"Free space {points}" in bob.settled().press("You").press("Game 6").settled().text
    assert len(host.match.log) == 4


def test_a_score_takes_a_second_tap_on_another_button(table):
    host, bob = table("yes")
    host.type(" \r")
    bob.has_the_turn().press("Shake").press("Twos").settled().press("Twos").settled()
    assert len(host.match.log) == 3
    bob.press("Score").settled()
    assert host.match.log[3:] == ["score twos 1"]


def test_everyone_sees_that_a_phone_has_gone_and_is_back(table, visit):
    host, bob = table("four")
    cy = visit(host, bob.link).join("Cy", "Watch")
    bob.close()
    cy.expect("Gone Bob").host.expect("Bob's phone has gone.")
    visit(host, bob.link, bob.token)
    cy.until(lambda: "Gone" not in cy.text)


def test_a_turn_is_told_once_by_a_tune_and_the_title(table):
    host, bob = table("four")
    assert (bob.settled().shown["title"], bob.tunes) == ("RUN FOUR", [])
    host.type("4")
    bob.has_the_turn().choose("Help").press("Close").settled()
    assert len(bob.tunes) == 1


def test_a_guest_changes_name_and_leaves(table, visit):
    host, bob = table("four")
    visit(host, bob.link).join("Cy", "Watch")
    bob.choose("Change name").press("Change", "cy").expect("Another guest")
    bob.press("Change", "Ann").settled()
    assert host.match.names == ["Ann", "Bob"]
    bob.press("Change", "Rob").until(lambda: host.match.names == ["Ann", "Rob"])
    bob.choose("Leave").answer("No").choose("Leave").answer("Yes").expect("You have left")
    assert [guest.name for guest in recalled(host.match.state.party).guests] == ["Cy"]
    assert bob.join("Bob") and host.match.names == ["Ann", "Bob"]


@pytest.mark.parametrize("game, view", [("four", "modern"), ("yes", "classic")])
def test_one_key_gives_a_place_back_to_a_guest_on_another_browser(game, view, table, visit):
    host, old = table(game, "--view", view)
    host.type("jd\r")
    new = visit(host, f"{old.link}/").press("Come back", "bob").press("That is me")
    new.expect("Waiting for the host").type("5").press("Come back", "Bob").press("That is me")
    host.expect("Bob wants their place")
    assert not new.settled().has_joined
    host.type("!")
    assert new.until(lambda: new.has_joined).expect("You, Bob") and old.read(30).farewell
    assert [guest.token for guest in recalled(host.match.state.party).guests] == [new.token]
