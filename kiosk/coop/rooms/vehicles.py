"""The helicopter's and the snow cat's words and worth."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.rooms import TANKS
from kiosk.coop.rules.state import Count, State
from kiosk.language.messages import _


class _VehicleGuide(RoomGuide):
    purpose = _("It leaves with no damage, a full tank and the keys.")

    def status(self, state: State) -> str:
        return _("{n} fuel left outside", n=state[Count.OUTSIDE_FUEL])

    def need(self, appraisal: Appraisal) -> Need:
        space = TANKS[self.room].space_in_tank(appraisal.state)
        return Need(appraisal.weights.way_out, space) if self.room in appraisal.ways_out else Need()


class HelicopterGuide(_VehicleGuide):
    room = Room.HELICOPTER
    name, mid_line = _("Helicopter"), _("helicopter")


class SnowCatGuide(_VehicleGuide):
    room = Room.SNOW_CAT
    name, mid_line = _("Snow cat"), _("snow cat")
