"""The author's keys and flags, the window of options and the ending."""

import json
import re

import pytest

from tests.support import DOWN, ESC, F1, LEFT, RIGHT, SPACES, WHOLE_DEAL, screen_of
from thsdos.engine.history.store import History
from thsdos.engine.match import played_out
from thsdos.games import catalogue
from thsdos.games.poker import rules, state
from thsdos.games.poker.cards import POINTS, RANKS, Scoring, code, shuffled_pack
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import Deal, Settings, Variation
from thsdos.games.poker.state import Choices
from thsdos.pc.speaker import Speaker, songs

RIGHT_BUTTON = "\x1b[<2;1;1M"


@pytest.mark.parametrize("key", ["p", "P", "0", RIGHT_BUTTON])
def test_his_keys_turn_up_a_card(key, simulate):
    program = simulate("poker", "-mouse").type(f"{key}23{key}{key}")
    assert program.match.log == ["turn", "23", "turn"]


def test_esc_cancels_a_typed_row_and_h_is_help(simulate):
    program = simulate("poker").type(" 2" + ESC)
    program.until(lambda: program.match.state.row_typed is None)
    assert program.type("34").match.log == ["turn", "34"]
    assert program.type("h").text == program.type(F1 + F1).text and "THE PLAN" in program.text


def test_a_deal_ends_with_the_sheet_of_ten_hands(simulate):
    program = simulate("poker", "--seed", 3).type(" d" + WHOLE_DEAL + " ")
    deal = program.match.position
    sheet = re.findall(r"(Row|Col) (\d) ([A-Za-z ]+?) +(\d+)", program.text)
    assert [line[:2] for line in sheet] == [(way, n) for way in ("Row", "Col") for n in "12345"]
    assert [line[2:] for line in sheet] == [
        (hand.value, str(POINTS["english"][hand])) for hand in deal.hands
    ]
    assert f"Score: {sum(int(line[3]) for line in sheet) - 2} " in program.text
    assert "A win takes 70" in program.text and "a win!" not in program.text


@pytest.mark.parametrize(("scoring", "needed"), [("english", 70), ("american", 200)])
def test_a_win_is_70_or_200(scoring, needed):
    for score in (needed - 1, needed):
        deal = Deal(0, Settings(Scoring(scoring)))
        vars(deal)["score"] = score
        assert deal.won == (score == needed)


def test_a_win_is_announced_and_filed(simulate, lines, monkeypatch):
    pack = [13 * suit + rank for suit in range(4) for rank in range(5)] + [7, 8, 9, 10, 11]
    monkeypatch.setattr(rules, "shuffled_pack", lambda seed: pack)
    program = simulate("poker", "--seed", 1, "-american").type(WHOLE_DEAL + " ")
    assert "You scored 625: a win!" in program.text
    program.kill()
    entry = History(pytest.fail).latest(["poker"])
    assert (entry.won, entry.rules) == (True, "American, 5 discards")
    said = lines("poker", "--seed", 1, typed=[*(x for n in SPACES for x in ("", n)), ""])
    assert "Row 1: straight flush, 30 points." in said[-14:] and "230: a win." in said[-3]


@pytest.mark.parametrize(
    ("his", "ours"),
    [
        ("-var0 -english -back1 -fullsound -errormsgon", ""),
        ("-VAR1 -american", "--variation 1 --scoring american"),
        ("-var2 -nomouse", "--variation 2 --no-mouse"),
        ("-mouse", "--mouse"),
    ],
)
def test_his_flags_are_ours(his, ours, simulate):
    one, other = (simulate("poker", "--seed", 1, *flags.split()) for flags in (his, ours))
    assert one.output == other.output and one.match.settings == other.match.settings


def test_ask_asks_about_the_mouse(simulate):
    assert "use the mouse?" in simulate("poker", "-ask").text


@pytest.mark.parametrize("looks", [[], ["--palette", "mono"], ["--ascii"]])
@pytest.mark.slow
def test_there_are_five_backs(looks, simulate):
    assert len({simulate("poker", f"-back{n}", *looks).text for n in range(1, 6)}) == 5


def test_errormsgoff_is_a_beep_with_no_message(simulate):
    program = simulate("poker", "-errormsgoff").type(" 11 11")
    assert program.bells == 1 and "taken" not in program.text


