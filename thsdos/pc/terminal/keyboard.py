"""Turns the terminal's bytes into keys, clicks and pastes.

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
from thsdos.pc.keys import Click, Event, Key, Paste
from thsdos.pc.text import clean

CONTROLS = {
    "\r": keys.ENTER,
    "\n": keys.ENTER,
    "\b": keys.BACKSPACE,
    "\x7f": keys.BACKSPACE,
    "\t": keys.TAB,
    "\f": keys.REPAINT,
}
# What follows ESC in xterm, rxvt, the VT220 and the Linux console.
_ENDINGS = {
    keys.F1: b"OP [11~ [[A",
    keys.F2: b"OQ [12~ [[B",
    keys.F3: b"OR [13~ [[C",
    keys.F4: b"OS [14~ [[D",
    keys.UP: b"[A OA",
    keys.DOWN: b"[B OB",
    keys.RIGHT: b"[C OC",
    keys.LEFT: b"[D OD",
    keys.HOME: b"[H OH [1~ [7~",
    keys.END: b"[F OF [4~ [8~",
    keys.PAGE_UP: b"[5~",
    keys.PAGE_DOWN: b"[6~",
    keys.BACK_TAB: b"[Z",
    keys.ENTER: b"OM",
}
_APPLICATION_KEYPAD = dict(zip(b"Xjklmnopqrstuvwxy", "=*+,-./0123456789", strict=True))

# These are keys only at the console, under the names that blessed's line editor has for them.
EDITING = {bytes([ord(letter) - ord("@")]): f"CTRL-{letter}" for letter in "ABDEFKNPUWY"}
EDITING |= {b"\x1b[3~": "DELETE", b"\x1b[1;5C": "CTRL-RIGHT", b"\x1b[1;5D": "CTRL-LEFT"}

NAMED = frozenset(_ENDINGS)
SEQUENCES = {b"\x1b" + ending: key for key, some in _ENDINGS.items() for ending in some.split()}
SEQUENCES |= {b"\x1bO%c" % letter: key for letter, key in _APPLICATION_KEYPAD.items()}


ESCAPE_WAIT = 0.1  # seconds until a lone ESC is the Esc key
SEQUENCE_WAIT = 1.0  # seconds until a sequence that stopped short is given up
PASTE_WAIT = 2.0  # seconds of silence that end a paste whose closing bracket is lost
LONGEST_SEQUENCE = 4096
LONGEST_PASTE = 8192  # bytes; the rest is read and dropped
PASTE_ON, PASTE_OFF = "\x1b[?2004h", "\x1b[?2004l"
PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
_MOST_BYTES_AT_ONCE = 4096  # so that an endless paste cannot shut out Ctrl-C
_ESC = b"\x1b"

_UNFINISHED = re.compile(
    rb"\x1b(?:\[[0-?]*[ -/]*|\[\[|\[M[^\x1b]{0,2}|O[\d;]*|[()]|[\]P^_X][^\x07\x1b]*\x1b?)?"
)
_SEQUENCE = re.compile(
    rb"\x1b(?:\[M[^\x1b]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[()][0-~]"
    rb"|[\]P^_X][^\x07\x1b]*(?:\x07|\x1b\\))"
)
# rxvt ends a shifted key with `$`, which in any other sequence has more to follow.
_RXVT_SHIFTED_KEY = re.compile(rb"\x1b\[\d+\$")
# F3 with Shift, Ctrl or Alt cannot be told from a report of the cursor, so it is no key.
_ANSWER = re.compile(rb"\x1b(?:[\]P^_X]|\[[?>=]|\[[\d;]*[RtnIO]|\[201~)")
_MOUSE = re.compile(rb"\x1b\[(?:<(\d{1,4});(\d{1,4});(\d{1,4})([Mm])|M(...))", re.S)
_MODIFIED = re.compile(rb"\x1b[\[O]\d+;(\d{1,3})[;\d]*[A-Zu~]")
_ALT_OR_META = 0b1010  # bits of xterm's modifier, less one
_LEFT_BUTTON, _RIGHT_BUTTON = 0, 2


class Keyboard:
    def __init__(
        self,
        read_byte: Callable[[], bytes],
        names: Mapping[bytes, str],
        encoding: str = "utf-8",
        more_keys: Mapping[bytes, Key] | None = None,
    ) -> None:
        """`read_byte` gives b"" when nothing is waiting."""
        self._read_byte = read_byte
        self._names = {code: name for code, name in names.items() if name in NAMED}
        self._more_keys = dict(more_keys or {})
        self._names |= SEQUENCES | self._more_keys
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")
        self._pending = b""
        self._after_escape = False  # which is how most terminals say that Alt is down
        self._pasted: bytearray | None = None
        self._last_byte_at = 0.0
        self._events: deque[Event] = deque()
        self.answers: deque[bytes] = deque(maxlen=8)  # the terminal's, to queries

    @property
    def patience(self) -> float | None:
        """Seconds until `take` has something to do even if no byte comes."""
        if self._events:
            return 0
        if self._pasted is not None:
            wait = PASTE_WAIT
        elif self._pending or self._after_escape:
            wait = SEQUENCE_WAIT if len(self._pending) > 1 else ESCAPE_WAIT
        else:
            return None
        return max(0, self._last_byte_at + wait - time.monotonic())

    def take(self) -> Event | None:
        """The next event. Later keys stay unread, for whatever runs after the game."""
        for _ in range(_MOST_BYTES_AT_ONCE):
            if self._events:
                break
            if byte := self._read_byte():
                self._feed(byte)
            elif self.patience == 0:
                self._give_up()
            else:
                break
        return self._events.popleft() if self._events else None

    def read_ahead(self) -> None:
        for _ in range(_MOST_BYTES_AT_ONCE):
            if not (byte := self._read_byte()):
                return
            self._feed(byte)

    def _feed(self, byte: bytes) -> None:
        self._last_byte_at = time.monotonic()
        if self._pasted is not None:
            self._feed_paste(self._pasted, byte)
        elif self._pending or byte == _ESC:
            self._decoder.reset()
            self._feed_sequence(byte)
        else:
            for char in self._decoder.decode(byte):
                self._press(self._more_keys.get(byte) or _character(char))

    def _feed_paste(self, pasted: bytearray, byte: bytes) -> None:
        pasted += byte
        if pasted.endswith(PASTE_END):
            del pasted[-len(PASTE_END) :]
            self._end_paste(pasted)
        elif len(pasted) >= LONGEST_PASTE + len(PASTE_END):
            del pasted[LONGEST_PASTE]

    def _end_paste(self, pasted: bytearray) -> None:
        self._pasted = None
        lines = re.split("\r\n?|\n", pasted[:LONGEST_PASTE].decode(self._encoding, "ignore"))
        self._events.append(Paste("\n".join(map(clean, lines))))

    def _feed_sequence(self, byte: bytes) -> None:
        sequence = self._pending + byte
        if _RXVT_SHIFTED_KEY.fullmatch(sequence):
            sequence = sequence[:-1] + b"~"
        if _UNFINISHED.fullmatch(sequence) and len(sequence) < LONGEST_SEQUENCE:
            self._pending = sequence
        elif _SEQUENCE.fullmatch(sequence):
            self._pending = b""
            self._understand(sequence)
        elif self._pending == _ESC:
            if self._after_escape:
                self._events.append(keys.ALT)
            self._pending, self._after_escape = b"", not self._after_escape
            self._feed(byte)
        else:
            self._give_up()
            self._feed(byte)

    def _give_up(self) -> None:
        pending, self._pending = self._pending, b""
        if self._pasted is not None:
            self._end_paste(self._pasted)
        elif pending == _ESC:
            self._press(keys.ESCAPE)
        elif pending[1:2] == b"[" and len(pending) > 2:
            self._after_escape = False
        else:
            # That was Alt with a key, and whatever followed was typed.
            self._decoder.reset()
            self._press(keys.ALT)
            for byte in pending[2:]:
                self._feed(bytes([byte]))

    def _understand(self, sequence: bytes) -> None:
        if sequence == PASTE_START:
            self._escape_stood_alone()
            self._pasted = bytearray()
        elif mouse := _MOUSE.fullmatch(sequence):
            self._escape_stood_alone()
            old_form = mouse[5]
            button, x, y = (
                (n - 32 for n in old_form) if old_form else map(int, mouse.group(1, 2, 3))
            )
            if button in (_LEFT_BUTTON, _RIGHT_BUTTON) and mouse[4] != b"m":
                self._events.append(Click(x - 1, y - 1, button == _RIGHT_BUTTON))
        elif _ANSWER.match(sequence):
            self._escape_stood_alone()
            self.answers.append(sequence)
        elif (modified := _MODIFIED.fullmatch(sequence)) and int(modified[1]) - 1 & _ALT_OR_META:
            self._press(keys.ALT)
        else:
            self._press(self._names.get(sequence, keys.OTHER))

    def _press(self, key: Key) -> None:
        if key == keys.REPAINT:  # which must work at any moment
            self._escape_stood_alone()
        self._events.append(keys.ALT if self._after_escape else key)
        self._after_escape = False

    def _escape_stood_alone(self) -> None:
        if self._after_escape:
            self._after_escape = False
            self._events.append(keys.ESCAPE)


def _character(char: str) -> Key:
    if unicodedata.category(char) == "Zs":
        return keys.SPACE
    return char if char.isprintable() else CONTROLS.get(char, keys.OTHER)
