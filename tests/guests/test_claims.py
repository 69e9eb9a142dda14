"""A ruling follows from when things happened, and never from how the host checks."""

import random
from itertools import permutations

import pytest

from tests.guests.pages import SHARE, link_on
from tests.history_support import filed
from tests.robin.hall import to_go
from thsdos.front.session.requests import Request
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.moves import Claim
from thsdos.pc.refusal import Refusal

card = KINDS[75].card
WHOLE, HALF, LATE = ("awarded", "£100"), ("awarded", "£50"), ("late", None)


def row(number, place=0):
    return card(number)[5 * place : 5 * place + 5]


def tied(*numbers):
    """Balls that give each of these cards its first line, on the last of them."""
    for last in range(1, 76):
        rows = [
            next((row(n, place) for place in range(5) if last in row(n, place)), None)
            for n in numbers
        ]
        if all(rows):
            balls = [*dict.fromkeys(b for one in rows for b in one if b not in (0, last)), last]
            if all(to_go(card(n), balls[:-1], "Line") for n in numbers):
                return balls
    raise AssertionError("these cards cannot tie")


def one_after_the_other(first, second):
    """The first card has a line on the last ball but one, and the second on the last."""
    *others, last = [ball for ball in row(second) if ball not in row(first)]
    return [*others, *row(first), last]


@pytest.mark.parametrize("order", [*permutations(["claim", "check 1", "check 999"])], ids=",".join)
def test_the_earlier_claim_wins_in_whatever_order_it_is_checked(order, evening):
    host = evening()
    host.join("Ann")
    *balls, last = one_after_the_other(999, 1)
    host.type(*balls)
    host.bingo("Ann")
    said = host.type(last, *order)
    assert host.rulings == {999: WHOLE, 1: LATE} and "£50" not in said
    assert not host.now.claims_waiting and filed()[0].players == ["Card 999"]


def test_a_tap_too_soon_does_not_cost_the_tap_in_time(evening):
    host = evening()
    host.join("Ann")
    host.type(*row(999)[:4])
    host.bingo("Ann")
    host.type(row(999)[4])
    host.bingo("Ann")
    host.type(row(1, 4)[0], "claim")
    assert host.rulings == {999: WHOLE} and not host.now.claims_waiting


@pytest.mark.parametrize("taps_again", [False, True])
@pytest.mark.parametrize("checks_first", [False, True])
def test_a_claim_is_judged_by_the_ball_as_it_was_corrected(checks_first, taps_again, evening):
    host = evening()
    host.join("Ann", 6)
    wrong = next(ball for ball in range(1, 76) if ball not in card(994))
    host.type(*row(994)[:4], wrong)
    host.bingo("Ann")
    host.type(*["claim"] * checks_first, "undo", row(994)[4])
    if taps_again:
        host.bingo("Ann")
    host.type(wrong, "claim")
    assert host.rulings == {994: WHOLE}


def test_a_claim_on_a_ball_that_was_never_drawn_wins_nothing(evening):
    host = evening()
    host.join("Ann")
    host.type(*row(999))
    host.bingo("Ann")
    host.type("undo", next(ball for ball in range(1, 76) if ball not in card(999)), "claim")
    assert not (host.rulings or host.now.claims_waiting or filed())


def test_a_claim_behind_a_ball_too_many_is_in_time_once_that_is_withdrawn(evening):
    host = evening()
    host.join("Ann")
    host.type(*row(999), row(999, 1)[0])
    host.bingo("Ann")
    assert host.rulings == {999: LATE}
    host.type("undo", "claim", row(999, 1)[0])
    assert host.rulings == {999: WHOLE} and not host.now.claims_waiting


