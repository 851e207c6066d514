"""The full game's base as a whole: its opening supplies, an action in it, and its end."""

from collections.abc import Mapping

from kiosk.coop.pieces import Face, Item, Side, Way
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms import WAYS_OUT
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Count, HowItEnded, Spent, State

CARD_FOR = {Face.USE: Item.FUEL_CARD, Face.REPAIR: Item.REPAIR_CARD}


def supplies(numbers: Numbers) -> Mapping[Count | Spent, int]:
    return {
        Count.BOILER_FUEL: numbers.boiler_fuel,
        Count.GENERATOR_FUEL: numbers.generator_fuel,
        Count.WAREHOUSE_FUEL: numbers.warehouse_fuel,
        Count.OUTSIDE_FUEL: numbers.outside_fuel,
        Count.PANTRY: numbers.food,
        Count.HELICOPTER_DAMAGE: numbers.helicopter_damage,
        Count.RADIO_DAMAGE: numbers.radio_damage,
        Count.SNOW_CAT_DAMAGE: numbers.snow_cat_damage,
        Count.CHARGES: numbers.charges,
        Count.RESCUE_FUEL: numbers.rescue_fuel,
    }


def ways_out(state: State) -> list[Way]:
    return [way for way, machine in WAYS_OUT.items() if machine.is_ready(state)]


def act(state: State, action: Face, workers: int, card: bool, room: RoomRules) -> State:
    """Has the actor act, with a fuel or repair card if `card`."""
    amount = room.work_done(state, action, workers, card)
    if card:
        state = state.spend(state.actor, CARD_FOR[action])
    return room.repair(state, amount) if action is Face.REPAIR else room.use(state, amount, card)


def end_if_decided(state: State) -> State:
    """Ends the game, if the base has frozen or one side is gone."""
    if state[Count.FREEZING] >= state.numbers.freezing_track:
        return state.end(HowItEnded.FROZEN, Side.ALIEN)
    if not state.living:
        return state.end(HowItEnded.NO_CREW, Side.ALIEN)
    if state.exposed and not state.strength and all(c.turned or c.is_cleared for c in state.crew):
        return state.end(HowItEnded.ALIEN_KILLED, Side.HUMANS)
    return state
