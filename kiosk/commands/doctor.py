"""The `doctor` command: tries each part of the box, and names the fix for each that fails."""

import asyncio
import os
import re
import socket
import tempfile
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import closing
from ipaddress import IPv4Address
from pathlib import Path

from hardware import pins
from hardware.pins import PinError
from hardware.pod.ports import LISTEN_FOR, picos
from hardware.seats import SeatHardware
from kiosk.app import machine
from kiosk.app.folders import Folders
from kiosk.app.spoken_parts import check_own
from kiosk.commands.speech import Speech, chosen_output
from kiosk.config import Config
from kiosk.errors import Fault, KioskError
from kiosk.games import games
from kiosk.language.on_offer import Languages
from kiosk.phones.network import hotspot, lan
from kiosk.phones.network.lan_or_hotspot import NO_LAN, LanOrHotspot, not_ours
from kiosk.phones.network.reach import PhonesConfig
from kiosk.storage import recovery
from kiosk.version import version
from kiosk.voice.silence import open_best
from sounds import card_volume, devices
from sounds.clip import SoundError
from sounds.mixer import Mixer

_TO_SETTLE = 0.3
_FREE_BIND = 15  # IP_FREEBIND: to an address that is not up yet, as the hotspot's


def run(args: Namespace, config: Config) -> int:
    doctor = Doctor(config, Folders.of(args.data_dir, config.own_lines))
    for name, fact in _facts().items():
        print(f"info  {name:9}{fact or 'none'}")
    return 0 if asyncio.run(doctor.run()) else 1


class Absent(Exception):
    """A part that the box does without."""


