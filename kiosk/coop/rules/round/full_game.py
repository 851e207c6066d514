"""The full game's round: its nine phases, and what the players' choices do."""

from typing import assert_never

from kiosk.coop.pieces import ROOMS, Ability, Item, Phase, Room, Side
from kiosk.coop.rules import base, moves
from kiosk.coop.rules.alien import clues, doubt, location_deck, strikes, threat
from kiosk.coop.rules.dice import Hand
from kiosk.coop.rules.moves import Chance, Choice
from kiosk.coop.rules.rooms import RULES, STORES, kennel
from kiosk.coop.rules.round import rolls, rounds, upkeep
from kiosk.coop.rules.state import (
    Character,
    Count,
    Event,
    HowItEnded,
    IllegalMove,
    Secrets,
    Spent,
    State,
    Step,
)


def begin(state: State) -> State:
    return state.but(counts=base.supplies(state.numbers)).then(_round).wait(Step.DEAL)


def unplaced(state: State) -> list[int]:
    return [who for who in state.living if not state.character(who).room]


def to_place(state: State) -> list[int]:
    """Lists those with no room, in turn: the Leader's first, and any who were passed over last."""
    order = sorted(state.living, key=lambda who: (state.owner(who) - state.leader) % state.players)
    last = max((n for n, who in enumerate(order) if state.character(who).room), default=0)
    return [who for who in (*order[last:], *order[:last]) if not state.character(who).room]


def next_to_place(state: State) -> int:
    """Returns 0 once everyone has a room."""
    return next(iter(to_place(state)), 0)


def can_act(state: State) -> tuple[int, ...]:
    """Returns those who can be given the roll: anyone standing, except in the dormitory."""
    crew = enumerate(state.crew, 1)
    return tuple(who for who, one in crew if one.standing and _is_at_work(one))


def sleeper(state: State) -> int | None:
    """Returns the character in the dormitory, if they have not yet set a die this round."""
    crew = enumerate(state.crew, 1)
    return next((who for who, one in crew if one.standing and not _is_at_work(one)), None)


def _is_at_work(one: Character) -> bool:
    return not one.room or RULES[one.room].is_for_work


def workers(state: State, who: int) -> int:
    """Returns how many times an action counts: once for each standing character in the room."""
    return sum(state.character(w).standing for w in state.present(state.character(who).room))


def is_safe_from_a_dog(state: State, who: int) -> bool:
    """True if they are safe even when alone with a dog, and can kennel it by themselves."""
    return state.has(who, Ability.HANDLES_DOGS)


def can_kennel(state: State) -> list[Room]:
    return [
        room
        for room in state.dog_rooms
        if len(state.present(room)) >= state.numbers.to_kennel
        or any(is_safe_from_a_dog(state, who) for who in state.present(room))
    ]


def has_blood_test(state: State) -> bool:
    return bool(state[Count.BLOOD]) and state.blood_tests < state.numbers.blood_tests


def has_wire_test(state: State) -> bool:
    return bool(
        state.holders(Item.WIRE) and state.holders(Item.FLAMETHROWER) and state[Count.CHARGES]
    )


def can_test(state: State) -> bool:
    return has_blood_test(state) or has_wire_test(state)


def apply(state: State, step: Step, move: Choice | Chance) -> State:
    """Applies a move that answers `step`. Unless the move waits again, the agenda goes on."""
    match move:
        case moves.Deal() | moves.Weather() | moves.Draw() | moves.Turn() | moves.Trace():
            return _apply_chance(state, step, move)
        case moves.Place() | moves.SameRooms() | moves.Kennel():
            return _apply_placement(state, step, move)
        case moves.DriveOff(who, item):
            return strikes.drive_off(state, who, item)
        case moves.SetDie() if asleep := sleeper(state):
            return rolls.apply(state.change(asleep, standing=False), step, move)
        case moves.Roll() | moves.Reroll() | moves.Assign() | moves.SetDie():
            return rolls.apply(state, step, move)
        case moves.Resolve():
            return _resolve(state, move)
        case moves.Keep(item):
            return STORES[state.actors_room].keep(state, item)
        case moves.Give() | moves.Refill() | moves.Escape() | moves.GoAboard():
            return _apply_leisure(state, step, move)
        case moves.BloodTest() | moves.WireTest():
            return doubt.test(_pay_for_test(state, move).but(is_final=True).then(_tests), move.who)
        case moves.Done():
            return _take_the_forecast(state) if step is Step.FORECAST else state
        case (
            moves.Present()
            | moves.Suspect()
            | moves.Expose()
            | moves.Clear()
            | moves.Darkness()
            | moves.Finish()
        ):
            raise IllegalMove("only the companion has that move")
        case _:
            assert_never(move)


def _apply_chance(
    state: State,
    step: Step,
    move: moves.Deal | moves.Weather | moves.Draw | moves.Turn | moves.Trace,
) -> State:
    match move:
        case moves.Deal(aliens, weapons, depot, bag, contagion):
            return state.but(secrets=Secrets(aliens, weapons, depot, bag, contagion))
        case moves.Weather(sky) if state.phase is Phase.WEATHER:
            return state.but(sky=sky, forecast=None).tell(Event.WEATHER, sky)
        case moves.Weather(sky):
            return state.but(forecast=sky).tell(Event.FORECAST, sky)
        case moves.Draw(room) if step is Step.STRIKE:
            return location_deck.strike(state, room, len(state.present(room)))
        case moves.Draw(room):
            return location_deck.place_dog(state, room)
        case moves.Turn(who):
            return threat.turn(state, who)
        case moves.Trace(area):
            return clues.find(state, area)
        case _:
            assert_never(move)


