"""How long each day's puzzle takes to appear, and its table to be printed (Linux)."""

import argparse
import sys
from datetime import date, timedelta

from benchmarks import speed
from benchmarks.four_games import spread
from tools.driving import ROOT

assert sys.platform != "win32"

FIRST_DAY = date(2020, 1, 1)  # the puzzles were tuned on 2025 and 2026


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=366)
    days = [str(FIRST_DAY + timedelta(n)) for n in range(parser.parse_args().days)]
    for words, sign, dates in (
        ("four --names Ann --daily", b"Try 1", days),
        ("thsdos today", b"FOUR: par", days[:30]),
    ):
        command, *flags = words.split()
        seconds = []
        for day in dates:
            with speed.launched([ROOT / "bin" / command, *flags, day], sign) as (_, taken):
                seconds.append(taken)
        print(f"{words}, {len(dates)} days: {spread(seconds)}", flush=True)


if __name__ == "__main__":
    main()
