"""The reasons why nothing can be heard."""

from dataclasses import dataclass

from sounds.devices import Device, DeviceKind, named


@dataclass(frozen=True)
class NoDevice:
    """Any would do, but none opens."""


@dataclass(frozen=True)
class Gone:
    """The device that was playing has stopped."""

    name: str


@dataclass(frozen=True)
class WontOpen:
    """The required device is there, but can't be opened."""

    name: str


@dataclass(frozen=True)
class NotFound:
    """No device has the required name."""

    name: str
    found: tuple[str, ...]


Silence = NoDevice | Gone | WontOpen | NotFound


def why_silent(found: list[Device], required: str | None) -> Silence:
    """For when none of those worth trying has opened."""
    if not required:
        return NoDevice()
    if matches := named(required, found):
        return WontOpen(matches[0].name)
    return NotFound(required, tuple(d.name for d in found if d.kind is not DeviceKind.DEFAULT))
