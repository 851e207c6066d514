"""A button between a GPIO pin and ground."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from hardware.debounce import QUIET, Debouncer
from hardware.station import Clock, Timer


class PinButton:
    """Calls `report(down, at)` on the event loop, with `at` by the given clock."""

    def __init__(
        self, factory: Any, pin: int, report: Callable[[bool, float], None], clock: Clock
    ) -> None:
        from gpiozero import InputDevice

        self._factory = factory
        self._clock = clock
        self._loop = asyncio.get_running_loop()
        self._debouncer = Debouncer(report)
        self._timer: Timer | None = None
        self._device = InputDevice(pin, pull_up=True, pin_factory=factory)
        self._device.pin.edges = "both"
        self._device.pin.when_changed = self._on_pin_thread
        if self._device.is_active:
            self._on_edge(True, clock.time())

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._device.pin.when_changed = None
        self._device.close()

    def _on_pin_thread(self, ticks: float, level: int) -> None:
        # One exception here would end the thread, and every button with it.
        at = self._clock.time() - self._factory.ticks_diff(self._factory.ticks(), ticks)
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._on_edge, not level, at)

    def _on_edge(self, down: bool, at: float) -> None:
        if self._device.closed:
            return
        if self._timer:
            self._timer.cancel()
        self._debouncer.edge(down, at)
        self._timer = self._clock.call_at(self._debouncer.settles_at, self._on_quiet)

    def _on_quiet(self, *, edge_is_overdue: bool = False) -> None:
        down = bool(self._device.is_active)
        if down == self._debouncer.level:
            self._debouncer.settle()
        elif edge_is_overdue:
            self._on_edge(down, self._clock.time())  # it was lost, so trust the pin
        else:
            # The pin has moved again. Its edge is on its way, and says when.
            later = partial(self._on_quiet, edge_is_overdue=True)
            self._timer = self._clock.call_at(self._clock.time() + 10 * QUIET, later)
