"""What this terminal can do, and the sequences that do it."""

import io
import os
import re
import subprocess
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal.charset import Charset, find_charset

if TYPE_CHECKING:
    import blessed

TRUECOLOUR = 1 << 24


class Capabilities(NamedTuple):
    codes: "blessed.Terminal"
    colours: int
    charset: Charset
    key_names: dict[bytes, str]
    blocks: bool  # whether half blocks and other shapes can be drawn


def require_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise Refusal("needs a terminal, but its input or output is a file or a pipe")
    if os.environ.get("TERM", "") in ("", "dumb", "unknown"):
        raise Refusal("needs a terminal that can move the cursor, but TERM is dumb or not set")


def _colours(codes: "blessed.Terminal") -> int:
    """COLORTERM is inherited, so it may describe a terminal further out than this one."""
    term, claimed = os.environ.get("TERM", ""), codes.number_of_colors
    if re.search(r"^vt\d|-(m\d?|mono|nc)(-|$)", term):
        return 0
    if "STY" in os.environ:  # GNU Screen
        return 256 if "256" in term else 8
    if term.endswith("-direct"):
        return TRUECOLOUR
    if few := re.search(r"-(8|16|88)?color$", term):
        return int(few[1] or 8)
    if codes.kind == term or claimed == TRUECOLOUR:
        return claimed
    # blessed takes every terminal that it does not know for an xterm with 256 colours.
    with suppress(OSError, ValueError):
        return max(0, int(subprocess.run(["tput", "colors"], capture_output=True).stdout))
    return claimed


def find_capabilities(ascii_only: bool = False) -> Capabilities:
    # Most commands need no screen, and blessed takes longer to import than all of thsdos.
    import blessed
    from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

    # Under NO_COLOR blessed would not even move the cursor. The palette honours it instead.
    no_colour = os.environ.pop("NO_COLOR", None)
    # With a stream of its own blessed asks the terminal nothing, so it never waits for answers.
    codes = blessed.Terminal(stream=io.StringIO(), force_styling=True)
    if no_colour is not None:
        os.environ["NO_COLOR"] = no_colour
    names, charset = get_keyboard_codes(), find_charset(ascii_only)
    return Capabilities(
        codes,
        _colours(codes),
        charset,
        {
            sequence.encode("latin-1"): names.get(code, "").removeprefix("KEY_")
            for sequence, code in get_keyboard_sequences(codes).items()
        },
        charset.has_blocks,
    )
