"""A phone's end of a call to the box, as the page makes it: see kiosk/phones/server/messages.py."""

import asyncio
import json
from base64 import b64decode
from collections.abc import Mapping
from typing import Any, Self

from aiohttp import ClientResponse, ClientSession, ClientTimeout

from kiosk.phones.sealing import PHONE_MESSAGE_BYTES, Seal

Json = Mapping[str, Any]


class Call:
    def __init__(self, session: ClientSession, stream: ClientResponse, seal: Seal, url: str):
        self.seal = seal
        self.url = url  # to post to
        self._session = session
        self._stream = stream
        self._turn = asyncio.Lock()  # messages must arrive in the order of their numbers

    @classmethod
    async def to(cls, site: str, session: ClientSession, language: str = "") -> Self:
        seal = Seal(is_the_box=False)
        query = {"key": seal.public_key, "language": language}
        stream = await session.get(
            f"{site}/line", params=query, timeout=ClientTimeout(), raise_for_status=True
        )
        seal.agree(their_key := (await _next_event(stream)).decode())
        return cls(session, stream, seal, f"{site}/line/{their_key}")

    async def say(self, message: Json) -> int:
        """Returns how many messages the box has sent, once it has dealt with this one."""
        async with self._turn:
            sealed = self.seal.seal(json.dumps(message).encode().ljust(PHONE_MESSAGE_BYTES))
            async with self._session.post(self.url, data=sealed, raise_for_status=True) as reply:
                return int(await reply.text())

    async def hear(self) -> Json:
        """Raises `EOFError` once the box has hung up."""
        message: Json = json.loads(self.seal.open(b64decode(await _next_event(self._stream))))
        return message

    def hang_up(self) -> None:
        self._stream.close()


async def _next_event(stream: ClientResponse) -> bytes:
    while line := await stream.content.readline():
        if line.startswith(b"data: "):
            return line.removeprefix(b"data: ").strip()
    raise EOFError