def _apply_placement(state: State, step: Step, move: moves.PlacementMove) -> State:
    match move:
        case moves.Place(who, room):
            return state.change(who, room=room, standing=True).wait(step)
        case moves.SameRooms():
            for who in state.living:
                state = state.change(who, room=state.character(who).last_room, standing=True)
            return state.wait(step)
        case moves.Kennel(room):
            return _offer_the_kennel(kennel.kennel_dog(state, room))
        case _:
            assert_never(move)


def _apply_leisure(state: State, step: Step, move: moves.LeisureMove) -> State:
    match move:
        case moves.Give(who, item, to):
            return state.lose(who, item).gain(to, item).tell(Event.GAVE, item, who=(to,)).wait(step)
        case moves.Refill():
            state = state.spend(state.holders(Item.FUEL_CARD)[0], Item.FUEL_CARD)
            state = state.add(Count.CHARGES, state.numbers.charges - state[Count.CHARGES])
            return state.tell(Event.REFILLED).wait(step)
        case moves.Escape(way):
            return state.but(way=way, aboard=state.living).then(_attempt_escape).wait(Step.BOARD)
        case moves.GoAboard(who, aboard):
            others = set(state.aboard) - {who}
            return state.but(aboard=tuple(sorted(others | {who} if aboard else others))).wait(step)
        case _:
            assert_never(move)


def _pay_for_test(state: State, move: moves.TestMove) -> State:
    match move:
        case moves.BloodTest():
            return state.shift(1, Count.BLOOD, Spent.TOKENS).but(blood_tests=state.blood_tests + 1)
        case moves.WireTest():
            return state.spend(state.holders(Item.WIRE)[0], Item.WIRE).add(Count.CHARGES, -1)
        case _:
            assert_never(move)


def _round(state: State) -> State:
    phases = (_weather, upkeep.burn_fuel, _placement, strikes.begin, _actions, _leisure, _tests)
    return rounds.new_round(state).then(*phases, upkeep.eat, _night, rounds.end_round, _round)


def _weather(state: State) -> State:
    state = state.but(phase=Phase.WEATHER, sky=None, was_forecast=False)
    if not state.forecast:
        return state.wait(Step.WEATHER)
    return _take_the_forecast(state) if state.numbers.forecast_binds else state.wait(Step.FORECAST)


def _take_the_forecast(state: State) -> State:
    sky = state.forecast
    assert sky
    return state.but(sky=sky, forecast=None, was_forecast=True).tell(Event.WEATHER, sky)


def _placement(state: State) -> State:
    return state.but(phase=Phase.PLACEMENT).then(_encounters, _offer_the_kennel).wait(Step.PLACE)


def _encounters(state: State) -> State:
    for room in ROOMS:
        present = state.present(room)
        unarmed = tuple(who for who in present if not strikes.is_armed(state, who))
        if len(present) > 1 and unarmed:
            state = state.tell(Event.MET, room, who=unarmed, n=len(unarmed))
            for who in unarmed:
                state = threat.move_cube(state, who, state.numbers.encounter_suspicion)
        elif len(present) == 1 and room in state.dog_rooms:
            state = _meet_a_dog(state, present[0])
    return threat.settle_contact(state)


def _meet_a_dog(state: State, who: int) -> State:
    if is_safe_from_a_dog(state, who):
        return state
    if steps := state.numbers.dog_suspicion:
        state = threat.move_cube(state.tell(Event.ALONE_WITH_DOG, who=(who,)), who, steps)
    return doubt.meet_dog(state, who)


def _offer_the_kennel(state: State) -> State:
    return state.wait(Step.KENNEL) if can_kennel(state) else state


def _actions(state: State) -> State:
    state = state.but(phase=Phase.ACTIONS, hand=Hand(), actor=0)
    return state.wait(Step.NEXT_ROLL) if can_act(state) else state


def _resolve(state: State, move: moves.Resolve) -> State:
    who, room = state.actor, RULES[state.actors_room]
    times, (sabotages, threats) = workers(state, who), rolls.uncancelled(state, move)
    state = rolls.pay(state.then(_actions), move)
    for _ in range(sabotages):
        state = room.sabotage(state)
    if move.action:
        return base.act(state, move.action, times, move.card, room)
    is_idle = not (sabotages or threats or state.character(who).turned)
    return state.tell(Event.IDLE, who=(who,)) if is_idle else state


def _leisure(state: State) -> State:
    state = state.but(phase=Phase.LEISURE)
    for who in state.living:
        one = state.character(who)
        state = state.change(who, room=None, standing=False, last_room=one.room or one.last_room)
    has_choices = base.ways_out(state) or any(one.gear for one in state.crew)
    return state.wait(Step.LEISURE) if has_choices else state


def _attempt_escape(state: State) -> State:
    state = state.but(attempts=state.attempts + 1).then(_finish_escape)
    return state.wait(Step.ESCAPE_ROLL) if state.strength else state


def _finish_escape(state: State) -> State:
    if not state.way:  # it was blocked
        return state.wait(Step.LEISURE)
    aliens = state.secrets.not_human
    state = state.but(is_final=True).tell(Event.AWAY)
    if aliens & set(state.aboard):
        return state.end(HowItEnded.ALIEN_ABOARD, Side.ALIEN)
    if set(state.living) - aliens - set(state.aboard):
        return state.end(HowItEnded.HUMAN_LEFT, Side.ALIEN)
    return state.end(HowItEnded.ESCAPED, Side.HUMANS)


def _tests(state: State) -> State:
    state = state.but(phase=Phase.TESTS, hand=Hand())
    return state.wait(Step.TESTS) if can_test(state) else state


def _night(state: State) -> State:
    leaves_a_trace = any(state.numbers.traces) and doubt.may_hide_a_card(state)
    return state.wait(Step.TRACE) if leaves_a_trace else state
