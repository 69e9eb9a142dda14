"""Runs a program in a console of its own, behind the same face as one on a pseudo-terminal."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.windows import made_up
from tests.windows.tapped import Tap
from tools.driving import TAP, Driven


class _Process:
    def __init__(self, ask):
        self._ask, self.returncode = ask, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._ask("poll")
        return self.returncode

    def wait(self, seconds):
        deadline = time.monotonic() + seconds
        while self.poll() is None:
            assert time.monotonic() < deadline, "the program has not ended"
            time.sleep(0.02)
        return self.returncode


class Program(Driven):
    def __init__(
        self, line, folder, env, size=(80, 25), answers=True, has_mouse=False, input_mode=None
    ):
        super().__init__(size, answers, has_mouse)
        self._tap = Tap(folder.parent / f"tap-{os.urandom(4).hex()}")
        self._host = subprocess.Popen(
            [sys._base_executable, "-I", "-S", Path(__file__).with_name("host.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            text=True,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        self.ask("resize", *size)
        if input_mode is not None:
            self.ask("set_input_mode", input_mode)
        self.first_modes = self.modes
        path = os.pathsep.join(filter(None, [str(TAP), env.get("PYTHONPATH")]))
        tapped = env | {"PYTHONPATH": path, "TAP_FILE": str(self._tap.path)}
        self.ask("start", line if isinstance(line, str) else list(map(str, line)), tapped)
        self.process = _Process(self.ask)

    def ask(self, *request):
        print(json.dumps(request), file=self._host.stdin, flush=True)
        return json.loads(self._host.stdout.readline())

    @property
    def modes(self):
        return self.ask("modes")

    def send(self, *records):
        self.ask("records", b"".join(records).hex())
        return self

    def type(self, keys):
        text = keys if isinstance(keys, str) else keys.decode()
        return self.send(*made_up.typed(text.replace("\n", "\r"))) if text else self

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.ask("resize", columns, lines)
        self.send(made_up.resized(columns, lines))  # which Wine leaves out

    def read_raw(self, seconds):
        return self._tap.read(seconds)

    def kill(self):
        if self.process.poll() is None:
            self.ask("kill")
            self.process.poll()

    def hang_up(self):
        if self._host.poll() is None:
            self._host.communicate()
            self._tap.close()
