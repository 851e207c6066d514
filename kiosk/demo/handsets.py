"""The demo's phones: real clients of the box's own server."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from kiosk.errors import Fault

if TYPE_CHECKING:
    from kiosk.demo.call import Call

Json = Mapping[str, Any]

_BETWEEN_PINGS = 2  # seconds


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

        from kiosk.demo.call import Call

        site, _slash, code = url.rpartition("/")
        session = await self._open.enter_async_context(ClientSession())
        handset = self._handsets[name] = _Handset(await Call.to(site, session))
        self._open.callback(handset.hang_up)
        await handset.send({"type": "join", "code": code, "name": name})


class _Handset:
    def __init__(self, call: "Call") -> None:
        self._call = call
        self._latest: dict[str, Json] = {}  # of each type
        self._has_news = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())
        self._pinging = asyncio.create_task(self._keep_awake())

    async def use(self, decide: Callable[[Json], Json | None]) -> None:
        await self.send({"type": "ping"})
        view = self._latest["view"]
        if change := decide(view):
            answer = {**view["answer"], **change}
            await self.send({"type": "answer", "question": view["question"], **answer})

    async def send(self, message: Json) -> None:
        """Returns once the box has dealt with it, and all that it had sent has arrived."""
        sent = 0 if self._listening.done() else await self._call.say(message)
        while self._call.seal.heard < sent and not self._listening.done():
            self._has_news.clear()
            await self._has_news.wait()
        if refusal := self._latest.get("refused"):
            raise Fault(f"a bot's phone was refused: {refusal['text']}")
        if self._listening.done():
            raise Fault("a bot's phone lost the box")

    def hang_up(self) -> None:
        self._listening.cancel()
        self._pinging.cancel()
        self._call.hang_up()

    async def _listen(self) -> None:
        from aiohttp import ClientError

        with suppress(EOFError, ClientError):
            while True:
                message = await self._call.hear()
                self._latest[message["type"]] = message
                self._has_news.set()
        self._pinging.cancel()
        self._has_news.set()

    async def _keep_awake(self) -> None:
        from aiohttp import ClientError

        with suppress(ClientError):
            while True:
                await asyncio.sleep(_BETWEEN_PINGS)
                await self._call.say({"type": "ping"})
