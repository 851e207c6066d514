"""Where a game stands, and the changes that several rules share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from kiosk.party.rules.moves import Event, IllegalMove, Numbers
from kiosk.party.rules.options import Options
from kiosk.party.rules.roles.role import Role, Side


class Phase(StrEnum):
    DEAL = "deal"
    FIRST_NIGHT = "first_night"
    DUSK = "dusk"
    NIGHT = "night"
    NUMBERS = "numbers"
    DAWN = "dawn"
    VOTE = "vote"
    RUNOFF = "runoff"
    LOT = "lot"
    FINALE = "finale"
    OVER = "over"

    @property
    def is_night(self) -> bool:
        return self in (Phase.DEAL, Phase.FIRST_NIGHT, Phase.DUSK, Phase.NIGHT)


@dataclass(frozen=True)
class State:
    seats: int
    options: Options
    phase: Phase
    day: int = 0
    infected: frozenset[int] = frozenset()  # the living ones
    eliminated: frozenset[int] = frozenset()  # caught, burnt, or gone
    turned: tuple[int, ...] = ()  # all who were ever infected, in order
    winner: Side | None = None

    # The night
    attacked: tuple[int, ...] = ()  # so far tonight
    newest: tuple[int, ...] = ()  # those whom last night's attacks infected
    saved: int | None = None  # who was guarded when the latest night's attack came
    numbers: Numbers | None = None  # for the Questions at the latest dawn

    # The day
    last_chance: bool = False
    chosen: tuple[int, ...] = ()  # sure to be tested, once the runoff is over
    tied: tuple[int, ...] = ()  # those in the runoff or the lot that is due
    tested: tuple[int, ...] = ()  # by the last move, in order
    cleared: Mapping[int, int] = field(default_factory=dict)  # seat: the day last proved innocent
    accuser: int | None = None
    spare_tests: int = 0
    may_draw_a_spare: bool = False  # from the stock, today
    has_found_a_spare: bool = False  # by today's event, and not used yet

    # Roles and events
    holders: Mapping[Role, int] = field(default_factory=dict)
    named: Mapping[Role, int] = field(default_factory=dict)  # by each role, at the last dusk
    ward: int | None = None  # the one of those who is guarded
    burnt: int | None = None
    event: Event = Event.STATIC  # today's
    radioed: tuple[int, ...] = ()  # whom it named
    past_events: frozenset[Event] = frozenset()

    @property
    def spares_left(self) -> int:
        return self.spare_tests + self.has_found_a_spare

    @cached_property
    def living(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(1, self.seats + 1) if seat not in self.eliminated)

    @cached_property
    def innocent(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if seat not in self.infected)

    @cached_property
    def aware(self) -> frozenset[int]:
        """The infected who know the others: all but the newest."""
        return self.infected.difference(self.newest)

    @property
    def first_infected(self) -> tuple[int, ...]:
        return self.turned[: self.options.first_infected]

    @property
    def voters(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if seat not in self.tied)

    @property
    def candidates(self) -> tuple[int, ...]:
        """Who may be named in the vote, the lot or the accusation that is due."""
        return self.tied or tuple(seat for seat in self.living if seat != self.accuser)

    @property
    def places(self) -> int:
        """How many the vote or the runoff that is due sends to the test."""
        return self.options.places + (self.event is Event.SECOND_WIRE) - len(self.chosen)

    @property
    def fewest_ballots(self) -> int:
        """How many ballots it takes to be tested. Those in a runoff have had theirs."""
        return 2 if self.options.two_ballots_to_test and self.places > 1 and not self.tied else 1

    @property
    def is_one_vote_only(self) -> bool:
        is_day_one = self.day == 1 and self.options.one_test_on_day_one
        return is_day_one or self.event is Event.SHORTAGE

    @property
    def burner(self) -> int | None:
        """The seat that can still burn someone."""
        able = (self.living_holder(role) for role in self.holders if role.can_burn)
        return None if self.burnt else next(able, None)

    @property
    def traitors(self) -> tuple[int, ...]:
        """The seats that win with the infected, whatever their blood."""
        return tuple(seat for role, seat in self.holders.items() if role.is_a_traitor)

    def side(self, seat: int) -> Side:
        return Side.INFECTED if seat in self.turned else Side.INNOCENT

    def role(self, seat: int) -> Role | None:
        return next((role for role, holder in self.holders.items() if holder == seat), None)

    def living_holder(self, role: Role) -> int | None:
        seat = self.holders.get(role)
        return None if seat in self.eliminated else seat

    def check_living(self, seat: int) -> None:
        if not 1 <= seat <= self.seats:
            raise IllegalMove(f"there is no seat {seat}: the seats are 1 to {self.seats}")
        if seat in self.eliminated:
            raise IllegalMove(f"seat {seat} is out of the game")


def clear(state: State, seats: Iterable[int]) -> State:
    return replace(state, cleared={**state.cleared, **dict.fromkeys(seats, state.day)})


def eliminate(state: State, *seats: int) -> State:
    state = replace(
        state, infected=state.infected.difference(seats), eliminated=state.eliminated.union(seats)
    )
    if not state.infected:
        return win(state, Side.INNOCENT)
    if not state.innocent:
        return win(state, Side.INFECTED)
    return state


def win(state: State, side: Side) -> State:
    return replace(state, phase=Phase.OVER, winner=side, last_chance=False, chosen=(), tied=())
