"""What the full game's base burns and eats each round."""

from kiosk.coop.pieces import Phase, Sky
from kiosk.coop.rules.alien import threat
from kiosk.coop.rules.rooms import PLANTS
from kiosk.coop.rules.state import Count, Event, Spent, State


def burn_fuel(state: State) -> State:
    """Burns the round's fuel, flies the rescue, and lets in the cold."""
    assert state.sky
    numbers, sky = state.numbers, list(Sky).index(state.sky)
    state = state.but(phase=Phase.UPKEEP)
    saved = numbers.forecast_saves * state.was_forecast
    state = state.tell(Event.PREPARED, n=saved) if saved else state
    for plant in PLANTS.values():
        state = plant.burn(state, max(plant.burn_by_sky(numbers)[sky] - saved, 0))
    if state.sos and state[Count.RESCUE_FUEL]:
        guided = numbers.forecast_steps * state.was_forecast
        state = _fly_rescue(state, numbers.rescue_steps[sky] + guided)
    if state.cold:
        left = numbers.freezing_track - state[Count.FREEZING]
        steps = min(numbers.freezing_steps[sky], left)
        state = state.add(Count.FREEZING, steps).tell(Event.FREEZING, n=left - steps)
    return state


def may_freeze(state: State) -> bool:
    """Whether the next upkeep could end the game, if the boiler has failed or fails then."""
    skies = zip(Sky, state.numbers.weather_faces, strict=True)
    after = (burn_fuel(state.but(sky=sky, was_forecast=False)) for sky, faces in skies if faces)
    return any(one[Count.FREEZING] >= state.numbers.freezing_track for one in after)


def eat(state: State) -> State:
    numbers, state = state.numbers, state.but(phase=Phase.FOOD, hungry=False)
    if state[Count.COOKED] >= numbers.cooked_meal:
        state = state.shift(numbers.cooked_meal, Count.COOKED, Spent.FOOD).tell(Event.ATE_COOKED)
        return threat.retreat_at_a_meal(state)
    if state[Count.PANTRY] >= numbers.raw_meal:
        state = state.shift(numbers.raw_meal, Count.PANTRY, Spent.FOOD)
        return state.tell(Event.ATE_RAW, n=state[Count.PANTRY])
    return _go_hungry(state)


def _go_hungry(state: State) -> State:
    state = state.but(hungry=True).tell(Event.HUNGRY)
    if not (steps := state.numbers.hunger_suspicion):
        return state
    state = state.tell(Event.TEMPERS_FRAY, n=steps)
    for who in state.living:
        state = threat.move_cube(state, who, steps)
    return threat.settle_contact(state)


def _fly_rescue(state: State, steps: int) -> State:
    to_go = state.numbers.rescue_distance - state[Count.RESCUE_STEPS]
    burned = 1 if state.numbers.rescue_burns_in_flight or not to_go else 0
    state = state.add(Count.RESCUE_STEPS, min(steps, to_go)).add(Count.RESCUE_FUEL, -burned)
    if not state[Count.RESCUE_FUEL]:
        return state.tell(Event.RESCUE_GONE)
    if state.rescue_is_here:
        return state.tell(Event.RESCUE_HERE, n=state[Count.RESCUE_FUEL])
    return state.tell(Event.RESCUE_NEARER, n=to_go - steps)
