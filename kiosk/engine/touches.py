"""What a touch on the screen can mean. A host gets one of these as the answer to a view."""

from dataclasses import dataclass
from enum import Enum, auto


class Act(Enum):
    """The plain keys that any screen can have. Each game has an enum of its own besides."""

    GO = auto()  # the one thing to do next
    BACK = auto()
    NO = auto()
    PAUSE = auto()
    HELP = auto()
    LANGUAGE = auto()
    RESUME = auto()
    ERASE = auto()
    SHIFT = auto()
    SYMBOLS = auto()
    DONE = auto()
    HARDWARE = auto()
    CHECK = auto()
    SETTINGS = auto()
    TERMINAL = auto()  # by a real keyboard, for a box whose touchscreen has failed
    FAULTS = auto()
    HISTORY = auto()
    RECAP = auto()
    HEAR = auto()
    RESPELL = auto()
    DELETE = auto()


@dataclass(frozen=True)
class OnSeat:
    """A touch on a player's name."""

    seat: int


@dataclass(frozen=True)
class OnItem:
    """A touch on one of a view's options, cards or rows, by its index unless the view says so."""

    number: int


@dataclass(frozen=True)
class OnKey:
    """A touch on a key or a tab that the view has named."""

    name: str


@dataclass(frozen=True)
class OnUnfinished:
    """A touch on the key that resumes one of the unfinished games."""

    index: int


@dataclass(frozen=True)
class Typed:
    letter: str


@dataclass(frozen=True)
class SeatKey:
    """A real key that would have typed, were it not a seat's button."""

    name: str


@dataclass(frozen=True)
class Flip:
    """A touch on a key that goes on by that many pages, or back if they are negative."""

    pages: int


Touch = Enum | OnSeat | OnItem | OnKey | OnUnfinished | Typed | SeatKey | Flip
