"""What terminals send for each key, whatever TERM says."""

from thsdos.pc import keys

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
