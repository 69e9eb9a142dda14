"""Runs a game in this process, behind the same face as one on a pseudo-terminal.

Keys still go in as bytes and frames come out as bytes. Whatever is saved is read back and compared.
"""

import threading
from collections import deque
from types import SimpleNamespace

from tests.support import game_type
from thsdos.engine.codec import plain, rebuilt
from thsdos.engine.save_format import decode, encode
from thsdos.front.screen.loop import Loop
from thsdos.front.startup.program import read_flags
from thsdos.pc.terminal.full_screen import Terminal
from tools.driving import Driven


def contents(match):
    unsaved = ("token", "_last_result")
    return {name: value for name, value in vars(match).items() if name not in unsaved}


def assert_reads_back(match):
    assert contents(decode(encode(match), type(match), None)) == contents(match)


class _Terminal(Terminal):
    size = (80, 25)

    def __init__(self, ascii_only, size):
        self.typed, self.written, self.woken = deque(), "", threading.Event()
        super().__init__(ascii_only)
        self.size = size

    def wake(self):
        self.woken.set()

    def reports_mouse(self):
        return False

    def _read_byte(self):
        return bytes([self.typed.popleft()]) if self.typed else b""

    def _write(self, text):
        self.written += text


class Simulation(Driven):
    brackets_pastes = True

    def __init__(self, name, flags, size=(80, 25)):
        game, options = read_flags(game_type(name), [*map(str, flags)])
        super().__init__(size, answers=False, has_mouse=False)
        self._terminal = _Terminal(options.ascii_only, size)
        self.loop = Loop(game, options, game.new_match(options), self._terminal)
        self.process = SimpleNamespace(poll=self._status, returncode=0)
        self._record, self.loop.keeper.record = self.loop.keeper.record, self._checked_record
        self.loop.play.open()
        self._show()

    @property
    def match(self):
        return self.loop.keeper.match

    def _status(self):
        return None if self.loop.session.running else 0

    def _checked_record(self):
        state = self.match.state
        assert rebuilt(plain(state), type(state)) == state
        self._record()

    def _show(self):
        if self.loop.session.running:
            self.loop.show()
        else:
            self.loop.close()
        written, self._terminal.written = self._terminal.written, ""
        self.show(written.encode())
        return bool(written)

    def type(self, keys):
        self._terminal.typed.extend(keys.encode() if isinstance(keys, str) else keys)
        while self._terminal.typed and self.loop.session.running:
            self.loop.act()
        self._show()
        if self.match.worth_resuming:
            assert_reads_back(self.match)
        return self

    def read_raw(self, seconds):
        raise NotImplementedError("a frame is shown as soon as it is painted")

    def read(self, seconds):
        if not self.loop.session.running:
            return False
        wait = self.loop.seconds_to_wait
        self._terminal.woken.wait(seconds if wait is None else min(wait, seconds))
        self._terminal.woken.clear()
        self.loop.act()
        return self._show()

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self._terminal.size = columns, lines

    def kill(self):
        self.loop.close()
        self.loop.session.thinking.wait(30)

    def hang_up(self):
        pass
