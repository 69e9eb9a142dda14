"""Serves the one page, and carries messages to and from it, on a thread of its own."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any
from urllib.parse import parse_qs, urlsplit

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from thsdos.pc import files
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean, shortened
from thsdos.pc.web import site
from thsdos.pc.web.codes import Codes
from thsdos.pc.web.connection import COME_BACK, Connection, Message
from thsdos.pc.web.listener import BACKLOG, Listener

MOST_PAGES = 300
LEAST_FOR_STRANGERS = 6  # connections that have yet to give the secret
SECONDS_A_STRANGER = 1  # before it must make way
LONGEST_MESSAGE = 1024  # bytes
MESSAGES_A_SECOND, MOST_AT_ONCE = 20, 60  # from one page
MOST_UNREAD = 5000  # from all of them
SECONDS_A_WRONG_TRY, MOST_TRIES_COUNTED = 0.25, 20  # of those in the last minute
HEARTBEAT = 2  # seconds; a page that hears nothing for long knows that it is cut off
PING_EVERY, PATIENCE = 4, 8  # seconds, with a page that does not answer

_LONGEST_WAIT, _GATHERING = 0.02, 0.05  # seconds
_SILENT = logging.Logger("nobody", logging.CRITICAL + 1)  # the terminal is the game's


def _document(websocket: ServerConnection, status: HTTPStatus, html: str) -> Response:
    response = websocket.respond(status, html)
    del response.headers["Content-Type"]
    response.headers.update(site.headers())
    return response


def _site(url: str) -> str:
    """As a browser names it in Origin."""
    parts = urlsplit(url.lower())
    return f"{parts.scheme}://{parts.netloc}".removesuffix(
        ":443" if parts.scheme == "https" else ":80"
    )


def _device_of(websocket: ServerConnection, request: Request) -> str:
    """Its address, or nothing for this machine's own browser or proxy, which may stand for many."""
    peer = websocket.remote_address[0]
    is_a_proxy = peer == websocket.local_address[0] and "X-Forwarded-For" in request.headers
    return "" if is_a_proxy or ip_address(peer).is_loopback else peer


