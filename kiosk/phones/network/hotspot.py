"""The box's own Wi-Fi: the profile that systemd/hotspot.sh gives to NetworkManager."""

import asyncio
import math
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.engine.phones import Hotspot
from kiosk.errors import Fault
from kiosk.language.messages import _
from kiosk.phones.network.nmcli import Failed, nmcli

PROFILE, NAME, ADDRESS = "thing-kiosk-hotspot", "Thing Kiosk", "10.82.0.1"
PASSWORD = Path("/etc/thing-kiosk/hotspot-password")
DNSMASQ = Path("/usr/sbin/dnsmasq")  # which gives the guests their addresses

NOT_SET_UP = _("Only a box that was installed with NetworkManager has a hotspot")
NOT_OURS = _("Only the installed box may start the hotspot")
NO_WIFI = _("This box has no Wi-Fi that can be a hotspot. Plug in an adapter")
BLOCKED = _("Wi-Fi is off until its country is set. Run: sudo raspi-config")
SWITCHED_OFF = _("Wi-Fi is off. Run: sudo nmcli radio wifi on")
UNMANAGED = _("NetworkManager can't use the Wi-Fi. To see why, run: nmcli device")
BROKEN = _("Part of the hotspot is missing. Install the box again")
WONT_START = _("The hotspot wouldn't start. Try again, or restart the box")

COUNTRY = Path("/sys/module/cfg80211/parameters/ieee80211_regdom")  # where raspi-config puts it
RASPI_CONFIG = Path("/usr/bin/raspi-config")

_RIGHTS = "network-control", "wifi.share.protected"
_DISCONNECTED = 30  # a device's state. Lower ones are unmanaged and unavailable.


class NoHotspot(Fault):
    """The box has none, which is no defect."""


class WifiRadio(NamedTuple):
    device: str
    state: int
    profile: str  # the one that it is on, or is joining


class OwnWifi:
    def __init__(self) -> None:
        self.displaced = ""  # the profile from which the Wi-Fi was last taken
        self.stopped_at = -math.inf  # by `time.monotonic`
        self._is_started = False

    async def check(self) -> WifiRadio:
        """Returns the radio that it would use.

        Raises `Fault` if it couldn't start. It changes nothing.
        """
        _password()
        try:
            radio = await _radio()
            profiles = await nmcli("--fields", "NAME", "connection", "show")
            rights = await nmcli("general", "permissions")
        except Failed:
            raise Fault(WONT_START) from None
        may = all(f"org.freedesktop.NetworkManager.{right}:yes" in rights for right in _RIGHTS)
        if not (may and PROFILE in profiles and await asyncio.to_thread(DNSMASQ.exists)):
            raise Fault(BROKEN)
        return radio

    async def start(self) -> Hotspot:
        """Starts the hotspot. Whatever comes of it, `stop` gives the Wi-Fi back."""
        radio = await self.check()
        self._is_started = True
        if radio.profile != PROFILE:  # or else a crash left it up, and its guests can stay
            self.displaced = radio.profile
            try:
                await nmcli("connection", "up", "id", PROFILE, "ifname", radio.device)
            except Failed:
                raise Fault(WONT_START) from None
        return Hotspot(NAME, _password())

    async def stop(self, *, is_left_over: bool = False) -> None:
        if not (self._is_started or is_left_over):
            return
        with suppress(Failed, Fault):  # it may never have come up
            await nmcli("connection", "down", "id", PROFILE)
        if self.displaced:  # which may not be one that NetworkManager joins by itself
            with suppress(Failed, Fault):
                await nmcli("connection", "up", "id", self.displaced, wait=0)
        self._is_started, self.stopped_at = False, time.monotonic()


def _password() -> str:
    try:
        password = PASSWORD.read_text(errors="replace").strip()
    except PermissionError:
        raise NoHotspot(NOT_OURS) from None
    except OSError:
        raise NoHotspot(NOT_SET_UP) from None
    if not password:
        raise Fault(BROKEN)
    return password


async def _radio() -> WifiRadio:
    fields = "GENERAL.DEVICE,GENERAL.TYPE,GENERAL.STATE,GENERAL.CONNECTION,WIFI-PROPERTIES.AP"
    shown = "\n".join(await nmcli("--fields", fields, "device", "show"))
    devices = [dict(row.partition(":")[::2] for row in d.splitlines()) for d in shown.split("\n\n")]
    radios = [
        WifiRadio(d["GENERAL.DEVICE"], int(d["GENERAL.STATE"].split()[0]), d["GENERAL.CONNECTION"])
        for d in devices
        if d.get("WIFI-PROPERTIES.AP") == "yes"
    ]
    if not radios:
        raise NoHotspot(NO_WIFI)
    if usable := [radio for radio in radios if radio.state >= _DISCONNECTED]:
        # Of two, a spare one leaves the box on its network.
        return min(usable, key=lambda radio: (radio.profile != PROFILE, bool(radio.profile)))
    if await nmcli("radio", "wifi") == ["enabled"]:
        raise NoHotspot(UNMANAGED)
    raise NoHotspot(BLOCKED if _needs_a_country() else SWITCHED_OFF)


def _needs_a_country() -> bool:
    country = ""
    with suppress(OSError):
        country = COUNTRY.read_text().strip()
    return RASPI_CONFIG.exists() and not country.isalpha()
