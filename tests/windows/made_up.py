"""Console input records, packed as wincontypes.h lays them out."""

from struct import pack

SHIFT, LEFT_ALT, RIGHT_ALT, LEFT_CTRL, ENHANCED = 0x10, 0x2, 0x1, 0x8, 0x100
MOVED, DOUBLE_CLICK, WHEELED = 1, 2, 4
_VIRTUAL_KEYS = {13: 0x0D, 8: 0x08, 9: 0x09}


def key(unit=0, virtual=0, held=0, down=True, repeats=1):
    return pack("<HxxiHHHHI", 1, down, repeats, virtual, 0, unit, held)


def typed(text):
    """As the console gives text, and escape sequences too when it is asked for those."""
    data = text.encode("utf-16-le")
    units = (int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2))
    return [key(unit, _VIRTUAL_KEYS.get(unit, 0)) for unit in units]


def mouse(x, y, buttons, flags=0):
    return pack("<HxxhhIII", 2, x, y, buttons, 0, flags)


def resized(columns, lines):
    return pack("<Hxxhh12x", 4, columns, lines)


def focus():
    return pack("<Hxxi12x", 0x10, True)
