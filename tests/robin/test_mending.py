"""Putting a ball, a prize or the programme right during the evening."""

import random

import pytest

from tests.history_support import filed
from tests.support import saved_match
from thsdos.engine.seats import Seat
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.moves import Claim, Correction, PhoneClaim
from thsdos.games.robin.bingo.plan import Jackpot, Settings, Stage
from thsdos.games.robin.match import RobinMatch

PLAN = """Balls: 75
Cards: 1-60
Game 1
Line in 6 calls: £100
Line: £10
Full house: 20% of the takings
Interval
Game 2: Line £5
Game 3: Line £6
"""
ROW = KINDS[75].card(1)[:5]
WRONG, OTHER, THIRD = [ball for ball in range(1, 76) if ball not in KINDS[75].card(1)][:3]
MISTYPED = [WRONG, OTHER, *ROW[1:]]


@pytest.fixture
def host(lines, disk):
    (disk / "plan").write_text(PLAN, "utf-8")
    return lambda *typed: lines("robin", "--programme", "plan", "--cage", typed=typed)


def prizes(home):
    return [(win.card, win.ruling, win.prize) for win in saved_match(home).position.wins]


def test_later_calls_keep_their_numbers_and_the_record_notes_it(host, home):
    said = host(*MISTYPED, "check 1", f"correct {WRONG} {ROW[0]}", "check 1", "record")
    assert saved_match(home).position.called == (ROW[0], OTHER, *ROW[1:])
    assert prizes(home) == [(1, "awarded", "£100")] and filed()[0].details["calls"][0] == ROW[0]
    assert f"Call 1 was typed as {WRONG}, and corrected to {ROW[0]}." in said


@pytest.mark.parametrize("answer, wins", [("yes", 0), ("no", 1)])
def test_rulings_that_would_change_are_shown_first(answer, wins, host, home):
    said = host(*ROW, "check 1", f"correct {ROW[0]} to {WRONG}", answer)
    assert "Card 1, Line: from £100 to no win." in " ".join(said)
    assert len(prizes(home)) == len(filed()) == wins


def test_undo_puts_the_ball_and_the_rulings_back(host, home):
    host(*ROW, "check 1", f"correct {ROW[0]} {WRONG}", "yes", "undo")
    assert (
        prizes(home) == [(1, "awarded", "£100")] and saved_match(home).position.called[0] == ROW[0]
    )


@pytest.mark.parametrize(
    "typed, why",
    [
        (f"correct {THIRD} 9", "has not been called"),
        (f"correct {WRONG} {OTHER}", "called already"),
        (f"correct {WRONG} 76", "no number 76"),
        (f"correct {WRONG}", "wrong ball and then"),
        ("prize 80", "Give one prize"),
        ("prize Kite: £5", "not played for Kite"),
        ("prize £5 rising", "might be a rule"),
    ],
)
def test_what_cannot_be_done_says_why(typed, why, host, home):
    assert why in host(WRONG, OTHER, typed)[-1] and len(saved_match(home).log) == 2


def test_a_drawn_ball_cannot_be_corrected(lines):
    assert "not typed from a cage" in lines("robin", "--seed", 7, typed=["", "correct 25 26"])[-1]


def test_on_the_board(simulate, host, voice):
    program = simulate("robin", "--programme", "plan", "--cage", "--speak")
    program.type("".join(f"{ball}\r" for ball in MISTYPED) + f"x{WRONG} {ROW[0]}\r")
    program.type("v1\r\rd£150\r").until(lambda: len(voice) and "£150" in voice[-1])
    assert [win.prize for win in program.match.position.wins] == ["£150"]
    assert any("A correction. Call 1 was" in words for words in voice)


@pytest.mark.parametrize("seed", range(30))
def test_a_corrected_evening_ends_as_one_that_was_typed_rightly(seed):
    chance, stage = random.Random(seed), Stage("Line", "£10", (Jackpot(28, "£100"),))
    *right, spare = chance.sample(range(1, 76), 36)
    typed, place = list(right), chance.randrange(25)
    typed[place] = spare
    taps = {(chance.randint(15, 35), chance.randint(1, 60)) for _ in range(400)}

    def evening(balls):
        match = RobinMatch(Settings(stages=(stage,)), [Seat()], 1)
        for call, ball in enumerate(balls, 1):
            match.play(Call(ball, by_hand=True))
            for card in sorted(card for when, card in taps if when == call):
                match.play(PhoneClaim(call, str(card), str(card)))
            for win in match.position.rulings.waiting if seed % 2 else ():
                match.play(Claim(win.card, (), win.call))
        return match

    def rulings(match):
        return {
            win.card: (win.call, win.ruling, win.prize, win.sharers) for win in match.position.wins
        }

    mended = evening(typed)
    mended.play(Correction(spare, right[place]))
    assert rulings(mended) == rulings(evening(right)) != {}