class Doctor:
    def __init__(self, config: Config, folders: Folders) -> None:
        self._config = config
        self._folders = folders

    async def run(self) -> bool:
        """Prints a line for each check, and returns whether all passed."""
        checks: list[Callable[[], Awaitable[str]]] = [
            *(self.display, self.touch, self.sound, self.voice),
            *(self.pins, self.pods, self.storage, self.lan, self.hotspot),
        ]
        failures = 0
        for check in checks:
            try:
                print(f"ok    {check.__name__:9}{await check()}", flush=True)
            except Absent as absent:
                print(f"info  {check.__name__:9}{absent}", flush=True)
            except (KioskError, SoundError, PinError) as error:
                print(f"FAIL  {check.__name__:9}{error}", flush=True)
                failures += 1
        return not failures

    async def display(self) -> str:
        from kiosk.screens.backend import sdl
        from kiosk.screens.backend.display import open_display

        window = open_display(
            self._config.size, fullscreen=self._config.fullscreen, must_be_seen=True
        )
        vsync = "on" if sdl.has_vsync() else "off"
        return f"{window.width}x{window.height}, by {sdl.video_driver()}, with vsync {vsync}"

    async def touch(self) -> str:
        if os.environ.get("DISPLAY"):
            return "by the desktop's pointer"
        if not (found := machine.touch_devices()):
            raise Fault(machine.NO_TOUCH)
        if not all(os.access(file, os.R_OK) for file in found[0].files):
            raise Fault("it can't be read. Run `sudo adduser $USER input`, and log in again")
        return found[0].name

    async def sound(self) -> str:
        chosen = chosen_output(self._folders)
        with closing(open_best(Mixer().read, chosen, self._config.sound_device)) as output:
            name, card = output.device.name, output.device.card
        controls = [] if card is None else card_volume.controls(card)
        levels = f", with {', '.join(map(str, controls))}" if controls else ""
        if any(control.is_down for control in controls):
            raise Fault(f"{name} is turned down{levels}. Raise it in `alsamixer --card {card}`")
        return f"{name} opens{levels}. To hear it: thing-kiosk say hello"

    async def voice(self) -> str:
        speech, own = Speech.of(self._folders), self._folders.lines
        with tempfile.TemporaryDirectory() as empty:  # so that the engine itself is tried
            voice = speech.voice(Path(empty))
            try:
                await voice.clip("Night falls.")
            finally:
                await voice.close()
        if problems := check_own(own, games(), Languages(own)).problems:
            raise Fault(". ".join(problems))
        return f"{'Piper' if speech.kind.is_neural else 'espeak-ng'} speaks"

    async def pins(self) -> str:
        wirings, stuck = self._config.seats, []
        with closing(SeatHardware(wirings, asyncio.get_running_loop(), find_pods=list)) as seats:
            seats.on_button = lambda station, down, at: stuck.append(station)
            await asyncio.sleep(_TO_SETTLE if wirings else 0)
        problems = [
            f"{name} is stuck down. Look for a short to ground" for name in dict.fromkeys(stuck)
        ]
        if problems or self._config.warnings:
            raise Fault(". ".join([*problems, *self._config.warnings]))
        return f"{len(wirings)} seats in the config"

    async def pods(self) -> str:
        expected = _distinct([*self._config.pods, *picos()])
        with closing(
            SeatHardware((), asyncio.get_running_loop(), ports=self._config.pods)
        ) as seats:
            found: set[str] = set()
            for _ in range(round(LISTEN_FOR / _TO_SETTLE)):
                found = {station.name.rpartition(" seat")[0] for station in seats.stations}
                if len(found) < len(expected):
                    await asyncio.sleep(_TO_SETTLE)
            if seats.faults:
                raise Fault(". ".join(seats.faults))
        if len(found) < len(expected):
            raise Fault(
                f"{len(found)} of {len(expected)} answered, among {', '.join(expected)}."
                " Check the cable, or run `thing-kiosk flash-pod`"
            )
        return ", ".join(sorted(found)) or "none plugged in"

    async def storage(self) -> str:
        data = self._folders.data
        recovery.examine(data)
        return str(data)

    async def lan(self) -> str:
        fixed, port = self._phones().address, self._phones().port
        is_loopback = fixed and IPv4Address(fixed).is_loopback
        address = fixed if is_loopback else await LanOrHotspot(fixed).lan_address()
        if fixed and not address:
            raise Fault(not_ours(fixed))
        if not address:
            raise Absent(NO_LAN)
        _try_port(address, port)
        _check_awake(address)
        return f"phones would open http://{address}:{port}"

    async def hotspot(self) -> str:
        port = self._phones().port
        try:
            radio = await hotspot.OwnWifi().check()
        except hotspot.NoHotspot as none:
            raise Absent(none.message) from None
        _try_port(hotspot.ADDRESS, port)
        return f"{radio.device} can be {hotspot.NAME!r}. It was not started"

    def _phones(self) -> PhonesConfig:
        if not self._config.phones.allowed:
            raise Absent("the config forbids phones")
        return self._config.phones


def _check_awake(address: str) -> None:
    for each in lan.interfaces():
        if each.address == address and each.is_wifi and lan.saves_power(each.name):
            fix = f"sudo iw dev {each.name} set power_save off"
            raise Fault(f"the Wi-Fi saves power, so phones would lag. Run `{fix}`")


def _try_port(address: str, port: int) -> None:
    """It binds without listening, so no port is opened."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        probe.setsockopt(socket.IPPROTO_IP, _FREE_BIND, True)
        try:
            probe.bind((address, port))
        except OSError as error:
            fix = "Stop what has it, or set another `port` under [phones]"
            raise Fault(f"port {port} can't be used: {error.strerror}. {fix}") from None


def _distinct(paths: list[str]) -> list[str]:
    return sorted({str(Path(path).resolve()) for path in paths})


def _facts() -> dict[str, str]:
    """What a bug report needs."""
    try:
        chips = ", ".join(f"{number}: {label}" for number, label in pins.chips().items())
    except (ImportError, AttributeError):
        chips = "unknown, without lgpio"
    cards = re.findall(r"^ *(\d+) \[.*\]: (.*)", devices.cards(), re.MULTILINE)
    return {
        "version": version(),
        "model": machine.model(),
        "system": machine.system(),
        "kernel": machine.kernel(),
        "screens": ", ".join(machine.screens()),
        "chips": chips,
        "cards": "; ".join(f"{number}: {name}" for number, name in cards),
        "outputs": "; ".join(device.name for device in devices.devices()),
    }
