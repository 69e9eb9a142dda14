"""Turns the console's input records into the bytes that xterm would send.

Asked to, Windows does most of this itself, and gives a sequence as one record for each character.
It still gives some keys and clicks as records, and Wine gives all of them so.
"""

import codecs
from collections.abc import Callable
from struct import Struct

KEY, MOUSE, RESIZE = 1, 2, 4
RECORD = Struct("<H2x16s")  # INPUT_RECORD: its kind, and one of these
KEY_EVENT = Struct("<iHHH2sI")  # is down, repeats, virtual key, scan code, UTF-16, held keys
MOUSE_EVENT = Struct("<hhIII")  # x, y, buttons that are down, held keys, flags
ALT, CTRL, SHIFT, OFF_THE_KEYPAD = 0x03, 0x0C, 0x10, 0x100  # of the held keys
LEFT_BUTTON, RIGHT_BUTTON = 1, 2
WHEELS = 0x4 | 0x8  # of a mouse event's flags
ALT_KEY = 0x12

# By virtual key: the number and the last character of each one's sequence.
_NAVIGATING = {0x21: "5~", 0x22: "6~", 0x23: "F", 0x24: "H", 0x2D: "2~", 0x2E: "3~"}
_NAVIGATING |= {0x25: "D", 0x26: "A", 0x27: "C", 0x28: "B"}
_FUNCTION_NUMBERS = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)
_ENDINGS = _NAVIGATING | {0x70 + key: f"{number}~" for key, number in enumerate(_FUNCTION_NUMBERS)}
_XTERM_BUTTONS = {LEFT_BUTTON: 0, RIGHT_BUTTON: 2}
_NO_CHARACTER = bytes(2)


class Records:
    def __init__(self, window_corner: Callable[[], tuple[int, int]]) -> None:
        """A click is counted from the top of the console's buffer, and not of its window."""
        self._window_corner = window_corner
        self._decoder = codecs.getincrementaldecoder("utf-16-le")("ignore")
        self._buttons = 0
        self.resized = False

    def take(self, record: bytes) -> bytes:
        kind, event = RECORD.unpack(record)
        if kind == KEY:
            is_down, repeats, key, _, unit, held = KEY_EVENT.unpack(event)
            return (self._key(is_down, key, unit, held) * max(1, repeats)).encode()
        if kind == MOUSE:
            x, y, buttons, _, flags = MOUSE_EVENT.unpack(event)
            return b"" if flags & WHEELS else self._clicks(x, y, buttons).encode()
        self.resized |= kind == RESIZE
        return b""

    def _key(self, is_down: bool, key: int, unit: bytes, held: int) -> str:
        # A character that is typed as Alt and a number comes when Alt is let go.
        if not is_down and key != ALT_KEY:
            return ""
        text = "" if unit == _NO_CHARACTER else self._decoder.decode(unit)
        with_alt = is_down and held & ALT and not held & CTRL  # AltGr counts as both
        if text == "\t" and held & SHIFT:
            return "\x1b[Z"
        if text:
            return f"\x1b{text}" if with_alt else text
        is_part_of_a_number = with_alt and key in _NAVIGATING and not held & OFF_THE_KEYPAD
        if key not in _ENDINGS or is_part_of_a_number:
            return ""
        number, last = _ENDINGS[key][:-1], _ENDINGS[key][-1]
        modifier = sum(bit for bit, keys in ((1, SHIFT), (2, ALT), (4, CTRL)) if held & keys)
        return f"\x1b[{number or 1};{modifier + 1}{last}" if modifier else f"\x1b[{number}{last}"

    def _clicks(self, x: int, y: int, buttons: int) -> str:
        pressed, self._buttons = buttons & ~self._buttons, buttons
        if not pressed:
            return ""
        left, top = self._window_corner()
        place = f"{max(0, x - left) + 1};{max(0, y - top) + 1}"
        return "".join(f"\x1b[<{n};{place}M" for bit, n in _XTERM_BUTTONS.items() if pressed & bit)
