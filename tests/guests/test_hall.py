"""Bingo on phones, and the board for the room."""

import re
import time

import pytest

from tests.guests.pages import SHARE, link_on
from tests.history_support import filed
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.guests.dealing import dealt
from thsdos.games.robin.paper.record import record_lines
from thsdos.pc.refusal import Refusal
from thsdos.pc.web.codes import code_for


@pytest.fixture
def hall(simulate, visit):
    """A host at the big board, and Ann with card 999."""

    def opened(*flags):
        host = simulate("robin", *SHARE, "--seed", 7, "--cards", "1-60", *flags)
        ann = visit(host, link_on(host)).join("Ann", "1")
        return host.type("\r"), ann

    return opened


def board_of(host, visit):
    return visit(host, host.loop.session.party.board_link)


def call_until_it_wins(host, card=999, but=0):
    """The calls of a seed do not depend on who is playing, so a copy can look ahead."""
    ahead = host.match.branch(len(host.match.log))
    while not ahead.position.pattern.filled(ahead.position.kind.card(card), ahead.position.called):
        ahead.play(ahead.draw())
    return host.type(" " * (len(ahead.log) - len(host.match.log) - but))


def test_cards_are_dealt_once_and_never_from_those_in_print():
    taken = {*range(900, 996), 998}
    for many in [6, 1, 2, 3, 4, 5] * 40:
        cards = dealt(many, taken)
        assert len(set(cards) - taken) == many and min(cards) > 33
        taken |= set(cards)
    numbers = [ball for card in dealt(6, {996}) for ball in KINDS[90].card(card) if ball]
    assert sorted(numbers) == list(range(1, 91))
    with pytest.raises(Refusal, match="Not enough are left: 2 cards"):
        dealt(3, range(998))


def test_no_game_of_the_programme_has_a_phones_card_on_paper(hall, tmp_path):
    text = "Game 1\nLine\nGame 2\nCards: 990-999\nLine\n"
    (programme := tmp_path / "evening.txt").write_text(text, "utf-8")
    host, ann = hall("--programme", programme)
    assert "Card 989" in ann.text
    assert host.type("i,980-989\r").match.cards == "1-60" and host.bells == 1


@pytest.mark.parametrize("balls", KINDS)
def test_only_called_numbers_are_marked_and_marks_last_for_one_game(balls, hall):
    host, ann = hall("--balls", balls)
    guest, card = host.loop.session.party.register.guests[0], KINDS[balls].card(999)
    called = host.type(" " * 20).match.position.called
    ours = next(ball for ball in called if ball in card)
    other = next(ball for ball in card if ball and ball not in called)
    ann.hear("Call 20:").press(str(other)).expect(f"{other} has not been called.")
    assert ann.press(str(ours)).settled().pressed == [str(ours)]
    assert set(ann.choose("Mark for me").settled().pressed) == {str(n) for n in called if n in card}
    ann.choose("Mark for me").settled()
    assert set(guest.marks) == set(called)
    host.type("sy" + " " * 75)
    [page] = host.loop.session.party._pages.values()
    assert ann.hear("Call 75:") and page.view.session.marks == set()


def test_calls_are_spoken_only_to_those_who_ask(hall, visit):
    host, ann = hall()
    bob = visit(host, ann.link).join("Bob", "2").choose("Speak").hear("Spoken calls are on.")
    host.type(" u")
    assert re.fullmatch(
        r"Call 1: .*\. .* is withdrawn.*", " ".join(bob.hear("withdrawn").spoken[1:])
    )
    assert not ann.hear("withdrawn").spoken


