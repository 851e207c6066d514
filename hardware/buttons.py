"""A button for each seat, between a GPIO pin and ground."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from hardware.debounce import QUIET, Debouncer
from hardware.pins import PinError, real_factory


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...


class Buttons:
    def __init__(
        self,
        pins: Sequence[int],
        report: Callable[[int, bool, float], None],
        clock: Clock,
        factory: Any = None,
    ) -> None:
        """Calls `report(seat, down, at)` on the event loop, with `at` by `clock`.

        Seat 1 is on the first of `pins`. With no `factory`, they are the Pi's real ones.
        """
        self._buttons: list[_Button] = []
        for seat, pin in enumerate(pins, 1):
            try:
                factory = factory or real_factory()
                self._buttons.append(_Button(factory, pin, partial(report, seat), clock))
            except Exception as error:  # each pin library has errors of its own
                self.close()
                raise PinError(
                    f"GPIO{pin}, the button of seat {seat}, can't be opened ({error})."
                    f" {_fix(error, has_factory=factory is not None)}"
                ) from None

    def close(self) -> None:
        while self._buttons:
            self._buttons.pop().close()


class _Button:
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


def _fix(error: Exception, has_factory: bool) -> str:
    if has_factory:
        return (
            "Stop any other program that uses it, switch off the interface that holds it"
            " (I2C, SPI or serial, in raspi-config), or move the button to a free pin."
        )
    elsewhere = "On any other computer, take the [[seat]] tables out of the config."
    if isinstance(error, ImportError | AttributeError):
        return f"On a Pi, start with ./run, which installs python3-lgpio. {elsewhere}"
    return f"On a Pi, run `sudo adduser $USER gpio`, and log in again. {elsewhere}"
