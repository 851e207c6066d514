"""The companion's round: all that the variant adds to the board game, and no house rule.

The players track the rest on their board, so each other phase is only a step on a checklist.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from kiosk.coop.pieces import ROOMS, Phase, Room, Side, Way
from kiosk.coop.rules import base, moves
from kiosk.coop.rules.alien import doubt, location_deck, threat
from kiosk.coop.rules.dice import Hand
from kiosk.coop.rules.editions import EDITIONS
from kiosk.coop.rules.moves import Chance, Choice, Done
from kiosk.coop.rules.rooms import kennel
from kiosk.coop.rules.round import rolls, rounds
from kiosk.coop.rules.state import Count, Event, HowItEnded, IllegalMove, Job, State, Step

# What it counts, if it is asked to. The players say what is spent, by their own rulebook.
SUPPLIES = (
    *(Count.BOILER_FUEL, Count.GENERATOR_FUEL, Count.WAREHOUSE_FUEL, Count.OUTSIDE_FUEL),
    *(Count.PANTRY, Count.RESCUE_STEPS, Count.RESCUE_FUEL),
)


def begin(state: State, keeps_supplies: bool) -> State:
    if keeps_supplies:
        opening = base.supplies(state.numbers)
        state = state.but(counts={count: opening.get(count, 0) for count in SUPPLIES})
    steps = EDITIONS[state.edition].set_up_steps
    return state.then(*_checklist([Phase.SET_UP] * steps), _round)


def phases_due(state: State) -> tuple[Phase, ...]:
    """Returns the phases that the current step covers."""
    return EDITIONS[state.edition].covered_by.get(state.phase, (state.phase,))


def choices(state: State) -> Iterator[Choice]:
    match state.step:
        case Step.COUNT:
            yield from map(moves.Present, range(EDITIONS[state.edition].uncounted(state) + 1))
        case Step.NEXT_ROLL | Step.ASSIGN | Step.RESOLVE:
            yield from _dice_choices(state)
        case Step.ROLE_CARDS:
            yield from map(moves.Finish, Side)
        case Step.CHECKLIST:
            yield from _checklist_choices(state)
        case Step.STRIKE | Step.TURN | Step.DARK_ROLL | Step.ESCAPE_ROLL | Step.DOG | None:
            pass  # chance is due, or the game is over
        case (
            Step.DEAL
            | Step.WEATHER
            | Step.FORECAST
            | Step.TRACE
            | Step.PLACE
            | Step.KENNEL
            | Step.DEFEND
            | Step.KEEP
            | Step.LEISURE
            | Step.BOARD
            | Step.TESTS
        ):
            pass  # only the full game has these steps
        case _:
            assert_never(state.step)


def apply(state: State, step: Step, move: Choice | Chance) -> State:
    """Applies a move that answers `step`. Unless the move waits again, the agenda goes on."""
    if isinstance(move, moves.CompanionReport):
        return _apply_report(state, step, move)
    match move:
        case moves.Draw(room):
            return _draw(state, step, room)
        case moves.Turn(who):
            return threat.turn(state, who)
        case moves.SetDie(sleeper=int(sleeper)):
            return rolls.apply(state.change(sleeper, standing=False), step, move)
        case moves.Roll() | moves.Reroll() | moves.Assign() | moves.SetDie():
            return rolls.apply(state, step, move)
        case moves.Resolve():
            return _resolve(state, move)
        case moves.Escape():
            # `way` only marks that an escape is under way. Which one is settled on the board.
            state = state.but(way=Way.RESCUE, attempts=state.attempts + 1).then(_finish_escape)
            return state.wait(Step.ESCAPE_ROLL) if state.strength else state
        case moves.Kennel(room):
            return kennel.kennel_dog(state, room).wait(step)
        case moves.Done():
            return threat.settle_contact(state)
        case (
            moves.Deal()
            | moves.Weather()
            | moves.Trace()
            | moves.Place()
            | moves.SameRooms()
            | moves.DriveOff()
            | moves.Keep()
            | moves.Give()
            | moves.Refill()
            | moves.GoAboard()
            | moves.BloodTest()
            | moves.WireTest()
        ):
            raise IllegalMove("only the full game has that move")
        case _:
            assert_never(move)


def end_if_decided(state: State) -> State:
    return state if state.living else state.end(HowItEnded.NO_CREW, Side.ALIEN)


def _apply_report(state: State, step: Step, move: moves.CompanionReport) -> State:
    match move:
        case moves.Present(count):
            assert state.attacked
            return location_deck.strike(
                state.but(counted=state.counted + count), state.attacked, count
            )
        case moves.Suspect(who) if state.phase is Phase.PLACEMENT:  # they all meet at once
            state = state.but(met=(*state.met, who)).tell(Event.MET, who=(who,))
            return threat.move_cube(state, who).wait(step)
        case moves.Suspect(who):
            return threat.suspect(state, who).wait(step)
        case moves.Expose(who):
            return threat.turn(state, who).wait(step)
        case moves.Clear(who):
            return doubt.clear(state, who).wait(step)
        case moves.Darkness(dark):
            return state.but(dark=dark).wait(step)
        case moves.Finish(winner):
            return state.end(HowItEnded.ON_THE_BOARD, winner)
        case _:
            assert_never(move)


def _draw(state: State, step: Step, room: Room) -> State:
    if step is Step.DOG:
        return location_deck.place_dog(state, room)
    if room not in ROOMS:  # it holds no crew, only dogs
        return kennel.take_dog(location_deck.strike(state, room, 0))
    if not EDITIONS[state.edition].needs_a_count(state):
        return location_deck.strike(state, room, 0)
    return state.but(attacked=room).wait(Step.COUNT)


def _checklist_choices(state: State) -> Iterator[Choice]:
    if state.phase is Phase.LEISURE and state.attempts < state.numbers.escapes_a_round:
        yield moves.Escape()
    if state.phase is not Phase.SET_UP:
        yield from (
            moves.Suspect(who) for who in state.living if threat.steps_to_threat(state, who)
        )
        yield from map(moves.Expose, state.living)
        yield from map(moves.Clear, state.living)
        yield from map(moves.Kennel, state.dog_rooms)
        yield moves.Darkness(not state.dark)
        yield from map(moves.Finish, Side)
    yield Done()


def _dice_choices(state: State) -> Iterator[Choice]:
    if state.step is Step.RESOLVE:
        yield from rolls.payments(state)
    elif state.step is Step.ASSIGN or state.dark:
        yield from (moves.Assign(who) for who in state.living if state.character(who).standing)
    if state.step is Step.NEXT_ROLL:
        yield moves.Darkness(not state.dark)
        if EDITIONS[state.edition].may_stop_rolling(state):
            yield Done()
    elif not state.has_slept:
        for sleeper in EDITIONS[state.edition].may_be_asleep(state):
            yield from (replace(move, sleeper=sleeper) for move in rolls.faces_to_set(state))


def _round(state: State) -> State:
    edition = EDITIONS[state.edition]
    before = _checklist(edition.steps_before_the_alien)
    after = _checklist(edition.steps_after_the_actions)
    last = _checklist(edition.steps_after_the_round)
    state = rounds.new_round(state)
    return state.then(*before, _alien, _stand_up, _actions, *after, rounds.end_round, *last, _round)


def _checklist(phases: Sequence[Phase]) -> list[Job]:
    return [Job(_checklist_step, (phase,)) for phase in phases]


def _checklist_step(state: State, phase: Phase) -> State:
    return state.but(phase=phase, hand=Hand()).wait(Step.CHECKLIST)


def _alien(state: State) -> State:
    return (
        location_deck.begin_strikes(state.then(Job(_checklist_step, (Phase.ALIEN,))))
        if state.exposed
        else state
    )


def _stand_up(state: State) -> State:
    for who in state.living:
        state = state.change(who, standing=True)
    return state


def _actions(state: State) -> State:
    state = state.but(phase=Phase.ACTIONS, hand=Hand(), actor=0)
    return state.wait(Step.NEXT_ROLL) if any(one.standing for one in state.crew) else state


def _resolve(state: State, move: moves.Resolve) -> State:
    who, (sabotages, threats) = state.actor, rolls.uncancelled(state, move)
    good = dict.fromkeys(state.hand.good)
    state = rolls.pay(state.then(_actions), move)
    if sabotages:
        return state.tell(Event.SABOTAGE_ON_THE_BOARD, who=(who,), n=sabotages)
    if threats or state.character(who).turned:
        return state
    return state.tell(Event.ACTS if good else Event.IDLE, *good, who=(who,), n=len(good))


def _finish_escape(state: State) -> State:
    if state.way:
        return state.tell(Event.AWAY).wait(Step.ROLE_CARDS)
    return state.wait(Step.CHECKLIST)
