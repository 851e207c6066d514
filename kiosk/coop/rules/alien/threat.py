"""The suspicion track. Cubes move up it, the Threat moves down, and neither passes the other."""

from kiosk.coop.rules.editions import EDITIONS
from kiosk.coop.rules.state import Event, Job, State, Step


def on_threat_space(state: State) -> tuple[int, ...]:
    """Returns the characters whose cubes are on the Threat's space."""
    return tuple(who for who in state.living if state.character(who).cube == state.threat)


def steps_to_threat(state: State, who: int) -> int:
    return state.threat - state.character(who).cube


def suspect(state: State, who: int, steps: int = 1) -> State:
    """Moves their cube toward the Threat, by itself."""
    return settle_contact(move_cube(state, who, steps))


def move_cube(state: State, who: int, steps: int = 1) -> State:
    """Moves one of several cubes that move at once. `settle_contact` must follow them."""
    one = state.character(who)
    steps = min(steps, steps_to_threat(state, who))
    if one.turned or not steps:
        return state
    state = state.change(who, cube=one.cube + steps)
    if not steps_to_threat(state, who):
        state = state.but(touching=(*state.touching, who))
    return (
        state if EDITIONS[state.edition].cubes_meet_the_threat_together else settle_contact(state)
    )


def contact_would_turn(state: State) -> bool:
    """Whether a character whose cube rose onto the Threat would turn for it."""
    return EDITIONS[state.edition].is_first_contact(state) or bool(state.numbers.any_contact_turns)


def settle_contact(state: State) -> State:
    """Turns the first cube ever to reach the Threat. Of several at once, chance says which.

    With `any_contact_turns`, they all do, every time.
    """
    touching = tuple(who for who in sorted(state.touching) if who in on_threat_space(state))
    state = state.but(touching=())
    if not touching or not contact_would_turn(state):
        return state
    state = state.but(has_met_the_threat=True)
    if len(touching) > 1 and not state.numbers.any_contact_turns:
        return turn_one_of(state, touching)
    for who in touching:
        state = turn(state, who)
    return state


def advance(state: State) -> State:
    """Moves the Threat one space toward the cubes, unless it shares a space with some already.

    One character on its space then turns. If others are left there, it steps back.
    """
    if not on_threat_space(state):
        state = state.but(threat=max(state.threat - 1, 0))
        is_held = state.is_threat_held and not on_threat_space(state)
        event = Event.THREAT_HELD if is_held else Event.THREAT_ADVANCES
        state = state.but(is_threat_held=False).tell(event, n=state.threat)
    if not (reached := on_threat_space(state)):
        return state
    return turn_one_of(state.but(has_met_the_threat=True).then(_step_back), reached)


def move_at_round_end(state: State) -> State:
    return retreat(state, len(on_threat_space(state))) if on_threat_space(state) else advance(state)


def turn_one_of(state: State, at_risk: tuple[int, ...]) -> State:
    """Turns one of these. If there are several, chance says who."""
    if len(at_risk) == 1:
        return state.then(Job(turn, at_risk))
    return state.but(at_risk=at_risk).wait(Step.TURN)


def turn(state: State, who: int) -> State:
    """Turns the character Alien. Their gear is discarded, and their role card stays hidden."""
    numbers = state.numbers
    strength = state.strength + numbers.later_strength if state.exposed else numbers.first_strength
    gear = state.character(who).gear
    state = state.change(who, turned=True, room=None, standing=False, gear=())
    state = state.but(
        exposed=True, strength=strength, discards=(*state.discards, *gear), at_risk=()
    )
    state = state.tell(Event.TURNED, who=(who,))
    state = state.tell(Event.GEAR_LOST, *dict.fromkeys(gear)) if gear else state
    return state.tell(Event.STRENGTH, n=strength)


def retreat(state: State, steps: int) -> State:
    threat = min(state.threat + steps, state.numbers.track_end)
    if threat == state.threat:
        return state
    return state.but(threat=threat).tell(Event.THREAT_RETREATS, n=threat)


def retreat_at_a_meal(state: State) -> State:
    """A single step goes untold, since the Threat is about to advance by the same."""
    after = retreat(state, state.numbers.meal_relief)
    is_held = after.threat == state.threat + 1
    return after.but(news=state.news, is_threat_held=True) if is_held else after


def _step_back(state: State) -> State:
    return retreat(state, 1) if on_threat_space(state) else state
