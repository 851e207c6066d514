"""The location deck: where the Alien strikes, and where the dogs roam."""

from kiosk.coop.pieces import ROOMS, Phase, Room
from kiosk.coop.rules.rooms import kennel
from kiosk.coop.rules.state import Event, State, Step


def cards_left(state: State) -> tuple[Room, ...]:
    """Lists the cards not yet drawn."""
    drawn = state.dog_rooms if state.phase is Phase.DOGS else [room for room, _ in state.strikes]
    return tuple(room for room in (*state.deck, *kennel.cards(state)) if room not in drawn)


def begin_strikes(state: State) -> State:
    """Has the Alien draw rooms until all its Strength is placed, or no card is left."""
    return _next_strike(state.but(phase=Phase.ALIEN, unspent=state.strength))


def strike(state: State, room: Room, present: int) -> State:
    """Puts Strength on a card: one more than the characters there, or what is left."""
    strength = min(present + 1, state.unspent)
    state = state.but(
        strikes=(*state.strikes, (room, strength)), unspent=state.unspent - strength, attacked=None
    )
    return _next_strike(state.tell(Event.STRIKE, room, n=strength))


def let_dogs_roam(state: State) -> State:
    return _next_dog(state.but(phase=Phase.DOGS, dog_rooms=()))


def place_dog(state: State, room: Room) -> State:
    if room not in ROOMS:
        return _next_dog(state.but(kennelled=0).tell(Event.DOGS_FREED))
    # A correction may have taken away the dog that this card was drawn for.
    return _next_dog(state.but(dog_rooms=(*state.dog_rooms, room)[: state.dogs - state.kennelled]))


def _next_strike(state: State) -> State:
    return state.wait(Step.STRIKE) if state.unspent and cards_left(state) else state


def _next_dog(state: State) -> State:
    if len(state.dog_rooms) < state.dogs - state.kennelled and cards_left(state):
        return state.wait(Step.DOG)
    return (
        state.tell(Event.DOGS, *state.dog_rooms, n=len(state.dog_rooms))
        if state.dog_rooms
        else state
    )
