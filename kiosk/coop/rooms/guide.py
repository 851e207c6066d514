"""What the box shows, says and advises of a room. Each room overrides what sets it apart."""

from typing import NamedTuple

from kiosk.coop.pieces import Room, Way
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms import MACHINES, TANKS
from kiosk.coop.rules.state import State
from kiosk.coop.views import Gauge, Pip, RoomLook
from kiosk.coop.weights import Weights
from kiosk.engine.emblems import Shape
from kiosk.language.messages import Message, _


class Need(NamedTuple):
    worth: float = 0  # of each unit that `RoomRules.work_done` counts
    units: float = 0  # that are wanted


class Appraisal(NamedTuple):
    """How a sensible player sees the game, and so what each room is worth to them."""

    state: State
    weights: Weights
    way: Way  # by which they mean to escape
    ways_out: set[Room]  # at which they will work
    in_doubt: list[int]  # the characters who are worth a test


class RoomGuide:
    room: Room
    name: Message
    mid_line: Message  # its name within a sentence
    purpose = ""  # why to go there
    picture: Shape = ()  # a vehicle has none, since the screens' art has it
    is_vital = False  # the base can't do without it
    is_a_detour = False  # it brings no escape nearer

    @property
    def look(self) -> RoomLook:
        return RoomLook(self.room, self.name, self.picture)

    def why_go(self, numbers: Numbers) -> str:
        return self.purpose

    def status(self, state: State) -> str:
        """Says how it stands, besides fuel and damage."""
        return ""

    def gauges(self, state: State) -> list[Gauge]:
        """Returns its pips on the map, in two rows at most."""
        tank, machine = TANKS.get(self.room), MACHINES.get(self.room)
        fuel = [Gauge(Pip.FUEL, state[tank.fuel], tank.tank_size(state.numbers))] if tank else []
        return fuel + ([Gauge(Pip.DAMAGE, state[machine.damage])] if machine else [])

    def action(self, n: int) -> str:
        """Labels the key that uses it, for that much."""
        return ""

    def loss(self, numbers: Numbers, times: int = 1) -> str:
        """Says what that many sabotages do."""
        return _("{n} more damage.", n=times) if self.room in MACHINES else _("Nothing is lost.")

    def need(self, appraisal: Appraisal) -> Need:
        """Returns what using it is worth."""
        return Need()

    def need_of_repair(self, appraisal: Appraisal) -> Need:
        if self.room not in appraisal.ways_out:
            return Need()
        return Need(appraisal.weights.way_out, appraisal.state[MACHINES[self.room].damage])
