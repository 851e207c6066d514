"""The full game's base: its machines and supplies, and what can be done in each room.

All but the opening supplies are house rules.
"""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple, assert_never

from kiosk.coop.pieces import Ability, Face, Item, Room, Side, Token, Way
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import Count, Event, HowItEnded, Job, Spent, State, Step


class Tank(NamedTuple):
    fuel: Count
    source: Count  # where it is filled from


DAMAGE = {
    Room.GENERATOR: Count.GENERATOR_DAMAGE,
    Room.BOILER: Count.BOILER_DAMAGE,
    Room.RADIO: Count.RADIO_DAMAGE,
    Room.HELICOPTER: Count.HELICOPTER_DAMAGE,
    Room.SNOW_CAT: Count.SNOW_CAT_DAMAGE,
}
FUEL = {
    Room.GENERATOR: Tank(Count.GENERATOR_FUEL, Count.WAREHOUSE_FUEL),
    Room.BOILER: Tank(Count.BOILER_FUEL, Count.WAREHOUSE_FUEL),
    Room.HELICOPTER: Tank(Count.HELICOPTER_FUEL, Count.OUTSIDE_FUEL),
    Room.SNOW_CAT: Tank(Count.SNOW_CAT_FUEL, Count.OUTSIDE_FUEL),
}
ROOM_OF = {Way.HELICOPTER: Room.HELICOPTER, Way.SNOW_CAT: Room.SNOW_CAT, Way.RESCUE: Room.RADIO}
ELECTRIC = (Room.KITCHEN, Room.LABORATORY, Room.RADIO)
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


def tank_size(numbers: Numbers, room: Room) -> int:
    vehicles = {Room.HELICOPTER: numbers.helicopter_fuel, Room.SNOW_CAT: numbers.snow_cat_fuel}
    return vehicles.get(room, numbers.tank)


def space_in_tank(state: State, room: Room) -> int:
    return tank_size(state.numbers, room) - state[FUEL[room].fuel]


def deck_of(state: State, room: Room) -> tuple[Item, ...]:
    return state.secrets.weapons if room is Room.ARMORY else state.secrets.depot


def has_no_power(state: State, room: Room) -> bool:
    return state.dark and bool(state.numbers.needs_power) and room in ELECTRIC


def ways_out(state: State) -> list[Way]:
    ways = [
        Way(room)
        for room in (Room.HELICOPTER, Room.SNOW_CAT)
        if state.holders(Item.KEYS) and not state[DAMAGE[room]] and not space_in_tank(state, room)
    ]
    return [*ways, Way.RESCUE] if rescue_is_here(state) else ways


