"""Which moves are due, and the rule that each one follows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from kiosk.party.rules import day, events, night
from kiosk.party.rules.moves import (
    Accuse,
    Burn,
    Deal,
    FirstInfected,
    IllegalMove,
    Infect,
    Leave,
    Lot,
    Move,
    Naming,
    Numbers,
    Radio,
    SeatMove,
    Vote,
)
from kiosk.party.rules.options import Options
from kiosk.party.rules.roles import torch
from kiosk.party.rules.state import Phase, State

_MOVE_DUE: Mapping[Phase, type[Move]] = {
    Phase.DEAL: Deal,
    Phase.FIRST_NIGHT: FirstInfected,
    Phase.DUSK: Naming,
    Phase.NIGHT: Infect,
    Phase.NUMBERS: Numbers,
    Phase.DAWN: Radio,
    Phase.VOTE: Vote,
    Phase.RUNOFF: Vote,
    Phase.LOT: Lot,
    Phase.FINALE: Accuse,
}


def start(seats: int, options: Options) -> State:
    if problem := options.problem(seats):
        raise IllegalMove(problem)
    return unchecked_start(seats, options)


def unchecked_start(seats: int, options: Options) -> State:
    """Returns the start of a game that may be more than so many can play, to describe it."""
    phase = Phase.DEAL if options.roles else Phase.FIRST_NIGHT
    return State(seats, options.for_table_of(seats), phase, spare_tests=options.spare_tests)


def apply(state: State, move: Move) -> State:
    _check_due(state, move)
    if isinstance(move, SeatMove):
        state.check_living(move.seat)
    if state.tested:
        state = replace(state, tested=())
    return _follow(state, move)


def _check_due(state: State, move: Move) -> None:
    due = _MOVE_DUE.get(state.phase)
    if not due:
        raise IllegalMove("the game is already over")
    is_a_burning_in_the_talk = isinstance(move, Burn) and state.phase is Phase.VOTE
    if not (isinstance(move, (due, Leave)) or is_a_burning_in_the_talk):
        raise IllegalMove(f"{due.tag!r} is due, not {move.tag!r}")


def _follow(state: State, move: Move) -> State:
    match move:
        case Deal(holders):
            return night.deal(state, holders)
        case FirstInfected(seat):
            return night.infect_by_chance(state, seat)
        case Naming(names):
            return night.name(state, names)
        case Infect(seat):
            return night.attack(state, seat)
        case Numbers():
            return night.deal_numbers(state, move)
        case Radio(event, seats):
            return events.receive(state, event, seats)
        case Burn(seat):
            return torch.burn(state, seat)
        case Vote(ballots):
            return day.vote(state, ballots)
        case Lot(seat):
            return day.draw_lot(state, seat)
        case Accuse(seat):
            return day.accuse(state, seat)
        case Leave(seat):
            return day.leave(state, seat)
        case _:
            assert_never(move)
