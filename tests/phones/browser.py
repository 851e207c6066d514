"""Headless Chromium, as a guest's phone."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from io import BytesIO

import numpy
from PIL import Image
from playwright.async_api import async_playwright, expect

PATIENCE = 30  # seconds, which only a failure uses up
GAMMA = 2.2
SMALL, USUAL = (320, 500), (390, 664)  # what a browser's bars leave of the screen

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

expect.set_options(timeout=PATIENCE * 1000)


@asynccontextmanager
async def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium isn't on the PATH. `./run test` installs it."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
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
        await self.key(name).tap()

    async def sees(self, heading):
        await expect(self.page.get_by_role("heading", name=heading, exact=True)).to_be_visible()

    @asynccontextmanager
    async def thumb(self):
        """On the cover, during the block."""
        cover, card = self.page.locator("#cover"), self.page.locator("#card-title")
        await expect(cover).to_be_visible()
        box = await cover.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        await self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        await expect(card).not_to_be_empty()
        yield
        await self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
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
        if message.type in ("error", "warning") and "WebSocket connection" not in message.text:
            self.errors.append(message.text)


def light(picture):
    """The mean linear light, where white is 1."""
    counts = numpy.reshape(picture.histogram(), (3, 256)) / (picture.width * picture.height)
    return float(counts @ (numpy.arange(256) / 255) ** GAMMA @ (0.2126, 0.7152, 0.0722))
