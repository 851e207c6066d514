"""The radio message at dawn. Those that only change how the table talks or votes need no rule."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from kiosk.party.rules import night
from kiosk.party.rules.moves import Event, IllegalMove, Radio
from kiosk.party.rules.roles.role import Side
from kiosk.party.rules.state import Phase, State, clear

CHANCE_OF_AN_EVENT = 0.75
TRACKS_LEAD_TO = 3
LEANING = 4  # how much likelier an event is, if it helps the side that is behind

_HELP_THE_INFECTED = {Event.BLACKOUT, Event.SILENCE, Event.WHITEOUT, Event.SHORTAGE}
_SEATS_NAMED = {Event.CLEAN_SAMPLE: 1, Event.TRACKS: TRACKS_LEAD_TO}


def receive(state: State, event: Event, seats: tuple[int, ...]) -> State:
    if event in state.past_events:
        raise IllegalMove(f"the event {event.value!r} has happened in this game already")
    if event in state.options.events_left_out:
        raise IllegalMove(f"the event {event.value!r} is left out of this game")
    wanted = _SEATS_NAMED.get(event, 0)
    if len(seats) != wanted or len(set(seats)) != wanted:
        raise IllegalMove(f"the event {event.value!r} names {wanted} different seats")
    for seat in seats:
        state.check_living(seat)
    if event is Event.TRACKS and state.infected.isdisjoint(seats):
        raise IllegalMove("the tracks must lead to one infected at least")
    if event is Event.CLEAN_SAMPLE:
        if not state.infected.isdisjoint(seats):
            raise IllegalMove("a clean sample must be an innocent's")
        state = clear(state, seats)
    return replace(
        state,
        phase=Phase.VOTE,
        event=event,
        radioed=seats,
        past_events=(state.past_events | {event}) - {Event.STATIC},
        has_found_a_spare=event is Event.SUPPLIES,
    )


def helps(event: Event) -> Side:
    return Side.INFECTED if event in _HELP_THE_INFECTED else Side.INNOCENT


def who_is_behind(state: State) -> Side | None:
    """Judges a dawn by the count alone, which everyone has heard."""
    infected, options = len(state.infected), state.options
    if state.last_chance:
        return Side.INNOCENT
    if infected <= options.first_infected + options.victims:  # no more than on day 1
        return Side.INFECTED
    return Side.INNOCENT if night.outlook(state).nights == 1 else None


def draw(state: State, rng: Random, pointless: Collection[Event]) -> Radio:
    """Whether there is an event, and which, depends on nothing secret."""
    ruled_out = {Event.STATIC, *state.past_events, *state.options.events_left_out, *pointless}
    if len(state.living) - len(state.infected) < TRACKS_LEAD_TO:
        ruled_out.add(Event.TRACKS)  # any three would do
    possible = [event for event in Event if event not in ruled_out]
    if not possible or rng.random() >= CHANCE_OF_AN_EVENT:
        return Radio(Event.STATIC)
    behind = who_is_behind(state)
    favoured = [event for event in possible if helps(event) is behind]
    event = rng.choice(possible + favoured * (LEANING - 1))
    if event is Event.CLEAN_SAMPLE:
        return Radio(event, (rng.choice(state.innocent),))
    if event is Event.TRACKS:
        culprit = rng.choice(sorted(state.infected))
        others = [seat for seat in state.living if seat != culprit]
        return Radio(event, tuple(sorted([culprit, *rng.sample(others, TRACKS_LEAD_TO - 1)])))
    return Radio(event)
