"""What each room on the map shows."""

from typing import assert_never

from kiosk.coop import labels
from kiosk.coop.pieces import Phase, Room
from kiosk.coop.rules import base
from kiosk.coop.rules.state import Count, State
from kiosk.coop.views import Tile
from kiosk.language.messages import _, _in, _n

_PURPOSES = {
    Room.ARMORY: _("to fight it with"),
    Room.WAREHOUSE: _("keys and tools"),
    Room.KITCHEN: _("cook for tonight"),
    Room.LABORATORY: _("blood for tests"),
}


def tile(state: State, room: Room) -> Tile:
    crew = tuple((who, state.character(who).standing) for who in state.present(room))
    has_failed = {Room.GENERATOR: state.dark, Room.BOILER: state.cold}.get(room, False)
    strike = dict(state.strikes).get(room, 0) if state.phase is Phase.ALIEN else 0
    facts, has_dog = tuple(_facts(state, room)), room in state.dog_rooms
    return Tile(room, facts, crew, has_dog, strike, has_failed, _damage(state, room))


def _damage(state: State, room: Room) -> int:
    return state[base.DAMAGE[room]] if room in base.DAMAGE else 0


def _facts(state: State, room: Room) -> list[str]:
    facts: list[str] = []
    if room in base.FUEL:
        fuel = state[base.FUEL[room].fuel]
        facts.append(_("Fuel {n}/{most}", n=fuel, most=base.tank_size(state.numbers, room)))
    if damage := _damage(state, room):
        facts.append(_("Damage {n}", n=damage))
    status = _("No power") if base.has_no_power(state, room) else _status(state, room)
    facts += filter(None, [status])
    return [*facts, _PURPOSES[room]] if room in _PURPOSES else facts


def _status(state: State, room: Room) -> str:
    match room:
        case Room.ARMORY:
            return _n("{n} weapon", "{n} weapons", len(state.secrets.weapons))
        case Room.WAREHOUSE:
            return _n("{n} item", "{n} items", len(state.secrets.depot))
        case Room.KITCHEN:
            meals = state[Count.COOKED] // max(state.numbers.cooked_meal, 1)
            return _n("{n} hot meal", "{n} hot meals", meals)
        case Room.LABORATORY:
            return _("{n} in the bag", n=len(state.secrets.bag))
        case Room.RADIO:
            return _rescue(state)
        case Room.DORMITORY:
            return _in("dormitory", "Used") if state.has_slept else _("Sets one die")
        case Room.WEATHER_STATION:
            sky = state.forecast and labels.SKIES_MID_LINE[state.forecast]
            return _("Next: {weather}", weather=sky) if sky else _("No forecast")
        case Room.KENNEL:
            return _n("{held} of {n} dog", "{held} of {n} dogs", state.dogs, held=state.kennelled)
        case Room.GENERATOR | Room.BOILER | Room.HELICOPTER | Room.SNOW_CAT:
            return ""
        case _:
            assert_never(room)


def _rescue(state: State) -> str:
    if not state.sos:
        return _("No SOS yet")
    if not state[Count.RESCUE_FUEL]:
        return _("Rescue gone")
    if base.rescue_is_here(state):
        return _("Rescue waits {rounds}", rounds=state[Count.RESCUE_FUEL])
    return _("Rescue {n}/{most}", n=state[Count.RESCUE_STEPS], most=state.numbers.rescue_distance)
