"""Reads what `tap/sitecustomize.py` writes."""

import time


class Tap:
    def __init__(self, path):
        path.touch()
        self.path, self._file = path, path.open("rb", buffering=0)

    def read(self, seconds):
        deadline = time.monotonic() + seconds
        while not (data := self._file.read(1 << 20)) and time.monotonic() < deadline:
            time.sleep(0.004)
        return data

    def close(self):
        self._file.close()
