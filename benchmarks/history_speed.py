"""Times the history: filing a game, and the commands with a great many games in it."""

import argparse
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta, timezone
from functools import partial
from pathlib import Path
from statistics import median

from thsdos.engine.history.database import HistoryFile
from thsdos.engine.history.filing import file_game
from thsdos.engine.history.store import History
from thsdos.engine.match import Entry
from tools.driving import command, environment

assert sys.platform != "win32"

RUNS = 5
FIRST_DAY = datetime(2020, 1, 1, tzinfo=timezone.utc)
MOVES = {"yes": 470, "four": 30, "poker": 54, "robin": 45}
COMMANDS = ("", "four --player P1", "--year 2021", "--json")


def made_up(number: int, chance: random.Random, games: list[str], players: int) -> Entry:
    game, date = chance.choice(games), FIRST_DAY + timedelta(minutes=30 * number)
    names = [f"P{player}" for player in chance.sample(range(players), 2)]
    moves = ["4"] * MOVES[game]
    entry = Entry(f"{chance.getrandbits(64):x}", game, date.isoformat(), number, names, [], moves)
    if game == "yes":
        entry.rounds = [[chance.randrange(100, 350) for _ in names] for _ in range(6)]
        entry.scores = [sum(column) for column in zip(*entry.rounds, strict=True)]
    elif game == "four":
        entry.scores = chance.choice([[1, 0], [0, 1]])
    else:
        entry.players, entry.scores = names[:1], [chance.randrange(100)]
        entry.won, entry.ranking = entry.scores[0] >= 70, "usual"
    return entry


def _fill(history: History, entries: list[Entry]) -> None:
    """In one transaction: to post each would mean waiting for the disk each time."""
    with HistoryFile(history.path).writing() as database:
        for entry in entries:
            file_game(database, **vars(entry))


def _cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def report(what: str, work: Callable[[], object], runs: int = RUNS) -> None:
    times = []
    for _ in range(runs):
        cpu, wall = _cpu_time(), time.perf_counter()
        work()
        times.append((_cpu_time() - cpu, time.perf_counter() - wall))
    cpu, wall = (1000 * median(column) for column in zip(*times, strict=True))
    print(f"{what:32}{cpu:9.2f} ms of CPU{wall:9.2f} ms elapsed", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--players", type=int, default=8)
    parser.add_argument("--only", choices=MOVES, help="rather than the four games equally")
    options = parser.parse_args()
    chance, games = random.Random(1), [options.only] if options.only else list(MOVES)
    with tempfile.TemporaryDirectory() as home:
        folders = {"XDG_DATA_HOME": f"{home}/data", "XDG_STATE_HOME": f"{home}/state"}
        os.environ.update(folders)
        history = History(print, strict=True)
        _fill(history, [made_up(n, chance, games, options.players) for n in range(options.games)])
        print(f"{options.games:,} games, {history.path.stat().st_size >> 20} MB")
        env = environment(Path(home), **folders)
        for words in COMMANDS:
            line = command("thsdos", "history", *words.split())
            run = partial(subprocess.run, line, env=env, stdout=subprocess.DEVNULL, check=True)
            report(f"history {words}", run)
        report("poker's top ten", partial(history.best, "poker", "usual", 10))
        sheet = made_up(options.games, chance, ["yes"], options.players)
        report("posting a YES sheet", partial(history.post, sheet), 101)


if __name__ == "__main__":
    main()
