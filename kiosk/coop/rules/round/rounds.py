"""How a round starts and ends, in both the full game and the companion."""

from kiosk.coop.rules.alien import location_deck, threat
from kiosk.coop.rules.state import Event, State


def new_round(state: State) -> State:
    state = state.but(round=state.round + 1, strikes=(), counted=0, taken=0, rolls=0, attempts=0)
    state = state.but(has_slept=False, met=(), blood_tests=0, is_threat_held=False)
    return state.tell(Event.ROUND, n=state.round)


def end_round(state: State) -> State:
    return state.then(location_deck.let_dogs_roam, _pass_the_lead, threat.move_at_round_end)


def _pass_the_lead(state: State) -> State:
    if state.players == 1:
        return state
    leader = state.leader % state.players + 1
    return state.but(leader=leader).tell(Event.LEADER, n=leader)
