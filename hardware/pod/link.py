"""The box's side of the conversation with one pod. It does no input or output of its own."""

import random
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from hardware.pod import protocol
from hardware.pod.protocol import Edge, PodHello, Pong

PING_EVERY = 0.25
MISSED_PINGS = 6  # counted rather than timed, so that a stall of our own loses no pod

_OLDEST_EDGE = 5.0
_CLOCK_ERROR = 0.25  # how far into the future an edge may seem to lie


class _ClockReading(NamedTuple):
    """One comparison of the two clocks. The shortest round trip gives the best."""

    round_trip: float
    time: float
    tick: int


class PodLink:
    def __init__(
        self, write: Callable[[bytes], None], report: Callable[[int, bool, float], None]
    ) -> None:
        """Calls `report(seat, down, seconds ago)` for each change of a button."""
        self.hello: PodHello | None = None
        self.fault: str | None = None
        self._write = write
        self._report = report
        self._parser = protocol.Parser()
        self._pings: dict[int, float] = {}
        self._readings: deque[_ClockReading] = deque(maxlen=16)
        self._held: set[int] = set()

    @property
    def is_up(self) -> bool:
        return bool(self._readings)

    def receive(self, data: bytes, now: float) -> None:
        for message in self._parser.feed(data):
            if isinstance(message, PodHello):
                self._greet(message, now)
            elif isinstance(message, Pong):
                self._compare_clocks(message, now)
            elif self.is_up:
                self._pass_on(message, now)

    def ping(self, now: float) -> None:
        """Call every `PING_EVERY`. Nothing is written to a device that hasn't said hello."""
        if len(self._pings) >= MISSED_PINGS:
            self.drop()
        if self.hello and not self.fault:
            number = random.getrandbits(24)  # so that no stale line can pass for the answer
            self._pings[number] = now
            self._write(protocol.line("PING", number))

    def buzz(self, pulses: Mapping[int, int], seconds: float) -> None:
        if self.hello and self.is_up:
            each = "".join(str(pulses.get(seat, 0)) for seat in range(1, self.hello.seats + 1))
            self._write(protocol.line("BUZZ", round(seconds * 1000), each))

    def drop(self) -> None:
        self._pings.clear()
        self._readings.clear()
        while self._held:
            self._report(self._held.pop(), False, 0)

    def _greet(self, hello: PodHello, now: float) -> None:
        if hello == self.hello and self._pings and not self.is_up:
            self._write(protocol.line("HI", protocol.VERSION))  # it has been greeted, and is slow
            return
        self.drop()  # it has restarted, so its clock has too
        self.hello, self.fault = hello, None
        if hello.version != protocol.VERSION or not 1 <= hello.seats <= protocol.MOST_SEATS:
            self.fault = (
                f"Pod {hello.identity} has firmware of version {hello.version} for {hello.seats}"
                f" seats, and the box needs version {protocol.VERSION}. Run `thing-kiosk flash-pod`"
            )
            return
        self._write(protocol.line("HI", protocol.VERSION))
        self.ping(now)

    def _compare_clocks(self, pong: Pong, now: float) -> None:
        sent = self._pings.get(pong.number)
        if sent is None or not self.hello:
            return
        self._pings = {number: at for number, at in self._pings.items() if at > sent}
        self._readings.append(_ClockReading(now - sent, (sent + now) / 2, pong.tick))
        # A button that is down with no edge to say when is held, but was never pressed.
        for seat in sorted(pong.held ^ self._held):
            if seat <= self.hello.seats:
                self._held ^= {seat}
                self._report(seat, seat in pong.held, float("inf"))

    def _pass_on(self, edge: Edge, now: float) -> None:
        best = min(self._readings)
        age = now - best.time - protocol.seconds_between(best.tick, edge.tick)
        is_a_seat = self.hello and 1 <= edge.seat <= self.hello.seats
        is_a_change = edge.down != (edge.seat in self._held)
        if is_a_seat and is_a_change and -_CLOCK_ERROR < age < _OLDEST_EDGE:
            self._held ^= {edge.seat}
            self._report(edge.seat, edge.down, max(age, 0))
