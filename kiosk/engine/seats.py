"""The buttons and buzzers round the table. A station is the hardware at one seat."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

UNCLAIMED = 0  # the seat of a station that is nobody's


@dataclass(frozen=True, order=True)
class Press:
    at: float  # when the button went down, which may be well before we hear of it
    seat: int
    station: str


class Buzz(IntEnum):
    """A pattern, by its number of pulses."""

    STEADY = 1
    TWICE = 2
    THRICE = 3
    PULSING = 5


class Hardware(Protocol):
    @property
    def stations(self) -> Sequence[tuple[str, bool]]: ...

    @property
    def faults(self) -> tuple[str, ...]: ...

    def buzz(self, pulses: Mapping[str, int], seconds: float) -> None: ...


class Seats:
    def __init__(self, hardware: Hardware) -> None:
        # Each station that is plugged in, by name, and whether it has a buzzer.
        self.stations: Mapping[str, bool] = dict(hardware.stations)
        self.stations_down: frozenset[str] = frozenset()
        self._hardware = hardware
        self._seats: Mapping[str, int] = {}
        self._presses: list[Press] | None = None

    @property
    def faults(self) -> tuple[str, ...]:
        return self._hardware.faults

    @property
    def with_a_button(self) -> frozenset[int]:
        """The seats whose station is plugged in."""
        return frozenset(seat for station, seat in self._seats.items() if station in self.stations)

    @property
    def holding_down(self) -> frozenset[int]:
        """The seats whose button is down now."""
        return frozenset(self._seats[name] for name in self.stations_down if name in self._seats)

    def assign(self, stations: Sequence[str]) -> None:
        """Says whose each station is, from seat 1."""
        self._seats = {station: seat for seat, station in enumerate(stations, 1)}

    def buzz(self, patterns: Mapping[str, Buzz], seconds: float) -> None:
        """Starts these stations' buzzers together, and stops all others. They end by themselves."""
        self._hardware.buzz(patterns, seconds)

    @contextmanager
    def presses(self) -> Iterator[Sequence[Press]]:
        """Collects the presses that arrive during the block."""
        self._presses = []
        try:
            yield self._presses
        finally:
            self._presses = None

    def on_button(self, station: str, down: bool, at: float) -> None:
        """Notes a button's edge.

        `at` is minus infinity for one that was found down, and so was never pressed.
        """
        self.stations_down = self.stations_down - {station} | ({station} if down else set())
        if down and self._presses is not None and station in self.stations and at > -math.inf:
            self._presses.append(Press(at, self._seats.get(station, UNCLAIMED), station))

    def on_plug(self) -> None:
        """Notes that a pod has come or gone."""
        self.stations = dict(self._hardware.stations)
