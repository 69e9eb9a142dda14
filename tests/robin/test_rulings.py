"""Claims in time and late, the host's rulings, and shares of a prize."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.history_support import filed
from tests.support import saved_match
from thsdos.engine.history.store import History
from thsdos.front.session.requests import Confirmed, Request
from thsdos.games.robin.bingo.money import share_of

FLAGS = ("--seed", 7, "--programme", "plan")
CALLS = [""] * 29  # cards 4 and 16 win on the last; card 57 has had a line since call 26


@pytest.fixture(autouse=True)
def plan(disk):
    (disk / "plan").write_text("Cards: 1-60\nGame 1\nLine: £10\nFull house: Jam", "utf-8")


def rulings():
    [entry] = filed()
    return {win["card"]: (win["ruling"], win["share"]) for win in entry.details["winners"]}


@pytest.mark.parametrize("order", [(4, 16, 57), (57, 4, 16), (4, 57, 16, 57, 4)])
def test_a_late_claim_displaces_nobody_and_ties_share(order, lines):
    lines("robin", *FLAGS, typed=[*CALLS, *(f"check {card}" for card in order)])
    assert rulings() == {4: ("awarded", "£5"), 16: ("awarded", "£5"), 57: ("late", None)}
    assert filed()[0].players == ["Card 4", "Card 16"]


def test_the_words_of_a_ruling_and_of_the_record(lines):
    shop = "check 25 30 58 2 66 52 3 70 71 31 42"
    said = lines("robin", *FLAGS, typed=[*CALLS, "check 4", "check 57", "check 16", shop, "record"])
    assert any(line.startswith("Card 57 is LATE") and "gone to card 4" in line for line in said)
    assert any("It ties with card 4." in line for line in said)
    assert said[said.index("Line: £10") + 1 :][:5] == [
        "Card 4 won on call 29. Share: £5.",
        "Card 16 won on call 29. Share: £5.",
        "Shop card A (2 3 25 30 31 42 52 58 66 70 71) was complete on call 11, "
        "claimed at call 29: LATE, no prize.",
        "Card 57 was complete on call 26, claimed at call 29: LATE, no prize.",
        "Prize: £10, shared by 2: £5 each.",
    ]


STEPS = {
    "award": ("+", "award", {4: ("awarded", "£5"), 57: ("awarded", "£5")}),
    "refuse": ("-", "refuse 57", {4: ("awarded", "£10"), 57: ("refused", None)}),
    "take back": ("+-<", "award;refuse;take back", {4: ("awarded", "£5"), 57: ("awarded", "£5")}),
    "back to late": ("+u", "award 57;undo", {4: ("awarded", "£10"), 57: ("late", None)}),
    "strike off": ("u", "take back 57", {4: ("awarded", "£10")}),
    "the other": ("+v4\r-", "award;refuse 4", {4: ("refused", None), 57: ("awarded", "£10")}),
}


@pytest.mark.parametrize("view", ["classic", "modern", "lines"])
@pytest.mark.parametrize("step", STEPS)
def test_the_host_rules_in_every_view(step, view, simulate, lines):
    keys, commands, expected = STEPS[step]
    if view == "lines":
        lines("robin", *FLAGS, typed=[*CALLS, "check 4", "check 57", *commands.split(";")])
    else:
        simulate("robin", *FLAGS, "--view", view).type("n" * 29 + "v4\rv57\r" + keys).kill()
    assert rulings() == expected


@pytest.mark.parametrize("view", ["classic", "modern"])
def test_a_name_is_text_on_the_screen_and_outlasts_a_kill(view, simulate, lines):
    name = "Zoë? #1 +u [[x]]"
    simulate("robin", *FLAGS, "--view", view).type("n" * 29 + f"v4\r\t{name[:5]}").kill()
    program = simulate("robin").type(f"y{name[5:]}\r")
    assert f"Card 4 ({name}) WINS" in program.text
    program.kill()
    assert filed()[0].details["winners"][0]["name"] == name
    assert any(name in line for line in lines("robin", "--resume", typed=["record"]))


def test_the_board_follows_the_rulings(simulate):
    program = simulate("robin", *FLAGS).type("n" * 29 + "v57\r\r")
    assert "Line: £10" in program.text
    assert "Line: won by card 4 and card 16. £5 each" in program.type("v4\rv16\r\r").text
    assert "Line: won by card 16. £10" in program.type("v4\r-\r").text
    assert "card 57 (late)." in program.type("w").text and "4 (refused), 16 (aw" in program.text


def test_a_letter_of_the_cards_begins_a_claim_and_is_no_ruling(simulate):
    program = simulate("robin", *FLAGS, "--letters", "LUCKY").type("n" * 29 + "v4\r")
    assert "< Take back" in program.text and "> u25" in program.type("u25").text


def test_a_prize_that_has_gone_cannot_be_claimed_on_a_later_call(lines):
    lines("robin", *FLAGS, typed=[*CALLS[:26], "check 57", "", "", "", "check 4"])
    assert rulings() == {57: ("awarded", "£10"), 4: ("late", None)}


def test_to_allow_an_old_late_claim_does_not_take_the_prize_from_one_made_in_time(lines):
    lines("robin", *FLAGS, typed=[*CALLS[:27], "check 57", "", "", "check 4", "award 57"])
    assert rulings() == {57: ("awarded", "£5"), 4: ("awarded", "£5")}


def test_a_claim_is_in_time_until_the_first_call_for_its_pattern(lines):
    typed = [*CALLS, "pattern column", "check 57", "", "pattern line", "check 4"]
    lines("robin", *FLAGS, typed=typed)
    assert rulings() == {57: ("awarded", "£10"), 4: ("late", None)}


def test_refusing_a_false_claim_leaves_an_earlier_prize_which_can_still_be_named(lines):
    lines("robin", *FLAGS, typed=[*CALLS, "check 4", "next", "check 4", "refuse", "name Al"])
    assert rulings() == {4: ("awarded", "£10")} and filed()[0].details["winners"][0]["name"] == "Al"


def test_leaving_a_game_with_only_a_late_claim_asks_once(lines, disk, home):
    (disk / "plan").write_text("Game 1\nLine\nGame 2\nKite")
    said = lines("robin", *FLAGS, typed=[*CALLS, "check 57", "next", "yes", "call"])
    now = saved_match(home).position
    assert (now.number, len(now.called)) == (2, 1) and sum(line[-1] == "?" for line in said) == 1


def test_shop_cards_tie_and_are_late_as_ours_are(lines):
    typed = [6, 21, 43, 49, 61, "check 1", "check 61 49 43 21 6", 1, 2, 3, 4, 5, "check 1 2 3 4 5"]
    lines("robin", "--cage", typed=typed)
    assert [
        (win["card"] or win["numbers"], win["call"], win["ruling"])
        for win in filed()[0].details["winners"]
    ] == [(1, 5, "awarded"), ([6, 21, 43, 49, 61], 5, "awarded"), ([1, 2, 3, 4, 5], 10, "late")]


SHOP = "25 30 58 2 66 52 3 70 71 31 42"


@pytest.mark.parametrize(
    "answer, shares", [("yes", ["£10"]), ("record", ["£10"]), ("no", ["£5", "£5"])]
)
def test_the_same_numbers_again_are_another_card_only_if_the_host_says_so(answer, shares, lines):
    lines("robin", *FLAGS, typed=[*CALLS[:11], f"check {SHOP}", f"check {SHOP}", answer])
    assert [win["share"] for win in filed()[0].details["winners"]] == shares


@pytest.mark.parametrize("view", ["classic", "modern"])
@pytest.mark.parametrize("keys, cards", [("y", 1), ("n", 2), ("x\r\x1b", 1), ("n<", 1)])
def test_no_stray_key_adds_a_shop_card(keys, cards, view, simulate):
    program = simulate("robin", *FLAGS, "--view", view).type("n" * 11 + f"v{SHOP}\r" * 2)
    assert len(program.answer(keys).match.position.wins) == cards


def test_a_prize_for_each_winner_is_not_divided(lines, disk):
    (disk / "plan").write_text("Game 1\nLine: £10 each", "utf-8")
    said = lines("robin", *FLAGS, typed=[*CALLS, "check 4", "check 16"])
    assert rulings() == {4: ("awarded", "£10"), 16: ("awarded", "£10")}
    assert "shared" not in " ".join(said)


def test_a_crowd_of_claims_is_filed_a_bounded_number_of_times_and_none_is_lost(
    simulate, monkeypatch, home, run
):
    posted, post = [], History.post
    monkeypatch.setattr(History, "post", lambda *args: posted.append(1) or post(*args))
    program = simulate("robin", "--seed", 7, "--view", "modern").type("n" * 74)
    session = program.loop.session
    for card in range(1, 151):
        session.do(Request("award", str(card)))
    assert len(posted) <= 101
    session.keeper.saves.close()  # as a kill would
    session.keeper.filing.wait(30)
    [entry] = json.loads(run("thsdos", "history", "--json").stdout)
    assert len(entry["players"]) == 150
    session.do(Request("award", "151"))
    session.do(Request("new", confirmed=Confirmed.BY_ANSWER))
    assert len(filed()[0].players) == 151


@pytest.mark.parametrize(
    ("prize", "winners", "share"),
    [
        ("£10", 3, ("£3.33", "£0.01")),
        ("$2,500 cash", 2, ("$1,250", "")),
        ("A$7.5", 2, ("A$3.75", "")),
        ("7,50 €", 2, ("3,75 €", "")),
        ("€1.001", 2, ("€500,50", "")),
        ("50p", 4, ("12p", "2p")),
        ("20 euros", 4, ("5 euros", "")),
        ("£10 voucher", 2, None),
        ("$100 consolation", 2, ("$50", "")),
        ("Consolation prize of $100", 2, ("$50", "")),
        ("Jackpot: £75 (cash)", 2, ("£37.50", "")),
        ("£10 and a cake", 2, None),
        ("£10, then £5", 2, None),
        ("20", 2, None),
    ],
)
def test_a_share(prize, winners, share):
    assert share_of(prize, winners) == share


@given(st.integers(1, 10**7), st.integers(1, 99))
def test_the_shares_and_what_is_left_add_up_to_the_prize(pence, winners):
    each, left = (
        round(100 * float(words.strip("£").replace(",", "") or 0))
        for words in share_of(f"£{pence / 100:,.2f}", winners)
    )
    assert each * winners + left == pence and left < winners
