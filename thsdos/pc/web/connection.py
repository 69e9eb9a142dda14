"""One open page, between the game's thread and the network's."""

import json
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from thsdos.pc.refusal import Refusal

MOST_UNSAID = 40  # sentences that wait for a slow page
GO_AWAY, COME_BACK = 4000, 4001  # how a connection is closed, which tells the page what to do
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


@dataclass(frozen=True)
class Message:
    """From a page. The first says whose it is, and the rest are numbered."""

    token: str = ""  # by which a browser is known again
    load: str = ""  # new each time that the page is loaded, when its numbers begin again
    number: int = 0
    button: str = ""  # the request that it carries
    sending: str = ""  # what the page says until it is confirmed
    typed: bool = False  # whether `text` is a command
    text: str = ""  # what stands in a field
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
            raise Refusal("That was not understood. Reload the page.")
        return message


class Connection:
    """Changes that a page has yet to take are merged, so a slow one costs no more than others."""

    def __init__(self, secret: str, device: str) -> None:
        self.secret, self.device = secret, device
        self._lock = threading.Lock()
        self._unsent: dict[str, Any] = {}
        self.is_known = False  # as a guest's or a board's, so that it never has to make way
        self.farewell: tuple[int, str] | None = None

    @property
    def has_news(self) -> bool:
        return bool(self._unsent or self.farewell)

    def send(self, values: dict[str, Any], parts: dict[str, str], **words: Sequence[str]) -> None:
        """It goes out at the server's next `flush`."""
        with self._lock:
            unsent = self._unsent
            unsent |= values
            if parts:
                unsent.setdefault("parts", {}).update(parts)
            for name, sentences in words.items():
                if sentences:
                    unsent[name] = [*unsent.get(name, ()), *sentences][-MOST_UNSAID:]

    def end(self, why: str, code: int = GO_AWAY) -> None:
        self.farewell = self.farewell or (code, why)

    def take_unsent(self) -> str:
        with self._lock:
            unsent, self._unsent = self._unsent, {}
        return _encode(unsent)
