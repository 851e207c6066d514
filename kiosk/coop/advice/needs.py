"""What the base needs just now, as a sensible player sees it."""

from typing import NamedTuple, assert_never

from kiosk.coop.pieces import ROOMS, Face, Item, Phase, Room, Way
from kiosk.coop.rules import base
from kiosk.coop.rules.alien import doubt, strikes, threat
from kiosk.coop.rules.state import Count, State
from kiosk.coop.weights import Weights

_LEAST_DOUBT = 0.02  # that is worth a test
_LIKING = 5  # jobs, by which the favourite escape may be the longer


class Need(NamedTuple):
    worth: float  # of each unit that `base.work_done` counts
    units: float  # that are wanted


_NONE = Need(0, 0)


class Needs:
    def __init__(self, state: State, weights: Weights, favourite: Way | None) -> None:
        self._state = state
        self._weights = weights
        ways = {way: base.jobs_left(state, way) for way in Way}
        self.way = min(ways, key=lambda way: ways[way] - _LIKING * (way is favourite))
        self.jobs_left = ways[self.way]
        # With no favourite of its own, it also helps with any escape that the players are at.
        is_helping = not favourite and state.phase is Phase.ACTIONS
        manned = [room for room in base.ROOM_OF.values() if is_helping and state.present(room)]
        self.ways_out = {base.ROOM_OF[self.way], *manned}
        self.doubts = {who: doubt.chance_of_an_alien(state, [who]) for who in state.living}
        self.in_doubt = [who for who in state.living if self.doubts[who] > _LEAST_DOUBT]
        self._of = {(room, Face.USE): self._use(room) for room in ROOMS}
        self._of |= {(room, Face.REPAIR): self._repair(room) for room in base.DAMAGE}

    def worth(self, room: Room, action: Face, units: float) -> float:
        need = self._of.get((room, action), _NONE)
        return need.worth * min(units, need.units)

    def cost_of_suspicion(self, who: int) -> float:
        """Of one step. It is more, the nearer the Threat is."""
        nearness = max(4 - threat.steps_to_threat(self._state, who), 0) ** 2
        return self._weights.suspicion * (1 + self._weights.nearness * nearness)

    def _repair(self, room: Room) -> Need:
        state, weights, damage = self._state, self._weights, self._state[base.DAMAGE[room]]
        if room in (Room.BOILER, Room.GENERATOR):
            has_failed = state.cold if room is Room.BOILER else state.dark
            return Need(weights.restarting if has_failed else weights.mending, damage)
        is_wanted = room in self.ways_out and not (room is Room.RADIO and state.sos)
        return Need(weights.way_out, damage) if is_wanted else _NONE

    def _use(self, room: Room) -> Need:
        state, weights = self._state, self._weights
        match room:
            case Room.HELICOPTER | Room.SNOW_CAT | Room.RADIO:
                is_wanted = room in self.ways_out
                units = base.space_in_tank(state, room) if room in base.FUEL else 1
                return Need(weights.way_out, units) if is_wanted else _NONE
            case Room.BOILER | Room.GENERATOR:
                fuel = state[base.FUEL[room].fuel]
                worth = weights.fuel_when_low if fuel else weights.fuel_when_dry
                return Need(worth, max(3 - fuel, 0))
            case Room.WAREHOUSE:
                wants_keys = self.way is not Way.RESCUE and not state.holders(Item.KEYS)
                return Need(weights.keys, 2) if wants_keys else Need(weights.item, 1)
            case Room.ARMORY:
                unarmed = sum(not strikes.is_armed(state, who) for who in state.living)
                worth = weights.weapon_once_exposed if state.strength else weights.weapon
                return Need(worth * (1 + unarmed) / (1 + len(state.living)), 2)
            case Room.KITCHEN:
                meal = max(state.numbers.cooked_meal, 1)
                worth = weights.meal * (1 if state[Count.COOKED] < meal else 0.3)
                return Need(worth / meal, meal * 1.4)
            case Room.LABORATORY:
                tests = len(self.in_doubt) + 1 - state[Count.BLOOD]
                tokens = 2.5 * max(tests, 0)  # two in five are blood
                return Need(weights.token / state.numbers.tokens_drawn, tokens)
            case Room.WEATHER_STATION:
                is_coming = state.sos and not base.rescue_is_here(state)
                return Need(weights.forecast + weights.forecast_for_the_rescue * is_coming, 1)
            case Room.DORMITORY | Room.KENNEL:
                return _NONE
            case _:
                assert_never(room)
