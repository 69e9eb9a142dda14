"""The same links, seats, cards and marks after a kill, and sharing from the lines view."""

import errno
import shutil
import signal
import socket

import pytest

from tests.guests.pages import SHARE, link_on
from tests.support import DATA, decoded, save_files, settled
from thsdos.front.guests.register import Register, recalled
from thsdos.games.robin.guests import printed
from tools.driving import command


@pytest.mark.parametrize("moves", ["", "4"])
def test_a_seat_outlasts_a_kill_even_before_the_first_move(moves, play, visit):
    host = play("four", *SHARE)
    bob = visit(host, link_on(host)).join("Bob")
    host.type("\r" + moves)
    before = bob.expect("Your turn" if moves else "Player 1's turn").parts["main"]
    host.kill()
    host = play("four").answer("y")
    assert link_on(host.expect("Bob: seat 2, cut off")) == bob.link
    assert visit(host, bob.link, bob.token).parts["main"] == before


def test_cards_marks_and_a_waiting_claim_outlast_a_kill(play, visit):
    host = play("robin", *SHARE, "--seed", "7")
    ann = visit(host, link_on(host)).join("Ann", "4")
    board = link_on(settled(host.type("b")))
    host.type("\r" + " " * 10)
    ball = next(said for said in ann.hear("Call 10:").said if " is on " in said).split()[0]
    ann.type(ball).hear("is marked").claim()
    host.kill()
    host = play("robin", *SHARE).answer("y")
    assert link_on(host) == ann.link
    assert visit(host, ann.link, ann.token).parts == ann.parts
    visit(host, board).expect("Call 10")
    host.type("\ry").expect("not yet")


@pytest.mark.parametrize("game, choice", [("yes", "Play"), ("four", "Play"), ("robin", "6")])
def test_quitting_before_the_first_move_keeps_the_links_and_the_places(
    game, choice, simulate, visit
):
    host = simulate(game, *SHARE)
    bob = visit(host, link_on(host)).join("Bob", choice)
    host.type("\rqy")
    assert bob.read(30).farewell[0] == 4001
    assert visit(simulate(game).type("y"), bob.link, bob.token).parts == bob.parts


def test_the_links_end_with_the_last_game_and_the_host_is_warned(simulate, visit, home):
    host = simulate("robin", *SHARE)
    bob = visit(host, link_on(host)).join("Bob", "1")
    [question] = host.type("\r" + " " * 75 + "q").loop.session.windows
    assert "links and cards will end" in " ".join(question.lines)
    host.type("y")
    assert bob.read(30).farewell[0] == 4000
    assert not save_files(home) + save_files(home, "guests/*")


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_a_failed_write_of_the_guests_is_tried_again(ending, simulate, visit, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr("thsdos.front.guests.party._SECONDS_BETWEEN_TRIES", 0.01)
    host = simulate("robin", *SHARE)
    ann, party = visit(host, link_on(host)).join("Ann", "1"), host.loop.session.party
    with monkeypatch.context() as patch:
        patch.setattr(Register, "save", disk_full)
        visit(host, ann.link).join("Bob", "2")
        assert "guests would be lost: disk full" in host.type("ryd\rq").text
    if ending == "quit":
        host.type("y")
    else:
        assert host.loop.seconds_to_wait is not None
        host.read(1)
    register = recalled(party.register.name)
    assert [guest.name for guest in register.guests] == ["Bob"] and not register.door_is_open


def test_the_host_is_told_if_the_links_have_had_to_change(simulate):
    host = simulate("four", *SHARE)
    link, port = link_on(host), host.loop.session.party.register.port
    host.type("\r4qy")
    with socket.create_server(("127.0.0.1", port)):
        host = simulate("four").type("y").expect("The old link cannot be used again")
        assert link_on(host) != link
        host = simulate("four", "--new", "--share", f"127.0.0.1:{port}")
        assert f"Cannot listen on 127.0.0.1:{port}" in host.text
        assert host.type("44").match.log == ["4", "4"]


def test_a_damaged_register_loses_no_move(simulate, home):
    simulate("four", *SHARE).type("\r4qy")
    save_files(home, "guests/*")[0].write_bytes(b'{"guests": [{"name"')
    assert simulate("four").type("y").expect("The old link cannot").match.log == ["4"]


def test_the_sample_register_opens_whole(home):
    shutil.copytree(DATA / "guests/1", home / ".local/state/thsdos/guests")
    register = recalled("0123456789ab")
    assert (register.host, register.port, register.door_is_open) == ("192.168.1.20", 1988, False)
    assert [(one.name, one.cards, one.marks) for one in register.guests] == [
        ("Zoë", (998, 999), (4, 26)),
        ("Bob", (997,), ()),
    ]
    assert [guest.device for guest in recalled("123456789abc").guests] == ["192.168.1.31"]


def test_the_sample_of_printed_cards_opens_whole(home):
    shutil.copytree(DATA / "preferences", home / ".local/state/thsdos/preferences")
    match = decoded((DATA / "saves/4/robin-000000000004.json").read_bytes(), "robin")
    assert printed.noted_for(match) == {*range(990, 996), 997}


def test_a_host_in_the_lines_view(spawn, visit):
    host = spawn(command("four", "--view", "lines", "--names", "Ann", *SHARE))
    bob = visit(host, link_on(host.expect("Ann to move"))).join("Bob")
    host.expect("Bob has joined: seat 2.").type("4\r").expect("Bob to move").type("5\r")
    host.expect("It is Bob's turn, on another device.")
    bob.has_the_turn().press("Column 6").expect("Ann's turn").press("Undo")
    host.expect("Bob plays column 6").expect("Type agree or disagree.").type("agree\r")
    bob.hear("Taken back: Bob's column 6.")
    host.expect("Taken back").type("remove bob\r").expect("Bob is removed.")
    assert bob.until(lambda: bob.farewell).farewell[0] == 4000


def test_a_bingo_host_in_the_lines_view(spawn, visit):
    host = spawn(command("robin", "--view", "lines", "--seed", "7", "--every", "60", *SHARE))
    ann = visit(host, link_on(host.expect("calls a number"))).join("Ann", "1")
    board = visit(host, host.text.partition("room is at")[2].split()[0])
    host.type("auto\r")
    ann.hear("Call 1:").press("BINGO")
    host.expect("Calling is paused.").expect("BINGO from Ann.").type("claim\r").expect("not yet")
    assert "not yet" not in board.settled().text
    host.type("show\r")
    board.expect("not yet").hear("Card 999 is not a winner.")


def test_what_cannot_be_shared_says_why(run, lines, monkeypatch):
    assert "cannot be shared" in run("yes", "--view", "lines", "--daily", *SHARE).stderr
    monkeypatch.setattr("thsdos.pc.web.address.own_hosts", list)
    assert "no private network" in lines("four", typed=["share"])[-1]
    monkeypatch.setattr("thsdos.pc.extras.find_spec", lambda name: name == "pip")
    said = lines("four", typed=["players Ann, another device", "4"])
    assert (
        "pip install websockets segno ifaddr htpy" in said[-3] and said[-1] == "Player 2 to move."
    )


def test_sharing_leaves_the_signals_to_the_terminal(simulate):
    before = signal.set_wakeup_fd(-1)
    simulate("four", *SHARE).expect("://")
    assert signal.set_wakeup_fd(before) == -1