@pytest.mark.parametrize(("flag", "heard"), [("-partsound", []), ("-fullsound", ["start"])])
def test_partsound_is_beeps_with_no_songs(flag, heard, simulate, monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda _, tune, **__: played.append(tune))
    program = simulate("poker", flag).type("u ")
    assert played == [songs()[name] for name in [*heard, "turn"]] and program.bells == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-var1 --discards 2 --view lines", "no discards"),
        ("-var2 --discards 2 --autoplay 1", "no discards"),
        ("--daily --seed 4 --view lines", "--seed"),
        ("--daily --resume", "--resume"),
        ("-mouse -ask", "-ask"),
        ("-back6", "-back6"),
    ],
)
def test_flags_that_cannot_go_together(flags, cause, as_user, capsys):
    with pytest.raises(SystemExit, match="2"):
        raise SystemExit(catalogue.play("poker", flags.split()))
    assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_choices_are_remembered_and_flags_override_them(simulate, lines):
    program = simulate("poker").type("o" + (RIGHT + DOWN) * 5 + "\r")
    chosen = Choices(Variation.TOUCHING, Scoring.AMERICAN, 2, True, True)
    assert program.match.choices == simulate("poker").match.choices == chosen
    plain = simulate("poker", "-var0", "-english", "-back1", "--no-unseen", "--no-auto-turn")
    assert plain.match.choices == Choices() and plain.match.settings == Settings()
    assert simulate("poker", "--discards", 2).match.settings == Settings(Scoring.AMERICAN, 2)
    assert simulate("poker", "--daily").match.settings == Settings()
    [line] = lines("poker", "--autoplay", 1, "--seed", 4, typed=[])
    assert json.loads(line)["score"] == played_out(computers_try(Settings(), 4)).position.score
    assert state.remembered() == chosen


def test_a_flag_is_never_remembered_nor_a_cancelled_choice(simulate):
    program = simulate("poker", "-var1", "-american").type("o" + DOWN * 2 + LEFT + "\r")
    program.type("o" + RIGHT + ESC).expect_gone("RULES AND OPTIONS")
    assert state.remembered() == Choices(back=5)


def test_other_rules_keep_the_deal_in_hand_and_a_back_leaves_it_in_play(simulate):
    program = simulate("poker", "--seed", 1).type(" 11o" + DOWN * 2 + RIGHT + "\r")
    assert program.match.log == ["turn", "11"]
    assert "kept: poker --resume" in program.type("o" + RIGHT + "\r").text
    assert program.match.seed != 1 and not program.match.why_unranked
    assert simulate("poker", "--resume").type("1").match.log == ["turn", "11"]


def test_the_unseen_cards_are_those_left_in_the_pack(simulate, lines):
    program = simulate("poker", "--unseen", "--seed", 5).type(" d 11 12 ")
    rows = re.findall(r"[♣♦♥♠] ((?:[\w·]+ ){5}) ?(\d+)", "\n".join(program.lines[16:20]))
    shown = {
        rank + suit for (row, _), suit in zip(rows, "CDHS", strict=True) for rank in row.strip()
    }
    left = shuffled_pack(5)[4:]
    assert {name for name in shown if name[0] in RANKS} == set(map(code, left))
    assert [int(many) for _, many in rows] == [sum(n // 13 == s for n in left) for s in range(4)]
    said = lines("poker", "--seed", 5, typed=["unseen on", "", "unseen"])
    assert "Not yet seen: 3 of that rank, 12 of that suit." in said
    assert said[-5] == "51 cards not yet seen."
    assert sum(line.count(",") + 1 for line in said[-4:]) == 51


def test_automatic_turning_gives_up_undo(simulate, lines):
    assert simulate("poker", "--auto-turn").type("q").exit_status() == 0
    program = simulate("poker", "--auto-turn").type("11du")
    assert program.match.log == ["turn", "11", "turn", "discard", "turn"]
    assert "turned up automatically" in program.text
    said = lines("poker", "--seed", 1, typed=["auto on", *SPACES[:2], "undo", "auto off", "13"])
    assert sum(line.startswith("The ") and " of " in line for line in said) == 3
    assert any("turned up automatically" in line for line in said)


def test_rules_are_chosen_in_lines(lines):
    said = lines("poker", typed=["rules french", "rules american variation 1"])
    assert "english or american" in said[2] and "Rules: American, variation 1." in said[-2]
    assert "Rules: American, variation 1." in lines("poker", typed=[])[1]


def test_a_saved_choice_that_is_damaged_is_no_loss(simulate, home):
    before = screen_of(simulate("poker"))
    state.remember({"back": 2})
    [path] = home.rglob("poker-choices")
    path.write_text('{"back": 9}')
    assert screen_of(simulate("poker")) == before
