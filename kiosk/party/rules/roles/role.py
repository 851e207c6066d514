"""The two sides, and what the rules ask of a role."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Protocol


class Side(StrEnum):
    INNOCENT = "innocent"
    INFECTED = "infected"


Finding = tuple[int, Side]  # a seat, and the side that it is on


class Position(Protocol):
    """The part of a game's state that a role's rules may read."""

    @property
    def named(self) -> Mapping["Role", int]: ...

    @property
    def first_infected(self) -> tuple[int, ...]: ...

    def side(self, seat: int) -> Side: ...


class Role(str):
    """A role's rules. Its value is its name in a record. Each role overrides what sets it apart.

    A role is dealt by chance, and stays with its holder if they turn.
    """

    is_secret = True
    fewest_seats = 0
    names_from_night: int | None = None  # from which its holder names someone at each dusk
    guards = False  # an attack on whoever it has named fails, and is lost
    can_burn = False
    is_a_traitor = False  # it wins with the infected, and is never a first infected

    def names_on(self, night: int) -> bool:
        """True even once its holder is out, since the night's timetable must not tell."""
        return self.names_from_night is not None and night >= self.names_from_night

    def may_name(self, state: Position, holder: int, seat: int) -> bool:
        return True

    def has_its_power(self, state: Position, holder: int) -> bool:
        return True

    def finding(self, state: Position) -> Finding | None:
        """Returns what its holder learns at dawn."""
        return None

    def friends(self, state: Position) -> tuple[int, ...]:
        """Returns the infected whom its holder knows of."""
        return ()
