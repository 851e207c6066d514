"""What each way out still needs."""

from math import inf

from kiosk.coop import labels
from kiosk.coop.pieces import Item, Way
from kiosk.coop.rules.rooms import TANKS, WAYS_OUT
from kiosk.coop.rules.state import Count, State
from kiosk.language.messages import _, _in, _n, listed


def nearest(state: State) -> Way:
    return min(WAYS_OUT, key=lambda way: WAYS_OUT[way].jobs_left(state))


def in_brief(state: State) -> str:
    way = nearest(state)
    return _("{way}: {needs}", way=labels.WAYS[way], needs=needs(state, way))


def needs(state: State, way: Way) -> str:
    route = WAYS_OUT[way]
    if route.is_ready(state):
        return _in("way out", "ready")
    if way is Way.RESCUE and state.sos:
        steps = state.numbers.rescue_distance - state[Count.RESCUE_STEPS]
        is_coming = state[Count.RESCUE_FUEL]
        return _n("{n} step away", "{n} steps away", steps) if is_coming else _in("rescue", "gone")
    if route.jobs_left(state) == inf:
        return _("the keys are lost")
    damage = state[route.damage]
    left: list[str] = [_n("{n} repair", "{n} repairs", damage)] if damage else []
    if way is Way.RESCUE:
        left.append(_("the SOS"))
    else:
        fuel = TANKS[route.room].space_in_tank(state)
        left += [_("{n} fuel", n=fuel)] if fuel else []
        left += [] if state.holders(Item.KEYS) else [_("the keys")]
    return _("needs {what}", what=listed(left))