@pytest.mark.parametrize("ending", ["remove Ann", "unshare"])
@pytest.mark.parametrize("checked", [False, True])
def test_a_claim_outlasts_its_guest(checked, ending, evening):
    host = evening()
    host.join("Ann")
    host.type(*row(999))
    host.bingo("Ann")
    host.type(*["claim"] * checked, ending, row(1, 4)[0])
    host = evening(resume=True)
    host.type(*["claim"] * (not checked))
    assert host.rulings == {999: WHOLE} and "999 (awarded)" in host.type("winners")
    host.type("refuse 999", "name 999 Annie")
    assert [(win.ruling, win.name) for win in host.now.wins] == [("refused", "Annie")]


@pytest.mark.parametrize("command", ["undo", "take back"])
def test_to_take_back_a_check_leaves_the_claim_waiting(command, evening):
    host = evening()
    host.join("Ann")
    host.type(*row(999))
    host.bingo("Ann")
    host.type(row(1, 4)[0], "claim", command)
    assert host.now.claims_waiting == 1
    host.type("check 999")
    assert host.rulings == {999: WHOLE}


def test_going_back_a_prize_asks_before_it_drops_a_claim(evening):
    host = evening()
    host.join("Ann")
    host.type(*row(1), "check 1", "next")
    host.bingo("Ann")
    host.type("undo", "no")
    assert (host.now.stage.pattern, host.now.claims_waiting) == ("Full house", 1)
    host.type("undo", "yes")
    assert (host.now.stage.pattern, host.now.claims_waiting) == ("Line", 0)


def test_when_the_first_claim_is_refused_the_next_in_time_wins(evening):
    host = evening()
    *balls, last = one_after_the_other(2, 1)
    host.type(*balls, "check 2", last, "check 1", "refuse 2")
    assert host.rulings == {2: ("refused", None), 1: WHOLE}
    host.type("take back")
    assert host.rulings == {2: WHOLE, 1: LATE}


def test_cards_dealt_after_the_first_call_play_from_the_next_game(evening):
    host = evening()
    host.type(*row(999))
    host.join("Ann")
    host = evening(resume=True)
    host.bingo("Ann")
    host.type("check 999", "award 999")
    assert not (host.rulings or host.now.claims_waiting) and "999" not in host.type("winners")
    host.type("new", "undo")
    host.bingo("Ann")
    assert not host.rulings
    host.type("next", "yes", "next", "yes", *row(999))
    host.bingo("Ann")
    assert host.rulings == {999: ("awarded", "£5")}


@pytest.mark.parametrize("command, winners", [("let in", [999, 998]), ("let in bob", [998])])
def test_the_host_may_let_latecomers_in(command, winners, evening):
    host = evening()
    first, *others = tied(999, 998)
    host.type(first)
    host.join("Ann"), host.join("Bob")
    host.type(command, *others)
    host.bingo("Ann"), host.bingo("Bob")
    assert list(host.rulings) == winners


def test_a_card_is_never_both_printed_and_dealt(evening, run_process, disk):
    host = evening()
    host.type("print 998-999")
    assert run_process("robin", "--print", "995-997", "--printer", "more.txt").returncode == 0
    assert evening(resume=True).join("Ann") == (994,)
    evening(resume=True).type("print 990-994")
    assert "#994" not in (disk / "PRINTOUT.TXT").read_text("utf-8")
    assert run_process("robin", "--print", "994", "--printer", "last.txt").returncode == 1
    assert not (disk / "last.txt").exists()


@pytest.fixture
def board(simulate, visit, disk):
    """The host at the big board with a cage, two phones, and the room's own board."""
    (disk / "plan").write_text("Cards: 1-60\nGame 1\nLine: £100\nFull house: £10", "utf-8")

    def start(*flags):
        host = simulate("robin", *SHARE, "--programme", "plan", *flags)
        phones = [visit(host, link_on(host)).join(name, "1") for name in ("Ann", "Bob")]
        return host.type("\r"), phones

    return start


def claim_a_tie(host, phones):
    host.type("".join(f"{ball}\r" for ball in tied(999, 998)))
    for phone in phones:
        phone.settled().claim()


