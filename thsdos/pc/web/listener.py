"""The listening socket. Each connection is an open file, and the game needs some of its own."""

import socket
import time
from collections.abc import Callable
from typing import Any

from thsdos.pc import system
from thsdos.pc.refusal import Refusal
from thsdos.pc.web.address import Address

BACKLOG = 300
MOST_CONNECTIONS = 500  # Windows's select takes 512
FILES_FOR_THE_GAME = 36  # it has been seen to use 14 at once


class Listener(socket.socket):
    """Past its limit, connections wait in the system's queue, where they take no file."""

    def __init__(self, address: Address) -> None:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            bound = socket.create_server(address, family=family, backlog=BACKLOG)
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (while")[0].lower().rstrip(".")
            raise Refusal(f"Cannot listen on {address}: {cause}.") from None
        super().__init__(family, socket.SOCK_STREAM, fileno=bound.detach())
        files = system.files.allow_open_files(MOST_CONNECTIONS + FILES_FOR_THE_GAME)
        self.most = files - FILES_FOR_THE_GAME
        self.make_way: Callable[[], None] = lambda: None
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        self._accepted = [one for one in self._accepted if one.fileno() >= 0]
        if len(self._accepted) >= self.most:
            self.make_way()
            time.sleep(0.002)  # the loop asks again at once
            raise BlockingIOError
        connection, address = super().accept()
        self._accepted.append(connection)
        return connection, address
