"""Reading the text files that DOS left behind, in whatever encoding they were last saved."""

import re

_DRAWN_LINE = re.compile(rb"[\xb0-\xdf]{3,}")
_CAPITAL = "[À-ÖØ-ÞŠŒŽŸ]"
_SMALL = "[ß-öø-þšœž]"  # not ÿ, which is DOS's no-break space
_LATIN = re.compile(rf"(?<=[^\W\d])(?:{_CAPITAL}|{_SMALL})|(?:{_CAPITAL}|{_SMALL})(?=[^\W\d])")
_ODD = re.compile(
    "[Α-ω]"
    rf"|(?<=[a-z]){_CAPITAL}|(?<=[A-Z]){_CAPITAL}(?=[A-Z]*[a-z])"  # MiloÜ, OÆBrien
    rf"|(?<=[A-Z]{{2}})(?!ß){_SMALL}"
    r"|á(?=[A-Z\d])"  # Windows's no-break space
    "|(?<![aeouäöüAEOUÄÖÜ])(?<![eE][iI])ß"  # Tomßs
)


def _likelihood(text: str) -> int:
    return len(_LATIN.findall(text)) - 2 * len(_ODD.findall(text))


def decode_legacy(line: bytes) -> str:
    """Whichever reading gives more Latin letters in likely places; DOS's on a tie."""
    words = _DRAWN_LINE.sub(b" ", line)
    try:
        if _likelihood(words.decode("cp1252")) > _likelihood(words.decode("cp437")):
            return line.decode("cp1252")
    except UnicodeDecodeError:
        pass  # Five bytes mean nothing in Windows-1252.
    return line.decode("cp437")
