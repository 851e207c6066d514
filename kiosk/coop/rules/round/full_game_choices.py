"""The legal choices at each step of the full game, for both the screen and the bots."""

from collections.abc import Iterator
from typing import assert_never

from kiosk.coop.pieces import ROOMS, Face, Item, Way
from kiosk.coop.rules import base, moves
from kiosk.coop.rules.alien import strikes
from kiosk.coop.rules.moves import Choice, Done, Resolve
from kiosk.coop.rules.rooms import RULES, STORES
from kiosk.coop.rules.round import full_game, rolls
from kiosk.coop.rules.state import Count, State, Step


def choices(state: State) -> Iterator[Choice]:
    match state.step:
        case Step.FORECAST:
            yield Done()  # takes it. The Leader may roll instead.
        case Step.PLACE:
            yield from _placements(state)
        case Step.KENNEL:
            yield from map(moves.Kennel, full_game.can_kennel(state))
            yield Done()
        case Step.DEFEND:
            yield from strikes.can_drive_off(state)
            yield Done()
        case Step.NEXT_ROLL | Step.ASSIGN | Step.RESOLVE:
            yield from _dice_choices(state)
        case Step.KEEP:
            yield from map(moves.Keep, dict.fromkeys(STORES[state.actors_room].drawn(state)))
        case Step.LEISURE:
            yield from _leisure_choices(state)
        case Step.BOARD:
            yield from _boarding_choices(state)
        case Step.TESTS:
            yield from map(moves.BloodTest, state.living if full_game.has_blood_test(state) else ())
            yield from map(moves.WireTest, state.living if full_game.has_wire_test(state) else ())
            yield Done()
        case (
            Step.DEAL
            | Step.WEATHER
            | Step.STRIKE
            | Step.TURN
            | Step.DARK_ROLL
            | Step.ESCAPE_ROLL
            | Step.TRACE
            | Step.DOG
            | None
        ):
            pass  # chance is due, or the game is over
        case Step.COUNT | Step.CHECKLIST | Step.ROLE_CARDS:
            pass  # only the companion has these steps
        case _:
            assert_never(state.step)


def _placements(state: State) -> Iterator[Choice]:
    placed = [one.room for one in state.crew]
    free = [room for room in ROOMS if placed.count(room) < RULES[room].size(state.numbers)]
    for who in state.living:
        yield from (moves.Place(who, room) for room in free if room is not placed[who - 1])
    if state.character(state.living[0]).last_room and not any(placed):
        yield moves.SameRooms()
    if all(placed[who - 1] for who in state.living):
        yield Done()


def _dice_choices(state: State) -> Iterator[Choice]:
    if state.step is Step.RESOLVE:
        yield from _outcomes(state)
    elif state.step is Step.ASSIGN or state.dark:
        yield from map(moves.Assign, full_game.can_act(state))
    if state.step is not Step.NEXT_ROLL and full_game.sleeper(state):
        yield from rolls.faces_to_set(state)
    if state.step is Step.NEXT_ROLL and state.rolls:
        yield Done()


def _outcomes(state: State) -> Iterator[Resolve]:
    for payment in rolls.payments(state):
        is_clear = rolls.uncancelled(state, payment) == (0, 0)
        survives = not rolls.pay(state, payment).character(state.actor).turned
        actions = list(_actions(state)) if is_clear and survives else []
        for action, card in actions or [(None, False)]:
            yield Resolve(payment.pay_sabotage, payment.pay_threat, action, card)


def _actions(state: State) -> Iterator[tuple[Face | None, bool]]:
    room, good = RULES[state.actors_room], state.hand.good
    # A hungry crew loses one good face of its choice, so hunger matters only if there is just one.
    if len(good) <= state.hungry:
        return
    good = tuple(room.counts_as(state, face) for face in good)
    times = full_game.workers(state, state.actor)
    for action in (face for face in (Face.USE, Face.REPAIR) if face in good):
        worth = room.work_done(state, action, times)
        if worth:
            yield action, False
        has_card = base.CARD_FOR[action] in state.character(state.actor).gear
        if has_card and room.work_done(state, action, times, card=True) > worth:
            yield action, True


def _leisure_choices(state: State) -> Iterator[Choice]:
    if state.attempts < state.numbers.escapes_a_round:
        yield from map(moves.Escape, base.ways_out(state))
    for who in state.living:
        for item in dict.fromkeys(state.character(who).gear):
            yield from (moves.Give(who, item, to) for to in state.living if to != who)
    has_both = state.holders(Item.FUEL_CARD) and state.holders(Item.FLAMETHROWER)
    if has_both and state[Count.CHARGES] < state.numbers.charges:
        yield moves.Refill()
    yield Done()


def _boarding_choices(state: State) -> Iterator[Choice]:
    yield from (moves.GoAboard(who, who not in state.aboard) for who in state.living)
    drivers = state.living if state.way is Way.RESCUE else state.holders(Item.KEYS)
    if set(drivers) & set(state.aboard):
        yield Done()
