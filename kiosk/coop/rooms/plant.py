"""The boiler's and the generator's words, pictures and worth."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.rooms import PLANTS
from kiosk.coop.rules.state import State
from kiosk.coop.views import Gauge
from kiosk.engine.emblems import outline
from kiosk.language.messages import _


class _PlantGuide(RoomGuide):
    is_vital = is_a_detour = True

    def gauges(self, state: State) -> list[Gauge]:
        fuel, damage = super().gauges(state)
        return [fuel, damage._replace(most=PLANTS[self.room].fails_at(state.numbers))]

    def status(self, state: State) -> str:
        plant = PLANTS[self.room]
        if plant.has_failed(state):
            return _("It has failed")
        return _("It fails at {n} damage", n=plant.fails_at(state.numbers))

    def need(self, appraisal: Appraisal) -> Need:
        weights, fuel = appraisal.weights, appraisal.state[PLANTS[self.room].fuel]
        return Need(weights.fuel_when_low if fuel else weights.fuel_when_dry, max(3 - fuel, 0))

    def need_of_repair(self, appraisal: Appraisal) -> Need:
        state, weights, plant = appraisal.state, appraisal.weights, PLANTS[self.room]
        worth = weights.restarting if plant.has_failed(state) else weights.mending
        return Need(worth, state[plant.damage])


class BoilerGuide(_PlantGuide):
    room = Room.BOILER
    name, mid_line = _("Boiler"), _("boiler")
    purpose = _("Fuel and mend it, or the base freezes.")
    picture = (
        outline("-7,-4 -5,-7 -1.5,-7 -1.5,-10 1.5,-10 1.5,-7 5,-7 7,-4 7,9 -7,9"),
        outline("0.5,-3 3.5,2 3.2,5.5 0,7 -3.2,5.5 -3.5,2 -1.8,0 -1,2"),
    )


class GeneratorGuide(_PlantGuide):
    room = Room.GENERATOR
    name, mid_line = _("Generator"), _("generator")
    purpose = _("Fuel and mend it, or the base goes dark.")
    picture = (
        outline("-10,-5 4,-5 4,-9 7,-9 7,-5 10,-5 10,7 7,7 7,9 4,9 4,7 -4,7 -4,9 -7,9 -7,7 -10,7"),
        outline("1.5,-3.8 -3.5,1.8 -0.6,1.8 -1.5,5.8 3.5,0.2 0.6,0.2"),
    )
