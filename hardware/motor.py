"""A vibration motor on a GPIO pin, through a driver."""

from typing import Any

from hardware.station import Clock, Timer


class Motor:
    def __init__(self, factory: Any, pin: int, clock: Clock) -> None:
        from gpiozero import OutputDevice

        self._device = OutputDevice(pin, initial_value=False, pin_factory=factory)
        self._clock = clock
        self._timers: list[Timer] = []

    def buzz(self, pulses: int, start: float, seconds: float) -> None:
        """In place of any other pattern. One pulse is steady, and none is off.

        Pulses and gaps are equally long, so every pattern starts and ends with the rest.
        """
        while self._timers:
            self._timers.pop().cancel()
        self._device.value = pulses > 0
        parts = 2 * pulses - 1
        for part in range(1, parts + 1):
            switch = self._device.off if part % 2 else self._device.on
            self._timers.append(self._clock.call_at(start + seconds * (part / parts), switch))

    def close(self) -> None:
        self.buzz(0, 0, 0)
        self._device.close()
