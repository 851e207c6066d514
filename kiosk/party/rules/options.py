"""The rules that a table can choose. They are fixed in a record's header."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.party.rules.moves import Event
from kiosk.party.rules.roles.role import Role

MIN_SEATS = 5
MAX_SEATS = 60
MOST_VICTIMS = 12
MOST_EXTRA_TESTS = 12
MOST_SPARE_TESTS = 12


class Tie(StrEnum):
    RUNOFF = "runoff"
    NIGHT = "night"


class Counted(StrEnum):
    """Which of the infected count toward a last chance."""

    AWARE = "aware"
    ALL = "all"


@dataclass(frozen=True)
class Options:
    tie: Tie = Tie.RUNOFF
    last_chance: Counted | None = None  # None: by the size of the table
    one_test_on_day_one: bool = True
    victims: int = 1  # each night. Each vote tests as many.
    extra_tests: int = 0  # in each vote, beyond those
    two_ballots_to_test: bool = False  # where a vote tests several
    spare_tests: int = 0
    head_start: bool = False  # chance infects two, not one
    roles: tuple[Role, ...] = ()
    events: bool = False
    events_left_out: tuple[Event, ...] = ()
    questions: bool = False

    @property
    def first_infected(self) -> int:
        return 1 + self.head_start

    @property
    def seats_for_a_first_night(self) -> int:
        return self.first_infected + self.victims + 2

    @property
    def places(self) -> int:
        """How many a vote tests, on a day with no event."""
        return self.victims + self.extra_tests

    @property
    def secret_roles(self) -> tuple[Role, ...]:
        return tuple(role for role in self.roles if role.is_secret)

    def for_table_of(self, seats: int) -> "Options":
        # Below eight seats, counting them all would end many games on day 1.
        default = Counted.AWARE if seats < 8 else Counted.ALL
        return replace(self, last_chance=self.last_chance or default)

    def problem(self, seats: int) -> str | None:
        """Returns why these options can't be played by that many, if they can't."""
        if not MIN_SEATS <= seats <= MAX_SEATS:
            return f"a game has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}"
        if not 1 <= self.victims <= MOST_VICTIMS:
            return f"'victims' must be 1 to {MOST_VICTIMS}, not {self.victims}"
        if not 0 <= self.extra_tests <= MOST_EXTRA_TESTS:
            return f"'extra_tests' must be 0 to {MOST_EXTRA_TESTS}, not {self.extra_tests}"
        if not 0 <= self.spare_tests <= MOST_SPARE_TESTS:
            return f"'spare_tests' must be 0 to {MOST_SPARE_TESTS}, not {self.spare_tests}"
        if (needed := self.seats_for_a_first_night) > seats:
            both = " with 'head_start'" if self.head_start else ""
            return (
                f"'victims' of {self.victims}{both} needs {needed} seats, not {seats}:"
                " the first night must leave two innocent"
            )
        if self.extra_tests and 2 * self.places > seats:
            return (
                f"'extra_tests' of {self.extra_tests} needs {2 * self.places} seats, not {seats}:"
                " a vote may test half of the table at most"
            )
        if Event.STATIC in self.events_left_out:
            return "'events_left_out' can't hold 'static', which is no event"
        if len(set(self.roles)) < len(self.roles):
            return "'roles' names a role twice"
        for role in self.roles:
            if seats < role.fewest_seats:
                return f"'roles': the {role} needs {role.fewest_seats} seats, not {seats}"
        return None
