"""Drives each program on a pseudo-terminal and measures how quick and light it is (Linux)."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from thsdos.games.yes.stat_file import record_text
from tools import pseudo_terminal
from tools.driving import ROOT, environment

assert sys.platform != "win32"

STARTS = 41
BARE_BLESSED = "import blessed; blessed.Terminal(); print('ready')"
FIXED_WORK = """
import os, tty
tty.setraw(0)
os.write(1, b"ready")
while os.read(0, 1):
    os.write(1, b"%d" % sum(n * n for n in range(20_000)))
"""
_YES_SHEET = "".join(
    2 * f"sy10010y01101y{kind}y{game}y" for game in range(1, 7) for kind in "nwhuixrkfmlep"
)
_FOUR_BOARD = "".join(f"{7 * row + n}\r" for row in range(6) for n in (1, 3, 2, 4, 5, 7, 6))
_POKER_DEAL = " d d" + "".join(f" {row}{column}" for row in "12345" for column in "12345")
_MODERN_SHEET = "".join(2 * f" 14 25 {kind}\r" for _ in range(6) for kind in "nwhuixrkfmlep")
_MODERN = "--view modern"


class Tour(NamedTuple):
    words: bytes  # on the first screen
    keys: str  # of a whole game
    again: str  # the keys that start another
    games: int


TOURS = {
    "yes": Tour(b"Space;", _YES_SHEET, "", 1),
    f"yes {_MODERN} --games 6": Tour(b"Quit", _MODERN_SHEET, "", 1),
    "four": Tour(b"F1 or", _FOUR_BOARD, "4444\r", 8),
    f"four {_MODERN} --names Ann,Bob": Tour(b"Quit", "1324576" * 6, "n", 16),
    "mfour": Tour(b"F1 or", _FOUR_BOARD, "4444\r", 8),
    f"mfour {_MODERN} --names Ann,Bob": Tour(b"Quit", "1324576" * 6, "n", 16),
    "robin": Tour(b"F1 or", "n" * 75, "sy", 10),
    f"robin {_MODERN}": Tour(b"Quit", "n" * 75, "sy", 10),
    "poker": Tour(b"Quit", _POKER_DEAL, "ny", 10),
}


def _line(folder: Path, tour: str) -> list[str | Path]:
    command, *flags = tour.split()
    return [folder / command, *flags]


def _name(tour: str) -> str:
    return tour.split()[0] + (" modern" if _MODERN in tour else "")


@contextmanager
def launched(
    line: Sequence[str | Path], words: bytes
) -> Iterator[tuple[pseudo_terminal.Program, float]]:
    """A program, and the seconds that it took to write `words`."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with pseudo_terminal.Program(line, folder, environment(folder)) as program:
            output = b""
            while words not in output:
                output += (data := program.read_raw(10))
                if not data:
                    raise SystemExit(f"{line[0]} stopped short: {output!r}")
                # Emulating takes time of its own, so only queries are emulated, to answer them.
                if b"\x1b[6n" in data:
                    program.show(data)
            yield program, time.perf_counter() - program.started


def _first_screens(folder: Path, python: Path) -> None:
    lines: dict[str, tuple[Sequence[str | Path], bytes]] = {
        "blessed": ([python, "-c", BARE_BLESSED], b"ready"),
        **{_name(tour): (_line(folder, tour), TOURS[tour].words) for tour in TOURS},
        "thsdos": ([folder / "thsdos"], b"A>"),
    }
    times: dict[str, list[float]] = {name: [] for name in lines}
    for _ in range(STARTS):
        for name, (line, words) in lines.items():
            with launched(line, words) as (_, seconds):
                times[name].append(seconds)
    for name, seconds_taken in times.items():
        ratio = median(map(truediv, seconds_taken, times["blessed"]))
        print(
            f"first screen  {name:14}{1000 * median(seconds_taken):5.0f} ms  {ratio:.2f} x blessed"
        )


def press(program: pseudo_terminal.Program, key: str) -> tuple[float, int]:
    """Milliseconds until the last byte of the frame, and the frame's size."""
    started, size = time.perf_counter(), 0
    program.type(key)
    finished, data = started, program.read_raw(5)
    while data:
        finished, size = time.perf_counter(), size + len(data)
        data = program.read_raw(0.003)
    return 1000 * (finished - started), size


