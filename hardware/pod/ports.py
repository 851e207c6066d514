"""Finds pods on the serial ports, and finds them again when they come back under another name."""

import asyncio
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import serial
from serial.tools import list_ports

from hardware.pod.link import PING_EVERY, PodLink
from hardware.station import Clock, Report, Station

PICO = (0x2E8A, 0x0005)  # any Pico that runs MicroPython
LISTEN_FOR = 4.0  # seconds. A pod that was talking to an earlier box takes 2.5 to say hello again.

_LOOK_EVERY = 1.0
_BAUD = 115_200  # it means nothing over USB, except that 1200 would start the bootloader
_READ_AT_ONCE = 4096  # so that a flood can't starve the screen


def picos() -> list[str]:
    return [port.device for port in list_ports.comports() if (port.vid, port.pid) == PICO]


def _existing(paths: Iterable[str]) -> set[str]:
    """Those that exist, with links resolved: /dev/serial/by-id holds links."""
    return {str(Path(path).resolve()) for path in paths if Path(path).exists()}


class _Port:
    def __init__(self, path: str, report: Callable[[PodLink, int, bool, float], None]) -> None:
        self.serial = serial.Serial(path, _BAUD, timeout=0, exclusive=True)
        self.link: PodLink = PodLink(self._write, lambda *edge: report(self.link, *edge))
        self.pings = 0

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # a pod that has gone or stopped reading will miss its pings
            os.write(self.serial.fileno(), data)


class Pods:
    def __init__(
        self,
        ports: Sequence[str],
        report: Report,
        on_change: Callable[[], None],
        clock: Clock,
        find: Callable[[], Iterable[str]] = picos,
    ) -> None:
        """Watches the named ports, and any that `find` turns up."""
        self.stations: tuple[Station, ...] = ()
        self._named = ports
        self._report = report
        self._on_change = on_change
        self._clock = clock
        self._find = find
        self._loop = asyncio.get_running_loop()
        self._ports: dict[str, _Port] = {}
        self._has_opened = asyncio.Event()
        self._not_pods: set[str] = set()  # left alone until they are unplugged
        self._failures: dict[str, str] = {}
        self._last_seen: object = ([], ())
        self._tasks = [
            self._loop.create_task(work) for work in (self._find_ports(), self._ping_pods())
        ]
        for task in self._tasks:
            task.add_done_callback(_raise_at_once)

    @property
    def faults(self) -> tuple[str, ...]:
        links = (port.link.fault for port in self._ports.values())
        return (*self._failures.values(), *filter(None, links))

    def buzz(self, pulses: Mapping[str, int], seconds: float) -> None:
        for link in self._links():
            link.buzz({n: pulses.get(s.name, 0) for n, s in enumerate(_stations(link), 1)}, seconds)

    def close(self) -> None:
        self._on_change = lambda: None
        self.buzz({}, 0)
        for task in self._tasks:
            task.cancel()
        for path in list(self._ports):
            self._close(path)

    def _links(self) -> list[PodLink]:
        return [port.link for port in self._ports.values() if port.link.is_up]

    async def _find_ports(self) -> None:
        while True:
            named, found = await asyncio.to_thread(
                lambda: (_existing(self._named), _existing(self._find()))
            )
            paths = named | found
            self._not_pods &= found - named
            self._failures = {path: why for path, why in self._failures.items() if path in paths}
            for path in sorted(paths - self._not_pods - set(self._ports)):
                self._open(path)
            self._report_changes()
            await asyncio.sleep(_LOOK_EVERY)

    async def _ping_pods(self) -> None:
        while True:
            while not self._ports:
                self._has_opened.clear()
                await self._has_opened.wait()
            await asyncio.sleep(PING_EVERY)
            for path, port in list(self._ports.items()):
                port.link.ping(self._loop.time())
                port.pings += 1
                if not port.link.hello and port.pings * PING_EVERY >= LISTEN_FOR:
                    self._not_pods.add(path)
                    self._close(path)
            self._report_changes()

    def _open(self, path: str) -> None:
        try:
            port = self._ports[path] = _Port(path, self._on_edge)
        except (OSError, ValueError) as error:
            self._failures[path] = (
                f"{path} can't be opened ({error}). Close any other program that has it,"
                " or run `sudo adduser $USER dialout` and log in again"
            )
        else:
            self._failures.pop(path, None)
            self._has_opened.set()
            self._loop.add_reader(port.serial.fileno(), partial(self._read, path))

    def _read(self, path: str) -> None:
        port = self._ports[path]
        try:
            data = os.read(port.serial.fileno(), _READ_AT_ONCE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            port.link.receive(data, self._loop.time())
        else:  # ready, with nothing to read: it has been unplugged
            self._close(path)
        self._report_changes()

    def _close(self, path: str) -> None:
        port = self._ports.pop(path)
        self._loop.remove_reader(port.serial.fileno())
        port.link.drop()
        with suppress(OSError):
            port.serial.close()

    def _on_edge(self, link: PodLink, seat: int, down: bool, age: float) -> None:
        self._report(_stations(link)[seat - 1].name, down, self._clock.time() - age)

    def _report_changes(self) -> None:
        links = self._links()
        seen = [link.hello for link in links], self.faults
        if seen != self._last_seen:
            self._last_seen = seen
            self.stations = tuple(
                sorted((s for link in links for s in _stations(link)), key=_order)
            )
            self._on_change()


def _stations(link: PodLink) -> list[Station]:
    """Named by the pod's own identity, so a seat is the same seat on any port."""
    assert link.hello
    return [
        Station(f"pod {link.hello.identity} seat {n}", True) for n in range(1, link.hello.seats + 1)
    ]


def _order(station: Station) -> tuple[str, int]:
    pod, _, seat = station.name.rpartition(" ")
    return pod, int(seat)


def _raise_at_once(task: asyncio.Task[None]) -> None:
    """Nobody awaits it, so its error would otherwise reach the log only when the box stops."""
    if not task.cancelled():
        task.result()
