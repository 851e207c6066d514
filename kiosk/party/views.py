"""What the party game shows. Only `Look`, `Drum` and `Taken` can hold a secret."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from kiosk.views import View


class PartyAct(Enum):
    ADD = auto()
    CLEAR = auto()
    RENAME = auto()
    MOVE = auto()  # with the number of seats, clockwise
    REMOVE = auto()
    HEARING = auto()
    SHOW_SIDE = auto()
    MORE_TIME = auto()
    ABSTAIN = auto()
    VOTE_AGAIN = auto()
    TALLIES = auto()  # with which one, from 1; or 0 for the latest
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


@dataclass(frozen=True)
class Ring:
    """The table as everyone knows it."""

    seats: tuple[Seat, ...]
    day: int = 0
    infected: int = 0
    last_chance: bool = False

    def __getitem__(self, number: int) -> Seat:
        return self.seats[number - 1]

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(seat.number for seat in self.seats if not seat.out)


# Before a game


@dataclass(frozen=True)
class Seating(View):
    ring: Ring
    note: str
    is_enough: bool
    is_full: bool


@dataclass(frozen=True)
class SeatMenu(View):
    seat: Seat
    hard_of_hearing: bool
    note: str
    is_full: bool


@dataclass(frozen=True)
class Claim(View):
    ring: Ring
    seat: int
    problem: str

    @property
    def scene(self) -> object:
        return Claim, self.seat


@dataclass(frozen=True)
class Rehearsal(View):
    ring: Ring
    headline: str
    is_over: bool

    @property
    def scene(self) -> object:
        return Rehearsal, self.is_over


# During one


@dataclass(frozen=True)
class InGame(View):
    pausable: ClassVar[bool] = True


@dataclass(frozen=True)
class AtRing(InGame):
    ring: Ring


@dataclass(frozen=True)
class Story(AtRing):
    headline: str
    page: int
    pages: int


@dataclass(frozen=True)
class Dusk(AtRing):
    headline: str
    warning: str


@dataclass(frozen=True)
class EyesShut(InGame):
    pass


@dataclass(frozen=True)
class InfectedAwake(AtRing):
    instruction: str


@dataclass(frozen=True)
class Sweep(AtRing):
    at_night: bool
    seat: int | None  # None before the first beat, and after the last


@dataclass(frozen=True)
class Look(InGame):
    """One seat's slot in a lap."""

    seat: Seat
    seats: int
    infected: bool | None  # None until the seat's button is held
    taken: Seat | None
    choices: tuple[Seat, ...]
    picked: int | None

    @property
    def scene(self) -> object:
        return Look, self.seat


@dataclass(frozen=True)
class Drum(InGame):
    choices: tuple[Seat, ...]
    picked: int | None


@dataclass(frozen=True)
class Taken(InGame):
    seat: Seat


@dataclass(frozen=True)
class Dawn(AtRing):
    pass


@dataclass(frozen=True)
class Talk(AtRing):
    seconds_left: int
    has_buttons: bool
    has_tallies: bool


@dataclass(frozen=True)
class Runoff(AtRing):
    pass


@dataclass(frozen=True)
class OpenBallot(AtRing):
    voter: int
    candidates: tuple[int, ...]
    counts: tuple[tuple[int, int], ...]
    can_go_back: bool

    @property
    def scene(self) -> object:
        return OpenBallot, self.voter


@dataclass(frozen=True)
class SecretBallot(AtRing):
    voter: int
    candidates: tuple[int, ...]
    picked: int | None

    @property
    def scene(self) -> object:
        return SecretBallot, self.voter


@dataclass(frozen=True)
class VoteClosed(AtRing):
    ballots: int
    voters: int


@dataclass(frozen=True)
class Count:
    seat: Seat
    ballots: int
    voters: tuple[str, ...]  # empty if the ballots stay secret


@dataclass(frozen=True)
class Tally(AtRing):
    counts: tuple[Count, ...]  # the highest first
    outcome: str
    next_step: str


@dataclass(frozen=True)
class Tallies(View):
    title: str
    counts: tuple[Count, ...]
    number: int
    latest: int

    @property
    def scene(self) -> object:
        return Tallies, self.number


@dataclass(frozen=True)
class LotFalls(AtRing):
    seat: int


@dataclass(frozen=True)
class Summons(AtRing):
    """A test is about to be made, and waits for the table."""

    seat: int
    instruction: str
    next_step: str
    by_button: bool = False


@dataclass(frozen=True)
class HotWire(AtRing):
    seat: int


@dataclass(frozen=True)
class Verdict(AtRing):
    seat: int
    infected: bool
    detail: str


@dataclass(frozen=True)
class Finale(AtRing):
    accuser: int
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class Accusation(AtRing):
    seat: int


# Between the steps of one, and after it


@dataclass(frozen=True)
class PauseMenu(View):
    headline: str
    note: str
    can_repeat: bool
    can_leave: bool
    has_tallies: bool


@dataclass(frozen=True)
class WhoLeaves(View):
    ring: Ring
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class Ending(View):
    ring: Ring
    infected_won: bool
    first_infected: int
