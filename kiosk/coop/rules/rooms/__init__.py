"""The full game's rules for each room, all of them house rules. `RULES` lists those that exist."""

from kiosk.coop.pieces import Room
from kiosk.coop.rules.rooms.dormitory import Dormitory
from kiosk.coop.rules.rooms.kennel import Kennel
from kiosk.coop.rules.rooms.kitchen import Kitchen
from kiosk.coop.rules.rooms.laboratory import Laboratory
from kiosk.coop.rules.rooms.machine import Fuelled, Machine, WayOut
from kiosk.coop.rules.rooms.plant import Boiler, Generator, Plant
from kiosk.coop.rules.rooms.radio import Radio
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.rooms.stores import Armory, Stores, Warehouse
from kiosk.coop.rules.rooms.vehicles import Helicopter, SnowCat
from kiosk.coop.rules.rooms.weather_station import WeatherStation

# Machines burn their fuel, and ways out are offered, in this order.
RULES: dict[Room, RoomRules] = {
    rules.room: rules
    for rules in (
        *(Boiler(), Generator(), Kitchen(), Helicopter(), SnowCat(), Radio()),
        *(Armory(), Warehouse(), Laboratory(), WeatherStation(), Dormitory(), Kennel()),
    )
}

MACHINES = {room: rules for room, rules in RULES.items() if isinstance(rules, Machine)}
TANKS = {room: rules for room, rules in RULES.items() if isinstance(rules, Fuelled)}
PLANTS = {room: rules for room, rules in RULES.items() if isinstance(rules, Plant)}
STORES = {room: rules for room, rules in RULES.items() if isinstance(rules, Stores)}
WAYS_OUT = {rules.way: rules for rules in RULES.values() if isinstance(rules, WayOut)}
