"""A bingo evening with 200 phones on loopback, beside the same evening with none (Linux).

The two hosts take their keys in turn, so that whatever else the machine does falls on both.
"""

import asyncio
import json
import multiprocessing
import random
import re
import sys
import time
from itertools import product
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import ClientConnection, connect

from benchmarks import speed
from tools.driving import command

assert sys.platform != "win32"

GUESTS, GAMES, CALLS = 200, 3, 75
MARKING = 0.3, 0.8  # seconds after a call
# The host's keys for each call, with the seconds to wait after each.
KEYS = {"a call": 0.01, "a key while the call goes out": 0.5, "a key while the guests mark": 0.5}
ROBIN = command("robin", "--seed", 1_000_000, "--cards", "1-200", "--view", "modern", "-nosound")


class Guest:
    """Has one to six cards, and marks each of its numbers a little after the call."""

    def __init__(self, number: int, page: ClientConnection, heard: list[list[float]]) -> None:
        self._number, self._page, self._heard = number, page, heard
        self._sent = self._moment = self._calls = 0
        self._chance, self._taps = random.Random(number), set[asyncio.Task[None]]()

    async def _send(self, after: float = 0, **message: object) -> None:
        await asyncio.sleep(after)
        self._sent += 1
        await self._page.send(json.dumps({"number": self._sent, "moment": self._moment, **message}))

    async def join(self) -> None:
        await self._send(token=f"guest-{self._number:08}", width=390, height=844)
        self._moment = json.loads(await self._page.recv())["moment"]
        await self._send(button=str(self._number % 6 + 1), text=f"Guest {self._number}")

    async def play(self) -> None:
        async for data in self._page:
            now, frame = time.monotonic(), json.loads(data)
            self._moment = frame.get("moment", self._moment)
            said = " ".join(frame.get("say", ()))
            if "rows" in frame and re.search(r"Call \d+:", said):
                self._heard[self._calls].append(now)
                self._calls += 1
            if ours := re.search(r"(\d+) is on", said):
                tap = self._send(self._chance.uniform(*MARKING), text=ours[1])
                self._taps.add(task := asyncio.create_task(tap))
                task.add_done_callback(self._taps.discard)


async def _hall(link: str, pipe: Connection) -> None:
    heard: list[list[float]] = [[] for _ in range(GAMES * CALLS)]
    playing = []
    for number in range(GUESTS):
        guest = Guest(number, await connect(link.replace("http", "ws"), proxy=None), heard)
        await guest.join()
        playing.append(asyncio.create_task(guest.play()))
    pipe.send("seated")
    await asyncio.to_thread(pipe.recv)
    pipe.send(heard)


def _run_the_hall(link: str, pipe: Connection) -> None:
    asyncio.run(_hall(link, pipe))


def _figures(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=100)[98]


def main() -> None:
    with (
        speed.launched(ROBIN, b"Quit") as (alone, _),
        speed.launched([*ROBIN, "--share", "127.0.0.1:0"], b"http") as (host, _),
    ):
        [link] = re.findall(r"http://\S+", host.type("\f").expect("http").text)
        ours, theirs = multiprocessing.Pipe()
        hall = multiprocessing.Process(target=_run_the_hall, args=(link, theirs), daemon=True)
        hall.start()
        host.type("\r").until(ours.poll, 120).idle(2)
        ours.recv()
        called_at = []
        keys: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in KEYS}
        for _ in range(GAMES):
            for _, (side, program) in product(range(CALLS), enumerate((alone, host))):
                if program is host:
                    called_at.append(time.monotonic())
                for (name, pause), key in zip(KEYS.items(), " +-", strict=True):
                    keys[name][side].append(speed.press(program, key)[0])
                    time.sleep(pause)
            for program in (alone, host):
                program.type("sy").idle(1)
        ours.send("done")
        heard = ours.recv()
        peaks = [speed.peak_megabytes(Path("/proc", str(one.process.pid))) for one in (alone, host)]
    assert all(len(times) == GUESTS for times in heard), "a guest has missed a call"
    last = [1000 * (max(times) - at) for times, at in zip(heard, called_at, strict=True)]
    print(f"{len(last)} calls, each to the last of {GUESTS} guests: ", end="")
    print("median {:.0f} ms, p99 {:.0f} ms,".format(*_figures(last)), f"slowest {max(last):.0f} ms")
    for name, sides in keys.items():
        for label, without, within in zip(("median", "p99"), *map(_figures, sides), strict=True):
            print(
                f"{name}, {label}: {without:.1f} ms alone, {within:.1f} ms with guests, "
                f"{within / without:.2f} x"
            )
    print("peak memory: {:.0f} MB alone, {:.0f} MB with guests".format(*peaks))


if __name__ == "__main__":
    main()
