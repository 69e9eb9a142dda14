"""A large hall with a series: its books as a PDF, and a call with all its tickets in play."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import speed
from tools.driving import command, environment

assert sys.platform != "win32"

PLAN = "Series: March 2027\nBalls: 90\nCards: 1-2400\nGames 1-12: Line £10, Full house £50"
GAMES = 3


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (plan := Path(folder, "plan")).write_text(PLAN, "utf-8")
        line = command("robin", "--programme", plan, "--books", 400, "--printer", "books.pdf")
        began = time.perf_counter()
        subprocess.run(
            line, check=True, cwd=folder, env=environment(Path(folder)), capture_output=True
        )
        print(f"400 books of 12 games: {time.perf_counter() - began:.0f} s")
        robin = command("robin", "--programme", plan, "--seed", 1, "-nosound", "--cards")
        with (
            speed.launched([*robin, "1-60"], b"Quit") as (few, _),
            speed.launched([*robin, "1-2400"], b"Quit") as (many, _),
        ):
            times: dict[str, list[float]] = {"60": [], "2,400": []}
            for game in range(GAMES):
                for program in (few, many):
                    program.type("gygy" if game else "f").idle(1)  # F counts those one away
                for _ in range(80):
                    for program, taken in zip((few, many), times.values(), strict=True):
                        taken.append(speed.press(program, " ")[0])
    for tickets, taken in times.items():
        print(f"a call with {tickets}: median {median(taken):.1f} ms, slowest {max(taken):.1f} ms")


if __name__ == "__main__":
    main()
