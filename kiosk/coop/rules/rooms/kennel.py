"""The kennel. It holds dogs and no crew, and a strike on it takes a dog."""

from kiosk.coop.pieces import Room
from kiosk.coop.rules.alien import location_deck
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Event, State


class KennelRules(RoomRules):
    room = Room.KENNEL

    def strike_unopposed(self, state: State) -> State:
        if not state.kennelled:
            return state
        stronger = state.strength + state.numbers.dog_strength
        return location_deck.take_dog(state).but(strength=stronger).tell(Event.STRENGTH, n=stronger)
