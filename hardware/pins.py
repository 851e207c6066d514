"""The Pi's header: what its pins are called, and the library that reaches them."""

import contextlib
import os
import tempfile
from functools import cache
from typing import Any

_A_40_PIN_BOARD = 0xA02082  # every Pi since the B+ has this header


class PinError(Exception):
    """The message names the pin and the fix."""


def gpio_number(name: int | str) -> int:
    """The BCM number of a pin, named in any way that gpiozero knows: 5, "GPIO5", "BOARD29"."""
    written = name if isinstance(name, int) else "".join(name.upper().split())
    for block, pin in _board().find_pin(written):
        if block.name == "J8" and pin.name.startswith("GPIO"):
            return int(pin.name.removeprefix("GPIO"))
        raise PinError(f"pin {name!r} is {pin.name}, not a GPIO pin")
    raise PinError(f'there is no pin {name!r}; use 0 to 27, or a name like "GPIO5" or "BOARD29"')


def header() -> dict[int, str]:
    """What each of the 40 pins is, by its place: "GPIO5", "GND", "3V3"."""
    return {number: pin.name for number, pin in _board().headers["J8"].pins.items()}


def real_factory() -> Any:
    """gpiozero's pin factory: lgpio, unless GPIOZERO_PIN_FACTORY asks for another by name.

    gpiozero's own default would fall back through other libraries with only a warning.
    """
    if os.environ.get("GPIOZERO_PIN_FACTORY"):
        from gpiozero import Device

        Device.ensure_pin_factory()
        return Device.pin_factory
    # Importing lgpio makes a pipe in the working directory, and crashes if it can't.
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory()


def mock_factory() -> Any:
    from gpiozero.pins.mock import MockFactory

    return MockFactory()


@cache
def _board() -> Any:
    from gpiozero.pins.pi import PiBoardInfo

    return PiBoardInfo.from_revision(_A_40_PIN_BOARD)