def test_bingo_pauses_the_calling_and_counts_from_when_it_arrived(hall):
    host, ann = hall("--every", 60)
    calls = len(call_until_it_wins(host, but=1).type("a").match.position.called)
    ann.claim().press("BINGO").settled()
    assert host.match.position.claims_waiting == 1 and "Ann" in host.text
    assert not host.loop.session.timer.is_set and "won by" not in host.text + ann.text
    assert host.type(" y yg").match.position.stage.pattern == "Line"
    [win] = host.type("y").match.position.wins
    assert (win.checked, win.name, win.ruling) == (calls, "Ann", "awarded")
    assert [(one["name"], one["call"]) for one in filed()[0].details["winners"]] == [("Ann", calls)]
    ann.expect("Card 999 (Ann) wins.")
    host.type("-")
    ann.expect("Card 999 (Ann) is refused.")


def test_a_claim_that_waits_behind_the_hosts_key_is_still_in_time(hall):
    host, ann = hall()
    calls = len(call_until_it_wins(host).match.position.called)
    ann.settled().press("BINGO")
    while not host.loop.session.party._server.news:
        time.sleep(0.01)
    assert (
        len(host.type(" ").match.position.called) == calls + 1
        and not host.match.position.claims_waiting
    )
    assert host.expect("BINGO from Ann").type("y").match.position.wins[0].ruling == "awarded"


def test_a_claim_too_soon_is_false_and_one_too_late_is_late(hall):
    host, ann = hall()
    ann.press("BINGO").expect("No number has been called yet.")
    call_until_it_wins(host, but=1)
    ann.settled().claim()
    assert not host.type(" yy").match.position.wins
    ann.expect("not yet")
    host.type("\r ")
    ann.settled().claim()
    assert [win.ruling for win in host.type("y").match.position.wins] == ["late"]
    ann.expect("Card 999 (Ann) is late.")


def test_one_false_claim_a_call(hall):
    host, ann = hall()
    host.type(" ")
    ann.claim()
    host.type("y\r")
    ann.expect("not yet").press("BINGO").expect("Wait for the next call.")
    assert not host.match.position.claims_waiting


def test_paper_and_phones_share_a_prize(hall, visit):
    host, ann = hall()
    now = call_until_it_wins(host).match.position
    call = len(now.called)
    paper = next(
        n for n in range(1, 900) if now.pattern.winning_call(now.kind.card(n), now.called) == call
    )
    ann.claim()
    wins = host.type(f"i,{paper}\rv{paper}\ry").match.position.wins
    assert [(win.card, win.sharers) for win in wins] == [(999, 2), (paper, 2)]


def test_the_room_sees_and_hears_a_claim_only_when_the_host_shows_it(hall, visit, voice):
    host, ann = hall("--speak")
    board = board_of(host, visit)
    host.type(" " * 29).expect("Private. Won: 4 16 30 37 43 57.")
    before = board.settled().text, ann.settled().text
    heard = len(board.said), len(ann.said)
    host.type("v5\r" + "v16\r" + "-" + "wZed\r" + "v4\r").expect("Card 4 WINS")
    assert (board.settled().text, ann.settled().text) == before
    assert (len(board.said), len(ann.said)) == heard
    host.type("s")
    board.expect("Card 4 WINS").hear("Card 4 wins.")
    host.type("\r")
    ann.expect("won by card 4")
    board.expect("Call 29")
    host.until(lambda: "Card 4 wins." in voice)
    assert not re.search("Zed|ard (16|5)", board.received + ann.received + " ".join(voice))


def test_the_host_sees_who_is_one_away(hall, visit):
    host, _ = hall()
    board = board_of(host, visit)
    now = host.type(" " * 20).match.position
    cards = [*range(1, 61), 999]
    near = [n for n in cards if len(now.pattern.needs(now.kind.card(n), now.called)[0]) == 1]
    assert near and f"One away: {' '.join(map(str, near[:6]))}" in host.text
    assert "away" not in board.settled().received


def test_a_board_takes_no_input_and_has_the_guests_link_only_when_asked(hall, visit):
    host, ann = hall()
    board = board_of(host, visit)
    board.send(button=ann.buttons["BINGO!"]).send(button='["call",null,""]').type("call").settled()
    code = code_for(ann.link[-22:])
    assert not (host.match.log or board.buttons) and code not in board.received
    host.type("jc\r ")
    board.expect("Call 1").expect(code)
    host.type("jc\r")
    board.until(lambda: code not in board.text)


