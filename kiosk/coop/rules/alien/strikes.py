"""The Alien's strikes in the full game, and how the crew fights back.

The variant says where it strikes, and that it takes a kennelled dog. The rest is house rules.
"""

from kiosk.coop.pieces import WEAPONS, Ability, Item, Room
from kiosk.coop.rules import moves
from kiosk.coop.rules.alien import location_deck, threat
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms import RULES
from kiosk.coop.rules.state import Count, Event, Job, State, Step


def usable(state: State, who: int, among: tuple[Item, ...]) -> list[Item]:
    """Returns their weapons of these kinds, not counting an empty flamethrower."""
    gear = state.character(who).gear
    return [w for w in among if w in gear and (w is not Item.FLAMETHROWER or state[Count.CHARGES])]


def is_armed(state: State, who: int) -> bool:
    return state.has(who, Ability.ICE_AXE) or bool(usable(state, who, WEAPONS))


def force(state: State, room: Room | None) -> int:
    """Counts the room's force: 1 for each character, and more for each of its `weapons`."""
    added = (force_of(weapon, state.numbers) for weapon in weapons(state, room))
    return len(state.present(room)) + sum(added)


def force_of(weapon: Item, numbers: Numbers) -> int:
    return {Item.KNIFE: numbers.knife_force, Item.GUN: numbers.gun_force}.get(weapon, 0)


def weapons(state: State, room: Room | None) -> list[Item]:
    """Returns the better of each character's knife and gun. An ice axe counts as a knife."""
    best = []
    for who in state.present(room):
        held = [*state.character(who).gear, *[Item.KNIFE] * state.has(who, Ability.ICE_AXE)]
        if useful := [item for item in held if force_of(item, state.numbers)]:
            best.append(max(useful, key=lambda item: force_of(item, state.numbers)))
    return best


def can_drive_off(state: State) -> list[moves.DriveOff]:
    return [
        moves.DriveOff(who, weapon)
        for who in state.present(state.attacked)
        for weapon in usable(state, who, (Item.FLAMETHROWER, Item.DYNAMITE))
    ]


def begin(state: State) -> State:
    return location_deck.begin_strikes(state.then(_resolve_strikes)) if state.exposed else state


def drive_off(state: State, who: int, weapon: Item) -> State:
    state = (
        state.add(Count.CHARGES, -1) if weapon is Item.FLAMETHROWER else state.spend(who, weapon)
    )
    state = state.but(attacked=None).tell(Event.DRIVEN_OFF, who=(who,))
    return _weaken(state, state.numbers.drive_off)


def outcome(state: State, room: Room, strength: int) -> Event:
    """Returns what a strike at those in this room comes to, if nobody drives it off."""
    against = force(state, room)
    if strength < against:
        return Event.WOUNDED if state.numbers.wound else Event.HELD_OFF
    takes_one = strength > against and state.taken < state.numbers.taken_a_round
    return Event.TURNED if takes_one else Event.PINNED


def _resolve_strikes(state: State) -> State:
    return state.then(*(Job(_attack, strike) for strike in state.strikes))


def _attack(state: State, room: Room, strength: int) -> State:
    if not state.strength:  # it was killed in an earlier room
        return state
    state = state.tell(Event.ATTACK, room, n=strength, who=state.present(room))
    if not state.present(room):
        return RULES[room].strike_unopposed(state)
    state = state.tell(
        Event.FORCE, *weapons(state, room), n=force(state, room), who=state.present(room)
    )
    state = state.but(attacked=room).then(Job(_fight, (strength,)))
    return state.wait(Step.DEFEND) if can_drive_off(state) else state


def _fight(state: State, strength: int) -> State:
    room, present = state.attacked, state.present(state.attacked)
    state = state.but(attacked=None)
    if not room:  # it was driven off
        return state
    result = outcome(state, room, strength)
    if result is Event.TURNED:
        return threat.turn_one_of(state.but(taken=state.taken + 1), present)
    if result is Event.WOUNDED:
        return _weaken(state.tell(result, who=present), state.numbers.wound)
    if result is Event.HELD_OFF:
        return state.tell(result, room)
    for who in present:
        state = state.change(who, standing=False)
    return state.tell(result, who=present, n=len(present))


def _weaken(state: State, by: int) -> State:
    strength = max(state.strength - by, 0)
    state = state.but(strength=strength).tell(Event.STRENGTH, n=strength)
    return threat.retreat(state, state.numbers.fight_relief)
