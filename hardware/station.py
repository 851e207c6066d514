"""A station is the hardware at one seat: a button of any kind, and perhaps a buzzer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

# Called on the event loop with a station's name, whether its button is down, and since when.
Report = Callable[[str, bool, float], None]


class Station(NamedTuple):
    name: str  # like "GPIO5", "key 2" or "pod e661 seat 3"
    has_buzzer: bool


@dataclass(frozen=True)
class Wiring:
    """A station in the config: a pin or a key for its button, and a pin for its buzzer."""

    button: int | str
    buzzer: int | None = None

    @property
    def name(self) -> str:
        return f"GPIO{self.button}" if isinstance(self.button, int) else f"key {self.button}"


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...
