import re

import pytest

from tests.support import DOWN, LEFT, RIGHT, SPACES, WHOLE_DEAL, screen_of, settled
from thsdos.games.poker.rules import Deal, Settings
from thsdos.games.poker.views import card_art
from thsdos.pc import system
from thsdos.pc.screen import Box, Screen
from thsdos.pc.speaker import songs


def score_in_order(seed, scoring="english"):
    return Deal(seed, Settings(scoring), tuple(range(25))).score


def test_a_whole_game_by_keyboard_enters_the_top_ten_and_can_be_dealt_again(simulate, disk):
    program = simulate("poker", "--no-mouse", size=(80, 24)).type(" \r" * 25).expect("accepts")
    grid = [line[:53] for line in program.lines[1:23]]
    program.type(" Zoë\r").expect("◄ new").type(" ").expect_gone("◄ new")
    seed = int(re.search(r"Seed (\d+)", program.text)[1])
    assert f"Score: {score_in_order(seed)} " in program.text
    row = (disk / "poker.sco").read_text("utf-8").splitlines()[2]
    assert re.fullmatch(rf" 1  Zoë +{score_in_order(seed)}  \d{{4}}-\d\d-\d\d +{seed}", row)
    assert "Too late to undo" in settled(program.type("u")).text

    friend = settled(simulate("poker", "--no-mouse", "--seed", seed).type(WHOLE_DEAL))
    assert [line[:53] for line in friend.lines[1:23]] == grid


def test_a_whole_game_by_mouse(play, disk):
    program = (
        play("poker", has_mouse=True, size=(80, 24)).expect("use the mouse?").click_on("Y Yes")
    )
    program.expect_gone("use the mouse?").click_on("turns up").click_on("D Discard").expect(
        "left: 4"
    )
    program.click_on("U Undo").expect("left: 5")
    for space in SPACES:
        program.click(58, 4).expect("Place it").click_on(" ".join(space))
        program.expect_gone("Place it")
    program.click_on("accepts").click_on("Enter OK").expect("◄ new").click_on("Enter OK")
    program.click_on("N New game").expect("Pack: 52").click_on("Q Quit")
    assert program.exit_status() == 0 and "Anonymous" in (disk / "poker.sco").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "has_mouse", "on"),
    [
        (["--mouse"], True, True),
        (["--no-mouse"], True, False),
        pytest.param([], False, False, marks=pytest.mark.posix("a terminal with no mouse")),
    ],
)
def test_the_mouse_question_is_not_always_asked(flags, has_mouse, on, play):
    program = settled(play("poker", *flags, has_mouse=has_mouse))
    assert "mouse" not in program.text and (b"\x1b[?1000h" in program.output) == on


def test_arrows_and_digits_place_alike(simulate):
    arrows = simulate("poker", "--seed", 1).type(" " + DOWN + RIGHT * 3 + LEFT + "\r")
    assert screen_of(arrows) == screen_of(simulate("poker", "--seed", 1).type(" 23"))


def test_nothing_gives_away_a_card_that_is_face_down(simulate):
    first, second = (simulate("poker", "--seed", seed).type("d11\r\tu") for seed in (1, 2))
    assert screen_of(first) == screen_of(second)
    program = simulate("poker").type(" ")
    before = screen_of(program)
    assert screen_of(program.type("  ")) == before
    assert "shown at the end" in settled(program.type("?")).text
    assert str(program.match.seed).encode() not in program.output


@pytest.mark.parametrize(
    ("flags", "first_keys"),
    [
        (["--seed", 1], ""),
        (["-american", "--discards", 0], ""),
        (["--discards", 4], ""),
        ([], " \ty"),
    ],
)
def test_deals_that_stay_out_of_the_top_ten(flags, first_keys, simulate, disk):
    program = settled(simulate("poker", *flags).type(first_keys + WHOLE_DEAL + " "))
    assert (
        "GAME OVER" in program.text and "No top ten" in program.text and "name" not in program.text
    )
    assert len((disk / "poker.sco").read_text("utf-8").splitlines()) == 2


def test_american_scoring(simulate):
    program = settled(simulate("poker", "--seed", 3, "--scoring", "american").type(WHOLE_DEAL))
    assert f"Score: {score_in_order(3, 'american')} " in program.text
    assert re.search("Royal flush +100", program.text)


def test_n_and_q_ask_mid_game_and_a_new_deal_has_a_fresh_seed(simulate):
    program = simulate("poker", "--seed", 1)
    before = screen_of(program.type(" 11"))
    assert screen_of(program.type("nxqn")) == before
    settled(program.type("ny "))
    match = program.match
    assert match.position.places == () and match.seed != 1 and not match.why_unranked


def test_s_switches_the_sound(simulate):
    program = settled(simulate("poker").type("usu"))
    assert program.bells == 1 and "Sound off" in program.text
    assert settled(program.type("su")).bells == 2


def test_the_songs_are_short_and_audible():
    assert {"start", "over", "top-ten"} <= set(songs())
    for tune in songs().values():
        assert 0 < sum(seconds for _, seconds in tune) < 3
        assert all(hertz == 0 or 150 < hertz < 2000 for hertz, _ in tune)


def test_tab_asks_once_before_it_gives_up_the_top_ten(simulate):
    program = simulate("poker").type(" \tn")
    assert not program.match.state.hinted
    assert program.type("\ty").expect("Hint:").match.state.hinted and not program.type("\t").asks


@pytest.mark.parametrize("size", [(5, 4), (5, 5), (9, 6), (11, 8), (13, 8), (14, 10), (19, 13)])
@pytest.mark.parametrize("palette", ["original", "mono"])
def test_each_card_is_named_in_its_corner_and_its_face_is_its_own(size, palette):
    faces = set()
    for card in range(52):
        screen = Screen(palette, size, True)
        card_art.paint_card(screen, Box(0, 0, *size), card)
        rows = ["".join(char for char, _ in row) for row in screen.rows]
        assert rows[1].strip() == card_art.short_name(card)
        pips = "".join(rows[2:-1]).count(card_art.PIPS[card // 13])
        assert size[0] == 5 or card % 13 > 9 or pips in (0, card % 13 + 1)
        faces.add(str(screen.rows[2:-1]))
    assert len(faces) >= (7 if size[0] == 5 else 42)


def test_the_key_bar_promises_no_sound_that_cannot_be_made(simulate, monkeypatch):
    for has_one in (True, False):
        monkeypatch.setattr(system.sound, "has_a_player", lambda has_one=has_one: has_one)
        monkeypatch.setattr("thsdos.pc.speaker.Speaker._sound", lambda *_: True)
        assert ("Sound on" in simulate("poker", "--sound", "auto").text) == has_one
