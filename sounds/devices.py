"""The sound devices that there are, and the order in which they are worth trying."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache
from pathlib import Path

import miniaudio
from miniaudio import Backend, ffi, lib

CARDS = Path("/proc/asound/cards")

# JACK's library complains on stderr wherever its server isn't running.
_BACKENDS = [backend for backend in Backend if backend not in (Backend.NULL, Backend.JACK)]
_CARD = re.compile(rb":(\d+),(\d+)")
# What ALSA and PulseAudio list that has no loudspeaker of its own behind it.
_FILTER = re.compile(rb"(auto_)?null|sysdefault|jack|oss|a52|speex|\w+rate|upmix|vdownmix")


class DeviceKind(IntEnum):
    """The likeliest to be heard comes first."""

    DESKTOP = auto()  # whatever its user has chosen there
    USB = auto()
    CARD = auto()  # such as an amplifier on the header
    HDMI = auto()  # opens only if something that can play sound is on the cable
    DEFAULT = auto()
    JACK = auto()  # always opens, with nothing in it or not
    OTHER = auto()


@dataclass(frozen=True)
class Device:
    name: str
    kind: DeviceKind
    backend: Backend
    ids: tuple[bytes | None, ...]  # the ways to open it, best first. None is the default device.
    card: int | None = None  # ALSA's number for it, if it is a card itself


def devices() -> list[Device]:
    """The best first. They are listed without being opened, so a broken one hides no other."""
    _silence_alsa()
    found: list[Device] = []
    for backend in _BACKENDS:
        with suppress(miniaudio.MiniaudioError):
            listed = list(_listed(backend))
            if listed and backend is not Backend.ALSA:
                found.append(Device("The desktop's sound", DeviceKind.DESKTOP, backend, (None,)))
            found += listed
            if backend is Backend.ALSA and DeviceKind.DEFAULT not in (d.kind for d in listed):
                found.append(Device("ALSA's default", DeviceKind.DEFAULT, backend, (b"default",)))
    return sorted(found, key=lambda device: device.kind)


def named(words: str, among: list[Device]) -> list[Device]:
    """Those whose name holds these words, with any exact match first."""
    matches = [device for device in among if words.casefold() in device.name.casefold()]
    return sorted(matches, key=lambda device: device.name != words)


def cards() -> str:
    """The kernel's own list. It is cheap to read, and changes when a card comes or goes."""
    try:
        return CARDS.read_text(errors="replace")
    except OSError:
        return ""


def _listed(backend: Backend) -> Iterator[Device]:
    # `Devices.get_playbacks` opens each one, and raises if any fails, as an empty HDMI port does.
    system = miniaudio.Devices([backend])
    infos, count = ffi.new("ma_device_info**"), ffi.new("ma_uint32*")
    lib.ma_context_get_devices(system._context, infos, count, ffi.NULL, ffi.NULL)
    for info in infos[0][0 : count[0]] if count[0] else ():
        name = ffi.string(info.name).decode(errors="replace")
        address = bytes(ffi.buffer(ffi.addressof(info.id))).rstrip(b"\0")
        if _FILTER.fullmatch(address):
            continue
        if backend is Backend.ALSA:
            card = int(numbers[1]) if (numbers := _CARD.fullmatch(address)) else None
            yield Device(name, _kind(name, address), backend, _ways_to_open(address), card)
        else:
            yield Device(name, DeviceKind.OTHER, backend, (address,))


def _kind(name: str, address: bytes) -> DeviceKind:
    for word, kind in (
        ("usb", DeviceKind.USB),
        ("hdmi", DeviceKind.HDMI),
        ("headphones", DeviceKind.JACK),
    ):
        if word in name.casefold():
            return kind
    if address == b"default":
        return DeviceKind.DEFAULT
    return DeviceKind.CARD if _CARD.fullmatch(address) else DeviceKind.OTHER


def _ways_to_open(address: bytes) -> tuple[bytes, ...]:
    """miniaudio would open a card bare, and a Pi's HDMI takes only what ALSA has converted."""
    if not (card := _CARD.fullmatch(address)):
        return (address,)
    shared = [b"sysdefault:CARD=" + card[1]] if card[2] == b"0" else []
    return *shared, b"plughw" + address


@cache
def _silence_alsa() -> None:
    """It prints a page for each card that it can't open. Our own error says it in a line."""
    with suppress(OSError):
        does_nothing = ctypes.CDLL(None).getpid
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(does_nothing)
