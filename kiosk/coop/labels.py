"""The names that players see and hear for the pieces. Each room has its own, in rooms/."""

from kiosk.coop.pieces import Area, Face, Item, Phase, Side, Sky, Way
from kiosk.language.messages import Message, _, _in

CREW = {
    1: _("Pilot"),
    2: _("Doctor"),
    3: _in("character", "Cook"),
    4: _("Mechanic"),
    5: _("Geologist"),
    6: _("Biologist"),
}
INITIALS = {
    1: _in("initial of Pilot", "P"),
    2: _in("initial of Doctor", "D"),
    3: _in("initial of Cook", "C"),
    4: _in("initial of Mechanic", "M"),
    5: _in("initial of Geologist", "G"),
    6: _in("initial of Biologist", "B"),
}
FACES = {
    Face.USE: _in("die face", "Use"),
    Face.REPAIR: _in("die face", "Repair"),
    Face.SABOTAGE: _in("die face", "Sabotage"),
    Face.THREAT: _in("die face", "Threat"),
}
SKIES = {
    Sky.CLEAR: _in("weather", "Clear"),
    Sky.SNOW: _in("weather", "Snow"),
    Sky.STORM: _in("weather", "Storm"),
}
ITEMS = {
    Item.FLAMETHROWER: _("Flamethrower"),
    Item.DYNAMITE: _("Dynamite"),
    Item.KNIFE: _("Knife"),
    Item.GUN: _("Gun"),
    Item.KEYS: _in("gear", "Keys"),
    Item.TORCH: _("Torch"),
    Item.REPAIR_CARD: _("Repair card"),
    Item.FUEL_CARD: _("Fuel card"),
    Item.WIRE: _("Wire"),
}
AREAS = {
    Area.UPPER: _("in the top row"),
    Area.LOWER: _("in the middle row"),
    Area.OUTSIDE: _("in the bottom row"),
}
WAYS = {Way.HELICOPTER: _("Helicopter"), Way.SNOW_CAT: _("Snow cat"), Way.RESCUE: _("Rescue")}
PHASES = {
    Phase.SET_UP: _in("phase", "Set up"),
    Phase.WEATHER: _in("phase", "Weather"),
    Phase.UPKEEP: _in("phase", "Upkeep"),
    Phase.PLACEMENT: _in("phase", "Placement"),
    Phase.ALIEN: _in("phase", "Alien"),
    Phase.ACTIONS: _in("phase", "Actions"),
    Phase.LEISURE: _in("phase", "Leisure"),
    Phase.TESTS: _in("phase", "Tests"),
    Phase.FOOD: _in("phase", "Food"),
    Phase.DOGS: _in("phase", "Dogs"),
    Phase.OVER: _in("phase", "Over"),
}
WINNERS = {Side.HUMANS: _("The humans win"), Side.ALIEN: _("The Alien wins")}

# For the middle of a line. Each language has its own rule for capitals, so none is derived.
SKIES_MID_LINE = {
    Sky.CLEAR: _in("weather", "clear"),
    Sky.SNOW: _in("weather", "snow"),
    Sky.STORM: _in("weather", "storm"),
}
ITEMS_MID_LINE = {
    Item.FLAMETHROWER: _("flamethrower"),
    Item.DYNAMITE: _("dynamite"),
    Item.KNIFE: _("knife"),
    Item.GUN: _("gun"),
    Item.KEYS: _in("gear", "keys"),
    Item.TORCH: _("torch"),
    Item.REPAIR_CARD: _("repair card"),
    Item.FUEL_CARD: _("fuel card"),
    Item.WIRE: _("wire"),
}


def of(thing: Face | Sky | Area | Item) -> Message:
    if isinstance(thing, Area):
        return AREAS[thing]
    if isinstance(thing, Face):
        return FACES[thing]
    return SKIES[thing] if isinstance(thing, Sky) else ITEMS[thing]
