"""The dormitory's words and picture."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import RoomGuide
from kiosk.coop.rules.state import State
from kiosk.coop.views import Gauge, Pip
from kiosk.engine.emblems import disc, outline
from kiosk.language.messages import _, _in


class DormitoryGuide(RoomGuide):
    room = Room.DORMITORY
    name, mid_line = _("Dormitory"), _("dormitory")
    purpose = _("The sleeper takes no action, but sets one die this round.")
    picture = (  # a bed
        outline("-10,-5 -8,-5 -8,3 8,3 8,-1 10,-1 10,9 8,9 8,6 -8,6 -8,9 -10,9"),
        *(disc(-5, 0, 2.2), outline("-2,-2 5,-2 7.3,0 7.3,2.3 -2,2.3")),
    )

    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(Pip.DIE, not state.has_slept, 1)]

    def status(self, state: State) -> str:
        return _in("dormitory", "Used") if state.has_slept else _("Sets one die")
