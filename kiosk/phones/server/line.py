"""One phone's call: a stream of sealed events. Nothing waits for a phone to take them."""

import asyncio
from base64 import b64encode

from kiosk.language.messages import Language
from kiosk.phones.sealing import Seal
from kiosk.phones.server import limits
from kiosk.phones.server.allowance import Allowance


class Line:
    def __init__(
        self, their_key: str, transport: asyncio.Transport, address: str, language: Language
    ) -> None:
        """Raises `BrokenSeal` if that is no key."""
        self.seal = Seal(is_the_box=True)
        self.seal.agree(their_key)
        self.address = address
        self.language = language
        self.phone: str | None = None  # once it has shown a token
        self.wrong_guesses = 0
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self.rate = Allowance(limits.MESSAGES_PER_LINE, self._loop.time)
        self.has_ended = asyncio.Event()
        self._silence = self._loop.call_later(limits.SILENT_SECONDS, self.hang_up)

    @property
    def is_open(self) -> bool:
        return not self.has_ended.is_set()

    def begin(self) -> None:
        """Sends the box's key. The response's headers must have gone."""
        self._put(b"event: key\ndata: %b\n\n" % self.seal.public_key.encode())

    def open(self, sealed: bytes) -> bytes:
        """Opens a message, which shows that the page is awake. Raises `BrokenSeal`."""
        message = self.seal.open(sealed)
        self._silence.cancel()
        self._silence = self._loop.call_later(limits.SILENT_SECONDS, self.hang_up)
        return message

    def send(self, message: bytes) -> None:
        if self.is_open:
            self._put(b"data: %b\n\n" % b64encode(self.seal.seal(message)))

    def hang_up(self) -> None:
        """Ends the call after what has been sent, or without it if the phone won't take it."""
        if self.is_open:
            self.has_ended.set()
            self._silence.cancel()
            self._loop.call_later(limits.CLOSING_SECONDS, self._cut)

    def _put(self, event: bytes) -> None:
        """Writes a chunk of the response at once, where aiohttp would need an `await`."""
        if (
            self._transport.is_closing()
            or self._transport.get_write_buffer_size() > limits.UNSENT_BYTES
        ):
            self.hang_up()
            self._cut()
        else:
            self._transport.write(b"%x\r\n%b\r\n" % (len(event), event))

    def _cut(self) -> None:
        # asyncio raises at an abort of a transport that has drained and closed.
        if not self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()
