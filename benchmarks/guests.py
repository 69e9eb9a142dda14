"""A bingo evening with 200 phones on loopback, beside the same evening with none (Linux).

The two hosts take their keys in turn, so that whatever else the machine does falls on both. In turn
with them, a bare websockets server broadcasts as many bytes as a call to 200 more connections.
"""

import asyncio
import json
import multiprocessing
import random
import re
import sys
import time
from collections.abc import Callable, Coroutine
from itertools import product
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

from benchmarks import speed
from thsdos.front.guests.html import carried
from tools.driving import command

assert sys.platform != "win32"

GUESTS, GAMES, CALLS = 200, 3, 75
CALL_BYTES = 1000  # about what a phone is sent
MARKING = 0.3, 0.8  # seconds after a call
# The host's keys for each call, with the seconds to wait after each.
KEYS = {"a call": 0.01, "a key while the call goes out": 0.5, "a key while the guests mark": 0.5}
ROBIN = command("robin", "--seed", 1_000_000, "--cards", "1-200", "--view", "modern", "-nosound")


class Guest:
    """Has one to six cards, and marks each of its numbers a little after the call."""

    def __init__(self, number: int, page: ClientConnection, heard: list[list[float]]) -> None:
        self._number, self._page, self._heard = number, page, heard
        self._sent = self._calls = 0
        self._chance, self._taps = random.Random(number), set[asyncio.Task[None]]()

    async def _send(self, after: float = 0, **message: object) -> None:
        await asyncio.sleep(after)
        self._sent += 1
        await self._page.send(json.dumps({"number": self._sent, **message}))

    async def join(self) -> None:
        await self._send(token=f"guest-{self._number:08}")
        await self._page.recv()
        await self._send(button=carried("join", self._number % 6 + 1), text=f"Guest {self._number}")

    async def play(self) -> None:
        async for data in self._page:
            now, frame = time.monotonic(), json.loads(data)
            said = " ".join(frame.get("say", ()))
            if "parts" in frame and re.search(r"Call \d+:", said):
                self._heard[self._calls].append(now)
                self._calls += 1
            if ours := re.search(r"(\d+) is on", said):
                tap = self._send(self._chance.uniform(*MARKING), button=carried("mark", ours[1]))
                self._taps.add(task := asyncio.create_task(tap))
                task.add_done_callback(self._taps.discard)


async def _hall(link: str, pipe: Connection, joins: bool) -> None:
    heard: list[list[float]] = [[] for _ in range(GAMES * CALLS)]
    playing = []
    for number in range(GUESTS):
        guest = Guest(number, await connect(link.replace("http", "ws"), proxy=None), heard)
        if joins:
            await guest.join()
        playing.append(asyncio.create_task(guest.play()))
    pipe.send("seated")
    await asyncio.to_thread(pipe.recv)
    pipe.send(heard)


async def _bare_server(pipe: Connection) -> None:
    message = json.dumps({"parts": {"head": "x" * CALL_BYTES}, "say": ["Call 1:"]})
    async with serve(ServerConnection.wait_closed, "127.0.0.1", 0, compression=None) as server:

        def call() -> None:
            pipe.recv()
            broadcast(server.connections, message)

        pipe.send(f"http://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}")
        asyncio.get_running_loop().add_reader(pipe, call)
        await server.serve_forever()


def _started(work: Callable[[Connection], Coroutine[None, None, None]]) -> Connection:
    ours, theirs = multiprocessing.Pipe()
    forking = multiprocessing.get_context("fork")
    forking.Process(target=lambda: asyncio.run(work(theirs)), daemon=True).start()
    return ours


def _to_the_last(hall: Connection, called_at: list[float]) -> tuple[float, float]:
    hall.send("done")
    heard = hall.recv()
    assert all(len(times) == GUESTS for times in heard), "a guest has missed a call"
    return _figures([1000 * (max(times) - at) for times, at in zip(heard, called_at, strict=True)])


def _figures(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=100)[98]


def main() -> None:
    with (
        speed.launched(ROBIN, b"Quit") as (alone, _),
        speed.launched([*ROBIN, "--share", "127.0.0.1:0"], b"http") as (host, _),
    ):
        [link] = re.findall(r"http://\S+", host.type("\f").expect("http").text)
        server = _started(_bare_server)
        bare_link = server.recv()
        bare_hall = _started(lambda pipe: _hall(bare_link, pipe, joins=False))
        hall = _started(lambda pipe: _hall(link, pipe, joins=True))
        host.type("\r").until(hall.poll, 120).idle(2)
        hall.recv(), bare_hall.recv()
        called_at, broadcast_at = [], []
        keys: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in KEYS}
        for _ in range(GAMES):
            for _, (side, program) in product(range(CALLS), enumerate((alone, host))):
                if program is host:
                    broadcast_at.append(time.monotonic())
                    server.send("call")
                    time.sleep(0.2)
                    called_at.append(time.monotonic())
                for (name, pause), key in zip(KEYS.items(), " +-", strict=True):
                    keys[name][side].append(speed.press(program, key)[0])
                    time.sleep(pause)
            for program in (alone, host):
                program.type("sy").idle(1)
        figures = _to_the_last(bare_hall, broadcast_at), _to_the_last(hall, called_at)
        peaks = [speed.peak_megabytes(Path("/proc", str(one.process.pid))) for one in (alone, host)]
    for label, bare, ours in zip(("median", "p99"), *figures, strict=True):
        print(f"to the last guest, {label}: {bare:.1f} ms bare, {ours:.1f} ms, {ours / bare:.2f} x")
    for name, sides in keys.items():
        for label, without, within in zip(("median", "p99"), *map(_figures, sides), strict=True):
            print(
                f"{name}, {label}: {without:.1f} ms alone, {within:.1f} ms with guests, "
                f"{within / without:.2f} x"
            )
    print("peak memory: {:.0f} MB alone, {:.0f} MB with guests".format(*peaks))


if __name__ == "__main__":
    main()
