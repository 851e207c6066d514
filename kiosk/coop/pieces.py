"""The game's pieces, rooms and phases. Records store their values; labels.py has their names."""

from enum import IntEnum, StrEnum

CREW = ("pilot", "doctor", "cook", "mechanic", "geologist", "biologist")  # characters 1 to 6


class Ability(IntEnum):
    """Each has the number of the character who has it."""

    MORE_FUEL = 1
    MORE_TOKENS = 2
    COOKS_ON_REPAIR = 3
    MORE_REPAIRS = 4
    ICE_AXE = 5
    HANDLES_DOGS = 6


class Face(StrEnum):
    USE = "use"
    REPAIR = "repair"
    SABOTAGE = "sabotage"
    THREAT = "threat"

    @property
    def is_bad(self) -> bool:
        return self in (Face.SABOTAGE, Face.THREAT)


class Sky(StrEnum):
    CLEAR = "clear"
    SNOW = "snow"
    STORM = "storm"


class Room(StrEnum):
    ARMORY = "armory"
    WAREHOUSE = "warehouse"
    KITCHEN = "kitchen"
    LABORATORY = "laboratory"
    GENERATOR = "generator"
    BOILER = "boiler"
    RADIO = "radio"
    DORMITORY = "dormitory"
    HELICOPTER = "helicopter"
    SNOW_CAT = "snow_cat"
    WEATHER_STATION = "weather_station"
    KENNEL = "kennel"


# Where a character can go
ROOMS: tuple[Room, ...] = tuple(room for room in Room if room is not Room.KENNEL)


class Area(StrEnum):
    """A part of the base, which is a row of its map."""

    UPPER = "upper"
    LOWER = "lower"
    OUTSIDE = "outside"


AREA_OF = {room: list(Area)[place // 4] for place, room in enumerate(Room)}


class Item(StrEnum):
    FLAMETHROWER = "flamethrower"
    DYNAMITE = "dynamite"
    KNIFE = "knife"
    GUN = "gun"
    KEYS = "keys"
    TORCH = "torch"
    REPAIR_CARD = "repair_card"
    FUEL_CARD = "fuel_card"
    WIRE = "wire"


WEAPONS = (Item.FLAMETHROWER, Item.DYNAMITE, Item.KNIFE, Item.GUN)
DEPOT = (Item.KEYS, Item.TORCH, Item.REPAIR_CARD, Item.FUEL_CARD, Item.WIRE)


class Token(StrEnum):
    BLOOD = "blood"
    FAILURE = "failure"


class Contagion(StrEnum):
    """A token in the dogs' bag."""

    HARMLESS = "harmless"
    INFECTED = "infected"


class Way(StrEnum):
    """A way to escape."""

    HELICOPTER = "helicopter"
    SNOW_CAT = "snow_cat"
    RESCUE = "rescue"


class Phase(StrEnum):
    SET_UP = "set_up"
    WEATHER = "weather"
    UPKEEP = "upkeep"
    PLACEMENT = "placement"
    ALIEN = "alien"
    ACTIONS = "actions"
    LEISURE = "leisure"
    TESTS = "tests"
    FOOD = "food"
    DOGS = "dogs"
    OVER = "over"


ROUND = tuple(phase for phase in Phase if phase not in (Phase.SET_UP, Phase.OVER))


class Side(StrEnum):
    HUMANS = "humans"
    ALIEN = "alien"


Thing = Face | Sky | Room | Area | Item  # what a spoken line can name
