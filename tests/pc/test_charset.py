import locale
from unicodedata import east_asian_width

import pytest

from tests.support import WHOLE_DEAL, saved_match, settled
from thsdos.pc.terminal.charset import Charset, find_charset
from thsdos.pc.text import width

DRAWING = "♣♦♥♠●○▀█▄▌▐░▒▼▲►◄·─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬±×"


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("de_DE.ISO-8859-1", "iso8859-1"),
        ("de_DE.iso885915", "iso8859-15"),
        ("de_DE@euro", "iso8859-15"),
        ("de_DE.UTF-8@euro", "utf-8"),
        ("ru_RU.koi8r", "koi8-r"),
        ("uk_UA.KOI8-U", "koi8-u"),
        ("ja_JP.eucJP", "euc_jp"),
        ("zh_CN.GBK", "gbk"),
        ("xx_XX", "utf-8"),
        ("xx_XX.unheard-of", "ascii"),
        ("xx_XX.utf-16", "ascii"),
        ("xx_XX.hex", "ascii"),
    ],
)
def test_the_locales_name_gives_the_encoding(name, encoding, monkeypatch):
    monkeypatch.setenv("LC_ALL", name)
    assert find_charset().encoding == encoding


@pytest.mark.posix("TERM and locales")
def test_an_installed_locale_needs_no_encoding_in_its_name(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_UA")
    monkeypatch.setattr(locale, "setlocale", lambda _: "ru_UA")
    monkeypatch.setattr(locale, "nl_langinfo", lambda _: "KOI8-U")
    assert find_charset().encoding == "koi8-u"


@pytest.mark.parametrize("encoding", ["ascii", "iso8859-15", "koi8-r", "euc_jp", "gbk", "utf-8"])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_whatever_is_shown_can_be_sent_and_keeps_its_width(encoding, ascii_only):
    for char in [*DRAWING, *"éöŁßЖ李Ａ😀€…", "x\u0301"]:
        shown = Charset(encoding, ascii_only).shown(char)
        assert shown.encode(encoding) and width(shown) == width(char)
        if ascii_only or encoding in ("euc_jp", "gbk"):
            assert "A" not in map(east_asian_width, shown)


def test_ascii_only_replaces_all_drawing_and_keeps_unambiguous_letters():
    charset = Charset(ascii_only=True)
    drawn = "".join(map(charset.shown, DRAWING))
    assert drawn.isascii() and "?" not in drawn and not charset.has_blocks
    assert "".join(map(charset.shown, "Köné李")) == "Köne李"


@pytest.mark.posix("TERM and locales")
def test_the_linux_console_gets_letters_for_suits_and_keeps_its_lines(play):
    program = play("poker", "--seed", 5, env={"TERM": "linux"}).type(" d d ").expect("2D")
    assert "┌─" in program.text
    assert not set("♣♦♥♠▄▌►◄") & set(program.text)


@pytest.mark.posix("TERM and locales")
def test_a_game_reads_and_writes_the_locales_encoding(play, home):
    program = play("poker", env={"LANG": "de_DE.ISO-8859-1"}).type(WHOLE_DEAL + " ")
    program.type(b"K\xf6nig").until(lambda: b"K\xf6nig" in settled(program).output)
    assert saved_match(home).state.name == "König"
