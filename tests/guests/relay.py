"""Stands between a page and the game on loopback, and can go dead with no word to either."""

import select
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, link):
        self._game, self._listener = urlsplit(link), socket.create_server(("127.0.0.1", 0))
        self.link = link.replace(str(self._game.port), str(self._listener.getsockname()[1]), 1)
        self._others, self._silent, self._running = {}, set(), True
        self._thread = threading.Thread(target=self._carry)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        for end in (self._listener, *self._others):
            end.close()

    def go_silent(self):
        """The connections that are open do. A new one gets through."""
        self._silent = set(self._others)

    def _carry(self):
        while self._running:
            live = [self._listener, *(end for end in self._others if end not in self._silent)]
            for end in select.select(live, [], [], 0.05)[0]:
                if end is self._listener:
                    page = end.accept()[0]
                    game = socket.create_connection(("127.0.0.1", self._game.port))
                    self._others |= {page: game, game: page}
                elif end not in self._silent:
                    self._pass_on(end)

    def _pass_on(self, end):
        with suppress(OSError):
            if data := end.recv(65536):
                self._others[end].sendall(data)
                return
            self._others[end].shutdown(socket.SHUT_WR)
        self._silent.add(end)
