"""What a call costs on ROBIN's big board: `python -m benchmarks.robin_board`.

Figures are medians of processor time, in one process. Each game starts with nothing drawn.
"""

import gc
import os
import tempfile
import time
from collections import deque
from pathlib import Path
from statistics import median

from benchmarks.figures import FIRST_SEED
from thsdos.front.program import read_flags
from thsdos.front.screen import bitmaps, lettering
from thsdos.front.screen.loop import Loop
from thsdos.games.robin.game import EXAMPLE_FILE, Robin
from thsdos.games.robin.views import modern_screen, modern_windows, tiles
from thsdos.pc.terminal.full_screen import Terminal
from tools.pseudo_terminal import environment

SIZES = ((80, 25), (120, 40), (240, 67))
GAMES = 5
CALLS = 74


class _Window(Terminal):
    size = (80, 25)

    def __init__(self, size: tuple[int, int]) -> None:
        self.typed: deque[int] = deque()
        self.sent = 0
        super().__init__(False)
        self.size = size

    def wake(self) -> None:
        """Nothing here sleeps."""

    def reports_mouse(self) -> bool:
        return False

    def _read_byte(self) -> bytes:
        return bytes([self.typed.popleft()]) if self.typed else b""

    def _write(self, text: str) -> None:
        self.sent += len(text.encode())


def _frame(loop: Loop, window: _Window, keys: str) -> tuple[float, float, int]:
    """Milliseconds to act and save, milliseconds to draw, and bytes."""
    window.typed.extend(keys.encode())
    started, window.sent = time.thread_time(), 0
    loop.act()
    acted = time.thread_time()
    loop.show()
    return 1000 * (acted - started), 1000 * (time.thread_time() - acted), window.sent


def _measure(size: tuple[int, int]) -> None:
    frames: dict[str, list[tuple[float, float, int]]] = {}
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES):
        for kept in (tiles.tile, lettering._sign, modern_screen.diagram, modern_screen._strip):
            kept.cache_clear()
        bitmaps.stretched.cache_clear()
        modern_windows._confetti.cache_clear()
        flags = ["--programme", str(EXAMPLE_FILE), "--seed", str(seed), "-nosound"]
        game, options = read_flags(Robin, flags)
        window = _Window(size)
        loop = Loop(game, options, game.new_match(options), window)
        gc.freeze()  # as the game does when it has started
        loop.controls.open()
        steps = [("first frame", "f"), *[("call", " ")] * CALLS]
        steps += [("claim", "v1"), ("win", "\r"), ("back", "\r")]
        steps += [("call after a win", "u"), ("call after a win", " ")] * 5
        for name, keys in steps:
            frames.setdefault(name, []).append(_frame(loop, window, keys))
        loop.close()
    for name, taken in frames.items():
        acting, drawing, sent = zip(*taken, strict=True)
        print(
            f"{size[0]}x{size[1]:<4}{name:17} act {median(acting):4.1f} ms, "
            f"draw {median(drawing):4.1f} ms (worst {max(drawing):4.1f}), {median(sent):5.0f} bytes"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        variables = environment(Path(home))
        os.environ.clear()
        os.environ.update(variables)
        for size in SIZES:
            _measure(size)


if __name__ == "__main__":
    main()
