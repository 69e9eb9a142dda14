"""What this terminal can do, and the sequences that do it."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from thsdos.pc import system
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.terminal.charset import Charset, find_charset

if TYPE_CHECKING:
    import blessed


class Capabilities(NamedTuple):
    codes: "blessed.Terminal"
    colours: int
    charset: Charset
    key_names: dict[bytes, str]
    blocks: bool  # whether half blocks and other shapes can be drawn


def require_terminal() -> None:
    if not console.is_interactive():
        raise Refusal("needs a terminal, but its input or output is a file or a pipe")
    if system.terminal.kind() in ("", "dumb", "unknown"):
        raise Refusal("needs a terminal that can move the cursor, but TERM is dumb or not set")


@contextmanager
def _variable(name: str, value: str | None) -> Iterator[None]:
    def put(value: str | None) -> None:
        os.environ.pop(name, None)
        if value is not None:
            os.environ[name] = value

    old = os.environ.get(name)
    put(value)
    try:
        yield
    finally:
        put(old)


def find_capabilities(ascii_only: bool = False) -> Capabilities:
    # Most commands need no screen, and blessed takes longer to import than all of thsdos.
    import blessed
    from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

    # Under NO_COLOR blessed would not even move the cursor. The palette honours it instead.
    # With no TERM it would probe the console, and change its modes.
    with _variable("NO_COLOR", None), _variable("TERM", system.terminal.kind()):
        # With a stream of its own blessed asks the terminal nothing, so it never waits for answers.
        codes = blessed.Terminal(stream=io.StringIO(), force_styling=True)
    names, charset = get_keyboard_codes(), find_charset(ascii_only)
    return Capabilities(
        codes,
        system.terminal.colours(codes),
        charset,
        {
            sequence.encode("latin-1"): names.get(code, "").removeprefix("KEY_")
            for sequence, code in get_keyboard_sequences(codes).items()
        },
        charset.has_blocks and system.terminal.has_quarter_blocks(),
    )
