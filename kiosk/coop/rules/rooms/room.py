"""What the full game asks of a room. Each room overrides what sets it apart."""

from kiosk.coop.pieces import Face, Room
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import Count, Event, State


class RoomRules:
    room: Room
    needs_power = False
    is_for_work = True  # so that whoever stands here can be given the dice

    def size(self, numbers: Numbers) -> int:
        return numbers.room_size

    def has_no_power(self, state: State) -> bool:
        return state.dark and bool(state.numbers.needs_power) and self.needs_power

    def counts_as(self, state: State, face: Face) -> Face:
        """Returns the action that a good face gives the actor here."""
        return face

    def work_done(self, state: State, action: Face, workers: int, card: bool = False) -> int:
        """Counts the repairs, fuel, cards, food or tokens that the actor would get."""
        if action is Face.REPAIR:
            return self.repairs(state, workers + card)
        return 0 if self.has_no_power(state) else self.output(state, workers, card)

    def repairs(self, state: State, workers: int) -> int:
        return 0

    def output(self, state: State, workers: int, card: bool) -> int:
        """Counts what using the room would give."""
        return 0

    def repair(self, state: State, amount: int) -> State:
        return state

    def use(self, state: State, amount: int, card: bool) -> State:
        """Gives the actor that much of the room's `output`."""
        return state

    def spoil(self, state: State) -> State:
        """Does the harm of one sabotage."""
        return state

    def sabotage(self, state: State) -> State:
        """Spoils the room and tells of it, with an `n` of 0 if there was nothing to spoil."""
        after = self.spoil(state)
        did_harm = any(after[count] != state[count] for count in Count)
        did_harm |= (after.forecast, after.secrets) != (state.forecast, state.secrets)
        return self.spoil(state.tell(Event.SABOTAGE, self.room, n=did_harm))

    def strike_unopposed(self, state: State) -> State:
        """Has the Alien strike here with nobody in the room."""
        return self.sabotage(state)
