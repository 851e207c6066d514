"""What passes between a host and a phone. A phone is sent its own seat's view, and nothing else.

The page knows no game. It draws these fields, from the top down, and leaves out the empty ones.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kiosk.engine.emblems import Shape


class Choice(NamedTuple):
    seat: int
    name: str


class Listing(NamedTuple):
    """Something to look up, folded away under its title."""

    title: str
    rows: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    """All that depends on a secret. It shows only under a thumb."""

    is_infected: bool  # which face it has
    title: str
    lines: tuple[str, ...]
    picture: Shape = ()  # beside the face


@dataclass(frozen=True)
class PhoneView:
    name: str  # its owner's
    title: str
    detail: str = ""
    is_dark: bool = False  # and so its owner's picks show only on the card
    choices: tuple[Choice, ...] = ()
    picks: int = 1  # at most
    cast: str = ""  # a key that makes the picks final
    abstain: str = ""  # a key that casts no pick
    switch: str = ""  # a key that is on or off
    leave: str = ""  # a key that gives the seat up
    cover: str = ""  # what lies over the card
    listings: tuple[Listing, ...] = ()
    card: Card | None = None
    seated: tuple[str, ...] = ()  # every name that the card might hold, to leave room for


@dataclass(frozen=True)
class Answer:
    """All that a seat has done about the question that it is being asked."""

    picks: tuple[int, ...] = ()
    is_cast: bool = False
    is_on: bool = False
    has_looked: bool = False  # under the cover


@dataclass(frozen=True)
class Picture:
    """The story of the last game that was finished."""

    name: str
    is_shown: bool  # or else the page only keeps it, to be saved


@dataclass(frozen=True)
class Frame:
    """A view, as one phone is to show it now."""

    view: PhoneView
    question: int = 0  # which an answer must quote. 0: nothing is being asked.
    seconds_left: float | None = None  # since a phone's own clock can't be trusted
    answer: Answer = Answer()
    seat: int = 0  # its own
    emblems: tuple[int, ...] = ()  # each seat's. Without them, they go by the seats' numbers.
    picture: Picture | None = None

    def emblem_of(self, seat: int) -> int:
        return self.emblems[seat - 1] if self.emblems else seat


class Refusal(StrEnum):
    WRONG_CODE = "wrong_code"
    NOT_JOINING = "not_joining"
    BAD_NAME = "bad_name"
    UNKNOWN_TOKEN = "unknown_token"
    NOT_OFFERED = "not_offered"
    ALREADY_CAST = "already_cast"
    MALFORMED = "malformed"
    TOO_MANY = "too_many"


class Refused(Exception):
    def __init__(self, reason: Refusal, words: str = "") -> None:
        """`words` say more than the reason does, for the guest."""
        super().__init__(reason)
        self.reason = reason
        self.words = words
