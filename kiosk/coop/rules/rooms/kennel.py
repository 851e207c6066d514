"""The kennel. It holds dogs and no crew, and a strike on it takes a dog."""

from kiosk.coop.pieces import Room
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Event, State


class KennelRules(RoomRules):
    room = Room.KENNEL

    def strike_unopposed(self, state: State) -> State:
        if not state.kennelled:
            return state
        stronger = state.strength + state.numbers.dog_strength
        return take_dog(state).but(strength=stronger).tell(Event.STRENGTH, n=stronger)


def take_dog(state: State) -> State:
    if not state.kennelled:
        return state
    return state.but(dogs=state.dogs - 1, kennelled=state.kennelled - 1).tell(Event.DOG_TAKEN)


def kennel_dog(state: State, room: Room) -> State:
    loose = tuple(other for other in state.dog_rooms if other is not room)
    return state.but(dog_rooms=loose, kennelled=state.kennelled + 1).tell(Event.KENNELLED, room)


def cards(state: State) -> tuple[Room, ...]:
    """Returns its card for the location deck, which is there only while it holds a dog."""
    return (Room.KENNEL,) if state.kennelled else ()
