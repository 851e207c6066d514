"""What each room on the map shows."""

from kiosk.coop.pieces import Phase, Room
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.rooms import MACHINES, PLANTS, RULES, TANKS
from kiosk.coop.rules.state import State
from kiosk.coop.views import Tile
from kiosk.language.messages import _


def tile(state: State, room: Room) -> Tile:
    crew = tuple((who, state.character(who).standing) for who in state.present(room))
    has_failed = room in PLANTS and PLANTS[room].has_failed(state)
    strike = dict(state.strikes).get(room, 0) if state.phase is Phase.ALIEN else 0
    damage = state[MACHINES[room].damage] if room in MACHINES else 0
    facts, has_dog = _facts(state, room, damage), room in state.dog_rooms
    return Tile(GUIDES[room].look, facts, crew, has_dog, strike, has_failed, damage)


def _facts(state: State, room: Room, damage: int) -> tuple[str, ...]:
    guide, facts = GUIDES[room], list[str]()
    if tank := TANKS.get(room):
        facts.append(_("Fuel {n}/{most}", n=state[tank.fuel], most=tank.tank_size(state.numbers)))
    if damage:
        facts.append(_("Damage {n}", n=damage))
    status = _("No power") if RULES[room].has_no_power(state) else guide.status(state)
    return tuple(filter(None, [*facts, status, guide.caption]))
