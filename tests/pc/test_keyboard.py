import io
import random
from functools import partial
from itertools import chain, repeat
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from thsdos.pc import keys
from thsdos.pc.keys import Click, Paste
from thsdos.pc.terminal import keyboard


def events(data, encoding="utf-8"):
    stream, found = io.BytesIO(data), []
    reader = keyboard.Keyboard(partial(stream.read, 1), {}, encoding)
    with patch.multiple(keyboard, ESCAPE_WAIT=0, SEQUENCE_WAIT=0, PASTE_WAIT=0):
        while stream.tell() < len(data) or reader.patience is not None:
            found += iter(reader.take, None)
    return found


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
        (b"\x1bOR\x1b[13~\x1b[[C\x1b[1;2R", [keys.F3] * 3),
        (b"\x1bOS\x1b[14~\x1b[[D", [keys.F4] * 3),
        (b"\x1b[H\x1bOH\x1b[1~\x1b[7~", [keys.HOME] * 4),
        (b"\x1b[F\x1bOF\x1b[4~\x1b[8~\x1b[Z", [keys.END] * 4 + [keys.BACK_TAB]),
        (b"\x1bOp\x1bOt\x1bOy\x1bOk\x1bOm\x1bOM", [*"049+-", keys.ENTER]),
        ("\x1bé\x1b\r\x1b\x1b[A\x1b[1;3A\x1b\\y".encode(), [keys.ALT] * 5 + ["y"]),
        (b"\x1b\x1b", [keys.ALT]),
        (b"\x1b\f", [keys.ESCAPE, keys.REPAINT]),
        (b"\x1b\x1b[<2;3;4M\x1b[<2;3;4m", [keys.ESCAPE, Click(2, 3, right=True)]),
        (b"\x1b[200~a\r\nb\r\x1b[31mc\x07\n\x1b[201~y", [Paste("a\nb\nc\n"), "y"]),
        (b"\x1b[200~never ended", [Paste("never ended")]),
    ],
)
def test_bytes_become_events(data, expected):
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
def test_a_terminals_answers_are_not_keys(answer):
    assert events(b"a" + answer + b"b") == ["a", "b"]


def test_a_sequence_that_never_ends_does_not_swallow_what_follows():
    assert events(b"\x1b]" + b"x" * 50_000 + b"\x07") == [keys.ALT, *"x" * 50_000, keys.OTHER]


def test_noise_never_yields_a_control_character():
    chance = random.Random(1)
    noise = bytes(chance.choice(b"\x1b\x1b[[OPM<;01$\\\x07\x9b\xc2ay") for _ in range(20_000))
    found = [event for event in events(noise) if isinstance(event, str)]
    assert len(found) > 1000 and all(event.isprintable() for event in found)


def test_alt_with_a_key_is_neither_esc_nor_the_key():
    for code in range(32, 128):
        assert events(b"\x1b%c" % code) == [keys.ALT], chr(code)


def test_only_the_start_of_a_huge_paste_is_kept():
    data = b"\x1b[200~" + b"qy" * 50_000 + b"\x1b[201~n"
    assert events(data) == [Paste("qy" * (keyboard.LONGEST_PASTE // 2)), "n"]


def test_an_endless_paste_gives_the_loop_its_turn():
    source = chain(keyboard.PASTE_START, repeat(ord("y"), 100_000))
    assert keyboard.Keyboard(lambda: bytes([next(source)]), {}).take() is None


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("iso8859-1", "König"), ("koi8-r", "Женя"), ("euc-jp", "李さん"), ("gbk", "李丂")],
)
def test_keys_and_pastes_come_in_the_terminals_encoding(encoding, text):
    data = f"{text}\x1b[200~{text}\x1b[201~".encode(encoding)
    assert events(data, encoding) == [*text, Paste(text)]


def test_plain_keys():
    assert list(map(keys.plain, "４٤४ｙ＋")) == list("444y+")
    others = [*"²½àя李y", keys.F1]
    assert list(map(keys.plain, others)) == others


PIECES = b"\x1b \x1b[ \x1bO \x1bP \x1b] \x1b[M \x1b[< \x1b\\ 1 ; $ ~ M y \r \x07 \x9b \xc2".split(
    b" "
)
PIECES += [keyboard.PASTE_START, keyboard.PASTE_END]
noise = st.lists(st.sampled_from(PIECES) | st.binary(max_size=3), max_size=30).map(b"".join)
encodings = st.sampled_from(["utf-8", "iso8859-1", "euc-jp", "gb18030"])


@given(noise, encodings)
def test_any_bytes_give_clean_events(data, encoding):
    for event in events(data, encoding):
        if isinstance(event, Paste):
            assert event.text.replace("\n", "").isprintable()
        else:
            assert isinstance(event, Click) or event and event.isprintable()


@given(noise, noise, encodings)
def test_nothing_inside_a_paste_is_a_key(before, inside, encoding):
    assume(keyboard.PASTE_START not in before and keyboard.PASTE_END not in inside)
    empty, full = (
        events(before + keyboard.PASTE_START + text + keyboard.PASTE_END + b"y", encoding)
        for text in (b"", inside)
    )
    assert full[:-2] == empty[:-2] and isinstance(full[-2], Paste) and full[-1] == "y"
