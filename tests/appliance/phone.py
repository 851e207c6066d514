"""A phone, in the guest: URL NAME [TOKEN]. It takes a seat, and prints the seat's token."""

import asyncio
import sys

import aiohttp

from kiosk.demo.call import Call


async def main(url, name, token=None):
    site, _, code = url.rpartition("/")
    first = {"type": "join", "code": code, "name": name}
    async with asyncio.timeout(120), aiohttp.ClientSession(raise_for_status=True) as session:
        async with session.get(url) as page:
            assert "<script" in await page.text()
        call = await Call.to(site, session)
        await call.say({"type": "hello", "token": token} if token else first)
        while (message := await call.hear())["type"] != "view":
            assert message["type"] != "refused", message
            token = message.get("token", token)
    print("seated", token)


asyncio.run(main(*sys.argv[1:]))
