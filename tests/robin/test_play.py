import re

import pytest

from tests.support import F1, UP, require, script, settled


def calls(program):
    return program.text.count("UNDER THE")


def letter(number):
    return "ROBIN"[(number - 1) // 15]


def test_every_call_lines_up_even_a_64th_under_the_r(simulate):
    program = settled(simulate("robin", "--seed", 3).type("n" * 74))
    assert letter(program.match.position.called[63]) == "R"
    assert {found.start() for line in program.lines for found in re.finditer("UNDER", line)} == {
        3,
        23,
        43,
        63,
    }


def test_after_the_75th_call_n_pauses_and_beeps_every_time(simulate):
    program = settled(simulate("robin").type("n" * 75))
    assert (calls(program), program.bells) == (75, 0)
    program.type("n").until(lambda: program.bells == 1).type("nn").until(lambda: program.bells == 3)
    assert "All 75" in program.text


def test_cards_1_19_and_33_print_like_the_rest_with_the_beep(simulate, disk):
    program = (
        simulate("robin", "--printer", "out")
        .type("cy1\rcy19\rcy33\rcy2\r")
        .expect("Card 2 printed")
    )
    shapes = re.sub(rb"[ #\d][ #\d]\d(?!\d)", b"NNN", (disk / "out").read_bytes())
    assert shapes == shapes[: len(shapes) // 4] * 4 and program.bells == 4


def test_the_big_board(simulate):
    program = settled(simulate("robin", "--seed", 1988).type("n" * 27 + "bn"))
    called = program.match.position.called
    assert "call 28 of 75" in program.text
    assert sum(bool(set("█▀▄") & set(line[:45])) for line in program.lines[:12]) == 8
    larger = simulate("robin", "--seed", 1988, size=(90, 25)).type("n" * 27 + "bn")
    assert larger.text.count("█") > 60
    assert (
        f"[{called[-1]:2}]" in program.text and f"{letter(called[-2])} {called[-2]}" in program.text
    )
    numbers = re.findall(r"\d+", "\n".join(program.lines[13:22]))
    assert numbers == [str(number) for number in range(1, 76)]
    lit = [
        15 * row + place + 1
        for row in range(5)
        for place in range(15)
        if program.vga_row(13 + 2 * row)[2][6 + 5 * place] != "0"
    ]
    assert lit == sorted(called)
    assert calls(settled(program.type("b"))) == 28


@pytest.mark.parametrize("key", ["n", "q", F1, UP])
def test_any_key_pauses_automatic_calling_and_does_nothing_else(key, simulate):
    program = (
        simulate("robin", "--every", 60).type("a").expect("UNDER THE").type(key).expect("Paused")
    )
    assert calls(program) == 1 and "Type N for number" in program.text and program.bells == 0


def test_automatic_calling_stops_at_75(simulate):
    program = simulate("robin", "--every", 0.01).type("a").expect("All 75").idle(0.6)
    assert (calls(program), program.bells) == (75, 0)
    assert "return to DOS" in settled(program.type("q")).text


def test_a_bad_claim_can_be_corrected_and_win_sets_what_counts(simulate):
    program = (
        simulate("robin", "--win", "corners", size=(80, 24)).type("v1000\r").expect("no card 1000")
    )
    assert "Card 100: not yet. It needs the four corners" in settled(program.type("\b\r")).text


@pytest.mark.posix("espeak-ng")
def test_speak_uses_the_systems_voice(play, tmp_path):
    said = tmp_path / "said"
    voice = script(tmp_path / "bin/espeak-ng", f'echo "$@" >>{said}')
    program = play("robin", "--speak", "--seed", 1988, env={"PATH": str(voice.parent)}).type("n")
    program.until(lambda: said.exists() and said.read_text("utf-8"))
    assert said.read_text("utf-8") == "Under the O, 28\n"


@pytest.mark.posix("espeak-ng")
def test_espeak_ng_really_speaks(play, tmp_path):
    require("espeak-ng")
    heard = tmp_path / "heard.wav"
    voice = script(
        tmp_path / "bin/espeak-ng", f'espeak-ng -w {heard}.part "$@"; mv {heard}.part {heard}'
    )
    play("robin", "--speak", env={"PATH": str(voice.parent)}).type("n").until(heard.exists)
    assert heard.stat().st_size > 20_000


def test_speak_says_so_if_there_is_no_voice(simulate, monkeypatch):
    monkeypatch.setattr("thsdos.pc.system.sound.find_voice", lambda: None)
    assert "No voice" in simulate("robin", "--speak").text
