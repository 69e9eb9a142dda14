"""How the cost of a bingo evening grows with its games and its claims, in the lines view."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tools.driving import command, environment

RUNS = 3
CALLS = ["call"] * 75


def _seconds(lines: list[str]) -> float:
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        subprocess.run(
            command("robin", "--view", "lines", "--seed", "1", "--cards", "1-999"),
            input="\n".join(lines).encode(),
            env=environment(Path(home)),
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return time.perf_counter() - started


def main() -> None:
    scripts = {"nothing": ["quit"]}
    scripts |= {f"{n} games": [*CALLS, "check 1", "new"] * n for n in (10, 100, 1000)}
    for n in (30, 300, 999):
        checks = [f"check {card + 1}" for card in range(n)]
        awards = [line for check in checks for line in (check, "award", "refuse", "award")]
        scripts |= {f"{n} claims": CALLS + checks, f"{n} claims, ruled thrice": CALLS + awards}
    for name, lines in scripts.items():
        print(f"{name}: {median(_seconds(lines) for _ in range(RUNS)):.2f} s", flush=True)


if __name__ == "__main__":
    main()
