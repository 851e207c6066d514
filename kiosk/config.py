"""The builder's TOML file, which describes the box. What players choose is in the store."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hardware.pins import PinError, gpio_number
from kiosk import textfile
from kiosk.coop.rulebook import read_numbers
from kiosk.coop.rules import numbers
from kiosk.errors import BadInput, quoted, unknown
from kiosk.record import true_or_false, whole_number

MAX_BYTES = 64 * 1024
SMALLEST_SCREEN, LARGEST_SCREEN = 240, 4096


@dataclass(frozen=True)
class Config:
    buttons: tuple[int, ...] = ()  # BCM numbers, from seat 1 clockwise
    size: tuple[int, int] = (800, 480)
    fullscreen: bool = False
    sound_device: str | None = None
    coop: Mapping[str, Any] = field(default_factory=dict)  # numbers of the owner's own
    warnings: tuple[str, ...] = ()


def read(path: Path) -> Config:
    with _at(str(path)):
        top = _table(
            _parse(textfile.read(path, MAX_BYTES)), ["seat", "screen", "sound", "coop", "pod"]
        )
        if "pod" in top:
            raise BadInput("[[pod]]: this version can't use pods; give each [[seat]] a button")
        buttons, buzzers = _read_seats(top.get("seat", []))
        with _at("[screen]"):
            screen = _table(top.get("screen", {}), ["width", "height", "fullscreen"])
            width, height = Config.size
            size = _pixels(screen, "width", width), _pixels(screen, "height", height)
            fullscreen = true_or_false("'fullscreen'", screen.get("fullscreen", False))
        with _at("[sound]"):
            device = _table(top.get("sound", {}), ["device"]).get("device")
            if not isinstance(device, str | None):
                raise BadInput(f"'device' must be a name in quotes, not {quoted(device)}")
        with _at("[coop]"):
            coop = _table(top.get("coop", {}), numbers.defaults())
            for difficulty in numbers.DIFFICULTIES:
                checked = read_numbers(coop, difficulty)
            coop = {key: getattr(checked, key) for key in coop}
    unused = f"{path}: this version doesn't drive buzzers, so sides are told on the screen"
    return Config(buttons, size, fullscreen, device, coop, (unused,) if buzzers else ())


def _parse(text: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(textfile.straighten_quotes(text))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"this is not TOML: {error}") from None
    except (RecursionError, ValueError):
        raise BadInput("a value is nested too deeply, or has too many digits") from None


def _read_seats(tables: object) -> tuple[tuple[int, ...], tuple[int, ...]]:
    if not isinstance(tables, list):
        raise BadInput("write each seat as [[seat]], with two pairs of brackets")
    owners: dict[int, str] = {}
    pins: dict[str, list[int]] = {"button": [], "buzzer": []}
    for number, table in enumerate(tables, 1):
        with _at(f"seat {number}"):
            seat = _table(table, [*pins, "key"])
            if "key" in seat:
                raise BadInput("this version can't use keys as buttons; give it a `button` pin")
            if "button" not in seat:
                raise BadInput("'button' is missing; give its pin, like `button = 5`")
            for part, value in seat.items():
                pin = _pin(part, value)
                if pin in owners:
                    raise BadInput(f"GPIO{pin} is already {owners[pin]}")
                owners[pin] = f"the {part} of seat {number}"
                pins[part].append(pin)
    return tuple(pins["button"]), tuple(pins["buzzer"])


def _pin(part: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise BadInput(f'{part!r} must be a pin, like 5 or "GPIO5", not {quoted(value)}')
    try:
        return gpio_number(value)
    except PinError as error:
        raise BadInput(f"{part}: {error}") from None


def _pixels(screen: dict[str, Any], key: str, default: int) -> int:
    pixels = whole_number(repr(key), screen.get(key, default))
    if not SMALLEST_SCREEN <= pixels <= LARGEST_SCREEN:
        raise BadInput(f"{key!r} must be {SMALLEST_SCREEN} to {LARGEST_SCREEN}, not {pixels}")
    return pixels


def _table(value: object, keys: Iterable[str]) -> dict[str, Any]:
    """A table with its keys in lower case, all of them known."""
    if not isinstance(value, dict):
        raise BadInput(f"this must be a table of `key = value` lines, not {quoted(value)}")
    table: dict[str, Any] = {}
    for written, item in value.items():
        key = written.lower()
        if key not in keys:
            raise BadInput(unknown("key", written, keys))
        if key in table:
            # TOML keeps no order between [[seat]] and [[Seat]], so they can't be merged.
            raise BadInput(f"{key!r} is spelt in two ways; write it in lower case throughout")
        table[key] = item
    return table


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
