"""The encoding that the locale says the terminal has."""

import codecs
import locale
import os
import re
import sys
from contextlib import suppress

assert sys.platform != "win32"

# Python puts one of these in LC_CTYPE by itself when the locale is C or is not installed.
_PYTHONS_OWN_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


def _locale_name() -> str:
    chosen = os.environ.get("LC_CTYPE", "")
    if chosen in _PYTHONS_OWN_LOCALES:
        chosen = _first_lc_ctype()
    if chosen in _PYTHONS_OWN_LOCALES:
        chosen = ""
    return os.environ.get("LC_ALL") or chosen or os.environ.get("LANG", "")


def _first_lc_ctype() -> str:
    """Linux remembers what it was before Python changed it."""
    with suppress(OSError), open("/proc/self/environ", "rb") as variables:
        if found := re.search(rb"(?:^|\0)LC_CTYPE=([^\0]*)", variables.read()):
            return os.fsdecode(found[1])
    return ""


def encoding() -> str:
    """A locale that is not installed still says what the terminal expects."""
    if (name := _locale_name()) in ("C", "POSIX"):
        return "ascii"
    language, _, modifier = name.partition("@")
    if name == locale.setlocale(locale.LC_CTYPE):
        codeset = locale.nl_langinfo(locale.CODESET)
    else:
        codeset = language.partition(".")[2] or ("ISO-8859-15" if modifier == "euro" else "utf-8")
    # `locale -a` lists ISO-8859-15 as iso885915, and KOI8-R as koi8r.
    codeset = re.sub(r"^(iso)\W?(8859)|^(koi8)", r"\1\2\3-", codeset.lower())
    with suppress(LookupError, ValueError):
        if "\x1b[0m".encode(codeset) == b"\x1b[0m":
            return codecs.lookup(codeset).name
    return "ascii"
