"""The radio. Once it is mended it sends the SOS, and a rescue sets out."""

from math import inf

from kiosk.coop.pieces import Room, Way
from kiosk.coop.rules.rooms.machine import EscapeRoute
from kiosk.coop.rules.state import Count, Event, State


class RadioRules(EscapeRoute):
    room, way, damage = Room.RADIO, Way.RESCUE, Count.RADIO_DAMAGE
    needs_power = True

    def output(self, state: State, workers: int, card: bool) -> int:
        return int(not state.sos and not state[self.damage])

    def use(self, state: State, amount: int, card: bool) -> State:
        return state.but(sos=True).tell(Event.SOS)

    def is_ready(self, state: State) -> bool:
        return state.rescue_is_here

    def jobs_left(self, state: State) -> float:
        """Counts the jobs left, with each step of the rescue's flight as one."""
        if not state.sos:
            return super().jobs_left(state) + 1 + state.numbers.rescue_distance
        steps = state.numbers.rescue_distance - state[Count.RESCUE_STEPS]
        return steps if state[Count.RESCUE_FUEL] else inf
