"""The trace that is found each night, more often than not where a hidden Alien worked.

It is a house rule. Only one who holds an Alien's role card leaves it: a dog's victim does not.
"""

from collections.abc import Collection, Sequence
from random import Random

from kiosk.coop.pieces import AREA_OF, Area
from kiosk.coop.rules.state import Clue, Event, State


def chances(
    places: Sequence[Area | None], aliens: Collection[int], traces: Sequence[int]
) -> dict[Area, float]:
    """Returns each area's chance of the trace, if the crew worked in `places`."""
    visited, (with_one, without) = {places[who - 1] for who in aliens}, traces
    weights = {area: with_one if area in visited else without for area in Area}
    return {area: weight / sum(weights.values()) for area, weight in weights.items()}


def draw(state: State, rng: Random) -> Area:
    odds = chances(_places(state), state.secrets.aliens, state.numbers.traces)
    return rng.choices(list(odds), list(odds.values()))[0]


def find(state: State, area: Area) -> State:
    clue = Clue(state.round, area, _places(state))
    state = state.but(clues=(*state.clues, clue))
    return state.tell(Event.TRACE, area, who=clue.points_at, n=len(clue.points_at))


def against(state: State, who: int) -> int:
    """Counts the clues that point at them."""
    return sum(who in clue.points_at for clue in state.clues)


def _places(state: State) -> tuple[Area | None, ...]:
    return tuple(
        AREA_OF[one.last_room] if one.last_room and not one.turned else None for one in state.crew
    )
