"""What each room on the map shows, and its words for whoever touches it."""

from kiosk.coop.pieces import Phase, Room
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.rooms import MACHINES, PLANTS, RULES, TANKS
from kiosk.coop.rules.round import full_game
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text import dangers
from kiosk.coop.views import Entry, Tile
from kiosk.language.messages import _, joined


def tiles(state: State) -> tuple[Tile, ...]:
    in_danger = {danger.room for danger in dangers.ahead(state)}
    return tuple(_tile(state, room, room in in_danger) for room in Room)


def entry(state: State, room: Room) -> Entry:
    guide, facts = GUIDES[room], list[str]()
    if tank := TANKS.get(room):
        facts.append(_("Fuel {n}/{most}", n=state[tank.fuel], most=tank.tank_size(state.numbers)))
    if room in MACHINES:
        facts.append(_("Damage {n}", n=state[MACHINES[room].damage]))
    facts += [guide.status(state), _("No power") if RULES[room].has_no_power(state) else ""]
    return Entry(guide.name, guide.why_go(state.numbers), guide.look, joined(" · ", facts))


def _tile(state: State, room: Room, is_in_danger: bool) -> Tile:
    waiting = full_game.unplaced(state) if state.step is Step.PLACE else []
    return Tile(
        look=GUIDES[room].look,
        gauges=tuple(GUIDES[room].gauges(state)),
        crew=tuple((who, state.character(who).standing) for who in state.present(room)),
        were_here=tuple(who for who in waiting if state.character(who).last_room is room),
        has_dog=room in state.dog_rooms,
        strike=dict(state.strikes).get(room, 0) if state.phase is Phase.ALIEN else 0,
        has_failed=room in PLANTS and PLANTS[room].has_failed(state),
        is_in_danger=is_in_danger,
    )
