"""Finds the box's address on the LAN from what the kernel lists. No packet is sent."""

import subprocess
from collections.abc import Iterable
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

from kiosk.phones.network.reach import is_local

ROOT = Path("/")
IW = Path("/usr/sbin/iw")

_ETHERNET = "1"  # as a kind of link, which Wi-Fi is too
_ANYWHERE = "00000000"


class Interface(NamedTuple):
    """With one of its addresses."""

    name: str
    address: str
    is_lan: bool  # a cable or Wi-Fi: no tunnel, bridge, container's end, modem or gadget
    is_wifi: bool
    has_link: bool
    has_router: bool


def interfaces() -> list[Interface]:
    """Lists the box's network interfaces. It blocks."""
    import ifaddr  # which runs ldconfig

    routes = [line.split() for line in _read(ROOT / "proc/net/route").splitlines()]
    routed = {name for name, to, *_, mask, _, _, _ in routes if to == mask == _ANYWHERE}
    return [
        _describe(adapter.nice_name.partition(":")[0], ip.ip, routed)  # as in eth0:avahi
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4
    ]


def likeliest(found: Iterable[Interface]) -> Interface | None:
    """Picks the interface that phones should use.

    A cable comes before Wi-Fi: it is up sooner, so a restart finds the same address.
    """

    def rank(each: Interface) -> tuple[bool, bool, bool, str]:
        return IPv4Address(each.address).is_link_local, not each.has_router, each.is_wifi, each.name

    usable = [i for i in found if i.is_lan and i.has_link and is_local(IPv4Address(i.address))]
    return min(usable, key=rank, default=None)


def saves_power(radio: str) -> bool:
    """Whether that Wi-Fi dozes between packets. False if that can't be found out. This blocks."""
    command = [str(IW), "dev", radio, "get", "power_save"]
    return IW.exists() and subprocess.run(command, capture_output=True).stdout.endswith(b": on\n")


def _describe(name: str, address: str, routed: set[str]) -> Interface:
    folder = ROOT / "sys/class/net" / name
    kind = _read(folder / "uevent").partition("DEVTYPE=")[2].partition("\n")[0]
    is_hardware = (folder / "device").exists()
    is_lan = is_hardware and _read(folder / "type") == _ETHERNET and kind in ("", "wlan")
    has_link = _read(folder / "operstate") in ("up", "unknown")  # some drivers never say
    return Interface(name, address, is_lan, kind == "wlan", has_link, name in routed)


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
