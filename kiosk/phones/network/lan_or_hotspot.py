"""Chooses between the network that the box is on and its own hotspot."""

import asyncio
import time

from kiosk.errors import Fault
from kiosk.language.messages import _, as_sentence, joined
from kiosk.phones.network import hotspot, lan, nmcli
from kiosk.phones.network.reach import Reach

TO_JOIN = 20  # seconds for a network that is on its way, as after a boot or the hotspot
TO_SCAN = 10  # after the hotspot, before NetworkManager has found a network to join
LOOK_EVERY = 0.5

NO_LAN = _("No network. Plug in a cable, or join a Wi-Fi")


class LanOrHotspot:
    def __init__(self, address: str | None) -> None:
        """`address` overrules the choice of the LAN's."""
        self._fixed = address
        self._wifi = hotspot.OwnWifi()

    async def up(self, *, by_hotspot: bool) -> Reach:
        if by_hotspot:
            return await self._start_hotspot()
        await self.down()
        if address := await self._wait_for_lan():
            return Reach(address, can_switch=await self._has_hotspot())
        if self._fixed:
            raise Fault(not_ours(self._fixed))
        try:
            return await self._start_hotspot()
        except Fault as fault:
            raise Fault(joined(" ", [as_sentence(NO_LAN), fault.message])) from None

    async def down(self) -> None:
        found = await asyncio.to_thread(lan.interfaces)
        await self._wifi.stop(is_left_over=any(_is_hotspot(each) for each in found))

    async def lan_address(self) -> str | None:
        found = [i for i in await asyncio.to_thread(lan.interfaces) if not _is_hotspot(i)]
        if self._fixed:
            return self._fixed if any(each.address == self._fixed for each in found) else None
        return best.address if (best := lan.likeliest(found)) else None

    async def _wait_for_lan(self) -> str | None:
        now = time.monotonic
        deadline = now() + TO_JOIN
        while not (address := await self.lan_address()) and now() < deadline:
            if now() > self._wifi.stopped_at + TO_SCAN and not await nmcli.is_joining():
                return await self.lan_address()  # it may just have finished
            await asyncio.sleep(LOOK_EVERY)
        return address

    async def _start_hotspot(self) -> Reach:
        try:
            wifi = await self._wifi.start()
            has_lan = bool(self._wifi.displaced or await self.lan_address())
        except BaseException:  # also if the host has gone back
            await self._wifi.stop()
            raise
        return Reach(hotspot.ADDRESS, wifi, can_switch=has_lan)

    async def _has_hotspot(self) -> bool:
        try:
            await self._wifi.check()
        except Fault:
            return False
        return True


def not_ours(address: str) -> str:
    return _("The config's {address} isn't this box's address. Correct it", address=address)


def _is_hotspot(interface: lan.Interface) -> bool:
    return interface.is_wifi and interface.address == hotspot.ADDRESS
