"""Serves the one page, and carries messages to and from it, on a thread of its own."""

import asyncio
import logging
import re
import socket
import threading
import time
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from hashlib import sha256
from hmac import compare_digest
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from thsdos.pc.folders import DATA
from thsdos.pc.refusal import Refusal
from thsdos.pc.web.address import Address
from thsdos.pc.web.visit import COME_BACK, Message, Visit

MOST_PAGES = 300
MOST_STRANGERS = 300  # connections that have yet to give the secret; the oldest makes way
LONGEST_MESSAGE = 1024  # bytes
MESSAGES_A_SECOND, MOST_AT_ONCE = 20, 60  # from one page
MOST_UNREAD = 5000  # from all of them
SECONDS_A_WRONG_TRY, MOST_TRIES_COUNTED = 0.25, 20  # of those in the last minute
HEARTBEAT = 4  # seconds; a page that hears nothing for long knows that it is cut off
PATIENCE = 30  # seconds, with a page that takes nothing in

_LONGEST_WAIT, _GATHERING = 0.02, 0.05  # seconds
_SILENT = logging.Logger("nobody", logging.CRITICAL + 1)  # the terminal is the game's


def listening(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family, backlog=MOST_PAGES)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0].lower().rstrip(".")
        raise Refusal(f"Cannot listen on {address}: {cause}.") from None


def _headers_for(page: str) -> dict[str, str]:
    [script] = re.findall("<script>(.*)</script>", page, re.S)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": f"default-src 'none'; script-src 'sha256-{digest}'; "
        "style-src 'unsafe-inline'; img-src data:; connect-src 'self' ws: wss:; "
        "frame-ancestors 'none'; form-action 'none'",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",
    }


def _site(url: str) -> str:
    """As a browser names it in Origin."""
    parts = urlsplit(url.lower())
    return f"{parts.scheme}://{parts.netloc}".removesuffix(
        ":443" if parts.scheme == "https" else ":80"
    )


