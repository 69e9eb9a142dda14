"""Made-up console records, all the way to keys and clicks. This runs on every system."""

from collections import deque

import pytest

from tests.windows.made_up import (
    DOUBLE_CLICK,
    ENHANCED,
    LEFT_ALT,
    LEFT_CTRL,
    MOVED,
    RIGHT_ALT,
    SHIFT,
    WHEELED,
    focus,
    key,
    mouse,
    resized,
    typed,
)
from thsdos.pc import keys
from thsdos.pc.keys import Click, Paste
from thsdos.pc.system.windows.records import Records
from thsdos.pc.terminal.keyboard import EDITING, Keyboard

VK_SHIFT, VK_MENU, VK_LEFT, VK_DELETE, VK_F1, VK_NUMPAD1, VK_OEM_7 = 16, 18, 37, 46, 112, 97, 222


def events(*made_up, corner=(0, 0)):
    records = Records(lambda: corner)
    waiting = deque(b"".join(map(records.take, made_up)))
    keyboard = Keyboard(
        lambda: bytes([waiting.popleft()]) if waiting else b"", {}, "utf-8", EDITING
    )
    return list(iter(keyboard.take, None))


@pytest.mark.parametrize(
    ("virtual", "name"),
    [
        *zip(
            range(33, 41),
            ["PGUP", "PGDOWN", "END", "HOME", "LEFT", "UP", "RIGHT", "DOWN"],
            strict=True,
        ),
        *zip(range(112, 117), ["F1", "F2", "F3", "F4", "OTHER"], strict=True),
        (VK_DELETE, "DELETE"),
    ],
)
def test_a_key_with_no_character_counts_once(virtual, name):
    assert events(key(0, virtual), key(0, virtual, down=False)) == [name]


CASES = {
    "held down": ([key(ord("n"), 78, repeats=3)], ["n"] * 3),
    "Shift alone": ([key(0, VK_SHIFT, SHIFT), key(0, VK_SHIFT, down=False)], []),
    "a capital": ([key(0, VK_SHIFT, SHIFT), key(ord("Q"), 81, SHIFT)], ["Q"]),
    "Shift-Tab": ([key(9, 9, SHIFT)], [keys.BACK_TAB]),
    "Enter and Backspace": (typed("\r\b\x7f"), [keys.ENTER, keys.BACKSPACE, keys.BACKSPACE]),
    "a dead key": ([key(0, VK_OEM_7), key(ord("é"), 69)], ["é"]),
    "two halves of a character": (typed("𠮷李"), ["𠮷", "李"]),
    "half a character": ([key(0xD842), key(ord("a"))], ["a"]),
    "AltGr": ([key(ord("@"), 81, RIGHT_ALT | LEFT_CTRL)], ["@"]),
    "Alt with a letter": ([key(ord("q"), 81, LEFT_ALT)], [keys.ALT]),
    "Alt with a function key": ([key(0, VK_F1, LEFT_ALT)], [keys.ALT]),
    "Alt with an arrow": ([key(0, VK_LEFT, LEFT_ALT | ENHANCED)], [keys.ALT]),
    "Alt with a number": (
        [
            key(0, VK_NUMPAD1, LEFT_ALT),
            key(0, VK_LEFT, LEFT_ALT),
            key(ord("é"), VK_MENU, down=False),
        ],
        ["é"],
    ),
    "Ctrl with an arrow": ([key(0, VK_LEFT, LEFT_CTRL | ENHANCED)], ["CTRL-LEFT"]),
    "sequences": (typed("\x1bOR\x1b[A\x1b[<0;5;7M\x1b[<35;6;7M"), [keys.F3, keys.UP, Click(4, 6)]),
    "a paste": (typed("\x1b[200~Zoë\ry\x1b[201~"), [Paste("Zoë\ny")]),
    "a click": ([mouse(4, 6, 1), mouse(4, 6, 0)], [Click(4, 6)]),
    "a right click": ([mouse(4, 6, 2), mouse(4, 6, 0)], [Click(4, 6, right=True)]),
    "a double click": (
        [mouse(4, 6, 1), mouse(4, 6, 0), mouse(4, 6, 1, DOUBLE_CLICK)],
        [Click(4, 6)] * 2,
    ),
    "a drag": ([mouse(4, 6, 1), mouse(5, 6, 1, MOVED), mouse(5, 6, 0)], [Click(4, 6)]),
    "the wheel and the middle button": ([mouse(4, 6, 0xFF880001, WHEELED), mouse(4, 6, 4)], []),
    "focus": ([focus()], []),
}


@pytest.mark.parametrize("case", CASES)
def test_what_records_mean(case):
    records, meant = CASES[case]
    assert events(*records) == meant


def test_a_click_is_counted_from_the_windows_corner():
    assert events(mouse(4, 306, 1), corner=(0, 300)) == [Click(4, 6)]


def test_a_new_size_is_noted():
    records = Records(lambda: (0, 0))
    assert (records.take(focus()), records.resized) == (b"", False)
    assert (records.take(resized(100, 40)), records.resized) == (b"", True)
