"""What each ability, card, room and sabotage does, in words that fit beside its key.

They are built from the game's own numbers, and leave out a rule that those switch off.
"""

from typing import assert_never

from kiosk.coop.pieces import Ability, Item, Room
from kiosk.coop.rules.numbers import Numbers
from kiosk.language.messages import _, _n, joined

ABILITIES = {
    Ability.MORE_FUEL: _("Adds 1 more fuel to any tank."),
    Ability.MORE_TOKENS: _("Draws 1 more token in the laboratory."),
    Ability.COOKS_ON_REPAIR: _("Cooks on any good die."),
    Ability.MORE_REPAIRS: _("Repairs 1 more damage."),
    Ability.ICE_AXE: _("Has an ice axe, which counts as a knife."),
    Ability.HANDLES_DOGS: _("Is safe with a dog, and can kennel it alone."),
}
ABILITIES_IN_BRIEF = {
    Ability.MORE_FUEL: _("+1 fuel"),
    Ability.MORE_TOKENS: _("+1 in the lab"),
    Ability.COOKS_ON_REPAIR: _("any good die cooks"),
    Ability.MORE_REPAIRS: _("+1 repair"),
    Ability.ICE_AXE: _("always armed"),
    Ability.HANDLES_DOGS: _("safe with dogs"),
}

_A_VEHICLE = _("It leaves with no damage, a full tank and the keys.")
_ROOMS = {
    Room.ARMORY: _("A weapon fights the Alien, and spares its holder suspicion."),
    Room.WAREHOUSE: _("Keys, torches and spare parts are here."),
    Room.KITCHEN: _("A hot meal saves food."),
    Room.LABORATORY: _("Draw from the bag. Each blood token is a test."),
    Room.GENERATOR: _("Fuel and mend it, or the base goes dark."),
    Room.BOILER: _("Fuel and mend it, or the base freezes."),
    Room.RADIO: _("Mend it, send the SOS, and wait for the rescue."),
    Room.DORMITORY: _("The sleeper takes no action, but sets one die this round."),
    Room.HELICOPTER: _A_VEHICLE,
    Room.SNOW_CAT: _A_VEHICLE,
    Room.WEATHER_STATION: _("Roll next round's weather now."),
}
_ARMED = _("No suspicion on meeting.")


def of_item(item: Item, numbers: Numbers) -> str:
    fights = {Item.KNIFE: numbers.knife_force, Item.GUN: numbers.gun_force}
    if item in fights:
        force = _("+{n} against a strike.", n=fights[item]) if fights[item] else ""
        return joined(" ", [force, _ARMED])
    drives_off = {
        Item.DYNAMITE: _("Drives off one strike."),
        Item.FLAMETHROWER: _n("Drives off {n} strike.", "Drives off {n} strikes.", numbers.charges),
    }
    if item in drives_off:
        return joined(" ", [drives_off[item], _ARMED])
    return {
        Item.KEYS: _("Start the helicopter or the snow cat."),
        Item.TORCH: _("Rerolls each die once, in the dark."),
        Item.REPAIR_CARD: _("One more repair, once."),
        Item.FUEL_CARD: _("One more fuel, or a full flamethrower."),
        Item.WIRE: _("One test, with a flamethrower charge."),
    }[item]


def of_room(room: Room, numbers: Numbers) -> str:
    """Why to go there."""
    if room is Room.KITCHEN and numbers.meal_relief:
        return _("A hot meal saves food, and sends the Threat back {n}.", n=numbers.meal_relief)
    if room is Room.WEATHER_STATION and numbers.forecast_saves and numbers.forecast_steps:
        return _("A forecast saves fuel next round, and speeds the rescue.")
    return _ROOMS[room]


def of_sabotage(room: Room, numbers: Numbers, times: int = 1) -> str:
    match room:
        case Room.GENERATOR | Room.BOILER | Room.RADIO | Room.HELICOPTER | Room.SNOW_CAT:
            return _("{n} more damage.", n=times)
        case Room.ARMORY | Room.WAREHOUSE:
            return _n("{n} card is lost.", "{n} cards are lost.", times)
        case Room.KITCHEN:
            return _("{n} food is lost.", n=times * numbers.food_spoiled)
        case Room.LABORATORY:
            return _n("{n} token is lost.", "{n} tokens are lost.", times)
        case Room.WEATHER_STATION:
            return _("Any forecast is lost.")
        case Room.DORMITORY | Room.KENNEL:
            return _("Nothing is lost.")
        case _:
            assert_never(room)


def of_weakening(by: int, numbers: Numbers) -> str:
    relief = _("Threat back {n}.", n=numbers.fight_relief) if numbers.fight_relief else ""
    return joined(" ", [_("Strength -{n}.", n=by), relief])


def of_odds(chance: float) -> str:
    """That someone is an Alien."""
    if not round(100 * chance):
        return _("surely human")
    return _("{percent}% Alien", percent=round(100 * chance))