@pytest.mark.parametrize("keys", ["yys", "ys"])
def test_the_room_is_told_every_winner_and_share(keys, board, visit):
    host, phones = board("--cage")
    room = visit(host, host.loop.session.party.board_link)
    claim_a_tie(host, phones)
    host.type(keys)
    [told] = [said for said in room.hear("wins.").said if "wins." in said]
    assert all(words in told for words in ("(Ann)", "(Bob)", "£50 each"))
    assert "£50 each" in room.expect("WINS").text


@pytest.mark.parametrize("keys", ["g\r", "s", "pf\r", "q"])
def test_the_host_is_warned_before_leaving_a_prize_that_was_never_shown(keys, board, visit):
    host, phones = board("--cage")
    visit(host, host.loop.session.party.board_link)
    claim_a_tie(host, phones)
    assert "not been shown" in host.type(f"yy\r{keys}").text
    assert host.type("n").match.position.stage.pattern == "Line"
    assert "has not been shown" not in host.type(f"v999\rs\r{keys}").text


def test_a_winner_checked_after_the_showing_needs_showing_too(evening):
    host = evening()
    host.session.party.lobby.board()
    host.type(*tied(1, 2), "check 1", "show", "check 2")
    host.type("next", "no")
    assert host.now.stage.pattern == "Line"
    host.type("show", "next", "no")
    assert host.now.stage.pattern == "Full house"


@pytest.mark.parametrize("view, key", [("modern", " "), ("modern", "a"), ("classic", "n")])
def test_a_call_while_a_claim_waits_asks_first(view, key, board):
    host, [ann, _] = board("--every", 60, "--view", view)
    host.type("a")
    ann.hear("Call 1:").claim()
    assert len(host.type(key + " ").match.position.called) == 1
    assert len(host.type("n" * (view == "modern") + key + "y").match.position.called) == 2


def test_a_tap_leaves_the_host_in_the_middle_of_a_check(board):
    host, [ann, _] = board()
    host.type(" v5")
    ann.hear("Call 1:").claim()
    assert host.type("7\r").match.state.checked == "57"


def test_a_latecomer_is_told_and_is_let_in_with_a_key(board, visit):
    host, [ann, _] = board()
    cy = visit(host.type(" "), ann.link).join("Cy", "1").expect("from the next")
    assert "Cy: card 997, from the next game" in host.type("j").text
    host.type("l\r")
    cy.expect("Tap each number").claim()


def winners_by_the_rule(calls, claims):
    """The judge. A claim is a card, and the calls that had been made."""
    in_time = {
        (made, number)
        for number, made in claims
        if not to_go(card(number), calls[:made], "Line")
        and to_go(card(number), calls[: made - 1], "Line")
    }
    return {number for made, number in in_time if made == min(in_time)[0]}


PHONES, PAPER = {"Ann": (998, 999), "Bob": (997,), "Cy": (996,)}, (1, 2, 3)


def random_evening(chance):
    """Its events, and who should win."""
    cards = [*PAPER, *(number for held in PHONES.values() for number in held)]
    present, calls, claims, events = dict(PHONES), [], [], []

    def ball():
        """Mostly one that completes as many cards as can be, once some are near."""
        left = [n for n in range(1, 76) if n not in calls]
        chance.shuffle(left)
        if len(calls) < 42 or chance.random() < 0.3:
            wins = (n for n in left if all(to_go(card(c), [*calls, n], "Line") for c in cards))
            return next(wins, left[0])
        open_cards = [c for c in cards if to_go(card(c), calls, "Line") == 1]
        return max(
            left, key=lambda n: sum(not to_go(card(c), [*calls, n], "Line") for c in open_cards)
        )

    def some_tap():
        for name in [name for name in present if chance.random() < 0.7]:
            events.append(("bingo", name))
            claims.extend((number, len(calls)) for number in present[name])

    while len(calls) < 45:
        calls.append(ball())
        events.append(("ball", calls[-1]))
        if len(calls) < 42:
            continue
        some_tap()
        if chance.random() < 0.3:
            calls.pop()
            calls.append(ball())
            events.append(("correct", calls[-1]))
            some_tap()
        for number in [number for number in PAPER if chance.random() < 0.6]:
            events.append(("shout", number))
            claims.append((number, len(calls)))
        if present and chance.random() < 0.15:
            events.append(("remove", name := chance.choice(list(present))))
            del present[name]
        events += [("resume", None)] * (chance.random() < 0.15)
    return events, winners_by_the_rule(calls, claims)


