"""What a call costs on ROBIN's big board: `python -m benchmarks.robin_board`.

Figures are processor time, in one process. Each run starts with nothing drawn.
"""

import gc
import os
import tempfile
import time
from collections import deque
from pathlib import Path
from statistics import median, quantiles

from benchmarks.figures import FIRST_SEED
from thsdos.front.screen.drawing import bitmaps, lettering
from thsdos.front.screen.loop import Loop
from thsdos.front.startup.program import read_flags
from thsdos.games.robin.bingo.calls import USUAL_BALLS
from thsdos.games.robin.bingo.cards import PLAIN_CARDS
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.game import Robin
from thsdos.games.robin.paper.jobs import EXAMPLE_FILE
from thsdos.games.robin.views import modern_screen, tiles, verdict
from thsdos.pc.terminal.full_screen import Terminal
from tools.driving import environment

SIZES = ((80, 25), (120, 40), (240, 67))
GAMES = 5
CALLS = 74
EVENING = [  # three times over
    ("Line", "Two lines", "Full house"),
    ("Four corners", "Six pack"),
    ("Crazy T", "Three lines"),
    ("Line", "Full house in 55 calls", "Full house"),
]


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
        verdict._confetti.cache_clear()
        flags = ["--programme", str(EXAMPLE_FILE), "--seed", str(seed), "-nosound"]
        game, options = read_flags(Robin, flags)
        window = _Window(size)
        loop = Loop(game, options, game.new_match(options), window)
        gc.freeze()  # as the game does when it has started
        loop.play.open()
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


def _evening(balls: int, home: Path) -> None:
    """Twelve games with 999 cards. Each prize is played until a card wins it, and is checked."""
    games = EVENING * 3 if balls == USUAL_BALLS else EVENING[:1] * 12
    lines = (line for game in games for line in ("Game", *(f"{one}: £10" for one in game)))
    (plan := home / "plan.txt").write_text("\n".join(lines), "utf-8")
    flags = ["--programme", str(plan), "--balls", str(balls), "--cards", "1-999", "-nosound"]
    game, options = read_flags(Robin, [*flags, "--seed", str(FIRST_SEED)])
    window = _Window((120, 40))
    loop = Loop(game, options, match := game.new_match(options), window)
    gc.freeze()
    loop.play.open()
    _frame(loop, window, "f")
    taken = []
    while not (now := match.position).all_played:
        won = (n for n in PLAIN_CARDS if now.pattern.filled(now.kind.card(n), set(now.called)))
        if card := next(won, None):
            _frame(loop, window, f"v{card}\r\r")
            if not match.position.all_played:
                _frame(loop, window, "g" if now.next_stage else "gy")
        else:
            taken.append(sum(_frame(loop, window, " ")[:2]))
        loop.keeper.filing.wait(None)
    loop.close()
    print(
        f"{balls}-ball evening, {match.position.number} games, {len(taken)} calls: "
        f"median {median(taken):.1f} ms, 99th percentile {quantiles(taken, n=100)[98]:.1f}, "
        f"worst {max(taken):.1f}"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        variables = environment(Path(home))
        os.environ.clear()
        os.environ.update(variables)
        for size in SIZES:
            _measure(size)
        for balls in KINDS:
            _evening(balls, Path(home))


if __name__ == "__main__":
    main()
