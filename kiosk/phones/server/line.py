"""One WebSocket, which can be written to and hung up without waiting for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from kiosk.engine.phone_views import Refusal, Refused
from kiosk.language.messages import Language
from kiosk.phones.server import limits, messages
from kiosk.phones.server.allowance import Allowance

_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)
_OVERHEAD = 100  # bytes that a waiting message takes, even an empty one


def new_socket() -> web.WebSocketResponse:
    return web.WebSocketResponse(
        compress=False,  # or a view's length would depend on its secrets
        autoping=False,  # so that pings count towards the rate
        heartbeat=limits.HEARTBEAT_SECONDS,
        max_msg_size=messages.MAX_BYTES + 1,  # the first size that aiohttp refuses
        writer_limit=0,  # so that what a phone hasn't taken waits here, where it is counted
    )


class PhoneSocket:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        address: str,
        language: Language,
    ) -> None:
        self.address = address
        self.language = language
        self.phone: str | None = None  # once it has shown a token
        self.wrong_guesses = 0
        self._socket = socket
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._rate = Allowance(limits.MESSAGES_PER_SOCKET, self._loop.time)
        self._unsent: asyncio.Queue[tuple[bytes, WSMsgType] | None] = asyncio.Queue()  # None ends
        self._unsent_bytes = 0
        self._is_open = True
        self._waiting: asyncio.Timeout | None = None  # for a message
        self._writer = asyncio.create_task(self._write())

    async def listen(self, hear: Callable[[str | bytes], None]) -> None:
        """Passes on each message, until either side hangs up. Raises `Refused` at a flood."""
        while self._is_open:
            try:
                async with asyncio.timeout(None) as self._waiting:
                    message = await self._socket.receive()
            except TimeoutError:
                return
            finally:
                self._waiting = None
            if not self._is_open or message.type in _ENDS:
                return
            if not self._rate.spend():
                raise Refused(Refusal.TOO_MANY)
            if message.type is WSMsgType.PING:
                self.send(bytes(message.data), WSMsgType.PONG)
            elif message.type is not WSMsgType.PONG:
                hear(message.data)

    def send(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if not self._is_open:
            return
        self._unsent_bytes += len(data) + _OVERHEAD
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self.hang_up()
            self._cut()
        else:
            self._unsent.put_nowait((data, kind))

    def hang_up(self) -> None:
        """Ends the call after what has been sent, or without it if the phone won't take it."""
        if self._is_open:
            self._is_open = False
            self._unsent.put_nowait(None)
            self._loop.call_later(limits.CLOSING_SECONDS, self._cut)
            if self._waiting:
                self._waiting.reschedule(0)

    async def close(self) -> None:
        """Closes the socket.

        Call it only after `listen`, or aiohttp won't wait for the phone to have heard it all.
        """
        self.hang_up()
        await asyncio.wait([self._writer])  # which aiohttp cancels, if it was behind a lost ping
        await self._socket.close(drain=False)

    def _cut(self) -> None:
        # asyncio raises at an abort of a transport that has drained and closed.
        if not self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while unsent := await self._unsent.get():
                data, kind = unsent
                await self._socket.send_frame(data, kind)
                self._unsent_bytes -= len(data) + _OVERHEAD
