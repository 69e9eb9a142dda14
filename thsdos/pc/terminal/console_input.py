"""Typing at the console: a paste never answers a question."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from thsdos.pc import keys, system
from thsdos.pc.keys import Key, Paste
from thsdos.pc.system.interface import Typing
from thsdos.pc.terminal.charset import find_charset
from thsdos.pc.terminal.keyboard import EDITING, Keyboard
from thsdos.pc.text import width

LONGEST_LINE = 10_000  # characters


def _events(typing: Typing) -> Iterator[Key | Paste]:
    """Until a hang-up."""
    keyboard = Keyboard(typing.read_byte, {}, find_charset().input_encoding, EDITING)
    with suppress(EOFError):
        while True:
            typing.wait(keyboard.patience)
            if isinstance(event := keyboard.take(), Key | Paste):
                yield event


def _until_ctrl_d(typing: Typing) -> Iterator[Key | Paste]:
    return takewhile(lambda event: event != keys.END_OF_INPUT, _events(typing))


def read_key(prompt: str) -> Key | None:
    """Show `prompt` until a key is pressed. None is the end of input."""
    try:
        with system.terminal.key_by_key(1, lambda: print(prompt, end="", flush=True)) as typing:
            return next((event for event in _until_ctrl_d(typing) if isinstance(event, Key)), None)
    finally:
        print("\r" + " " * width(prompt) + "\r", end="", flush=True)


def read_edited_line(prompt: str) -> str:
    """With editing and history. A paste joins the line, and only Enter ends it."""
    line = None

    def show(text: str) -> None:
        print(text, end="", flush=True)

    with system.terminal.key_by_key(1, lambda: show(line.afresh() if line else prompt)) as typing:
        # blessed is slow to load, so the prompt goes first.
        from thsdos.pc.terminal.line_editor import Line

        line = Line(prompt, LONGEST_LINE)
        for event in _events(typing):
            if event == keys.REPAINT:
                show("\n" + line.afresh())
            elif (text := line.take(event)) is not None:
                show(line.showing(text, width(text)) + "\n")
                return text
            elif not typing.wait(0):
                show(line.changes())
    raise EOFError


def read_typed_line(question: str) -> str:
    """An answer from the keys alone: a paste only rings the bell."""
    stream, out = (1, sys.stdout) if system.terminal.is_terminal(1) else (2, sys.stderr)
    answer = ""

    def show(text: str) -> None:
        print(text, end="", file=out, flush=True)

    with system.terminal.key_by_key(stream, lambda: show(question + answer)) as typing:
        for event in _until_ctrl_d(typing):
            if isinstance(event, Paste):
                show(f"\a\nA paste is not an answer: type it.\n{question}{answer}")
            elif event == keys.ENTER:
                break
            elif event == keys.BACKSPACE:
                show("\b \b" * width(answer[-1:]))
                answer = answer[:-1]
            elif keys.is_text(event):
                show(event)
                answer += event
        else:
            answer = ""
    show("\n")
    return answer
