"""What each ability and card does, in words that fit beside its key.

They are built from the game's own numbers, and leave out a rule that those switch off.
"""

from collections.abc import Sequence

from kiosk.coop import labels
from kiosk.coop.pieces import Ability, Item
from kiosk.coop.rules.alien import clues, strikes
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import State
from kiosk.coop.text import cast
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


def of_weakening(by: int, numbers: Numbers) -> str:
    relief = _("Threat back {n}.", n=numbers.fight_relief) if numbers.fight_relief else ""
    return joined(" ", [_("Strength -{n}.", n=by), relief])


def of_doubt(state: State, who: int) -> str:
    """Words what the players have seen of a character. It leaves the odds to them."""
    one = state.character(who)
    if one.is_cleared:
        return _("tested human")
    if one.tokens:
        return _("met a dog")
    against = clues.against(state, who)
    return _n("{n} clue", "{n} clues", against) if against else _("untested")


def of_a_force(state: State, crew: Sequence[int], weapons: Sequence[Item]) -> str:
    """Adds up a force: "Pilot 1 + Cook 1 + Gun 2 = 4"."""
    terms = [(cast.name(state, who), 1) for who in crew]
    terms += [(labels.ITEMS[weapon], strikes.force_of(weapon, state.numbers)) for weapon in weapons]
    added = joined(" + ", [joined(" ", [name, str(n)]) for name, n in terms])
    return joined(" = ", [added, str(sum(n for _name, n in terms)) * (len(terms) > 1)])
