"""The radio's words, picture and worth."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.state import Count, State
from kiosk.coop.views import Gauge, Pip
from kiosk.engine.emblems import disc, outline
from kiosk.language.messages import _


class RadioGuide(RoomGuide):
    room = Room.RADIO
    name, mid_line = _("Radio"), _("radio")
    purpose = _("Mend it, send the SOS, and wait for the rescue.")
    picture = (
        outline("-10,-1 -6,-1 3,-10 3.8,-9.2 -4.2,-1 10,-1 10,9 -10,9"),
        *(disc(-5, 4, 3), outline("0,1.5 8,1.5 8,3.5 0,3.5"), disc(2, 6, 1), disc(6, 6, 1)),
    )

    def gauges(self, state: State) -> list[Gauge]:
        if not state.sos:
            return super().gauges(state)
        flight = Gauge(Pip.STEP, state[Count.RESCUE_STEPS], state.numbers.rescue_distance)
        fuel = Gauge(Pip.FUEL, state[Count.RESCUE_FUEL], state.numbers.rescue_fuel)
        return [flight, fuel]

    def status(self, state: State) -> str:
        if not state.sos:
            return _("No SOS yet")
        if not state[Count.RESCUE_FUEL]:
            return _("Rescue gone")
        if state.rescue_is_here:
            return _("Rounds that the rescue waits: {n}", n=state[Count.RESCUE_FUEL])
        return _(
            "Rescue {n}/{most}", n=state[Count.RESCUE_STEPS], most=state.numbers.rescue_distance
        )

    def action(self, n: int) -> str:
        return _("Send the SOS")

    def need(self, appraisal: Appraisal) -> Need:
        return Need(appraisal.weights.way_out, 1) if self.room in appraisal.ways_out else Need()

    def need_of_repair(self, appraisal: Appraisal) -> Need:
        return Need() if appraisal.state.sos else super().need_of_repair(appraisal)
