"""The address at which phones can reach the box."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:  # which the first frame doesn't need
    from kiosk.engine.phones import Hotspot

PORT = 8080

# The unit allows no others. `is_private` would also take 0.0.0.0 and the ranges for examples.
LOCAL_RANGES = "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "127.0.0.0/8"


@dataclass(frozen=True)
class PhonesConfig:
    """The config's [phones] table."""

    allowed: bool = True
    address: str | None = None  # None: the box's own on the LAN
    port: int = PORT


class Reach(NamedTuple):
    address: str
    hotspot: "Hotspot | None" = None
    can_switch: bool = False


class Network(Protocol):
    async def up(self, *, by_hotspot: bool) -> Reach:
        """Falls back on the hotspot where there is no LAN. Raises `Fault` if there is neither."""

    async def down(self) -> None:
        """Gives the Wi-Fi back, if the hotspot had it."""


@dataclass(frozen=True)
class FixedAddress:
    address: str

    async def up(self, *, by_hotspot: bool) -> Reach:
        return Reach(self.address)

    async def down(self) -> None:
        pass


def is_local(address: IPv4Address) -> bool:
    return any(address in IPv4Network(local) for local in LOCAL_RANGES)
