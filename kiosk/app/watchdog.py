"""Tells systemd that the box is up, and that its event loop is still running."""

import asyncio
import os
import socket
from contextlib import suppress
from typing import NoReturn

_WITH_NO_WATCHDOG = 3600


def notify(state: str) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if address:
        address = "\0" + address[1:] if address.startswith("@") else address
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.sendto(state.encode(), socket.MSG_DONTWAIT, address)


async def feed_watchdog(is_up: asyncio.Event) -> NoReturn:
    """On the event loop, so that a loop that has stuck is a box that gets restarted."""
    patience = int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6
    await is_up.wait()
    while True:
        notify("WATCHDOG=1")
        await asyncio.sleep(patience / 4 or _WITH_NO_WATCHDOG)
