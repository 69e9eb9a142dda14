import pytest

from thsdos.pc.text import cells, clean, decode_lines, shortened, width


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
