"""Answers HTTP on one address: the page, its files, and the WebSocket."""

import asyncio
import re
from collections.abc import Mapping
from http import HTTPStatus

from aiohttp import hdrs, web

from kiosk.language.messages import Language
from kiosk.phones.page.files import File, words_file
from kiosk.phones.server import bugs
from kiosk.phones.server.connections import Connections
from kiosk.phones.server.switchboard import Switchboard
from kiosk.phones.server.websocket import PhoneSocket, new_socket

_PAGE = re.compile(r"/[A-Za-z0-9]{0,16}/?")  # with any code, so that the page can say it is wrong
_BACKLOG = 256  # a whole table comes back at once after a restart


def _guards(host: str) -> Mapping[str, str]:
    policy = (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self' data:",
        f"connect-src 'self' ws://{host}",  # to Safari, 'self' doesn't cover ws:
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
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
        await self._connections.cut_all()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        # A phone's probe for a captive portal ends here. A redirect would open the page in the
        # portal's own small browser, which has no sockets or storage.
        if request.headers.get(hdrs.HOST, "").lower() != self._host:
            return self._response(HTTPStatus.MISDIRECTED_REQUEST)
        if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD):
            return self._response(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
        if request.path == "/ws":
            return await self._socket(request)
        if _PAGE.fullmatch(request.path):
            return self._file(request, "index.html")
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

    async def _socket(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get(hdrs.ORIGIN, "").lower() != self.url:
            return self._response(HTTPStatus.FORBIDDEN)
        socket, transport = new_socket(), request.transport
        # aiohttp would log the names of any subprotocols.
        has_protocols = hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers
        if has_protocols or not transport or not socket.can_prepare(request):
            return self._response(HTTPStatus.BAD_REQUEST)
        await socket.prepare(request)
        self._connections.stay(request.protocol)
        line = PhoneSocket(socket, transport, request.remote or "", self._language_for(request))
        try:
            await self._switchboard.serve(line)
        except Exception as error:
            bugs.report(error)
        finally:
            await line.close()
        return socket

    def _response(
        self, status: HTTPStatus, headers: Mapping[str, str] | None = None, body: bytes = b""
    ) -> web.Response:
        headers = {**_guards(self._host), **(headers or {})}
        response = web.Response(status=status, headers=headers, body=body)
        response.force_close()  # an idle connection would take the room of a phone's
        return response