def hosted(evening, events, eagerness, chance):
    host = evening()
    for name, held in PHONES.items():
        assert host.join(name, len(held)) == held
    for event, about in events:
        if event == "correct":
            calls = len(host.now.called)
            while len(host.now.called) == calls:
                host.type("undo")
        if event == "bingo":
            host.bingo(about)
        elif event == "resume":
            host = evening(resume=True)
        else:
            host.type({"shout": f"check {about}", "remove": f"remove {about}"}.get(event, about))
        while host.now.claims_waiting and chance.random() < eagerness:
            waiting = [f"check {win.card}" for win in host.now.rulings.waiting]
            host.type(chance.choice(["claim", *waiting]))
    return host


def check_random_evening(evening, seed):
    chance = random.Random(seed)
    events, winners = random_evening(chance)
    share = f"£{10000 // max(1, len(winners)) / 100:g}"
    expected = dict.fromkeys(winners, ("awarded", share))

    def awarded(host):
        return {number: ruling for number, ruling in host.rulings.items() if ruling != LATE}

    for eagerness in (1, 0.4, 0):
        host = hosted(evening, events, eagerness, chance)
        assert awarded(host) == expected
    waiting = [f"check {win.card}" for win in host.now.rulings.waiting][:3]
    for order in permutations(waiting):
        host.type(*order)
        assert awarded(host) == expected
        host.type(*["undo"] * len(order))
    host.type(*["claim"] * host.now.claims_waiting)
    assert awarded(host) == expected
    assert set(host.session.match.result.players) == {f"Card {number}" for number in winners}


@pytest.mark.parametrize("seed", range(8))
def test_random_evenings_agree_with_an_independent_judge(seed, evening):
    check_random_evening(evening, seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8, 60))
def test_many_more_random_evenings_do(seed, evening):
    check_random_evening(evening, seed)


def test_a_full_stop_may_be_part_of_a_name(evening):
    host = evening()
    for name in ("Ann B", "Ann B.", "Cy"):
        host.join(name)
    host.type("remove Ann B.", "remove Cy.", *row(1), "check 1.", "name Di E.")
    assert [guest.name for guest in host.session.party.register.guests] == ["Ann B"]
    assert host.now.wins[0].name == "Di E."


def test_a_card_on_a_phone_cannot_be_put_in_play_on_paper(evening):
    host = evening()
    assert host.join("Ann") == (999,)
    host.type("cards 990-999")
    assert host.session.match.cards == "1-60"


def test_a_claim_for_a_call_that_is_not_on_the_card_is_refused(evening):
    host = evening()
    host.type(*row(1), next(ball for ball in range(1, 76) if ball not in card(1)))
    with pytest.raises(Refusal):
        host.session.match.play(Claim(1, (), 6))
    assert not host.now.wins


def test_a_tap_marks_a_called_number_unless_the_phone_marks_for_itself(evening):
    host = evening()
    host.join("Ann")
    phone, (first, second, *_) = host.phone("Ann"), row(999)
    host.type(first, second)
    phone.press(Request("mark", str(first)), "")
    assert phone.session.marks == {first}
    phone.enter("auto")
    phone.press(Request("mark", str(first)), "")
    assert phone.session.marks == {first, second} and phone.session.guest.marks == (first,)
