"""The counters that the players may correct, and the range that each can have."""

from typing import NamedTuple

from kiosk.coop.pieces import CREW
from kiosk.coop.rules.rooms import MACHINES, PLANTS, TANKS
from kiosk.coop.rules.state import Count, State, Step

MOST = 99
MOST_STRENGTH = 40


class Counter(NamedTuple):
    value: int
    least: int
    most: int


def counters(state: State) -> dict[str, Counter]:
    numbers = state.numbers
    highest_cube = max((state.character(who).cube for who in state.living), default=0)
    is_rolling = state.step is Step.ESCAPE_ROLL
    found = {
        "round": Counter(state.round, min(state.round, 1), max(state.round, MOST)),
        "threat": Counter(state.threat, highest_cube, numbers.track_end),
        "strength": Counter(state.strength, 1 if is_rolling else 0, MOST_STRENGTH),
        "leader": Counter(state.leader, 1, state.players),
        "dogs": Counter(state.dogs, state.kennelled, numbers.dogs),
        "kennelled": Counter(state.kennelled, 0, state.dogs),
    }
    if state.step in (Step.STRIKE, Step.DOG):
        # The kennel can't be emptied during a draw: its card may be the only one left.
        found["kennelled"] = Counter(state.kennelled, min(state.kennelled, 1), state.dogs)
    for who in state.living:
        found[suspicion_of(who)] = Counter(state.character(who).cube, 0, state.threat)
    if state.is_companion:
        tanks = {plant.fuel: plant.tank_size(numbers) for plant in PLANTS.values()}
        kept = (count for count in Count if count in state.counts)
        return found | {c.value: Counter(state[c], 0, tanks.get(c, MOST)) for c in kept}
    most = {
        **{machine.damage: machine.most_damage(numbers) for machine in MACHINES.values()},
        **{tank.fuel: tank.tank_size(numbers) for tank in TANKS.values()},
        Count.CHARGES: numbers.charges,
        Count.FREEZING: numbers.freezing_track,
        Count.RESCUE_STEPS: numbers.rescue_distance,
        Count.RESCUE_FUEL: numbers.rescue_fuel,
    }
    return found | {count.value: Counter(state[count], 0, most.get(count, MOST)) for count in Count}


def correct(state: State, name: str, value: int) -> State:
    state = state.but(is_threat_held=state.is_threat_held and name != "threat")
    for who in state.living:
        if name == suspicion_of(who):
            met = tuple(other for other in state.met if other != who)
            return state.change(who, cube=value).but(met=met)
    if name in list(Count):
        state = state.add(Count(name), value - state[Count(name)])
        for plant in () if state.is_companion else PLANTS.values():
            state = plant.fail_or_restart(state)
        return state
    state = state.but(**{name: value})
    loose = state.dog_rooms[: state.dogs - state.kennelled]
    return state.but(exposed=state.exposed or state.strength > 0, dog_rooms=loose)


def suspicion_of(who: int) -> str:
    """Returns the name of the counter for that character's cube."""
    return f"{CREW[who - 1]}_suspicion"
