"""`python -m tests.phones.in_webkit` plays a whole game on six pages in WebKitGTK, against the box.

It needs Debian's webkit2gtk-driver. The pages are touched through WebDriver, in real time.
"""

import asyncio
import os
import socket
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp

from tests.phones.browser import PATIENCE
from tests.phones.held_box import NAMES, held_box, moves, scan
from tests.xvfb import xvfb


class Page:
    def __init__(self, http, driver):
        self.http, self.url = http, f"{driver}/session"

    async def post(self, path, **body):
        async with self.http.post(self.url + path, json=body) as reply:
            value = (await reply.json())["value"]
            assert reply.ok, value
            return value

    async def until(self, expression):
        async with asyncio.timeout(PATIENCE):
            while True:
                if value := await self.post(
                    "/execute/sync", script=f"return {expression}", args=[]
                ):
                    return value
                await asyncio.sleep(0.1)

    async def press(self, selector, milliseconds=50):
        """Returns what the card said, at the end of the press."""
        live = f"{selector}:not(:disabled, [hidden], [hidden] *, [aria-disabled=true])"
        key = await self.until(f"document.querySelector('{live}')")
        down = [
            {"type": "pointerMove", "origin": key, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
        ]
        await self._point(*down, {"type": "pause", "duration": milliseconds})
        card = await self.until("[document.getElementById('card').textContent]")
        await self._point({"type": "pointerUp", "button": 0})
        return card[0]

    async def _point(self, *actions):
        await self.post(
            "/actions", actions=[{"type": "pointer", "id": "thumb", "actions": actions}]
        )


async def open_a_page(stack, http, url):
    """Each has a display of its own, so that none covers another."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    env = os.environ | stack.enter_context(xvfb()) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    driver = await asyncio.create_subprocess_exec("WebKitWebDriver", f"--port={port}", env=env)
    stack.callback(driver.terminate)
    page = Page(http, f"http://127.0.0.1:{port}")
    proxy = {"proxyType": "manual", "httpProxy": f"127.0.0.1:{urlsplit(url).port}"}  # for its name
    async with asyncio.timeout(PATIENCE):
        while page.url.endswith("session"):
            await asyncio.sleep(0.2)
            with suppress(aiohttp.ClientConnectionError):
                session = await page.post("", capabilities={"alwaysMatch": {"proxy": proxy}})
                page.url += f"/{session['sessionId']}"
    stack.push_async_callback(http.delete, page.url)
    await page.post("/url", url=url)
    return page


async def take_a_turn(stop, page, name):
    if "You are out" in await page.until("document.body.textContent"):
        return
    if stop == "choose":
        await page.press("#choices button")
    elif stop == "look":
        await page.until("document.getElementById('choices').hidden")
        print(name, "reads:", " ".join((await page.press("#cover", 1200)).split()))
    elif stop == "vote" and "runoff, so" not in await page.until("document.body.textContent"):
        await page.press("#choices button")
        await page.press("#cast")
    await asyncio.sleep(1)  # for the page's next tick


async def main(folder, display):
    async with held_box(folder / "data", display) as box, AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession())
        await box.next_stop()
        url, pages = await scan(box, folder / "box.png"), {}
        for name in NAMES[1:]:
            page = pages[name] = await open_a_page(stack, http, url)
            await page.until("!document.getElementById('name-form').hidden")
            await page.until(f"document.getElementById('name').value = '{name}'")
            await page.press("#name-form button")
            await page.until("!document.getElementById('seat').hidden")
        print(await page.until("[navigator.userAgent, isSecureContext]"))
        box.tell("go")
        while (stop := await box.next_stop()) != "ending":
            await asyncio.sleep(0.5)
            await asyncio.gather(*(take_a_turn(stop, page, name) for name, page in pages.items()))
            box.tell("go")
        print(await page.until("document.getElementById('title').textContent"))
    print(*moves(folder / "data", "infect"), *moves(folder / "data", "vote"), sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, xvfb() as box_display:
        asyncio.run(main(Path(scratch), box_display))
