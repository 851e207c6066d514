"""The real server on loopback, with a real `Phones`, a clock that can jump, and clients."""

import asyncio
import contextlib
from urllib.parse import urlsplit

import aiohttp
import pytest

from kiosk.demo.call import Call
from kiosk.engine.phones import Phones
from kiosk.language.on_offer import Languages
from kiosk.phones.link import ServerLink
from kiosk.phones.network.reach import FixedAddress
from tests.phones.table import Desk

LOOPBACK = "127.0.0.1"
OTHER_LOOPBACK = "127.0.0.2"  # as a client's address
PATIENCE = 5  # real seconds, which only a failing test waits


class Phone:
    def __init__(self, call):
        self.call = call
        self.token = self.words = None

    async def say(self, kind, **fields):
        return await self.call.say({"type": kind, **fields})

    async def hear(self):
        return await asyncio.wait_for(self.call.hear(), PATIENCE)

    async def ask(self, kind, **fields):
        await self.say(kind, **fields)
        return await self.hear()

    async def vote(self, question, picks):
        return await self.ask("answer", question=question.number, picks=picks, is_cast=True)

    async def is_alive(self):
        """And has been sent nothing that it hasn't heard."""
        return await self.say("ping") == self.call.seal.heard

    async def is_closed(self):
        try:
            await self.hear()
        except (EOFError, aiohttp.ClientError):
            return True
        return False


class Served:
    def __init__(self, stack, languages=None):
        self.stack = stack
        self.changed = asyncio.Event()
        self.skipped = 0
        self.calls = []  # aiohttp ends one that nothing refers to
        loop = asyncio.get_running_loop()
        real_time = loop.time
        loop.time = self.now = lambda: real_time() + self.skipped
        stack.callback(delattr, loop, "time")
        self.http = self.client(LOOPBACK)
        self.link = self.phones = self.desk = self.url = self.port = self.code = None
        self.languages = languages or Languages()

    def client(self, address):
        connector = aiohttp.TCPConnector(limit=0, local_addr=(address, 0))
        session = aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout())
        self.stack.push_async_callback(session.close)
        return session

    async def start(self, port=0):
        self.link = ServerLink(FixedAddress(LOOPBACK), port, self.languages)
        self.phones = Phones(self.link, self.now, self.changed.set)
        self.desk = Desk(self.phones)
        self.url = (await self.phones.open()).url
        self.port = urlsplit(self.url).port
        self.stack.push_async_callback(self.phones.close)
        self.code = self.stack.enter_context(self.phones.joining(self.desk))

    async def skip(self, seconds):
        """Jumps ahead, and lets the timers that were passed go off."""
        self.skipped += seconds
        await asyncio.sleep(0.01)

    async def until(self, is_so):
        async with asyncio.timeout(PATIENCE):
            while not is_so():
                self.changed.clear()
                await self.changed.wait()

    async def connect(self, http=None, language=""):
        phone = Phone(await Call.to(self.url, http or self.http, language))
        self.calls.append(phone.call)
        self.stack.callback(phone.call.hang_up)
        phone.words = await phone.hear()
        return phone

    async def join(self, name, **options):
        phone = await self.connect(**options)
        phone.token = (await phone.ask("join", code=self.code, name=name))["token"]
        assert (await phone.hear())["type"] == "view"
        return phone

    async def tcp(self, address=LOOPBACK):
        reader, writer = await asyncio.open_connection(LOOPBACK, self.port, local_addr=(address, 0))
        self.stack.callback(writer.close)
        return reader, writer


async def rest_of(reader):
    """All that comes before the server ends the connection."""
    with contextlib.suppress(ConnectionResetError):
        return await asyncio.wait_for(reader.read(), PATIENCE)
    return b""


@contextlib.asynccontextmanager
async def serving(languages=None):
    async with contextlib.AsyncExitStack() as stack:
        served = Served(stack, languages)
        await served.start()
        yield served


@pytest.fixture
async def box(caplog):
    """Whatever a test does to it, it must log nothing."""
    caplog.set_level("INFO")
    async with serving() as served:
        yield served
    assert not caplog.get_records("call")
