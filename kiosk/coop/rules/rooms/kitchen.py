"""The kitchen, where the pantry's food is cooked."""

from kiosk.coop.pieces import Ability, Face, Room
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Count, Event, Spent, State


class KitchenRules(RoomRules):
    room = Room.KITCHEN
    needs_power = True

    def counts_as(self, state: State, face: Face) -> Face:
        return Face.USE if state.has(state.actor, Ability.COOKS_ON_REPAIR) else face

    def output(self, state: State, workers: int, card: bool) -> int:
        return min(workers * state.numbers.food_cooked, state[Count.PANTRY])

    def use(self, state: State, amount: int, card: bool) -> State:
        return state.shift(amount, Count.PANTRY, Count.COOKED).tell(Event.COOKED, n=amount)

    def spoil(self, state: State) -> State:
        raw = min(state.numbers.food_spoiled, state[Count.PANTRY])
        state = state.shift(raw, Count.PANTRY, Spent.FOOD)
        return state.shift(state.numbers.food_spoiled - raw, Count.COOKED, Spent.FOOD)
