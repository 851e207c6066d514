"""The demo's phones: real WebSocket clients of the box's own server."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from kiosk.errors import Fault

if TYPE_CHECKING:
    from aiohttp import ClientWebSocketResponse

Json = Mapping[str, Any]


class SocketHandsets:
    """One thing is done at a time, and the demo's clock waits for it, so a seed plays one game."""

    def __init__(self) -> None:
        self._errands: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._unfinished = 0
        self._handsets: dict[str, _Handset] = {}
        self._open = AsyncExitStack()

    @property
    def is_busy(self) -> bool:
        return bool(self._unfinished)

    def join(self, url: str, name: str) -> None:
        self._add(partial(self._join, url, name))

    def use(self, name: str, decide: Callable[[Json], Json | None]) -> None:
        self._add(lambda: self._handsets[name].use(decide))

    async def run(self) -> NoReturn:
        while True:
            await (await self._errands.get())()
            self._unfinished -= 1

    async def aclose(self) -> None:
        await self._open.aclose()

    def _add(self, errand: Callable[[], Awaitable[None]]) -> None:
        self._unfinished += 1
        self._errands.put_nowait(errand)

    async def _join(self, url: str, name: str) -> None:
        from aiohttp import ClientSession  # which a demo without phones never needs

        site, _slash, code = url.rpartition("/")
        session = await self._open.enter_async_context(ClientSession())
        handset = _Handset(await session.ws_connect(f"{site}/ws", origin=site))
        self._open.callback(handset.listening.cancel)
        self._handsets[name] = handset
        await handset.send({"type": "join", "code": code, "name": name})


class _Handset:
    def __init__(self, socket: "ClientWebSocketResponse") -> None:
        self._socket = socket
        self._latest: dict[str, Json] = {}  # of each type
        self._has_caught_up = asyncio.Event()
        self.listening = asyncio.create_task(self._listen())

    async def use(self, decide: Callable[[Json], Json | None]) -> None:
        await self.send()
        view = self._latest["view"]
        if message := decide(view):
            await self.send(
                {**message, "token": self._latest["welcome"]["token"], "question": view["question"]}
            )

    async def send(self, *messages: Json) -> None:
        """Returns once the box has dealt with them, and all that it had sent has arrived."""
        self._has_caught_up.clear()
        for message in (*messages, {"type": "ping"}):
            await self._socket.send_json(message)
        await self._has_caught_up.wait()
        if refusal := self._latest.get("refused"):
            raise Fault(f"a bot's phone was refused: {refusal['text']}")
        if self.listening.done():
            raise Fault("a bot's phone lost the box")

    async def _listen(self) -> None:
        try:
            async for received in self._socket:
                message = received.json()
                self._latest[message["type"]] = message
                if message["type"] == "pong":
                    self._has_caught_up.set()
        finally:
            self._has_caught_up.set()