def test_plain_robin_has_no_key_for_guests_but_the_big_board_has(simulate):
    host = simulate("robin").type("j")
    assert not host.loop.session.party
    assert link_on(host.type("bj")) == host.loop.session.party.link


def test_undo_puts_a_claim_back_in_the_queue_with_its_call(hall):
    host, ann = hall()
    calls = len(call_until_it_wins(host).match.position.called)
    ann.settled().claim()
    assert host.type(" yg").match.position.stage.pattern == "Line"
    assert host.type("y\ru").match.position.claims_waiting == 1
    [win] = host.type("u y yy").match.position.wins
    assert (win.checked, win.name, win.ruling) == (calls, "Ann", "awarded")


def test_a_blind_player_can_hear_one_card(hall, visit):
    host, ann = hall()
    bob = visit(host, ann.link).join("Bob", "2").type("card 998").hear("Row 5:")
    assert "Card 998." in bob.said and "Card 997." not in bob.said


@pytest.mark.parametrize("flags", [["--seed", 7], []], ids=["seed", "none"])
def test_everyone_is_told_of_a_rehearsal_also_after_resuming(flags, simulate, visit):
    simulate("robin", *SHARE, *flags).type("\r ").kill()
    host = simulate("robin").type("y\r")
    door = visit(host, host.loop.session.party.link).expect("Give your name")
    shown = [host.text, door.text, door.join("Ann", "1").text, board_of(host, visit).text]
    for text in (*shown, " ".join(door.said[-5:]), " ".join(record_lines(host.match))):
        assert ("rehearsal" in text.lower()) == bool(flags)


def test_cards_can_be_changed_only_between_games(hall):
    host, ann = hall()
    ann.choose("Change cards").press("3 cards").expect("Card 997")
    [guest] = host.loop.session.party.register.guests
    host.type(" ")
    ann.hear("Call 1:").type("deal 1").settled()
    assert len(guest.cards) == 3
    host.type("sy")
    ann.type("deal 1").settled()
    assert len(guest.cards) == 1


@pytest.mark.parametrize("goes_on", ["", "\rsy "])
def test_a_ruling_that_was_missed_is_shown_on_return(goes_on, hall, visit):
    host, ann = hall()
    call_until_it_wins(host)
    ann.claim().close()
    host.type("y" + goes_on)
    assert "Card 999: Line" in visit(host, ann.link, ann.token).expect("You win!").text


def test_a_complete_card_is_picked_out(hall):
    host, ann = hall()
    ann.choose("Mark for me").settled()
    call_until_it_wins(host, but=1)
    assert "You have" not in ann.settled().text and not ann.tunes
    host.type(" ")
    assert ann.expect("You have a line").parts["card-999"].count("winning") == 5 and ann.tunes


def test_in_a_series_a_phone_has_new_cards_in_each_game_and_none_that_is_on_paper(hall):
    host, ann = hall("--series", "March", "--cards", "1-2400,9990-9999")
    first = ann.parts["card-9989"]
    call_until_it_wins(host, 9989)
    ann.claim()
    host.type("y\rsy")
    assert filed()[0].players == ["Card 9989"] and ann.settled().parts["card-9989"] != first


def test_the_room_is_told_of_a_correction_and_of_a_winner_that_it_undoes(hall, visit):
    host, ann = hall("--cage")
    board, balls = board_of(host, visit), KINDS[75].card(999)[:5]
    host.type("".join(f"{ball}\r" for ball in balls))
    ann.claim()
    host.type("ys\r")
    board.expect("won by")
    host.type(f"x{balls[0]} 15\ry")
    assert "won by" not in board.hear("Call 1 was R 15").expect("Call 1 was R 15").text
    assert "wins" not in ann.expect("Call 1 was R 15").text