def test_a_prize_can_change_before_or_after_it_is_won(host, home):
    host(
        "prize Full house: £80.50",
        "prize otherwise £12",
        OTHER,
        WRONG,
        *ROW,
        "check 1",
        "prize £15",
    )
    assert [str(stage) for stage in saved_match(home).position.stages] == [
        "Line: £100 within 6 calls, then £15",
        "Full house: £80.50",
    ]
    assert filed()[0].details["winners"][0]["share"] == "£15"


@pytest.mark.parametrize("at_the_interval", [False, True])
def test_a_changed_file_is_taken_up_for_the_games_not_yet_begun(
    at_the_interval, simulate, host, disk, home
):
    program, to_the_interval = simulate("robin", "--programme", "plan").type(" "), "gygy"
    program.type(to_the_interval * at_the_interval)
    changed = PLAN.replace("£10\n", "£11\n").replace("£5", "£7").replace("1-60", "1-90")
    (disk / "plan").write_text(f"{changed}Game 4: Kite", "utf-8")
    program.type(to_the_interval * (not at_the_interval) + " ")
    match = saved_match(home)
    assert [game.stages[0].prize for game in match.settings.programme] == ["£10", "£7", "£6", ""]
    assert (match.position.stage.prize, match.cards) == ("£7", "1-90")


def test_a_file_with_a_mistake_is_not_taken_up(host, lines, disk, home):
    host(OTHER)
    (disk / "plan").write_text(PLAN.replace("Line £5", "Lime £5"), "utf-8")
    assert "line 8" in " ".join(lines("robin", "--resume", typed=[]))
    assert saved_match(home).settings.programme[1].stages[0].prize == "£5"


def test_shop_cards_are_awarded_by_eye_and_named_apart(host, home):
    said = host(
        *ROW,
        "check shop",
        "check shop",
        "no",
        "award shop",
        "no",
        "check shop",
        "yes",
        "refuse shop b",
    )
    assert any("It ties with shop card A" in line for line in said)
    assert [(win.tag, win.ruling, win.sharers) for win in saved_match(home).position.wins] == [
        ("A", "awarded", 2),
        ("B", "refused", 0),
        ("C", "awarded", 2),
    ]


@pytest.mark.parametrize("view", ["modern", "classic"])
def test_tab_awards_a_shop_card(view, simulate):
    program = simulate("robin", "--view", view).type("nv\t")
    assert not program.match.position.wins
    assert "Shop card A WINS" in program.type("\rnnnnv\t").text


def test_with_90_balls_g_is_a_command_at_once(simulate):
    now = simulate("robin", "--cage", "--balls", 90).type("g41\r").match.position
    assert (now.stage.pattern, now.called) == ("Two lines", (41,))


@pytest.mark.parametrize("keys", ["g", "q"])
def test_a_key_that_a_question_names_works_there(keys, simulate, disk):
    (disk / "plan").write_text("Balls: 75\nGame 1: Line", "utf-8")
    program = simulate("robin", "--programme", "plan", "--printer", "out").type("     v\t\r" + keys)
    assert "E prints" in program.text
    program.type("e").until((disk / "out").exists)
    assert program.loop.session.running and program.match.position.number == 1


def test_the_record_opens_with_the_treasurers_account(lines, disk):
    (disk / "plan").write_text(
        "Balls: 75\nRound to: 10p\nGame 1: Line £10, X 50p each, T: A hamper\n"
        "Game 2: Line $1,000.50\nFull house in 30 calls: £200, otherwise £20\n"
        "Game 3: Line in 5 calls: €9\nGame 4: Line",
        "utf-8",
    )
    again = ["check shop", "no"]
    first = [*[""] * 12, "check shop", "name Ann", *again, *again, "next", "check shop", *again]
    second = [*[""] * 31, "check shop", "next", "check shop", "next", *[""] * 6]
    typed = [*first, "next", "check shop", "next", *second, "record"]
    said = lines("robin", "--programme", "plan", typed=typed)
    account = said[said.index("THE PRIZES") + 1 : said.index("THE GAMES, CALL BY CALL")]
    assert [line for line in account if line and "__" not in line] == [
        "Game 1, Line: £10",
        *(f"Shop card {who}: £3.30" for who in ("A (Ann)", "B", "C")),
        "Left over: £0.10",
        "Game 1, X: 50p each",
        "Shop card D: 50p",
        "Shop card E: 50p",
        "Game 1, T: A hamper",
        "Shop card F: A hamper",
        "Game 2, Line: $1,000.50",
        "Shop card A: $1,000.50",
        "Game 2, Full house: £20",
        "Shop card B: £20",
        "Game 3, Line: €9 within 5 calls",
        "Not won",
        "Total paid: £30.90",
        "Total paid: $1,000.50",
        "Total left over from sharing: £0.10",
        "Prize in kind: A hamper (Game 1, T)",
        "Jackpot not won: £200 within 30 calls (Game 2, Full house)",
        "Jackpot not won: €9 within 5 calls (Game 3, Line)",
        "Not played: Game 4",
    ]
    assert sum("__" in line for line in account) == 2
