"""The builder's TOML file, which describes the box. What players choose is in the store."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any

import msgspec

from hardware import keys, plan
from hardware.pins import PinError, gpio_number
from hardware.station import Wiring
from kiosk import textfile
from kiosk.engine.forms import TOML
from kiosk.errors import BadInput, quoted, unknown
from kiosk.games import games
from kiosk.phones.network.reach import PORT, PhonesConfig, is_local

MAX_BYTES = 64 * 1024
# The Fetch standard's "bad ports", from which a browser loads no page.
BAD_PORTS = {1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6679, 6697, 10080}
BAD_PORTS |= set(range(6665, 6670))

_DOT = re.compile(r"[^.\s]\s*\.")  # as between the parts of a key

_Pixels = Annotated[int, msgspec.Meta(ge=240, le=4096)]


class _Screen(msgspec.Struct):
    width: _Pixels = 800
    height: _Pixels = 480
    fullscreen: bool = False


class _Sound(msgspec.Struct):
    device: str | None = None
    lines: str | None = None


class _Phones(msgspec.Struct):
    allowed: bool = True
    address: Any = None
    port: Annotated[int, msgspec.Meta(ge=1024, le=65535)] = PORT  # a lower one needs root


@dataclass(frozen=True)
class Config:
    seats: tuple[Wiring, ...] = ()
    size: tuple[int, int] = (800, 480)
    fullscreen: bool = False
    sound_device: str | None = None
    own_lines: Path | None = None
    games: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # their own tables
    pods: tuple[str, ...] = ()  # ports to watch, besides those that are found
    warnings: tuple[str, ...] = ()
    error: str | None = None  # why these are the defaults, and not what the file says
    phones: PhonesConfig = field(default_factory=PhonesConfig)


def read(path: Path) -> Config:
    with _at(str(path)):
        specs = {name: spec for name, spec in games().specs.items() if spec.has_config}
        text = textfile.read(path, MAX_BYTES)
        top = TOML.known_keys(_parse(text), ["seat", "screen", "sound", "phones", *specs, "pod"])
        seats, pods = _read_seats(_tables(top, "seat")), _read_pods(_tables(top, "pod"))
        with _at("[screen]"):
            screen = TOML.read(_Screen, top.get("screen", {}))
        with _at("[sound]"):
            sound = TOML.read(_Sound, top.get("sound", {}))
            own_lines = _folder(path, sound.lines) if sound.lines else None
        with _at("[phones]"):
            phones = _check_phones(TOML.read(_Phones, top.get("phones", {})))
        of_games = {}
        for name in specs.keys() & top.keys():
            with _at(f"[{name}]"):
                of_games[name] = specs[name].load().read_config(top[name])
    warnings = tuple(f"{path}: {warning}" for warning in plan.warnings(seats))
    size = screen.width, screen.height
    return Config(
        seats,
        size,
        screen.fullscreen,
        sound.device,
        own_lines,
        of_games,
        pods,
        warnings,
        phones=phones,
    )


def _parse(text: str) -> dict[str, Any]:
    # tomllib's memory grows with the square of a dotted key's depth, so that is counted first.
    for line in text.split("\n"):
        if not line.lstrip().startswith("#") and len(_DOT.findall(line)) > textfile.MAX_NESTING:
            raise BadInput(textfile.TOO_DEEP)
    try:
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            tables = tomllib.loads(textfile.straighten_quotes(text))
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+)", str(error))
        line = f": {quoted(text.split(chr(10))[int(at[1]) - 1])}" if at else ""
        raise BadInput(f"this is not TOML: {error}{line}") from None
    except RecursionError:
        raise BadInput(textfile.TOO_DEEP) from None
    except ValueError:
        raise BadInput("a number has too many digits") from None
    textfile.check_nesting(tables)
    return tables


def _tables(top: dict[str, Any], key: str) -> list[object]:
    tables = top.get(key, [])
    if not isinstance(tables, list):
        raise BadInput(f"write each {key} as [[{key}]], with two pairs of brackets")
    return tables


def _read_seats(tables: list[object]) -> tuple[Wiring, ...]:
    owners: dict[int | str, str] = {}
    seats = []
    for number, table in enumerate(tables, 1):
        with _at(f"seat {number}"):
            seat = TOML.known_keys(table, ["button", "key", "buzzer"])
            if "button" in seat and "key" in seat:
                raise BadInput("give it a 'button' or a 'key', not both")
            if "button" not in seat and "key" not in seat:
                raise BadInput("'button' is missing; give a pin, like `button = 5`, or a `key`")
            button = _key(seat["key"]) if "key" in seat else _pin("button", seat["button"])
            buzzer = _pin("buzzer", seat["buzzer"]) if "buzzer" in seat else None
            for part, used in (("button", button), ("buzzer", buzzer)):
                if used in owners and used is not None:
                    raise BadInput(f"{Wiring(used).name} is already {owners[used]}")
                if used is not None:
                    owners[used] = f"the {part} of seat {number}"
            seats.append(Wiring(button, buzzer))
    return tuple(seats)


def _read_pods(tables: list[object]) -> tuple[str, ...]:
    ports = []
    for number, table in enumerate(tables, 1):
        with _at(f"pod {number}"):
            port = TOML.known_keys(table, ["port"]).get("port")
            if not isinstance(port, str) or not port.startswith("/") or "\0" in port:
                raise BadInput(f"'port' must be a path like \"/dev/ttyACM0\", not {quoted(port)}")
            ports.append(port)
    return tuple(ports)


def _check_phones(phones: _Phones) -> PhonesConfig:
    if phones.port in BAD_PORTS:
        raise BadInput(f"'port' can't be {phones.port}, which browsers refuse; try {PORT}")
    address = None if phones.address is None else _address(phones.address)
    return PhonesConfig(phones.allowed, address, phones.port)


def _address(value: object) -> str:
    try:
        address = IPv4Address(str(value).strip())
    except ValueError:
        raise BadInput(f"'address' must be like \"192.168.1.20\", not {quoted(value)}") from None
    if not is_local(address):
        raise BadInput(f"'address' must be private, link-local or loopback, and {address} is not")
    return str(address)


def _folder(config: Path, written: str) -> Path:
    with suppress(OSError, RuntimeError, ValueError):  # too long, no such user, or a NUL
        if (folder := config.parent / Path(written).expanduser()).is_dir():
            return folder
    raise BadInput(f"'lines' must be a folder, and there is none at {quoted(written)}")


def _key(value: object) -> str:
    name = keys.key_name(str(value))
    if not name:
        raise BadInput(unknown("key", value, ["a letter", "a digit", "joy1", *keys.NAMED]))
    return name


def _pin(part: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise BadInput(f'{part!r} must be a pin, like 5 or "GPIO5", not {quoted(value)}')
    try:
        return gpio_number(value)
    except PinError as error:
        raise BadInput(f"{part}: {error}") from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