class Server:
    def __init__(
        self,
        listener: Listener,
        secrets: Collection[str],
        url: str,
        wake: Callable[[], None],
        warn: Callable[[str], None],
    ) -> None:
        """`url` is the guests' link. `wake` is called when there is news."""
        self.most_pages = min(MOST_PAGES, listener.most - LEAST_FOR_STRANGERS)
        self._warn, self._warned = warn, set[str]()
        self.news: deque[tuple[Connection, Message | None]] = deque()  # None when the page has gone
        # Python runs one thread at a time, so ours stands aside for the host's key.
        self.may_send = threading.Event()
        self.may_send.set()
        self._secrets, self._site, self._wake = secrets, _site(url), wake
        self._folder = urlsplit(url).path.rpartition("/")[0]
        self._codes = Codes(secrets)
        self._woken_at = 0.0  # last, or next
        self._wrong_tries: deque[float] = deque(maxlen=MOST_TRIES_COUNTED)
        self._strangers: dict[ServerConnection, float] = {}  # with when each came
        self._connections: dict[Connection, ServerConnection] = {}
        self._closing: dict[Connection, asyncio.Task[None]] = {}
        self._loop: asyncio.AbstractEventLoop
        self._has_a_loop, self._stopping = threading.Event(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=[listener], daemon=True)
        self._thread.start()
        self._has_a_loop.wait()

    def stop(self, why: str, code: int) -> None:
        self.may_send.set()
        for connection in list(self._connections):
            connection.end(why, code)
        self.flush()
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(2)

    def flush(self) -> None:
        """Send what has been given to the connections."""
        self._loop.call_soon_threadsafe(self._send)

    def _run(self, listener: Listener) -> None:
        # Windows's usual loop closes the listener for good if one accept fails.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(self._note_an_error)
        self._has_a_loop.set()
        self._loop.run_until_complete(self._serve(listener))
        for task in (tasks := asyncio.all_tasks(self._loop)):
            task.cancel()
        if tasks:
            self._loop.run_until_complete(asyncio.wait(tasks))
        self._loop.close()

    def _note_an_error(self, _: object, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, OSError) and not isinstance(error, ConnectionError):
            self._warn_once("error", f"A guest could not connect: {files.cause(error)}.")

    def _warn_once(self, kind: str, words: str) -> None:
        if kind not in self._warned and not self._stopping.is_set():
            self._warned.add(kind)
            self._warn(words)
            self._wake()

    def _make_way(self) -> None:
        for stranger, came in self._strangers.items():
            if time.monotonic() - came > SECONDS_A_STRANGER:
                stranger.transport.abort()
            return

    async def _serve(self, listener: Listener) -> None:
        strangers, listener.make_way = self._strangers, self._make_way

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                strangers[self] = time.monotonic()

            def connection_lost(self, error: Exception | None) -> None:
                strangers.pop(self, None)
                super().connection_lost(error)

        server = await serve(
            self._attend,
            sock=listener,
            backlog=BACKLOG,
            create_connection=Counted,
            process_request=self._answer,
            compression=None,
            max_size=LONGEST_MESSAGE,
            write_limit=2**20,  # so that a ping never waits behind what a page has not taken
            ping_interval=PING_EVERY,
            ping_timeout=PATIENCE,
            close_timeout=0.5,
            server_header=None,
            logger=_SILENT,
        )
        while not self._stopping.is_set():
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), HEARTBEAT)
            self._send(to_everyone=True)
        server.close(close_connections=False)
        for stranger in list(strangers):
            stranger.transport.abort()
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 1)

    def _secret_in(self, path: str) -> str:
        """It comes last, since a proxy may put a folder in front."""
        given = path.partition("?")[0].rstrip("/").rpartition("/")[2].encode(errors="replace")
        return next((one for one in self._secrets if compare_digest(one.encode(), given)), "")

    async def _ask_for_a_code(self, websocket: ServerConnection, target: str) -> Response:
        path, _, query = target.partition("?")
        status, words = HTTPStatus.OK, "Type the code that is beside the host's QR code."
        if typed := parse_qs(query).get("code"):
            try:
                secret = self._codes.secret_for(typed[0])
            except Refusal as refusal:
                status, words = HTTPStatus.FORBIDDEN, str(refusal)
            else:
                response = _document(websocket, HTTPStatus.SEE_OTHER, "")
                response.headers["Location"] = f"./{secret}"
                return response
        elif path.rstrip("/") not in ("", self._folder):
            self._wrong_tries.append(now := time.monotonic())
            await asyncio.sleep(
                SECONDS_A_WRONG_TRY * sum(now - at < 60 for at in self._wrong_tries)
            )
            status, words = HTTPStatus.NOT_FOUND, f"There is no game at this link. {words}"
        return _document(websocket, status, site.code_page(words))

    async def _answer(self, websocket: ServerConnection, request: Request) -> Response | None:
        if not self._secret_in(request.path):
            return await self._ask_for_a_code(websocket, request.path)
        if "Upgrade" not in request.headers:
            return _document(websocket, HTTPStatus.OK, site.game_page())
        hosts = request.headers.get_all("Host")  # a proxy that adds HTTPS passes on its own
        ours = {
            self._site,
            *(_site(f"{way}://{host}") for way in ("http", "https") for host in hosts),
        }
        for origin in request.headers.get_all("Origin"):
            if origin.lower() not in ours:
                flag = f"--share-url {shortened(clean(origin), 60)}"
                self._warn_once("origin", f"Page refused. For your proxy, resume with {flag}")
                words = "Only the game's own page may connect.\n"
                return websocket.respond(HTTPStatus.FORBIDDEN, words)
        return None

    async def _attend(self, websocket: ServerConnection) -> None:
        assert websocket.request
        self._strangers.pop(websocket, None)
        secret = self._secret_in(websocket.request.path)
        connection = Connection(secret, _device_of(websocket, websocket.request))
        self._connections[connection] = websocket
        if len(staying := [one for one in self._connections if not one.farewell]) > self.most_pages:
            oldest = min(staying, key=lambda one: one.is_known)
            oldest.end(f"Too many pages are open: the limit is {self.most_pages}.", COME_BACK)
            self._send()
        try:
            await self._read(websocket, connection)
        except Refusal as refusal:
            connection.end(str(refusal), COME_BACK)
            await websocket.close(COME_BACK, str(refusal))
        except ConnectionClosed:
            pass
        finally:
            del self._connections[connection]
            self._closing.pop(connection, None)
            self._report(connection, None)

    def _send(self, to_everyone: bool = False) -> None:
        """A page that has yet to take its last message is passed over, and its news merged."""
        for connection, websocket in list(self._connections.items()):
            if not (to_everyone or connection.has_news) or connection in self._closing:
                continue
            if not self.may_send.is_set():
                self.may_send.wait(_LONGEST_WAIT)
            if not websocket.transport.get_write_buffer_size():
                broadcast([websocket], connection.take_unsent())
            if connection.farewell:
                closing = websocket.close(*connection.farewell)
                self._closing[connection] = self._loop.create_task(closing)

    async def _read(self, websocket: ServerConnection, connection: Connection) -> None:
        allowance, last = float(MOST_AT_ONCE), time.monotonic()
        async for data in websocket:
            since, last = time.monotonic() - last, time.monotonic()
            allowance = min(MOST_AT_ONCE, allowance + MESSAGES_A_SECOND * since) - 1
            if allowance < 0 or len(self.news) > MOST_UNREAD:
                raise Refusal(f"Too fast: the limit is {MESSAGES_A_SECOND} taps a second.")
            self._report(connection, Message.read(data))

    def _report(self, connection: Connection, message: Message | None) -> None:
        """A busy hall's taps are gathered, so that the game saves and paints once for many."""
        self.news.append((connection, message))
        if self._woken_at <= (now := self._loop.time()):
            self._woken_at = max(now, self._woken_at + _GATHERING)
            self._loop.call_at(self._woken_at, self._wake)
