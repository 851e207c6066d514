"""Holds TCP connections to their limits, from before their first byte."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from aiohttp import web

from kiosk.phones.server import limits
from kiosk.phones.server.allowance import Allowances

_SEND_BUFFER = 64 * 1024  # left alone, the kernel keeps megabytes for a phone that doesn't read

# aiohttp quotes a bad request when it logs one.
_NO_LOG = logging.Logger("unheard", logging.CRITICAL + 1)


class _Connection(NamedTuple):
    address: str
    transport: asyncio.Transport
    deadline: asyncio.TimerHandle


class Connections(web.Server):
    """Each is cut when its time for a request is up, unless it has been told to `stay`."""

    def __init__(self, answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(
            answer,
            access_log=None,
            logger=_NO_LOG,
            auto_decompress=False,
            lingering_time=0,
            handler_cancellation=True,
        )
        self._admitted: dict[web.RequestHandler, _Connection] = {}
        self._new = Allowances(limits.NEW_CONNECTIONS_PER_ADDRESS, asyncio.get_running_loop().time)
        self._is_closed = False

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        loop = asyncio.get_running_loop()
        peer = transport.get_extra_info("peername")
        if not peer or not self._admits(peer[0]):
            loop.call_soon(transport.abort)  # aiohttp must start its handler before it loses it
            return
        sock = transport.get_extra_info("socket")
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        deadline = loop.call_later(limits.REQUEST_SECONDS, transport.abort)
        self._admitted[handler] = _Connection(peer[0], transport, deadline)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        if connection := self._admitted.pop(handler, None):
            connection.deadline.cancel()

    def stay(self, handler: web.RequestHandler) -> None:
        if connection := self._admitted.get(handler):
            connection.deadline.cancel()

    def renew(self, handler: web.RequestHandler) -> None:
        """Gives it the time for one more request."""
        if connection := self._admitted.get(handler):
            connection.deadline.cancel()
            loop = asyncio.get_running_loop()
            deadline = loop.call_later(limits.REQUEST_SECONDS, connection.transport.abort)
            self._admitted[handler] = connection._replace(deadline=deadline)

    async def cut_all(self) -> None:
        self._is_closed = True
        for connection in self._admitted.values():
            connection.transport.abort()
        await self.shutdown(limits.CLOSING_SECONDS)

    def _admits(self, address: str) -> bool:
        shared = sum(connection.address == address for connection in self._admitted.values())
        return (
            not self._is_closed
            and len(self._admitted) < limits.CONNECTIONS
            and shared < limits.CONNECTIONS_PER_ADDRESS
            and self._new.of(address).spend()
        )
