"""Opens and closes the server and its network. aiohttp isn't loaded until the host asks."""

import asyncio
import errno
import importlib
from contextlib import AsyncExitStack
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from kiosk.engine.phone_views import Frame
from kiosk.engine.phones import Link, Phones, Site
from kiosk.errors import Fault
from kiosk.language.messages import Message, _
from kiosk.language.on_offer import Languages
from kiosk.phones.network.reach import FixedAddress, Network, PhonesConfig
from kiosk.phones.page import files

if TYPE_CHECKING:
    from kiosk.phones.server.switchboard import Switchboard


def link_for(config: PhonesConfig, languages: Languages) -> Link | None:
    """Returns the link to the phones, or None if the config forbids them."""
    return ServerLink(network_for(config), config.port, languages) if config.allowed else None


class ServerLink:
    def __init__(self, network: Network, port: int, languages: Languages) -> None:
        """Port 0 is any that is free."""
        self._network = network
        self._port = port
        self._languages = languages
        self._switchboard: Switchboard | None = None
        self._opened = AsyncExitStack()

    async def open(self, phones: Phones, *, by_hotspot: bool) -> Site:
        await asyncio.to_thread(importlib.import_module, "kiosk.phones.server.http")
        from kiosk.phones.server.http import Server
        from kiosk.phones.server.switchboard import Switchboard

        on_offer = await asyncio.to_thread(self._languages.every)
        switchboard = Switchboard(phones, self._languages, asyncio.get_running_loop().time)
        server = Server(switchboard, await asyncio.to_thread(files.read, on_offer))
        async with AsyncExitStack() as opened:
            opened.push_async_callback(self._network.down)
            reach = await self._network.up(by_hotspot=by_hotspot)
            opened.push_async_callback(server.close)
            try:
                await server.listen(reach.address, self._port)
            except OSError as error:
                raise Fault(_why(error, reach.address, self._port)) from None
            self._switchboard, self._opened = switchboard, opened.pop_all()
        return Site(server.url, reach.hotspot, reach.can_switch)

    async def close(self) -> None:
        self._switchboard = None
        await self._opened.aclose()

    def send(self, phone: str, frame: Frame) -> None:
        if self._switchboard:
            self._switchboard.send(phone, frame)

    def caption(self, text: str) -> None:
        if self._switchboard:
            self._switchboard.caption(text)

    def drop(self, phone: str) -> None:
        if self._switchboard:
            self._switchboard.drop(phone)


def _why(error: OSError, address: str, port: int) -> Message:
    if error.errno == errno.EADDRINUSE:
        return _("another program is using port {port}. Set another in the config", port=port)
    if error.errno == errno.EACCES:
        return _("the box may not use port {port}. Set another in the config", port=port)
    return _("the box can't be reached at {address}. Check its network", address=address)


def network_for(config: PhonesConfig) -> Network:
    if config.address and IPv4Address(config.address).is_loopback:
        return FixedAddress(config.address)
    from kiosk.phones.network.lan_or_hotspot import LanOrHotspot  # not needed for the first frame

    return LanOrHotspot(config.address)
