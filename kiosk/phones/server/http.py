"""Answers HTTP on one address: the page, its files, and the phones' calls.

A call is a stream of events down, and a POST for each message up: see messages.py. Some iPhones
never open a WebSocket to an address on a home network.
"""

import asyncio
import re
from collections.abc import Mapping
from http import HTTPStatus

from aiohttp import HttpVersion11, hdrs, web

from kiosk.engine.error_log import log_unexpected
from kiosk.language.messages import Language
from kiosk.phones import sealing
from kiosk.phones.page.files import File, words_file
from kiosk.phones.sealing import BrokenSeal
from kiosk.phones.server import limits
from kiosk.phones.server.connections import Connections
from kiosk.phones.server.line import Line
from kiosk.phones.server.switchboard import Switchboard

_PAGE = re.compile(r"/[A-Za-z0-9]{0,16}/?")  # with any code, so that the page can say it is wrong
_STORY = re.compile(r"/story/([0-9a-f]+)\.png")
_BACKLOG = 256  # a whole table comes back at once after a restart


_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_GUARDS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Server:
    def __init__(self, switchboard: Switchboard, files: Mapping[str, File]) -> None:
        self._switchboard = switchboard
        self._files = files
        self._connections = Connections(self._answer)
        self._listener: asyncio.Server | None = None
        self._host = ""
        self._lines: dict[str, Line] = {}  # by the box's key for each
        self._calls: set[asyncio.Task[object]] = set()

    @property
    def url(self) -> str:
        return f"http://{self._host}"

    async def listen(self, address: str, port: int) -> None:
        """Raises `OSError` if it can't."""
        self._listener = await asyncio.get_running_loop().create_server(
            self._connections, address, port, reuse_address=True, backlog=_BACKLOG
        )
        self._host = f"{address}:{self._listener.sockets[0].getsockname()[1]}"

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
        for line in self._lines.values():
            self._switchboard.say_goodbye(line)
        if self._calls:
            await asyncio.wait(self._calls, timeout=limits.FAREWELL_SECONDS)
        await self._connections.cut_all()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        # A phone's probe for a captive portal ends here. A redirect would open the page in the
        # portal's own small browser, which may have no storage.
        if request.headers.get(hdrs.HOST, "").lower() != self._host:
            return self._response(HTTPStatus.MISDIRECTED_REQUEST)
        if request.method == hdrs.METH_POST and request.path.startswith("/line/"):
            return await self._hear(request)
        if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD):
            return self._response(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
        if request.path == "/line" and request.method == hdrs.METH_GET:
            return await self._call(request)
        if _PAGE.fullmatch(request.path):
            return self._file(request, "index.html")
        if story := _STORY.fullmatch(request.path):
            return await self._picture(request, story[1])
        if request.path == "/page/words.json":
            return self._file(request, words_file(self._language_for(request)))
        if request.path.startswith("/page/"):
            return self._file(request, request.path.removeprefix("/page/"))
        return self._response(HTTPStatus.NOT_FOUND)

    def _language_for(self, request: web.BaseRequest) -> Language:
        return self._switchboard.languages.best(request.query.get("language", "").split(","))

    def _file(self, request: web.BaseRequest, name: str) -> web.Response:
        if not (file := self._files.get(name)):
            return self._response(HTTPStatus.NOT_FOUND)
        headers = {"ETag": f'"{file.etag}"'}
        if any(etag.value == file.etag for etag in request.if_none_match or ()):
            return self._response(HTTPStatus.NOT_MODIFIED, headers)
        headers["Content-Type"] = file.content_type
        return self._response(HTTPStatus.OK, headers, file.body)

    async def _picture(self, request: web.BaseRequest, name: str) -> web.Response:
        if png := await self._switchboard.pictures.png(name, self._language_for(request)):
            return self._response(HTTPStatus.OK, {"Content-Type": "image/png"}, png)
        return self._response(HTTPStatus.NOT_FOUND)

    async def _call(self, request: web.BaseRequest) -> web.StreamResponse:
        transport, call = request.transport, asyncio.current_task()
        assert transport, "a lost connection cancels its handler"
        assert call
        if request.version < HttpVersion11:  # which has no chunks
            return self._response(HTTPStatus.BAD_REQUEST)
        key, language = request.query.get("key", ""), self._language_for(request)
        try:
            line = Line(key, transport, request.remote or "", language)
        except BrokenSeal:
            return self._response(HTTPStatus.BAD_REQUEST)
        stream = web.StreamResponse(headers={**_GUARDS, "Content-Type": "text/event-stream"})
        stream.enable_chunked_encoding()
        stream.force_close()
        self._connections.stay(request.protocol)
        self._lines[line.seal.public_key] = line
        self._calls.add(call)
        try:
            await stream.prepare(request)
            line.begin()
            self._switchboard.greet(line)
            await line.has_ended.wait()
        finally:
            del self._lines[line.seal.public_key]
            self._calls.remove(call)
            line.hang_up()
            self._switchboard.forget(line)
        return stream

    async def _hear(self, request: web.BaseRequest) -> web.Response:
        """Answers with how many messages the box has sent, so that a page can tell if any are lost.

        What is refused here costs the call nothing, since anyone on the network could have sent it.
        """
        if request.content_length != sealing.PHONE_MESSAGE_BYTES + sealing.OVERHEAD:
            return self._response(HTTPStatus.BAD_REQUEST)
        sealed, line = await request.read(), self._lines.get(request.path.removeprefix("/line/"))
        if not (line and line.is_open):
            return self._response(HTTPStatus.GONE)
        try:
            self._switchboard.hear(line, line.open(sealed))
        except BrokenSeal:
            return self._response(HTTPStatus.FORBIDDEN)
        except Exception as error:
            log_unexpected("Serving a phone failed", error)
            line.hang_up()
        self._connections.renew(request.protocol)
        return web.Response(text=f"{line.seal.sent:010}")

    def _response(
        self, status: HTTPStatus, headers: Mapping[str, str] | None = None, body: bytes = b""
    ) -> web.Response:
        headers = {**_GUARDS, **(headers or {})}
        response = web.Response(status=status, headers=headers, body=body)
        response.force_close()  # an idle connection would take the room of a phone's
        return response
