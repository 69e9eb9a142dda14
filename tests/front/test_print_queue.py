import re

import pytest

from tests.support import script


@pytest.mark.posix("lpr")
def test_quitting_waits_for_every_card(play, tmp_path):
    lpr = script(tmp_path / "bin/lpr", f"sleep 0.4; cat >>{tmp_path}/paper")
    program = play("robin", "--printer", "lpr", env={"PATH": str(lpr.parent)})
    program.type("".join(f"cy{card}\r" for card in range(1, 11)) + "qy")
    assert program.exit_status() == 0 and b"Card 9 sent to lpr. 1 to go." in program.output
    printed = re.findall(r"#(\d+)", (tmp_path / "paper").read_text("utf-8"))
    assert printed == [str(card) for card in range(1, 11)]


def jamming_on_card_1(tmp_path):
    lpr = script(tmp_path / "bin/lpr", "sleep 0.2; ! grep -q '#1 ' || { echo jam >&2; exit 1; }")
    return {"PATH": str(lpr.parent)}


@pytest.mark.posix("lpr")
def test_a_failure_outlasts_the_next_success_and_the_keys_that_sent_it(simulate, tmp_path):
    program = simulate("robin", "--printer", "lpr", env=jamming_on_card_1(tmp_path))
    program.type("cy1\r").expect("Card 1: Not printed: jam").type("cy2\r")
    assert program.loop.session.printing.errands.wait(30)
    assert "Card 1: Not printed: jam" in program.idle(0.1).text


@pytest.mark.posix("lpr")
def test_a_failure_after_quitting_is_told_and_is_the_exit_status(play, tmp_path):
    program = play("robin", "--printer", "lpr", env=jamming_on_card_1(tmp_path))
    assert program.type("cy1\rcy2\rqy").exit_status() == 1
    assert b"Card 1: Not printed: jam" in program.output and b"Card 2 sent" in program.output
