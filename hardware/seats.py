"""One interface to every button and buzzer, whether it is on a pin, a key or a pod."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar

from hardware.button import PinButton
from hardware.motor import Motor
from hardware.pins import PinError, real_factory
from hardware.pod.ports import Pods, picos
from hardware.station import Clock, Report, Station, Wiring

Device = TypeVar("Device", PinButton, Motor)


class SeatHardware:
    def __init__(
        self,
        wirings: Sequence[Wiring],
        clock: Clock,
        *,
        factory: Any = None,
        ports: Sequence[str] = (),
        find_pods: Callable[[], Iterable[str]] = picos,
    ) -> None:
        """With no `factory`, the pins are the Pi's real ones. Every motor starts off."""
        self.on_button: Report = lambda station, down, at: None
        self.on_change: Callable[[], None] = lambda: None
        self._wirings = wirings
        self._clock = clock
        self._factory = factory
        self._motors: dict[str, Motor] = {}
        self._keys_down: set[str] = set()
        with ExitStack() as self._opening:
            for seat, wiring in enumerate(wirings, 1):
                if wiring.buzzer is not None:
                    motor = partial(Motor, clock=clock)
                    self._motors[wiring.name] = self._open(
                        motor, wiring.buzzer, f"buzzer of seat {seat}"
                    )
                if isinstance(wiring.button, int):
                    button = partial(
                        PinButton, report=partial(self._report, wiring.name), clock=clock
                    )
                    self._open(button, wiring.button, f"button of seat {seat}")
            self._pods = Pods(ports, self._report, lambda: self.on_change(), clock, find_pods)
            self._opening.callback(self._pods.close)
            self._open_parts = self._opening.pop_all()

    @property
    def stations(self) -> tuple[Station, ...]:
        """Those in the config, in its order, and then those of the pods that are plugged in."""
        wired = (Station(wiring.name, wiring.buzzer is not None) for wiring in self._wirings)
        return (*wired, *self._pods.stations)

    @property
    def faults(self) -> tuple[str, ...]:
        return self._pods.faults

    def on_key(self, key: str, down: bool) -> None:
        """Any key is reported, so that a maker can learn what an encoder's buttons are called."""
        if down != (key in self._keys_down):  # a key that repeats is not pressed again
            self._keys_down ^= {key}
            self._report(Wiring(key).name, down, self._clock.time())

    def buzz(self, pulses: Mapping[str, int], seconds: float) -> None:
        """Starts these together, and stops all others. Each ends by itself."""
        self._pods.buzz(pulses, seconds)
        start = self._clock.time()
        for name, motor in self._motors.items():
            motor.buzz(pulses.get(name, 0), start, seconds)

    def close(self) -> None:
        self._open_parts.close()

    def _report(self, station: str, down: bool, at: float) -> None:
        self.on_button(station, down, at)

    def _open(self, kind: Callable[[Any, int], Device], pin: int, purpose: str) -> Device:
        try:
            self._factory = self._factory or real_factory()
            device = kind(self._factory, pin)
        except Exception as error:  # each pin library has errors of its own
            fix = _how_to_mend(error, has_factory=self._factory is not None)
            raise PinError(f"GPIO{pin}, the {purpose}, can't be opened ({error}). {fix}") from None
        self._opening.callback(device.close)
        return device


def _how_to_mend(error: Exception, has_factory: bool) -> str:
    if has_factory:
        return (
            "Stop any other program that uses it, switch off the interface that holds it"
            " (I2C, SPI or serial, in raspi-config), or move it to a free pin."
        )
    elsewhere = "On any other computer, take the [[seat]] tables out of the config."
    if isinstance(error, ImportError | AttributeError):
        return f"On a Pi, start with ./run, which installs lgpio. {elsewhere}"
    if isinstance(error, PermissionError):
        return f"On a Pi, run `sudo adduser $USER gpio`, and log in again. {elsewhere}"
    return f"On a Pi, please report this, with what `thing-kiosk doctor` prints. {elsewhere}"
