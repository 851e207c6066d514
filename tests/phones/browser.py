"""Headless Chromium, as a guest's phone."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from io import BytesIO
from unittest import mock

from PIL import Image
from playwright.async_api import async_playwright, expect

from kiosk.phones.server.http import Server

PATIENCE = 30  # seconds, which only a failure uses up
SMALL, USUAL = (320, 454), (390, 664)  # what a browser's bars leave of the screen
HOST = "box.test"  # which the browser maps to loopback: unlike 127.0.0.1, it is no secure context
SETTLING = 2400  # ms

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]

expect.set_options(timeout=PATIENCE * 1000)


def under_a_made_up_name():
    """Returns a patch by which the server, still on loopback, goes by `HOST`."""
    listen = Server.listen

    async def listen_by_name(server, address, port):
        await listen(server, address, port)
        server._host = server._host.replace(address, HOST)

    return mock.patch.object(Server, "listen", listen_by_name)


@asynccontextmanager
async def chromium(to="127.0.0.1"):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium isn't on the PATH. `./run test` installs it."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=path, args=[*_FLAGS, f"--host-resolver-rules=MAP {HOST} {to}"]
        )
        try:
            yield browser
        finally:
            await browser.close()


async def until(condition):
    """Returns what `condition` does, once that is true."""
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found


class Phone:
    """It has its own storage. `page` is its newest tab."""

    def __init__(self, context):
        self.context = context
        self.page = None
        self.errors = []  # the console's, which include each breach of the CSP
        self._screen = None
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)

    @classmethod
    async def new(cls, browser, size=USUAL, scale=1, locale="en-GB"):
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            locale=locale,
            is_mobile=True,
            has_touch=True,
        )
        context.set_default_timeout(PATIENCE * 1000)
        await context.clock.install()
        return cls(context)

    async def open(self, url):
        self.page = await self.context.new_page()
        self._screen = await self.context.new_cdp_session(self.page)
        await self.page.goto(url)

    async def join(self, name):
        await self.page.get_by_label("Type your name.").fill(name)
        await self.tap("Join")

    def key(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def tap(self, name):
        await self.settle(self.key(name))
        await self.key(name).tap()

    async def settle(self, key):
        """Moves the page's clock on, if this key is still too new to be touched."""
        await expect(key).to_be_visible()
        if await key.is_disabled():
            await self.context.clock.run_for(SETTLING)

    async def touch(self, kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        await self.devtools("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)

    async def set_hidden(self, is_hidden):
        """Headless Chromium never hides a page, so this is what a locked phone would tell it."""
        await self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    async def sees(self, heading):
        await expect(self.page.get_by_role("heading", name=heading, exact=True)).to_be_visible()

    @asynccontextmanager
    async def thumb(self):
        """On the cover, during the block."""
        cover, card = self.page.locator("#cover"), self.page.locator("#card-title")
        await self.settle(cover)
        box = await cover.bounding_box()
        await self.touch("Start", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        await expect(card).not_to_be_empty()
        yield
        await self.touch("End")
        await expect(card).to_be_empty()

    async def devtools(self, command, **parameters):
        return await self._screen.send(command, parameters)

    async def picture(self):
        await self.page.evaluate(
            "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"
        )
        return Image.open(BytesIO(await self.page.screenshot(caret="initial"))).convert("RGB")

    def _note(self, message):
        # The browser itself complains of each try at a box that is out of reach.
        if message.type in ("error", "warning") and "Failed to load resource" not in message.text:
            self.errors.append(message.text)
