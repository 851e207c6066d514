"""The table as everyone knows it, and what the party game's views share."""

from dataclasses import dataclass
from enum import Enum, auto

from kiosk.engine.views import Topic, View
from kiosk.party.text import help


class PartyAct(Enum):
    ADD = auto()
    CLEAR = auto()
    RENAME = auto()
    SWAP = auto()
    REMOVE = auto()
    HEARING = auto()
    NEEDS_TIME = auto()
    OPTIONS = auto()
    SHAPE = auto()
    EVEN_OUT = auto()
    SWITCH_ALL = auto()
    SHOW_SIDE = auto()
    PHONES = auto()
    HOTSPOT = auto()
    NO_PHONES = auto()
    BURN = auto()
    BET = auto()
    THE_DOG = auto()
    RULES = auto()
    MORE_TIME = auto()
    ABSTAIN = auto()
    VOTE_AGAIN = auto()
    TALLIES = auto()
    REPEAT = auto()
    LEAVE = auto()
    PEEKED = auto()
    GIVE_UP = auto()
    AGAIN = auto()
    RESEAT = auto()
    BY_TOUCH = auto()


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    out: bool = False
    infected: bool = False  # only once the whole table has been shown
    tied: bool = False
    cleared_on: int = 0  # the day of their last clean test
    moved_to: int = 0  # another seat's chair
    own_emblem: int = 0  # in place of the seat's

    @property
    def chair(self) -> int:
        return self.moved_to or self.number

    @property
    def emblem(self) -> int:
        return self.own_emblem or self.number


@dataclass(frozen=True)
class Ring:
    """The table as everyone knows it."""

    seats: tuple[Seat, ...]
    day: int = 0
    infected: int = 0
    last_chance: bool = False
    rules: help.TableRules | None = None  # in a game that is on

    def __getitem__(self, number: int) -> Seat:
        return self.seats[number - 1]

    @property
    def living(self) -> tuple[int, ...]:
        """The seats that are still in, clockwise."""
        return tuple(s.number for s in sorted(self.seats, key=lambda s: s.chair) if not s.out)


@dataclass(frozen=True)
class Arrow:
    """One seat's choice of another."""

    source: int
    target: int
    by_infected: bool = False


class InGame(View):
    pausable = True


class AtRing(InGame):
    ring: Ring

    @property
    def about(self) -> Topic | None:
        topic = self.subject
        return (
            topic._replace(brief=help.brief(self.ring.rules))
            if topic and self.ring.rules
            else topic
        )

    @property
    def subject(self) -> Topic | None:
        """Its help, before this table's own rules are put under it."""
        return self.topic


class Notice(AtRing):
    """Something for the whole table to hear: a rule, a role, an event, or whose turn it is."""

    topic = help.NEWS
    varies_by = ("eyebrow",)

    eyebrow: str
    headline: str
    detail: str
    lit: tuple[int, ...] = ()

    @property
    def scene(self) -> object:
        return Notice, self.headline
