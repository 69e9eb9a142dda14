"""Turns the terminal's bytes into keys and clicks.

blessed knows the names of the keys, but its reader hands out the tail of any sequence that it
does not know as letters. So sequences are cut out here, by their shape, and then looked up.
"""

import codecs
import re
import time
import unicodedata
from collections import deque
from collections.abc import Callable, Mapping

from thsdos.pc import keys
from thsdos.pc.keys import Click, Key

ESCAPE_WAIT = 0.1  # seconds until a lone ESC is the Esc key
SEQUENCE_WAIT = 1.0  # seconds until a sequence that stopped short is given up
LONGEST_SEQUENCE = 4096

_UNFINISHED = re.compile(
    rb"\x1b(?:\[[0-?]*[ -/]*|\[\[|\[M.{0,2}|O[\d;]*|[()]|[\]P^_X][^\x07\x1b]*\x1b?)?", re.S
)
_SEQUENCE = re.compile(
    rb"\x1b(?:\[M...|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[()][0-~]|\\"
    rb"|[\]P^_X][^\x07\x1b]*(?:\x07|\x1b\\))",
    re.S,
)
# rxvt ends a shifted key with `$`, which in any other sequence has more to follow.
_RXVT_SHIFTED_KEY = re.compile(rb"\x1b\[\d+\$")
_ANSWER = re.compile(rb"\x1b(?:[\]P^_X\\]|\[[?>=]|\[[\d;]*[RtnIO]|\[20[01]~)")
_MOUSE = re.compile(rb"\x1b\[(?:<(\d{1,4});(\d{1,4});(\d{1,4})([Mm])|M(...))", re.S)
_NAMED = {keys.ENTER, keys.F1, keys.F2, keys.PAGE_UP, keys.PAGE_DOWN}
_NAMED |= {keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT}
# Terminals send these whatever TERM says.
_ALSO = {b"\x1b[11~": keys.F1, b"\x1b[[A": keys.F1, b"\x1b[12~": keys.F2, b"\x1b[[B": keys.F2}
_CONTROLS = {
    "\r": keys.ENTER,
    "\n": keys.ENTER,
    "\b": keys.BACKSPACE,
    "\x7f": keys.BACKSPACE,
    "\t": keys.TAB,
    "\f": keys.REPAINT,
}


class Keyboard:
    def __init__(self, read_byte: Callable[[], bytes], names: Mapping[bytes, str]) -> None:
        """`read_byte` gives b"" when nothing is waiting."""
        self._read_byte = read_byte
        self._names = {code: name for code, name in names.items() if name in _NAMED} | _ALSO
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._pending = b""
        self._last_byte_at = 0.0
        self._events: deque[Key | Click] = deque()
        self.answers: deque[bytes] = deque(maxlen=8)  # the terminal's, to queries

    @property
    def patience(self) -> float | None:
        """Seconds until `take` has something to do even if no byte comes."""
        if self._events:
            return 0
        if not self._pending:
            return None
        wait = ESCAPE_WAIT if self._pending == b"\x1b" else SEQUENCE_WAIT
        return max(0, self._last_byte_at + wait - time.monotonic())

    def take(self) -> Key | Click | None:
        """The next event. Later keys stay unread, for whatever runs after the game."""
        while not self._events and (byte := self._read_byte()):
            self._feed(byte)
        if not self._events and self.patience == 0:
            self._give_up()
        return self._events.popleft() if self._events else None

    def read_ahead(self) -> None:
        while byte := self._read_byte():
            self._feed(byte)

    def _feed(self, byte: bytes) -> None:
        if not self._pending and byte != b"\x1b":
            self._events.extend(map(_character, self._decoder.decode(byte)))
            return
        self._last_byte_at = time.monotonic()
        sequence = self._pending + byte
        if _RXVT_SHIFTED_KEY.fullmatch(sequence):
            sequence = sequence[:-1] + b"~"
        if _UNFINISHED.fullmatch(sequence) and len(sequence) < LONGEST_SEQUENCE:
            self._pending = sequence
        elif _SEQUENCE.fullmatch(sequence):
            self._pending = b""
            self._understand(sequence)
        elif sequence == b"\x1b\x1b":
            # Alt with an arrow starts like this in some terminals, and must not answer a prompt.
            self._events.append(keys.OTHER)
        else:
            self._give_up()
            self._feed(byte)

    def _give_up(self) -> None:
        pending, self._pending = self._pending, b""
        if pending == b"\x1b":
            self._events.append(keys.ESCAPE)
        elif pending[1:2] != b"[":
            # That was Alt with a key, and whatever followed was typed.
            for byte in pending[2:]:
                self._feed(bytes([byte]))

    def _understand(self, sequence: bytes) -> None:
        if mouse := _MOUSE.fullmatch(sequence):
            old_form = mouse[5]
            button, x, y = (
                (n - 32 for n in old_form) if old_form else map(int, mouse.group(1, 2, 3))
            )
            if button == 0 and mouse[4] != b"m":
                self._events.append(Click(x - 1, y - 1))
        elif _ANSWER.match(sequence):
            self.answers.append(sequence)
        else:
            self._events.append(self._names.get(sequence, keys.OTHER))


def _character(char: str) -> Key:
    if unicodedata.category(char) == "Zs":
        return keys.SPACE
    return char if char.isprintable() else _CONTROLS.get(char, keys.OTHER)
