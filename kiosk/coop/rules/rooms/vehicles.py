"""The helicopter and the snow cat. Each leaves with no damage, a full tank and the keys."""

from math import inf

from kiosk.coop.pieces import Item, Room, Way
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms.machine import EscapeRoute, Fuelled
from kiosk.coop.rules.state import Count, State


class Vehicle(Fuelled, EscapeRoute):
    source = Count.OUTSIDE_FUEL

    def is_ready(self, state: State) -> bool:
        return not self.jobs_left(state)

    def jobs_left(self, state: State) -> float:
        keys = 0 if state.holders(Item.KEYS) else 1 if Item.KEYS in state.secrets.depot else inf
        return super().jobs_left(state) + self.space_in_tank(state) + keys


class HelicopterRules(Vehicle):
    room, way = Room.HELICOPTER, Way.HELICOPTER
    damage, fuel = Count.HELICOPTER_DAMAGE, Count.HELICOPTER_FUEL

    def tank_size(self, numbers: Numbers) -> int:
        return numbers.helicopter_fuel


class SnowCatRules(Vehicle):
    room, way = Room.SNOW_CAT, Way.SNOW_CAT
    damage, fuel = Count.SNOW_CAT_DAMAGE, Count.SNOW_CAT_FUEL

    def tank_size(self, numbers: Numbers) -> int:
        return numbers.snow_cat_fuel