def jobs_left(state: State, way: Way) -> float:
    """Before the crew could leave that way. A step of the rescue's flight counts as one."""
    room = ROOM_OF[way]
    repairs = -(-state[DAMAGE[room]] // state.numbers.repairs)
    if way is not Way.RESCUE:
        keys = 0 if state.holders(Item.KEYS) else 1 if Item.KEYS in state.secrets.depot else inf
        return repairs + space_in_tank(state, room) + keys
    if not state.sos:
        return repairs + 1 + state.numbers.rescue_distance
    steps = state.numbers.rescue_distance - state[Count.RESCUE_STEPS]
    return steps if state[Count.RESCUE_FUEL] else inf


def rescue_is_here(state: State) -> bool:
    has_come = state[Count.RESCUE_STEPS] >= state.numbers.rescue_distance
    return state.sos and has_come and state[Count.RESCUE_FUEL] > 0


def damage(state: State, room: Room, amount: int) -> State:
    """Adds damage, or with a negative amount repairs it."""
    now = state[DAMAGE[room]]
    amount = max(min(amount, state.numbers.most_damage - now), -now)
    return update_failures(state.add(DAMAGE[room], amount))


def update_failures(state: State) -> State:
    """The generator and the boiler fail at their damage limits, and restart only at no damage."""
    generator, boiler = state[Count.GENERATOR_DAMAGE], state[Count.BOILER_DAMAGE]
    dark = generator >= (1 if state.dark else state.numbers.generator_fails_at)
    cold = boiler >= (1 if state.cold else state.numbers.boiler_fails_at)
    if dark != state.dark:
        state = state.but(dark=dark).tell(Event.DARK if dark else Event.LIGHT)
    if cold != state.cold:
        state = state.but(cold=cold).tell(Event.COLD if cold else Event.WARM)
    return state


def work_done(state: State, room: Room, action: Face, times: int, card: bool = False) -> int:
    """The repairs, fuel, cards, food or tokens that the actor would get, with `times` workers."""
    who = state.actor
    if action is Face.REPAIR:
        repairs = (times + card) * state.numbers.repairs + state.has(who, Ability.MORE_REPAIRS)
        return min(repairs, state[DAMAGE[room]]) if room in DAMAGE else 0
    if has_no_power(state, room):
        return 0
    match room:
        case Room.GENERATOR | Room.BOILER | Room.HELICOPTER | Room.SNOW_CAT:
            is_indoors = room in (Room.GENERATOR, Room.BOILER)
            fuel = times * (state.numbers.fuel_added if is_indoors else 1)
            fuel += state.has(who, Ability.MORE_FUEL)
            return min(min(fuel, state[FUEL[room].source]) + card, space_in_tank(state, room))
        case Room.ARMORY | Room.WAREHOUSE:
            return min(times, len(deck_of(state, room)))
        case Room.KITCHEN:
            return min(times * state.numbers.food_cooked, state[Count.PANTRY])
        case Room.LABORATORY:
            tokens = times * state.numbers.tokens_drawn + state.has(who, Ability.MORE_TOKENS)
            return min(tokens, len(state.secrets.bag))
        case Room.RADIO:
            return int(not state.sos and not state[Count.RADIO_DAMAGE])
        case Room.WEATHER_STATION:
            return int(not state.forecast)
        case Room.DORMITORY | Room.KENNEL:
            return 0
        case _:
            assert_never(room)


def act(state: State, room: Room, action: Face, times: int, card: bool) -> State:
    """The actor acts, with `times` workers, and with a fuel or repair card if `card`."""
    amount, who = work_done(state, room, action, times, card), state.actor
    if card:
        state = state.spend(who, CARD_FOR[action])
    if action is Face.REPAIR:
        left = state[DAMAGE[room]] - amount
        return damage(state.tell(Event.REPAIRED, room, n=left), room, -amount)
    match room:
        case Room.GENERATOR | Room.BOILER | Room.HELICOPTER | Room.SNOW_CAT:
            tank = FUEL[room]
            state = state.shift(amount - card, tank.source, tank.fuel)
            state = state.add(tank.fuel, card).add(Spent.FUEL_CARDS, card)
            return state.tell(Event.FUELLED, room, n=state[tank.fuel])
        case Room.ARMORY | Room.WAREHOUSE:
            return state.then(*[Job(_draw_cards, (room,))] * amount)
        case Room.KITCHEN:
            return state.shift(amount, Count.PANTRY, Count.COOKED).tell(Event.COOKED, n=amount)
        case Room.LABORATORY:
            blood = state.secrets.bag[:amount].count(Token.BLOOD)
            state = _take_from_bag(state, amount).shift(blood, Spent.TOKENS, Count.BLOOD)
            return state.but(is_final=True).tell(Event.BLOOD, n=blood)
        case Room.RADIO:
            return state.but(sos=True).tell(Event.SOS)
        case Room.WEATHER_STATION:
            return state.wait(Step.WEATHER)
        case Room.DORMITORY | Room.KENNEL:
            return state
        case _:
            assert_never(room)


def keep(state: State, room: Room, item: Item) -> State:
    """The actor keeps one of the cards drawn, and the rest go underneath."""
    deck, count = deck_of(state, room), state.numbers.cards_drawn
    drawn = list(deck[:count])
    drawn.remove(item)
    state = _with_deck(state, room, (*deck[count:], *drawn)).gain(state.actor, item)
    return state.tell(Event.FOUND, item, who=(state.actor,))


def sabotage(state: State, room: Room) -> State:
    """Its news has an `n` of 0 if there was nothing to spoil."""
    after = _spoil(state, room)
    did_harm = (
        any(after[count] != state[count] for count in Count) or after.forecast != state.forecast
    )
    did_harm |= after.secrets != state.secrets
    return _spoil(state.tell(Event.SABOTAGE, room, n=did_harm), room)


def _spoil(state: State, room: Room) -> State:
    match room:
        case Room.GENERATOR | Room.BOILER | Room.RADIO | Room.HELICOPTER | Room.SNOW_CAT:
            return damage(state, room, 1)
        case Room.ARMORY | Room.WAREHOUSE:
            deck = deck_of(state, room)
            return _with_deck(state, room, deck[1:]).but(discards=(*state.discards, *deck[:1]))
        case Room.KITCHEN:
            raw = min(state.numbers.food_spoiled, state[Count.PANTRY])
            state = state.shift(raw, Count.PANTRY, Spent.FOOD)
            return state.shift(state.numbers.food_spoiled - raw, Count.COOKED, Spent.FOOD)
        case Room.LABORATORY:
            return _take_from_bag(state, 1)
        case Room.WEATHER_STATION if state.forecast:
            return state.but(forecast=None).tell(Event.FORECAST_LOST)
        case Room.WEATHER_STATION | Room.DORMITORY | Room.KENNEL:
            return state
        case _:
            assert_never(room)


def end_if_decided(state: State) -> State:
    """Ends the game, if the base has frozen or one side is gone."""
    if state[Count.FREEZING] >= state.numbers.freezing_track:
        return state.end(HowItEnded.FROZEN, Side.ALIEN)
    if not state.living:
        return state.end(HowItEnded.NO_CREW, Side.ALIEN)
    if state.exposed and not state.strength and all(c.turned or c.is_cleared for c in state.crew):
        return state.end(HowItEnded.ALIEN_KILLED, Side.HUMANS)
    return state


def _draw_cards(state: State, room: Room) -> State:
    drawn = set(deck_of(state, room)[: state.numbers.cards_drawn])
    state = state.but(is_final=True)
    return keep(state, room, drawn.pop()) if len(drawn) == 1 else state.wait(Step.KEEP)


def _with_deck(state: State, room: Room, deck: tuple[Item, ...]) -> State:
    secrets = state.secrets
    return state.but(
        secrets=secrets._replace(weapons=deck)
        if room is Room.ARMORY
        else secrets._replace(depot=deck)
    )


def _take_from_bag(state: State, tokens: int) -> State:
    bag = state.secrets.bag
    state = state.add(Spent.TOKENS, min(tokens, len(bag)))
    return state.but(secrets=state.secrets._replace(bag=bag[tokens:]))
