import io
import random
from functools import partial

import pytest

from thsdos.pc import keyboard, keys
from thsdos.pc.keys import Click, Paste


@pytest.fixture
def events(monkeypatch):
    def read(data):
        monkeypatch.setattr(keyboard, "ESCAPE_WAIT", 0)
        monkeypatch.setattr(keyboard, "SEQUENCE_WAIT", 0)
        monkeypatch.setattr(keyboard, "PASTE_WAIT", 0)
        stream = io.BytesIO(data)
        reader = keyboard.Keyboard(partial(stream.read, 1), {})
        found = []
        while stream.tell() < len(data) or reader.patience is not None:
            found += iter(reader.take, None)
        return found

    return read


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("é李\r\x7f\t".encode(), ["é", "李", keys.ENTER, keys.BACKSPACE, keys.TAB]),
        (b"\x1b[Ay", [keys.UP, "y"]),
        (b"\x1b[11~\x1b[[B", [keys.F1, keys.F2]),
        (b"\x1b[1;5C\x1b[24~\x1bOE\x1b[[E\x1b[3$y", [keys.OTHER] * 5 + ["y"]),
        (b"\x1b", [keys.ESCAPE]),
        (b"\x1bn", [keys.ALT]),
        (b"\x1bPsy", [keys.ALT, "s", "y"]),
        (b"\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<64;3;4M", [Click(2, 3)]),
        (b"\x1b[M #$\x1b[M##$", [Click(2, 3)]),
        (b"\x1b[200~ab\x1b[201~", [Paste("ab")]),
        (b"\xff\xc3a", ["a"]),
    ],
)
def test_bytes_become_events(data, expected, events):
    assert events(data) == expected


@pytest.mark.parametrize(
    "answer",
    [
        b"\x1b[?1006;2$y",
        b"\x1b[?62;4c",
        b"\x1b[12;1R",
        b"\x1bP1+r544e=78\x1b\\",
        b"\x1b]11;rgb:0/0/0\x07",
    ],
)
def test_a_terminals_answers_are_not_keys(answer, events):
    assert events(b"a" + answer + b"b") == ["a", "b"]


def test_a_sequence_that_never_ends_does_not_swallow_what_follows(events):
    assert events(b"\x1b]" + b"x" * 50_000 + b"\x07") == [keys.ALT, *"x" * 50_000, keys.OTHER]


def test_noise_never_yields_a_control_character(events):
    chance = random.Random(1)
    noise = bytes(chance.choice(b"\x1b\x1b[[OPM<;01$\\\x07\x9b\xc2ay") for _ in range(20_000))
    found = [event for event in events(noise) if isinstance(event, str)]
    assert len(found) > 1000 and all(event.isprintable() for event in found)
