"""Each kind of move, with its tag in a record. Its fields are stored under their names."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from kiosk.party.rules.roles.role import Role


class IllegalMove(ValueError):
    pass


class Event(StrEnum):
    """What the radio can bring at dawn. It changes that day alone."""

    STATIC = "static"  # nothing
    BLACKOUT = "blackout"  # a minute to talk
    SILENCE = "silence"  # a sentence each, in turn
    FLOODLIGHTS = "floodlights"  # secret ballots are shown
    WHITEOUT = "whiteout"  # an open vote is secret
    SUPPLIES = "supplies"  # a spare test
    SHORTAGE = "shortage"  # one vote only
    SECOND_WIRE = "second_wire"  # each vote tests one more
    CLEAN_SAMPLE = "clean_sample"  # one innocent is cleared
    TRACKS = "tracks"  # three are named, and one at least is infected


@dataclass(frozen=True)
class SeatMove:
    tag: ClassVar[str]
    seat: int


class FirstInfected(SeatMove):
    tag = "first_infected"


class Infect(SeatMove):
    tag = "infect"


class Lot(SeatMove):
    tag = "lot"


class Accuse(SeatMove):
    tag = "accuse"


class Burn(SeatMove):
    tag = "burn"


class Leave(SeatMove):
    """A player goes home, at any time after the first night."""

    tag = "walk_out"


@dataclass(frozen=True)
class Vote:
    tag: ClassVar[str] = "vote"
    ballots: Mapping[int, int]  # voter: candidate, abstainers left out


@dataclass(frozen=True)
class Deal:
    tag: ClassVar[str] = "deal"
    roles: Mapping[Role, int]  # each: the seat that holds it


@dataclass(frozen=True)
class Naming:
    """Whom the holders of roles name, before the night's attacks. No other names count."""

    tag: ClassVar[str] = "naming"
    names: Mapping[int, int]  # each player's seat: whom they named


@dataclass(frozen=True)
class Radio:
    tag: ClassVar[str] = "radio"
    event: Event
    seats: tuple[int, ...] = ()  # whom it names


@dataclass(frozen=True)
class Numbers:
    """Which of the three questions each player is told to answer."""

    tag: ClassVar[str] = "numbers"
    number: int  # that all the innocent get
    guesses: Mapping[int, int]  # each infected seat: the number that chance gave it

    def of(self, seat: int) -> int:
        return self.guesses.get(seat, self.number)


Move = Deal | FirstInfected | Naming | Infect | Numbers | Radio | Burn | Vote | Lot | Accuse | Leave