class Server:
    def __init__(
        self, listener: socket.socket, secrets: Collection[str], url: str, wake: Callable[[], None]
    ) -> None:
        """`url` is what the links begin with. `wake` is called when there is news."""
        self.news: deque[tuple[Visit, Message | None]] = deque()  # None when the page has gone
        # Python runs one thread at a time, so ours stands aside for the host's key.
        self.may_send = threading.Event()
        self.may_send.set()
        self._secrets, self._site, self._wake = secrets, _site(url), wake
        self._page = (DATA / "guest.html").read_text("utf-8")
        self._headers = _headers_for(self._page)
        self._woken_at = 0.0  # last, or next
        self._wrong_tries: deque[float] = deque(maxlen=MOST_TRIES_COUNTED)
        self._strangers: dict[ServerConnection, None] = {}
        self._visits: dict[Visit, None] = {}
        self._loop: asyncio.AbstractEventLoop
        self._has_a_loop, self._stopping = threading.Event(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=[listener], daemon=True)
        self._thread.start()
        self._has_a_loop.wait()

    def stop(self, why: str, code: int) -> None:
        self.may_send.set()
        for visit in list(self._visits):
            visit.end(why, code)
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(2)

    def _run(self, listener: socket.socket) -> None:
        # Made on the main thread, a loop on Windows would take over the waking for signals.
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)
        self._has_a_loop.set()
        self._loop.run_until_complete(self._serve(listener))
        for task in (tasks := asyncio.all_tasks(self._loop)):
            task.cancel()
        if tasks:
            self._loop.run_until_complete(asyncio.wait(tasks))
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        strangers = self._strangers

        class Connection(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                strangers[self] = None
                if len(strangers) > MOST_STRANGERS:
                    del strangers[oldest := next(iter(strangers))]
                    oldest.transport.abort()

            def connection_lost(self, error: Exception | None) -> None:
                strangers.pop(self, None)
                super().connection_lost(error)

        server = await serve(
            self._attend,
            sock=listener,
            backlog=MOST_PAGES,
            create_connection=Connection,
            process_request=self._answer,
            compression=None,
            max_size=LONGEST_MESSAGE,
            close_timeout=0.5,
            server_header=None,
            logger=_SILENT,
        )
        await self._stopping.wait()
        server.close(close_connections=False)
        for stranger in list(strangers):
            stranger.transport.abort()
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 1)

    def _secret_in(self, path: str) -> str:
        """It comes last, since a proxy may put a folder in front."""
        given = path.partition("?")[0].rstrip("/").rpartition("/")[2].encode(errors="replace")
        return next((one for one in self._secrets if compare_digest(one.encode(), given)), "")

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        if not self._secret_in(request.path):
            self._wrong_tries.append(now := time.monotonic())
            await asyncio.sleep(
                SECONDS_A_WRONG_TRY * sum(now - at < 60 for at in self._wrong_tries)
            )
            words = "There is no game at this link. Ask the host for it.\n"
            return connection.respond(HTTPStatus.NOT_FOUND, words)
        if "Upgrade" not in request.headers:
            response = connection.respond(HTTPStatus.OK, self._page)
            del response.headers["Content-Type"]
            response.headers.update(self._headers)
            return response
        ours = [self._site, *(f"http://{host}".lower() for host in request.headers.get_all("Host"))]
        if any(origin.lower() not in ours for origin in request.headers.get_all("Origin")):
            return connection.respond(
                HTTPStatus.FORBIDDEN, "Only the game's own page may connect.\n"
            )
        return None

    async def _attend(self, connection: ServerConnection) -> None:
        assert connection.request
        changed = asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(changed.set)

        if len(self._visits) >= MOST_PAGES:
            del self._visits[oldest := min(self._visits, key=lambda visit: visit.is_known)]
            oldest.end(f"Too many pages are open: the limit is {MOST_PAGES}.", COME_BACK)
        self._strangers.pop(connection, None)
        self._visits[visit := Visit(self._secret_in(connection.request.path), wake)] = None
        reading = asyncio.create_task(self._read(connection, visit))
        try:
            await self._write(connection, visit, changed)
        finally:
            reading.cancel()
            self._visits.pop(visit, None)
            self._report(visit, None)

    async def _write(self, page: ServerConnection, visit: Visit, changed: asyncio.Event) -> None:
        with suppress(ConnectionClosed):
            while not visit.farewell:
                heartbeat = self._loop.call_later(HEARTBEAT, changed.set)
                await changed.wait()
                heartbeat.cancel()
                changed.clear()
                self.may_send.wait(_LONGEST_WAIT)
                giving_up = self._loop.call_later(PATIENCE, page.transport.abort)
                await page.send(visit.take_unsent())
                giving_up.cancel()
            await page.close(*visit.farewell)

    async def _read(self, page: ServerConnection, visit: Visit) -> None:
        allowance, last = float(MOST_AT_ONCE), time.monotonic()
        try:
            async for data in page:
                since, last = time.monotonic() - last, time.monotonic()
                allowance = min(MOST_AT_ONCE, allowance + MESSAGES_A_SECOND * since) - 1
                if allowance < 0 or len(self.news) > MOST_UNREAD:
                    raise Refusal(f"Too fast: the limit is {MESSAGES_A_SECOND} taps a second.")
                self._report(visit, Message.read(data))
        except Refusal as refusal:
            visit.end(str(refusal), COME_BACK)
        except ConnectionClosed:
            pass
        finally:
            visit.end("", COME_BACK)

    def _report(self, visit: Visit, message: Message | None) -> None:
        """A busy hall's taps are gathered, so that the game saves and paints once for many."""
        self.news.append((visit, message))
        if self._woken_at <= (now := self._loop.time()):
            self._woken_at = max(now, self._woken_at + _GATHERING)
            self._loop.call_at(self._woken_at, self._wake)