def _cpu_nanoseconds(process: Path) -> int:
    return sum(int(task.read_text().split()[0]) for task in process.glob("task/*/schedstat"))


def peak_megabytes(process: Path) -> float:
    return int((process / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _play(folder: Path, tour: str) -> None:
    words, keys, again, games = TOURS[tour]
    with launched([*_line(folder, tour), "--seed", "1"], words) as (program, _):
        program.idle(0.5)
        frames = []
        for _ in range(games):
            frames += [press(program, key) for key in keys]
            program.type(again).idle(0.05)
        program.idle(3)
        process = Path("/proc", str(program.process.pid))
        before = _cpu_nanoseconds(process)
        program.idle(3)
        waiting = (_cpu_nanoseconds(process) - before) / 1e6
        peak = peak_megabytes(process)
    times, sizes = zip(*frames, strict=True)
    print(
        f"{_name(tour):14}{len(times):5} keys: median {median(times):.1f} ms, "
        f"p99 {quantiles(times, n=100)[98]:.1f} ms; median {median(sizes):.0f} bytes, "
        f"most {max(sizes)}; waiting {waiting:.1f} ms of CPU in 3 s; peak {peak:.0f} MB"
    )


def _control(python: Path) -> None:
    """The same work for every key, so any spread in its times is the machine's."""
    with launched([python, "-c", FIXED_WORK], b"ready") as (program, _):
        times = [press(program, "a")[0] for _ in range(1000)]
    print(
        f"fixed work     1000 keys: least {min(times):.1f} ms, median {median(times):.1f} ms, "
        f"p99 {quantiles(times, n=100)[98]:.1f} ms"
    )


def _early_and_late_turns(folder: Path) -> None:
    """Two games side by side, key for key, so that the machine's moods affect both alike."""
    line, words = [str(folder / "yes"), "--seed=1"], TOURS["yes"].words
    ten_turns = 10 * len(_YES_SHEET) // 156
    with launched(line, words) as (early, _), launched(line, words) as (late, _):
        late.type(_YES_SHEET[:-ten_turns]).idle(5)
        early.idle(0.1)
        pairs = zip(_YES_SHEET, _YES_SHEET[-ten_turns:], strict=False)
        times = [(press(early, one)[0], press(late, other)[0]) for one, other in pairs]
    first, last = map(median, zip(*times, strict=True))
    print(f"yes turns 1-10: median {first:.2f} ms a key; turns 147-156: {last:.2f} ms")


def _hand_over(folder: Path, python: Path) -> None:
    times: dict[str, list[float]] = {'"$1" -c pass': [], '"$0" | head -1': []}
    for _ in range(5 * STARTS):
        for line, taken in times.items():
            started = time.perf_counter()
            subprocess.run(["sh", "-c", line, folder / "yes", python], capture_output=True)
            taken.append(1000 * (time.perf_counter() - started))
    bare, piped = map(median, times.values())
    print(f"yes | head -1: {piped:.1f} ms, {piped / bare:.2f} x a bare Python ({bare:.1f} ms)")


def _score_book(folder: Path) -> None:
    for records in (10_000, 100_000):
        with tempfile.NamedTemporaryFile("w") as file:
            for n in range(records):
                file.write(
                    record_text([f"A{n % 50}", f"B{n % 7}"], f"day {n}", [[200] * 6, [n % 300] * 6])
                )
            file.flush()
            started = time.perf_counter()
            subprocess.run([folder / "thsdos", "stats", file.name], capture_output=True, check=True)
            print(f"stats: {records} records in {time.perf_counter() - started:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--installed", type=Path, metavar="BIN", help="an environment's bin folder")
    parser.add_argument("--only", default="", metavar="GAME", help="just this game's keys")
    options = parser.parse_args()
    installed = options.installed
    folder = installed or ROOT / "bin"
    python = installed / "python" if installed else Path(sys.executable)
    for tour in TOURS:
        if tour.startswith(options.only):
            _play(folder, tour)
    _control(python)
    if options.only:
        return
    _first_screens(folder, python)
    _hand_over(folder, python)
    _early_and_late_turns(folder)
    _score_book(folder)


if __name__ == "__main__":
    main()
