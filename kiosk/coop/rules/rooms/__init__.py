"""The full game's rules for each room, nearly all house rules. `RULES` lists those that exist."""

from kiosk.coop.pieces import Room
from kiosk.coop.rules.rooms.dormitory import DormitoryRules
from kiosk.coop.rules.rooms.kennel import KennelRules
from kiosk.coop.rules.rooms.kitchen import KitchenRules
from kiosk.coop.rules.rooms.laboratory import LaboratoryRules
from kiosk.coop.rules.rooms.machine import EscapeRoute, Fuelled, Machine
from kiosk.coop.rules.rooms.plant import BoilerRules, GeneratorRules, Plant
from kiosk.coop.rules.rooms.radio import RadioRules
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.rooms.stores import ArmoryRules, Stores, WarehouseRules
from kiosk.coop.rules.rooms.vehicles import HelicopterRules, SnowCatRules
from kiosk.coop.rules.rooms.weather_station import WeatherStationRules

# Machines burn their fuel, and ways out are offered, in this order.
RULES: dict[Room, RoomRules] = {
    rules.room: rules
    for rules in (
        *(
            BoilerRules(),
            GeneratorRules(),
            KitchenRules(),
            HelicopterRules(),
            SnowCatRules(),
            RadioRules(),
        ),
        *(
            ArmoryRules(),
            WarehouseRules(),
            LaboratoryRules(),
            WeatherStationRules(),
            DormitoryRules(),
            KennelRules(),
        ),
    )
}

MACHINES = {room: rules for room, rules in RULES.items() if isinstance(rules, Machine)}
TANKS = {room: rules for room, rules in RULES.items() if isinstance(rules, Fuelled)}
PLANTS = {room: rules for room, rules in RULES.items() if isinstance(rules, Plant)}
STORES = {room: rules for room, rules in RULES.items() if isinstance(rules, Stores)}
WAYS_OUT = {rules.way: rules for rules in RULES.values() if isinstance(rules, EscapeRoute)}
