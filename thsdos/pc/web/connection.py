"""One open page, between the game's thread and the network's."""

import json
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from thsdos.pc.refusal import Refusal

MOST_UNSAID = 40  # sentences that wait for a slow page
GO_AWAY, COME_BACK = 4000, 4001  # how a connection is closed, which tells the page what to do


@dataclass(frozen=True)
class Message:
    """From a page. Each is numbered, and names the moment that its sender was looking at."""

    number: int = 0
    moment: int = 0
    token: str = ""  # by which a browser is known again
    width: int = 0  # of the window, in pixels
    height: int = 0
    x: int = -1  # of a cell that was tapped
    y: int = -1
    key: str = ""
    button: str = ""
    text: str = ""  # what stands in the page's one field
    received: float = 0.0  # by `time.perf_counter`

    @classmethod
    def read(cls, data: str | bytes) -> "Message":
        try:
            message = cls(**json.loads(data), received=time.perf_counter())
        except (ValueError, TypeError, RecursionError):
            message = None
        if not message or [*map(type, vars(message).values())] != [
            *map(type, vars(cls()).values())
        ]:
            raise Refusal("That message was not understood.")
        return message


class Connection:
    """Changes that a page has yet to take are merged, so a slow one costs no more than others."""

    def __init__(self, secret: str, device: str, wake: Callable[[], object]) -> None:
        self.secret, self.device, self._wake = secret, device, wake
        self._lock = threading.Lock()
        self._unsent: dict[str, Any] = {}
        self.is_known = False  # as a guest's or a board's, so that it never has to make way
        self.farewell: tuple[int, str] | None = None

    def send(self, values: dict[str, Any], rows: dict[int, Any], **words: Sequence[str]) -> None:
        with self._lock:
            unsent = self._unsent
            unsent |= values
            if rows:
                unsent.setdefault("rows", {}).update(rows)
            for name, sentences in words.items():
                if sentences:
                    unsent[name] = [*unsent.get(name, ()), *sentences][-MOST_UNSAID:]
        if unsent:
            self._wake()

    def end(self, why: str, code: int = GO_AWAY) -> None:
        self.farewell = self.farewell or (code, why)
        self._wake()

    def take_unsent(self) -> str:
        with self._lock:
            unsent, self._unsent = self._unsent, {}
        return json.dumps(unsent, separators=(",", ":"), ensure_ascii=False)
