"""A relay on loopback, between a browser and the box, that keeps every byte."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Wiretap:
    def __init__(self):
        self.address = ""
        self.box_port = 0
        self.streams = []  # one for each way of each connection

    async def relay(self, from_phone, to_phone):
        try:
            from_box, to_box = await asyncio.open_connection("127.0.0.1", self.box_port)
        except OSError:
            return to_phone.close()
        await asyncio.gather(self._copy(from_phone, to_box), self._copy(from_box, to_phone))
        return None

    async def _copy(self, reader, writer):
        self.streams.append(kept := bytearray())
        with suppress(OSError):
            while data := await reader.read(65536):
                kept += data
                writer.write(data)
        writer.close()


@asynccontextmanager
async def wiretap():
    tap = Wiretap()
    server = await asyncio.start_server(tap.relay, "127.0.0.1", 0)
    tap.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield tap
    finally:
        server.close()
