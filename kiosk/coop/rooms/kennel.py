"""The kennel's words and picture."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import RoomGuide
from kiosk.coop.rules.state import State
from kiosk.coop.views import Gauge, Pip
from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n


class KennelGuide(RoomGuide):
    room = Room.KENNEL
    name, mid_line = _("Kennel"), _("kennel")
    purpose = _("A kennelled dog meets nobody, but the Alien can feed on it.")
    picture = (outline("0,-9 10,-1 8,0 8,9 3.5,9 3.5,3 0,0 -3.5,3 -3.5,9 -8,9 -8,0 -10,-1"),)

    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(Pip.DOG, state.kennelled)]

    def status(self, state: State) -> str:
        return _n("{held} of {n} dog", "{held} of {n} dogs", state.dogs, held=state.kennelled)
