import pytest

from thsdos.pc.system.interface import TRUECOLOUR
from thsdos.pc.terminal.capabilities import find_capabilities
from thsdos.pc.terminal.charset import find_charset


@pytest.fixture
def only(monkeypatch):
    def set_variables(settings):
        for name in ("TERM", "COLORTERM", "STY", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"):
            monkeypatch.delenv(name, raising=False)
        for setting in settings.split():
            monkeypatch.setenv(*setting.split("="))

    return set_variables


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize(
    ("settings", "colours"),
    [
        ("TERM=xterm-256color", 256),
        ("TERM=xterm-256color COLORTERM=truecolor", TRUECOLOUR),
        ("TERM=xterm-direct", TRUECOLOUR),
        ("TERM=xterm-16color", 16),
        ("TERM=linux", 8),
        ("TERM=xterm-mono", 0),
        ("TERM=linux-m COLORTERM=truecolor", 0),
        ("TERM=xterm-color", 8),
        ("TERM=rxvt-88color", 88),
        ("TERM=xterm-r6", 0),
        ("TERM=cygwin", 8),
        ("TERM=never-heard-of-it", 256),
        ("TERM=vt100 COLORTERM=truecolor", 0),
        ("TERM=screen STY=1.pts COLORTERM=truecolor", 8),
    ],
)
def test_colours(settings, colours, only):
    only(settings)
    assert find_capabilities().colours == colours


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize(
    ("settings", "unicode"),
    [
        ("LANG=en_GB.UTF-8", True),
        ("LC_CTYPE=UTF-8", True),
        ("LANG=C LC_CTYPE=C.UTF-8", False),
        ("LANG=en_GB.UTF-8 LC_ALL=POSIX", False),
        ("LANG=de_DE.ISO-8859-1", False),
    ],
)
def test_character_sets(settings, unicode, only):
    only(settings)
    assert (find_charset().encoding == "utf-8") == unicode
