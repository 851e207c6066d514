"""What passes between a host and the screen: views go out, and touches come back.

A view holds only what may be seen at that moment. These are the ones that belong to no one game.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar


class Act(Enum):
    GO = auto()  # the one thing to do next
    BACK = auto()
    PAUSE = auto()
    PICK = auto()  # with a seat or a name
    RESUME = auto()
    TYPE = auto()  # with a letter
    ERASE = auto()
    SHIFT = auto()
    SYMBOLS = auto()
    DONE = auto()
    HARDWARE = auto()
    SETTINGS = auto()
    FAULTS = auto()


@dataclass(frozen=True)
class Touch:
    act: Enum
    number: int = 0
    text: str = ""


@dataclass(frozen=True)
class View:
    pausable: ClassVar[bool] = False

    @property
    def scene(self) -> object:
        """Views of one scene ask the same question. A touch never carries into the next scene."""
        return type(self)


@dataclass(frozen=True)
class Offer:
    title: str
    detail: str


@dataclass(frozen=True)
class Home(View):
    games: tuple[Offer, ...]
    resume: str | None
    faults: tuple[str, ...]


@dataclass(frozen=True)
class Confirm(View):
    question: str
    detail: str
    yes: str
    no: str = "Back"


@dataclass(frozen=True)
class Keyboard(View):
    prompt: str
    text: str = ""
    remembered: tuple[str, ...] = ()
    problem: str = ""
    capitals: bool = True
    symbols: bool = False
    offers_next: bool = False


@dataclass(frozen=True)
class Option:
    label: str
    value: str


@dataclass(frozen=True)
class OptionList(View):
    """A touch on an option is PICK, with its index."""

    title: str
    options: tuple[Option, ...]
    help: str
    go: str
    back: str | None = "Back"

    @property
    def scene(self) -> object:
        return OptionList, self.title


@dataclass(frozen=True)
class Lamp:
    name: str
    is_down: bool
    was_heard: bool
    has_buzzer: bool
    is_a_seat: bool


@dataclass(frozen=True)
class Bench(View):
    lamps: tuple[Lamp, ...]
    faults: tuple[str, ...]


@dataclass(frozen=True)
class Faults(View):
    faults: tuple[str, ...]
