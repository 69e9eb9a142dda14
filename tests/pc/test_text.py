import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thsdos.pc.dos_files import decode_lines, read_lines
from thsdos.pc.text import cells, clean, shortened, width, wrapped

NAMES = """José JOSÉ Émile Müller MÜLLER Ärger Jääskeläinen Muñoz María Tomás Adrián Weiß
    Straße François Hélène Zoë Åsa Björn Benoît Anaïs Noël Raúl Ramón"""


@pytest.mark.parametrize(
    "dirty",
    [
        "A\x1b[2Jnn",
        "A\x1b]0;title\x07nn",
        "A\x1bP+q544e\x1b\\nn",
        "A\x9b31mnn",
        "\x00A\x07n\x7fn\x1a",
        "A\u202en\u200bn",
        "\ufeffAnn\x1b",
        "A\udcffnn",
    ],
)
def test_controls_and_escape_sequences_are_dropped(dirty):
    assert clean(dirty) == "Ann"


def test_widths():
    assert [width(text) for text in ("José", "Jose\u0301", "李雷", "q\u0323", "♥\ufe0f")] == [
        4,
        4,
        4,
        1,
        1,
    ]
    assert cells("a李") == ("a", "李", "")


@pytest.mark.parametrize("columns", range(8, 30))
def test_shortened_text_fits(columns):
    assert width(shortened("李a雷" * 20, columns)) <= columns


def test_each_line_has_its_own_encoding():
    data = b"\xef\xbb\xbfJos\xc3\xa9\r\nJos\x82\n\x1aBob\rend"
    assert decode_lines(data) == ["José", "José", "Bob", "end"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_notepads_unicode(encoding):
    assert decode_lines("\ufeffJosé\r\nBob\r\n".encode(encoding)) == ["José", "Bob"]


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "utf-8"])
@pytest.mark.parametrize("name", NAMES.split())
def test_dos_and_notepad_spell_a_name_alike(name, encoding):
    assert decode_lines(f"{name}  -  today:".encode(encoding)) == [f"{name}  -  today:"]


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        *((name, "cp1252") for name in ("Miloš", "O’Brien", "Søren", "João", "Øyvind")),
        *((line, "cp437") for line in ("╔══════╗", "║ YES ║", "───Ann───", "½ ± £5")),
    ],
)
def test_what_only_one_code_page_has(line, encoding):
    assert decode_lines(line.encode(encoding)) == [line]


@pytest.mark.parametrize("encoding", ["cp437", "cp1252"])
@pytest.mark.parametrize("line", ["Ann Lee", "Game 1 =  144;"])
def test_a_no_break_space_is_not_a_letter(line, encoding):
    assert decode_lines(line.replace(" ", "\xa0").encode(encoding)) == [line]


@given(st.lists(st.binary(max_size=9) | st.sampled_from([b"\r", b"\n", b"\xff\xfe"])).map(b"".join))
def test_a_line_at_a_time_reads_the_same(data):
    assert list(read_lines(io.BytesIO(data))) == decode_lines(data)


def test_an_overlong_line_is_still_one_line():
    data = b"a" + b" " * 99_999 + b"b\r\n" + b"x" * 99_999 + b"\r\nend"
    padded, long, last = read_lines(io.BytesIO(data))
    assert (padded.split(), last) == (["a", "b"], "end") and 4000 < len(long) < 9000


@pytest.mark.parametrize("text", ["李" * 50, "a " + "李a" * 50 + " José won", "x" * 99])
@pytest.mark.parametrize("columns", [8, 9, 56])
def test_wrapping_loses_nothing(text, columns):
    lines = wrapped(text, columns)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(width, lines)) <= columns


def test_text_that_would_take_hours_in_quadratic_time():
    assert clean("\x9d" * 500_000 + "Ann") == clean("\x1b]" * 250_000 + "Ann") == "Ann"
    assert width("q" + "\u0301\u0323" * 150_000) == 1


@given(st.text("Christopher 李e\u0301", max_size=30), st.integers(0, 20))
def test_shortened_text_always_fits(text, columns):
    assert width(shortened(text, columns)) <= columns
    assert shortened("Christopher", 6) == "Ch..."
