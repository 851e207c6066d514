"""What the base needs just now, as a sensible player sees it."""

from kiosk.coop.pieces import ROOMS, Face, Phase, Room, Way
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rooms.guide import Appraisal
from kiosk.coop.rules.alien import doubt, threat
from kiosk.coop.rules.rooms import MACHINES, WAYS_OUT
from kiosk.coop.rules.state import State
from kiosk.coop.weights import Weights

_LEAST_DOUBT = 0.02  # that is worth a test
_LIKING = 5  # jobs, by which the favourite escape may be the longer


class Needs:
    def __init__(self, state: State, weights: Weights, favourite: Way | None) -> None:
        self._state = state
        self._weights = weights
        ways = {way: machine.jobs_left(state) for way, machine in WAYS_OUT.items()}
        self.way = min(ways, key=lambda way: ways[way] - _LIKING * (way is favourite))
        self.jobs_left = ways[self.way]
        # With no favourite of its own, it also helps with any escape that the players are at.
        is_helping = not favourite and state.phase is Phase.ACTIONS
        manned = [way.room for way in WAYS_OUT.values() if is_helping and state.present(way.room)]
        self.ways_out = {WAYS_OUT[self.way].room, *manned}
        self.doubts = doubt.of_each(state)
        self.in_doubt = [who for who in state.living if self.doubts[who] > _LEAST_DOUBT]
        appraisal = Appraisal(state, weights, self.way, self.ways_out, self.in_doubt)
        self._of = {(room, Face.USE): GUIDES[room].need(appraisal) for room in ROOMS}
        self._of |= {
            (room, Face.REPAIR): GUIDES[room].need_of_repair(appraisal) for room in MACHINES
        }

    def worth(self, room: Room, action: Face, units: float) -> float:
        need = self._of.get((room, action))
        return need.worth * min(units, need.units) if need else 0

    def cost_of_suspicion(self, who: int) -> float:
        """Returns the cost of one step, which is more the nearer the Threat is."""
        nearness = max(4 - threat.steps_to_threat(self._state, who), 0) ** 2
        return self._weights.suspicion * (1 + self._weights.nearness * nearness)
